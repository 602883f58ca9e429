package wordlist_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/cmd/internal/wordlist"
	"github.com/blocksat/blocksat/puzzle"
)

// read gives each entry and its weight, and then the notes and the error.
func read(input string, opts wordlist.Options) string {
	var got []string
	notes, err := wordlist.Read("d", strings.NewReader(input), opts, func(word puzzle.Word, weight float64) error {
		got = append(got, fmt.Sprint(string(word), "=", weight))
		return nil
	})
	return fmt.Sprint(got, notes, err)
}

var downloads = []struct{ input, want string }{
	// Lists.
	{"\ufeffAnna\r\n\n# remark\nice cream # cold\ne\u0301te\u0301\n\"dog\",\nbird",
		"[Anna=1 ice cream=1 été=1 dog=1 bird=1] [] <nil>"},
	{"cat's\ncat\nx-ray\n-ing\nC#\nand/or",
		`[cat=1] [d: skipped 5 entries with punctuation inside a word, such as "cat's" on line 1] <nil>`},
	{"It's me\nHello!\nHappy 40th\nT. Rex", "[It's me=1 Hello!=1 Happy 40th=1 T. Rex=1] [] <nil>"},
	{strings.Repeat("a\n", 10) + "Route 66", "a=1 Route 66=1] [] <nil>"},
	{"\"Route 66\"\n\"Hello, world\"", "[Route 66=1 Hello, world=1] [] <nil>"},
	{"2\ncat\ncot", "[cat=1 cot=1] [] <nil>"},
	{"Word\ncat\ncot", `[cat=1 cot=1] [d:1: "Word" is set aside as a heading`},
	{"2\n4\n8\n9", "[2=1 4=1 8=1 9=1] [] <nil>"},
	{"a. cat\nb. cot", "[cat=1 cot=1] [] <nil>"},
	{"1. cat\n2. cot", "[cat=1 cot=1] [] <nil>"},
	{"[\n \"cat\",\n \"cot\"\n]", "[cat=1 cot=1] [] <nil>"},
	{"2,4,5-t\n2,4-d\ncat\ncot", "[cat=1 cot=1] [d: skipped 2 entries"},
	{"CAT a pet [n CATS]\nCOT a bed [n COTS]", "[CAT=1 COT=1] [] <nil>"},
	{"3\nCAT/MS\nCOT/S\tpo:noun\nTO", "[CAT=1 COT=1 TO=1] [d: read as a Hunspell"},
	{"", "d:1: the dictionary is empty"},
	{"\nx-ray", "d:2: the dictionary has no usable entry"},
	{`{"cat": 1, "cot": 2}`, "[cat=1 cot=2] [] <nil>"},
	{"cat, dog, cow", "[cat=1 dog=1 cow=1] [] <nil>"},

	// Weights.
	{"cat 90\nice cream   5 # cold\nRoute 66 2", "[cat=90 ice cream=5 Route 66=2] [] <nil>"},
	{"I do, 5\ngo, 2\n\"a, b\",3", "[I do=5 go=2 a, b=3] [] <nil>"},
	{"cat;50\nT. Rex;50\n-ing;2", "[cat=50 T. Rex=50] [d: skipped 1 entry"},
	{"{\n \"cat\": 1,\n \"cot\": 2\n}", "[cat=1 cot=2] [] <nil>"},
	{"cat;1.200\ndog;0.5", "[cat=1.2 dog=0.5] [] <nil>"},
	{"on 1\nno 1\ngo 2", "[on=1 no=1 go=2] [] <nil>"},
	{"cat,9\ndog,5\ntotal,3", "[cat=9 dog=5 total=3] [] <nil>"},
	{"cat 1,200\ndog 900", "[cat=1200 dog=900] [] <nil>"},
	{"cat,5\ndog,-1", "d:2: want a weight from 0 up"},
	{"cat 5\ndog\ncow 3", `d:2: cannot tell if "dog" is part of the list`},
	{"word,count\ndog,\ncat,5", `d:2: "dog" has no weight`},
	{"word,count\ncat,5\ndog", `d:3: "dog" has no weight`},

	// Tables.
	{"Rank,Word,Frequency\n1,cat,90\n2,cot,40", "[cat=90 cot=40] [] <nil>"},
	{"#,pos,word,count\n1,n,cat,9", "[cat=9] [] <nil>"},
	{"word\trank\ncat\t7", "[cat=1] [] <nil>"},
	{"pos;word\nnoun;cat", "[cat=1] [] <nil>"},
	{"Top words\n\nrank word count\n1 cat 9", `[cat=9] [d:1: "Top words" is set aside as a heading] <nil>`},
	{"| Word | Count |\n|-|-|\n| cat | 9 |", "[cat=9] [] <nil>"},
	{"gloss,word,count\n\"a pet, small\",cat,9", "[cat=9] [] <nil>"},
	{"word,note,count\ncat,a pet #1,5\ndog,\"barks\n\ncot\n\",3", "[cat=5 dog=3] [] <nil>"},
	{"Mot;Fréquence\nchat;9", `[chat=9] [d:1: "Mot;Fréquence" is set aside`},
	{"word,note\ncat,\"a\nb\"\ndog,\"barks\ncot,bed", "d:4: extraneous or missing \" in quoted-field"},
	{"word,count\ncat,1,200\ndog,5", "d:2: \"cat,1,200\" has 3 cells, but the header has 2"},
	{"word,count\ncat,n/a\ncot,4", "d:2: want a weight from 0 up"},

	// Two plausible readings.
	{"cat;1.200\ndog;900", "d:1: cannot tell if the weight 1.200 has a decimal point; write 1.2000 if so"},
	{"cat,30\ndog,10\nTotal,40", `d:3: cannot tell if "Total" is an entry or the total`},
	{"a,1\nb,2\nc,3\nd,4\ne,5\nYhteensä,15", `d:6: cannot tell if "Yhteensä"`},
	{"Rang;Wort;Anzahl\n1;Kater;9", "d:2: cannot tell if"},
	{"word,year\ncat,1990", `d:2: cannot tell if "year 1990" is the weight of "cat"`},
	{"word,count,score\ncat,1,2", `d:2: cannot tell if "1 or 2" is the weight`},
	{"1,cat,90\n2,cot,40", "[cat=90 cot=40] [] <nil>"},
	{"  90 cat\n  40 cot", `d:2: cannot tell if all of "40 cot"`},
	{"cat,animal\ncot,bed", `d:1: cannot tell if every cell of "cat,animal"`},
	{"cat n 50\ncot n 40", "d:2: cannot tell if"},
	{"cat: a pet\ncot: a bed", "d:1: cannot tell if"},
	{"CAT a pet\nCOT a bed", "d:1: cannot tell if"},
	{strings.Repeat("a\n", 10) + "cat (pet)", `a=1] [d: skipped 1 line in doubt, such as d:11: cannot tell if "cat (pet)"`},
	{"cat 5\ncot 4\nice cream", "d:3: cannot tell if"},
	{"cat dog cow", "d:1: cannot tell if"},
}

