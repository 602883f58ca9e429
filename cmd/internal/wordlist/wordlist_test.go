package wordlist_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/cmd/internal/wordlist"
)

const list = "\ufeffword,count\r\nAnna\ncat's\n\n# remark\nice cream\ne\u0301te\u0301\t2.5\n" +
	"\"dog\",3\n- bird\nx-ray\nab 1,000"

func TestEntries(t *testing.T) {
	const note = "[d: skipped 4 entries with an apostrophe, a space or another non-letter] <nil>"
	for filter, want := range map[wordlist.Filter]string{
		{}:                            "Anna=1 été:d:2: dog:d:2: bird:d:9: ab:d:11 " + note,
		{NoNames: true, MinLength: 4}: "bird=1 " + note,
		{MinLength: 3, MaxLength: 3}:  "été=2.5 dog=3 " + note,
	} {
		r, got := wordlist.NewReader("d", strings.NewReader(list), filter), ""
		for r.Scan() {
			if weight, err := r.Weight(); err != nil {
				got += fmt.Sprintf("%s:%.4s ", string(r.Word()), err)
			} else {
				got += fmt.Sprintf("%s=%v ", string(r.Word()), weight)
			}
		}
		got += fmt.Sprint(r.Notes(), r.Err())
		if got != want {
			t.Errorf("%+v: got %q, want %q", filter, got, want)
		}
	}
}

// read gives each word and its weight, or "?" for one that is refused, and then the notes and the error.
func read(input string, filter wordlist.Filter) string {
	var got []string
	r := wordlist.NewReader("d", strings.NewReader(input), filter)
	for r.Scan() {
		if weight, err := r.Weight(); err != nil {
			got = append(got, string(r.Word())+"=?")
		} else {
			got = append(got, fmt.Sprint(string(r.Word()), "=", weight))
		}
	}
	return fmt.Sprint(got, r.Notes(), r.Err())
}

var downloads = map[string]string{
	"3\nCAT/MS\nCOT/S\tpo:noun\nTO": "[CAT=1 COT=1 TO=1] [d: read as a Hunspell",
	"2\ncat\ncot":                   "[cat=1 cot=1] [] <nil>",
	"2\n4\n8":                       "[2=1 4=1 8=1] [] <nil>",
	"and/or\ncat":                   "[cat=1] [d: skipped 1 entry",
	"Rank,Word,Frequency\n1,cat,90\n2,cot,40": "[cat=90 cot=40] [] <nil>",
	"#,pos,word,count\n1,n,cat,9":             "[cat=9] [] <nil>",
	"word\trank\ncat\t7":                      "[cat=1] [] <nil>",
	"pos;word\nnoun;cat":                      "[cat=1] [] <nil>",
	"Top words\n\nrank word count\n1 cat 9":   "[cat=9] [] <nil>",
	"| Word | Count |\n|-|-|\n| cat | 9 |":    "[cat=9] [] <nil>",
	"gloss,word,n\n\"a pet, small\",cat,9":    "[cat=9] [] <nil>",
	"Rang;Wort;Anzahl\n1;Kater;9":             "[Kater=?] [d: the first line is taken as a header, and column 2",
	"word,count\ncat,n/a\ncot,4":              "[cat=? cot=4]",
	"My list,\ncat,9":                         "[cat=9] [d: skipped 1 entry",
	"word,a,b\ncat,1,2":                       "[cat=?] [] <nil>",
	"1,cat,90\n2,cot,40":                      "[cat=? cot=?] [] <nil>",
	"{\n \"cat\": 1,\n \"cot\": 2\n}":         "[cat=1 cot=2] [] <nil>",
	`{"cat": 1, "cot": 1}`:                    "[] [] d:1: the dictionary has no usable entry",
	"\nice cream\nx-ray":                      "d:2: the dictionary has no usable entry",
	"cat\nice cream\nx-ray":                   `skipped most entries, 2 of 3`,
	"cat;50\nT. Rex;50\n-ing;2":               "[cat=50] [",
	"a. cat\nb. cot":                          "[cat=1 cot=1] [] <nil>",
	"2,4,5-t\n2,4-d\ncat\ncot":                "[cat=1 cot=1] [d: skipped 2 entries",
	"cat;1.200\ndog;900":                      "[cat=1.2 dog=900] [d: the weight 1.200 on line 1",
	"cat;1.200\ndog;0.5":                      "[cat=1.2 dog=0.5] [] <nil>",
}

func TestDownloads(t *testing.T) {
	for input, want := range downloads {
		if got := read(input, wordlist.Filter{}); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestFilters(t *testing.T) {
	noNames, phrases := wordlist.Filter{NoNames: true}, wordlist.Filter{Phrases: true}
	for _, c := range []struct {
		filter      wordlist.Filter
		input, want string
	}{
		{noNames, "CAT\nCOT", "[CAT=1 COT=1] [d: the list is all in capitals"},
		{noNames, "Word,Count\nCAT,2", "[CAT=2] [d: the list is all in capitals"},
		{noNames, strings.Repeat("NASA\n", 50) + "cat", "[cat=1] []"},
		{phrases, "Mom & Dad\nit's\nHappy 40th\n1 day", "[Mom & Dad=1 it's=1 Happy 40th=1 1 day=1] []"},
		{phrases, "I (heart) U, 5\ngo 2\n\"a, b\";3", "[I (heart) U=5 go=2 a, b=3] []"},
		{noNames, "Anna", "[] [d: the filters leave none of its 1 word]"},
		{wordlist.Filter{FoldAccents: true}, "été\ncafe\u0301", "[ete=1 cafe=1] []"},
	} {
		if got := read(c.input, c.filter); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.input, got, c.want)
		}
	}
}

func FuzzReader(f *testing.F) {
	for input := range downloads {
		f.Add(input)
	}
	f.Add(list)
	f.Fuzz(func(t *testing.T, input string) {
		for r := wordlist.NewReader("d", strings.NewReader(input), wordlist.Filter{}); r.Scan(); {
			if weight, _ := r.Weight(); len(r.Word().Letters()) == 0 || !(weight >= 0) {
				t.Errorf("the entry %q has the weight %v", string(r.Word()), weight)
			}
		}
	})
}
