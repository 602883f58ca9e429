package encode_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
)

// overlapping has full-length words that mostly fit one layout, so that a cover has several parts.
func overlapping(random *rand.Rand) brute.Puzzle {
	hidden := [][]string{{"ABCD", "EFQU"}, {"ABC", "DEQ", "FU"}, {"AB", "CD", "EQ", "FU"}}[random.IntN(3)]
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	draw := func() (word string) {
		for _, b := range random.Perm(len(hidden)) {
			word += string(hidden[b][random.IntN(len(hidden[b]))])
		}
		return word
	}
	p := brute.Puzzle{Sizes: slices.Repeat([]int{len(hidden[0]) - random.IntN(4)/3}, len(hidden)), Tile: oneIn(4)}
	if oneIn(3) {
		p.Sizes[0]++
	}
	for range 2 + random.IntN(5) {
		p.Words = append(p.Words, draw()[random.IntN(5)/4:])
	}
	if oneIn(4) {
		p.Not = []string{draw()[:2]}
	}
	if oneIn(4) {
		for _, block := range hidden[random.IntN(len(hidden)):] {
			p.Known = append(p.Known, block[:1+random.IntN(2)])
		}
	}
	return p
}

func TestCountingByWordsChangesNoCount(t *testing.T) {
	byWords := 0
	brute.Trials(t, 400, func(random *rand.Rand) {
		opts := randomOptions(random)
		opts.Counting, opts.Plain = encode.ByWords, false
		small := brute.WithRareRules(random, overlapping(random))
		if strings.Contains(agreeWithBruteForce(t, small, opts), " words\n") {
			byWords++
		}
	})
	if byWords < 100 {
		t.Errorf("only %d formulas counted by words", byWords)
	}
}

func TestCountingByCliquesChangesNoCount(t *testing.T) {
	byCliques := 0
	brute.Trials(t, 400, func(random *rand.Rand) {
		opts := randomOptions(random)
		opts.Counting, opts.Plain = encode.ByCliques, false
		small := overlapping(random)
		for w, word := range small.Words {
			small.Words[w] = word[:min(len(word), 1+random.IntN(3))]
		}
		if strings.Contains(agreeWithBruteForce(t, brute.WithRareRules(random, small), opts), " cliques\n") {
			byCliques++
		}
	})
	if byCliques < 100 {
		t.Errorf("only %d formulas counted by cliques", byCliques)
	}
}

func TestWhatFacesAreCountedBy(t *testing.T) {
	const large, small = "blocks: 6\nwords: UVWXYZ ABCDEF ABCGHI\n", "words: WXYZ ABCD ABEF"
	for _, test := range []struct {
		source string
		opts   encode.Options
		by     string
		pinned string
	}{
		{large, encode.Options{}, " cliques", "A, B"},
		{large + "not: DG\nknown: A U", encode.Options{}, " cliques", "A, B"},
		{large, encode.Options{Counting: encode.ByLetters}, "", "U, V"},
		{large, encode.Options{Plain: true}, " plain", "U, V"},
		{large, encode.Options{Selectors: true}, " selectors", "U, V"},
		{large, encode.Options{Candidates: &encode.Candidates{}}, "", "U, V"},
		{large + "repeats: yes", encode.Options{Symmetry: encode.AnyLayout}, "", "U, V"},
		{large + "except: 1", encode.Options{}, "", ""},
		{"blocks: 6\nwords: WXYZ ABCD", encode.Options{}, " cliques", "W, X"},
		{"blocks: 6\nwords: WXYZ ABCD", encode.Options{Counting: encode.ByWords}, "", "W, X"},
		{small, encode.Options{}, "", "W, X"},
		{small, encode.Options{Counting: encode.ByWords}, " words", "A, B"},
	} {
		test.opts.Annotate = true
		_, file := throughDIMACS(t, mustEncode(t, cases.Parse(t, test.source), test.opts))
		pins := test.pinned == "" || strings.Contains(file, "the first blocks have "+test.pinned)
		if counts := strings.Contains(file, "totalizer"+test.by+"\n"); !counts || !pins {
			t.Errorf("%q, %+v: counting by%s is %v, and pinning %s is %v",
				test.source, test.opts, test.by, counts, test.pinned, pins)
		}
	}
}

// A stored proof verifies only while its formula is the one that its comments name.
func TestStoredFormulasStayFaithful(t *testing.T) {
	for _, name := range []string{"testdata/by-cliques.cnf", "testdata/by-words.cnf", "testdata/by-letters-1.1.0.cnf"} {
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		e, err := encode.Read(name, strings.NewReader(string(file)))
		if err != nil {
			t.Fatal(err)
		}
		if claim, err := e.Claim(t.Context()); !claim.Faithful || claim.Listed {
			t.Errorf("%s: got %+v, %v", name, claim, err)
		}
	}
}
