package solve_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

func TestLayoutsAgreeWithBruteForce(t *testing.T) {
	solvable := 0
	rare := 0
	brute.Trials(t, 2000, func(random *rand.Rand) {
		small := brute.WithRareRules(random, brute.RandomSplits(random, random.IntN(2) == 0))
		p, want := cases.Parse(t, small.String()), small.Layouts()
		solvable += min(len(want), 1)
		rare += min(len(want), len(small.Quotas)+small.Except, 1)
		needsBlanks := small.NeedsBlanks()
		for _, backend := range backends {
			opts := solve.Options{Backend: backend}
			if needsBlanks {
				r, err := solve.Solve(t.Context(), p, 2, opts)
				if err != nil || r.Complete || !small.Fits(brute.From(r.Layout)) {
					t.Fatalf("%s gives %+v, %v for\n%s", backend, r, err, small)
				}
				continue
			}
			r, err := solve.Solve(t.Context(), p, 0, opts)
			if failOnError(t, err) != (len(want) == 0) || r.Layout != nil && !small.Fits(brute.From(r.Layout)) {
				t.Fatalf("%s gives %v, %v; want %q for\n%s", backend, r.Layout, err, want, small)
			}
			if small.Uncountable() {
				if r.Complete {
					t.Fatalf("%s counted what cannot be counted:\n%s", backend, small)
				}
				continue
			}
			if got := allLayouts(t, p, opts, small.Key); !slices.Equal(got, want) || r.Count != len(want) {
				t.Fatalf("%s counts %d and lists %q; want %q for\n%s", backend, r.Count, got, want, small)
			}
			r, _ = solve.Solve(t.Context(), p, 2, opts)
			if r.Unique() != (len(want) == 1) {
				t.Fatalf("%s says unique is %v of %q for\n%s", backend, r.Unique(), want, small)
			}
		}
	})
	if solvable < 400 || rare < 80 {
		t.Errorf("only %d puzzles had a layout, %d with a rare rule", solvable, rare)
	}
}

func TestConflictsAreMinimal(t *testing.T) {
	tested := 0
	brute.Trials(t, 600, func(random *rand.Rand) {
		small := brute.RandomSplits(random, random.IntN(3) == 0)
		p := cases.Parse(t, small.String())
		hasLayout := func(rules []puzzle.Rule) bool {
			part, kept := small, p.Only(rules)
			part.Words, part.Not, part.Known = toStrings(kept.Words), toStrings(kept.Not), nil
			for _, r := range rules {
				if r.Key == puzzle.KeyKnown {
					part.Known = append(part.Known, small.Known[r.Index])
				}
			}
			if kept.Alphabet == nil {
				part.Alphabet = ""
			}
			return len(part.Layouts()) > 0
		}
		for _, backend := range backends {
			rules, err := solve.Conflict(t.Context(), p, solve.Options{Backend: backend})
			if err != nil || (rules == nil) != hasLayout(p.Rules()) || rules != nil && hasLayout(rules) {
				t.Fatalf("%s blames %v, %v in\n%s", backend, rules, err, small)
			}
			for i := range rules {
				tested++
				if !hasLayout(slices.Delete(slices.Clone(rules), i, i+1)) {
					t.Fatalf("%s need not blame %v of %v in\n%s", backend, rules[i], rules, small)
				}
			}
		}
	})
	if tested < 1000 {
		t.Errorf("only %d rules were blamed", tested)
	}
}

func toStrings(words []puzzle.Word) (strs []string) {
	for _, w := range words {
		strs = append(strs, string(w))
	}
	return strs
}

