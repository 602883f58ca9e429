package wordlist_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/cmd/internal/wordlist"
)

const list = "\ufeffword,count\r\nAnna\ncat's\n\n# remark\nice cream\ne\u0301te\u0301\t2.5\n\"dog\",3\n- bird\nx-ray\nab 1,000"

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
		if got += fmt.Sprint(r.Notes(), r.Err()); got != want {
			t.Errorf("%+v: got %q, want %q", filter, got, want)
		}
	}
}

func FuzzReader(f *testing.F) {
	f.Add(list)
	f.Fuzz(func(t *testing.T, input string) {
		for r := wordlist.NewReader("d", strings.NewReader(input), wordlist.Filter{}); r.Scan(); {
			if weight, _ := r.Weight(); len(r.Word().Letters()) == 0 || !(weight >= 0) {
				t.Errorf("the entry %q has the weight %v", string(r.Word()), weight)
			}
		}
	})
}
