package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/blocksat/blocksat/internal/fault"
)

func TestTheShortCutGivesTheSameLetters(t *testing.T) {
	simple := 0
	for r := range rune(0xA000) {
		word := "a" + string(r) + string(r) + "я"
		if !isSimple(word) {
			continue
		}
		simple++
		sameLetters := slices.Equal(AppendLetters[string](nil, word), appendCharacters[string](nil, word))
		if !sameLetters || Fold(word) != foldFully(word) {
			t.Errorf("%U", r)
		}
	}
	if simple < 20_000 {
		t.Errorf("only %d letters are simple", simple)
	}
}

func TestFoldAccents(t *testing.T) {
	if got := FoldAccents("Émile Søren Łódź Việt ёй が한 Straße"); got != "Emile Soren Lodz Viet ей が한 Straße" {
		t.Errorf("got %q", got)
	}
}

func TestAFinalFormIsItsLetter(t *testing.T) {
	if got, want := Fold("ךםןףץς"), "כמנפצΣ"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEncodings(t *testing.T) {
	for input, want := range map[string]string{
		"é":                             "[é] <nil>",
		"\xef\xbb\xbfé":                 "[é] <nil>",
		"\xff\xfe\xe9\x00":              "[é] <nil>",
		"\xfe\xff\x00\xe9":              "[é] <nil>",
		"a\n\xea\xee\xf2":               "f:2: this line is not in UTF-8",
		"\xef\xbb\xbfa\n\xe9":           "f:2: this line is not in UTF-8",
		"a\x00b\x00":                    "f:1: this is a binary file",
		"a\nb\x01":                      "f:2: this is a binary file",
		"\xff\xfe\x00\x00a\x00\x00\x00": "f:1: this is a binary file",
	} {
		var lines []string
		s := NewScanner("f", iotest.OneByteReader(strings.NewReader(input)))
		for s.Scan() {
			lines = append(lines, s.Text())
		}
		refusal, refused := errors.AsType[*fault.Error](s.Err())
		if got := fmt.Sprint(lines, s.Err()); !strings.Contains(got, want) || refused && refusal.Remedy != "encoding" {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}

func TestALenientScannerPassesAnyComment(t *testing.T) {
	s := NewScanner("f", strings.NewReader("c St\xfctzle"))
	s.Lenient = true
	if !s.Scan() {
		t.Error(s.Err())
	}
}

func TestPrintable(t *testing.T) {
	if got := Printable("a\x1b[2J\u202eé\n"); got != `a\x1b[2J\u202eé`+"\n" {
		t.Errorf("got %q", got)
	}
}