func TestSpellingsAgreeWithBruteForce(t *testing.T) {
	brute.Trials(t, 150, func(random *rand.Rand) {
		draw := func(from string, most int) (s string) {
			for range 1 + random.IntN(most) {
				s += string(from[random.IntN(len(from))])
			}
			return s
		}
		var blocks brute.Layout
		for range 1 + random.IntN(6) {
			blocks = append(blocks, draw("ABQU@", 3))
		}
		set, err := puzzle.ParseLayout(strings.ReplaceAll(strings.Join(blocks, " "), "@", "[Qu]"),
			&puzzle.Puzzle{Turn: []puzzle.Face{{"A", "V"}}})
		if err != nil {
			t.Fatal(err)
		}
		for _, backend := range backends {
			speller, err := solve.NewSpeller(t.Context(), set, solve.Options{Backend: backend})
			if err != nil {
				t.Fatal(err)
			}
			for range 30 {
				w := strings.ReplaceAll(draw("ABQU@V", 6), "@", "QU")
				spelling, err := speller.Spell(t.Context(), puzzle.Word(w))
				want := blocks.Spells(strings.ReplaceAll(w, "V", "A"), true)
				if err != nil || (spelling != nil) != want || !want && speller.WhyNot(puzzle.Word(w)) == "" {
					t.Fatalf("%s spells %s with %v as %v, %v; want %v", backend, w, blocks, spelling, err, want)
				}
			}
		}
	})
}

// planted returns a puzzle that is too large for brute force.
func planted(random *rand.Rand, blocks, faces, words int) *puzzle.Puzzle {
	p := &puzzle.Puzzle{Blocks: blocks, Faces: []int{faces}}
	for range words {
		var w puzzle.Word
		for _, b := range random.Perm(blocks)[:blocks-random.IntN(10)/9] {
			w += puzzle.Word(rune(0x4E00 + random.IntN(faces)*blocks + b))
		}
		p.Words = append(p.Words, w)
	}
	return p
}

// These sizes bring in exact cover, twins, local search, and the encoding by candidate blocks.
func TestBackendsAgreeOnLargerPuzzles(t *testing.T) {
	brute.Trials(t, 40, func(random *rand.Rand) {
		p := planted(random, 7+random.IntN(3), 3+random.IntN(3), 12+random.IntN(10))
		const limit = 600
		var want solve.Result
		for i, backend := range []solve.Backend{solve.Direct, solve.Gini} {
			r, err := solve.Solve(t.Context(), p, limit, solve.Options{Backend: backend})
			if err != nil || i > 0 && r.Count != want.Count {
				t.Fatalf("%s counts %d, %v; want %d for\n%s", backend, r.Count, err, want.Count, p)
			}
			want = r
		}
	})
}

func TestSurveyFindsWhatAllLayoutsAgreeOn(t *testing.T) {
	beyondTheCount := 0
	brute.Trials(t, 25, func(random *rand.Rand) {
		p := planted(random, 4, 5, 6+random.IntN(5))
		together := map[string]int{}
		pairs := func(blocks []puzzle.Block, visit func(pair string)) {
			for _, block := range blocks {
				for i, a := range block {
					for _, b := range block[:i] {
						if a != nil && b != nil {
							visit(fmt.Sprint(b, a))
						}
					}
				}
			}
		}
		count := len(allLayouts(t, p, solve.Options{Backend: solve.Direct}, func(l puzzle.Layout) string {
			pairs(l, func(pair string) { together[pair]++ })
			return ""
		}))
		var want []string
		for pair, n := range together {
			if n == count && count > 1 {
				want = append(want, pair)
			}
		}
		slices.Sort(want)
		if count > solve.SurveyLimit && want != nil {
			beyondTheCount++
		}
		for _, backend := range backends {
			r, err := solve.Survey(t.Context(), p, solve.Options{Backend: backend})
			var got []string
			pairs(r.Together, func(pair string) { got = append(got, pair) })
			slices.Sort(got)
			if err != nil || !slices.Equal(got, want) {
				t.Fatalf("%s says %q, %v; want %q for\n%s", backend, got, err, want, p)
			}
		}
	})
	if beyondTheCount == 0 {
		t.Error("no puzzle had agreement among more layouts than are counted")
	}
}

func TestUncountable(t *testing.T) {
	p := cases.Parse(t, "repeats: yes\nwords: AB CD\nnot: AC")
	var got error
	for _, err := range solve.All(t.Context(), p, solve.Options{}) {
		got = err
	}
	if !errors.Is(got, solve.ErrUncountable) {
		t.Errorf("got %v", got)
	}
}
