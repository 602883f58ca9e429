package solve_test

import (
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// loose returns a puzzle with one full-length word, whose other letters may go anywhere.
func loose(blocks, faces int) *puzzle.Puzzle {
	p := &puzzle.Puzzle{Faces: []int{faces}, Words: []puzzle.Word{""}}
	for n := range blocks * faces {
		p.Alphabet = append(p.Alphabet, puzzle.Letter(rune(0x4E00+n)))
	}
	for _, l := range p.Alphabet[:blocks] {
		p.Words[0] += puzzle.Word(l)
	}
	return p
}

func BenchmarkSurveyLoose(b *testing.B) {
	for _, size := range [][2]int{{10, 100}, {40, 25}, {64, 64}, {4, 1024}} {
		p := loose(size[0], size[1])
		b.Run(fmt.Sprintf("size=%dx%d", size[0], size[1]), func(b *testing.B) {
			for b.Loop() {
				if _, err := solve.Survey(b.Context(), p, solve.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// Each rule stands beside the puzzle without it.
var ruled = []struct{ name, file, rule string }{
	{"each", "omit: Q Z\nwords: BAKE ONYX ECHO", "each: at least 1 of A E I O U"},
	{"some", "omit: Q Z\nwords: BAKE ONYX ECHO", "some: exactly 2 of A E I O U"},
	{"except", "omit: Q Z\nwords: BAKE ONYX ECHO OVAL GIRD SMUG", "except: 1"},
	{"known", "repeats: yes\nblocks: 3\nwords: cat dog hen pig", "known: A E"},
}

func BenchmarkCountWithRules(b *testing.B) {
	for _, c := range ruled {
		for i, file := range []string{c.file, c.file + "\n" + c.rule} {
			p := cases.Parse(b, file)
			b.Run(fmt.Sprintf("rule=%s/on=%d", c.name, i), func(b *testing.B) {
				for b.Loop() {
					if r, err := solve.Count(b.Context(), p, solve.Options{}, nil); !r.Complete {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// An operation is one layout, checked and printed.
func BenchmarkAll(b *testing.B) {
	for _, c := range []struct{ name, file string }{
		{"once", ruled[0].file},
		{"quota", ruled[0].file + "\n" + ruled[0].rule},
		{"repeats", "repeats: yes\nblocks: 4\nwords: cats dogs hens pigs"},
	} {
		p := cases.Parse(b, c.file)
		b.Run("puzzle="+c.name, func(b *testing.B) {
			for layout, err := range solve.All(b.Context(), p, solve.Options{}) {
				if err != nil {
					b.Fatal(err)
				}
				if !b.Loop() {
					break
				}
				_, _ = io.WriteString(io.Discard, layout.String())
			}
		})
	}
}

func TestSurveyOfLooseLettersIsBounded(t *testing.T) {
	opts := solve.Options{Patience: time.Minute}
	p := loose(10, 100)
	var early puzzle.Layout
	r, err := solve.SurveyFrom(t.Context(), p, opts, func(layout puzzle.Layout) { early = layout })
	if err != nil || r.Count != solve.SurveyLimit || r.Together == nil || len(r.Together) > 0 {
		t.Errorf("got %d layouts, %v together, %v; want the limit and no group", r.Count, r.Together, err)
	}
	if early.String() != r.Layout.String() {
		t.Error("the early layout is not the result's")
	}

	// Under a rule, each pair of letters is a question, and those are too many.
	p.Known, opts.Patience = [][]puzzle.Letter{p.Alphabet[20:22]}, time.Second
	r, err = solve.Survey(t.Context(), p, opts)
	if err != nil || r.Count != solve.SurveyLimit || r.Complete || r.Together != nil {
		t.Errorf("got %d layouts, %v together, %v; want the limit and nothing known", r.Count, r.Together, err)
	}
}

func TestSurveyOutOfWorkClaimsNothing(t *testing.T) {
	p := cases.Parse(t, "omit: Q Z\nwords: BAKE ONYX ECHO\nknown: D F")
	for _, backend := range []solve.Backend{solve.Direct, solve.Gini} {
		for patience, groups := range map[time.Duration]int{1: 0, time.Minute: 1, 0: 1} {
			r, err := solve.Survey(t.Context(), p, solve.Options{Backend: backend, Patience: patience})
			if err != nil || r.Count < 2 || len(r.Together) != groups || (r.Together == nil) != (groups == 0) {
				t.Errorf("%s with patience %v: got %+v, %v; want %d groups", backend, patience, r, err, groups)
			}
		}
	}
}

func TestLimitMeansTheSameToTheCounter(t *testing.T) {
	const all = 241920
	p := cases.Parse(t, ruled[2].file)
	for limit, want := range map[int]int{all - 1: all - 1, all: all, all + 1: all} {
		r, err := solve.Solve(t.Context(), p, limit, solve.Options{})
		if err != nil || r.Count != want || r.Complete != (limit > all) {
			t.Errorf("up to %d: got %d, complete %v, %v", limit, r.Count, r.Complete, err)
		}
	}
}