func TestDownloads(t *testing.T) {
	for _, c := range downloads {
		if got := read(c.input, wordlist.Options{Weigh: true}); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.input, got, c.want)
		}
	}
}

func TestOptions(t *testing.T) {
	noNames := wordlist.Options{Filter: wordlist.Filter{NoNames: true}}
	for _, c := range []struct {
		opts        wordlist.Options
		input, want string
	}{
		{noNames, "CAT\nCOT", "[CAT=1 COT=1] [d: the list is all in capitals"},
		{noNames, "Word,Count\nCAT,2", "[CAT=2] [d: the list is all in capitals"},
		{noNames, strings.Repeat("NASA\n", 500) + "cat", "[cat=1] []"},
		{wordlist.Options{Filter: wordlist.Filter{NoNames: true, MinLength: 4}}, "NASA\ncat", "[] [d: the filters leave"},
		{noNames, "Anna", "[] [d: the filters leave none of its 1 word]"},
		{wordlist.Options{Filter: wordlist.Filter{MinLength: 3, MaxLength: 3}}, "at\nI do\nbird", "[I do=1] []"},
		{wordlist.Options{Filter: wordlist.Filter{FoldAccents: true}}, "été\ncafe\u0301", "[ete=1 cafe=1] []"},
		{wordlist.Options{Tiles: []puzzle.Letter{"-"}}, "x-ray\ncat's", "[x-ray=1] [d: skipped 1 entry"},
		// A doubt about weights that are not used decides nothing.
		{wordlist.Options{}, "word,year\ncat,1990", "[cat=1] [] <nil>"},
		{wordlist.Options{}, "word;count\ncat;1.200\ncot;", "[cat=1.2 cot=1] [] <nil>"},
	} {
		if got := read(c.input, c.opts); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.input, got, c.want)
		}
	}
}

func TestAffixes(t *testing.T) {
	for _, c := range []struct{ aff, dic, want string }{
		{"FORBIDDENWORD F\nNEEDAFFIX N\nONLYINCOMPOUND O", "a/S\nb/SF\nc/N po:x\nd/O\tx\ne f po:x", "[a=1 e f=1]"},
		{"FLAG long\nFORBIDDENWORD Fw", "a/xFwy\nb/xyFw", "[a=1]"},
		{"FLAG num\nNEEDAFFIX 1", "a/11,21\nb/2,1", "[a=1]"},
		{"FLAG UTF-8\nNEEDAFFIX é", "a/è\nb/èé", "[a=1]"},
		{"AF 2\nAF S # 1\nAF SF # 2\nFORBIDDENWORD F", "a/1\nb/2", "[a=1]"},
		{"", "\ta comment\nkm\\/h/S\na", "[a=1]"},
		{"NEEDAFFIX N\nSFX S Y 2\nSFX S 0 0 [^x]\nSFX S 0 s .", "a/SN\nx/SN", "[a=1]"},
		{"NEEDAFFIX N\nPFX U 0 0 m", "ma/UN\nam/UN", "[ma=1]"},
		{"NEEDAFFIX N\nONLYINCOMPOUND O\nSFX V er er/L er\nSFX C 0 0/O .", "aller/VN\nb/CN", "[aller=1]"},
	} {
		affixes, err := wordlist.ReadAffixes("a", strings.NewReader(c.aff))
		if err != nil {
			t.Fatal(err)
		}
		if got := read("9\n"+c.dic, wordlist.Options{Affixes: affixes}); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q with %q: got %q, want %q", c.dic, c.aff, got, c.want)
		}
	}
}

func FuzzReader(f *testing.F) {
	for _, c := range downloads {
		f.Add(c.input, "FLAG long\nAF 1\nAF NN\nNEEDAFFIX NN\nSFX MS 0 0 .", false)
	}
	f.Fuzz(func(t *testing.T, input, aff string, strict bool) {
		opts := wordlist.Options{Weigh: strict, Filter: wordlist.Filter{NoNames: strict}}
		opts.Affixes, _ = wordlist.ReadAffixes("a", strings.NewReader(aff))
		_, err := wordlist.Read("d", strings.NewReader(input), opts, func(word puzzle.Word, weight float64) error {
			if len(word.LettersWith(nil)) == 0 || !(weight >= 0) {
				t.Errorf("the entry %q has the weight %v", string(word), weight)
			}
			return nil
		})
		if err != nil && !strings.HasPrefix(err.Error(), "d:") {
			t.Errorf("the error %q does not name the file", err)
		}
	})
}
