package design_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/external"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

var backends = []solve.Backend{solve.Gini, solve.Gophersat, solve.Direct}

func read(t testing.TB, text string) *puzzle.Puzzle {
	t.Helper()
	p, err := puzzle.Read("test", strings.NewReader(text), puzzle.ReadOptions{Repeats: true})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestCheckedDesigns(t *testing.T) {
	for _, c := range cases.In("design") {
		for _, backend := range backends {
			p, opts := read(t, c.Input), solve.Options{Backend: backend}
			r, err := design.Fewest(t.Context(), p, opts, nil)
			if err != nil || !r.Optimal() || strconv.Itoa(len(r.Layout)) != c.Values("blocks")[0] {
				t.Fatalf("%s on %s: %+v, %v", c.Name, backend, r, err)
			}
			if c.Values("count") == nil {
				continue
			}
			var got []string
			p.Blocks = len(r.Layout)
			for layout, err := range solve.All(t.Context(), p, opts) {
				if err != nil {
					t.Fatal(err)
				}
				got = append(got, cases.Form(layout))
			}
			slices.Sort(got)
			if strconv.Itoa(len(got)) != c.Values("count")[0] || c.Layouts() != nil && !slices.Equal(got, c.Layouts()) {
				t.Errorf("%s on %s: %d layouts: %q", c.Name, backend, len(got), got)
			}
		}
	}
}

func TestFewestAgreesWithBruteForce(t *testing.T) {
	const mostBlocks = 4
	brute.Trials(t, 200, func(random *rand.Rand) {
		small := brute.RandomSplits(random, random.IntN(4) > 0)
		faces, want := min(small.Sizes[0], 2), 0
		for blocks := 1; blocks <= mostBlocks && want == 0; blocks++ {
			small.Sizes = slices.Repeat([]int{faces}, blocks)
			if len(small.Layouts()) > 0 {
				want = blocks
			}
		}
		p := read(t, small.String())
		p.Blocks, p.Faces = 0, []int{faces}
		for _, backend := range backends {
			r, err := design.Fewest(t.Context(), p, solve.Options{Backend: backend}, nil)
			got := len(r.Layout)
			if err != nil && !errors.Is(err, puzzle.ErrNoSolution) ||
				err == nil && (!r.Optimal() || !small.Fits(brute.From(r.Layout))) ||
				got != want && (want > 0 || got <= mostBlocks) {
				t.Fatalf("%s gives %+v, %v; want %d blocks for\n%s", backend, r, err, want, small)
			}
			checkSpelled(t, r.Layout, p)
		}
	})
}

func TestRulesThatNoNumberOfBlocksCanMeet(t *testing.T) {
	for _, text := range []string{
		"words: CAT\nnot: ACT",
		"words: AB CD\nnot: AC AD",
		"words: ONE TWO SIX AB CD\nnot: AC AD",
		"faces: 1\nwords: AB CD\nnot: AC",
		"repeats: no\nalphabet: A-C\nwords: AB\nnot: C",
		"repeats: no\nknown: A B\nwords: AB",
	} {
		for _, backend := range backends {
			if r, err := design.Fewest(t.Context(), read(t, text), solve.Options{Backend: backend},
				nil); !errors.Is(err, puzzle.ErrNoSolution) {
				t.Errorf("%q on %s: %+v, %v", text, backend, r, err)
			}
		}
	}
}

func TestAFailedProofKeepsTheLayout(t *testing.T) {
	if _, err := exec.LookPath("echo"); err != nil {
		t.Skip(err)
	}
	givesUp, err := external.New("echo s UNKNOWN")
	if err != nil {
		t.Fatal(err)
	}
	opts := solve.Options{Solver: &givesUp}
	if r, err := design.Fewest(t.Context(), read(t, "repeats: no\nfaces: 2\nwords: AB BC AC"), opts,
		nil); err != nil || len(r.Layout) != 3 || r.Optimal() || r.Stopped == nil {
		t.Errorf("fewest: %+v, %v", r, err)
	}
	entries := []design.Entry{{Word: "at", Weight: 1}, {Word: "go", Weight: 1}}
	if s, err := design.Most(t.Context(), &puzzle.Puzzle{Blocks: 2, Faces: []int{1}}, entries, opts,
		nil); err != nil || s.Weight != 1 || s.Optimal || s.Stopped == nil {
		t.Errorf("most: %+v, %v", s, err)
	}
}

func randomWords(random *rand.Rand, n, longest int, letters string) (entries []design.Entry) {
	for range n {
		var w puzzle.Word
		for range 1 + random.IntN(longest) {
			w += puzzle.Word(letters[random.IntN(len(letters))])
		}
		if !slices.ContainsFunc(entries, func(e design.Entry) bool { return e.Word == w }) {
			entries = append(entries, design.Entry{Word: w, Weight: 1})
		}
	}
	return entries
}

func TestInterruptedSearchesKeepTheBestSoFar(t *testing.T) {
	entries := randomWords(rand.New(rand.NewPCG(1, 0)), 1000, 6, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	p := &puzzle.Puzzle{Repeats: true}
	for _, e := range entries {
		letters := e.Word.LettersWith(nil)
		if len(slices.Compact(slices.Sorted(slices.Values(letters)))) == len(letters) {
			p.Words = append(p.Words, e.Word)
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	if r, err := design.Fewest(ctx, p, solve.Options{}, func(design.Result) { stop() }); err != nil ||
		r.Layout == nil || r.Optimal() {
		t.Errorf("fewest: %+v, %v", r, err)
	}
	stop()
	ctx, stop = context.WithCancel(t.Context())
	defer stop()
	score, err := design.Most(ctx, &puzzle.Puzzle{Repeats: true, Blocks: 4}, entries, solve.Options{},
		func(float64) { stop() })
	if err != nil || len(score.Spelled) == 0 || score.Optimal {
		t.Errorf("most: %+v, %v", score, err)
	}
}

func TestMostAgreesWithBruteForce(t *testing.T) {
	compared := 0
	brute.Trials(t, 300, func(random *rand.Rand) {
		small := brute.RandomSplits(random, true)
		small.Repeats, small.Alphabet = random.IntN(3) > 0, ""
		small.Words = small.Words[:1]
		if small.Turn {
			return
		}
		letters, entries := randomWishes(random, small, len(small.Sizes))
		p := read(t, small.String())
		if random.IntN(2) == 0 {
			p.Words, small.Words = nil, nil
		}
		entries = append(entries, design.Entry{Word: "ABCDA", Weight: 1})
		for i := 0; i < len(entries) && len(small.Sizes) == 2; i++ {
			entries[i].Weight = float64(1+random.IntN(40)) / 4
		}
		want := -1.0
		small.Each(letters, true, func(l brute.Layout) {
			weight := 0.0
			for _, e := range entries {
				if l.Spells(string(e.Word), true) {
					weight += e.Weight
				}
			}
			want = max(want, weight)
		})
		score, err := design.Most(t.Context(), p, entries,
			solve.Options{Backend: backends[random.IntN(len(backends))]}, nil)
		if errors.Is(err, puzzle.ErrNoSolution) && want <= 0 {
			return
		}
		compared++
		if err != nil || score.Weight != want || !score.Optimal || !small.Fits(brute.From(score.Layout)) {
			t.Fatalf("got %+v, %v; want %v of %v for\n%s", score, err, want, entries, small)
		}
		checkCount(t, score, entries)
	})
	if compared < 60 {
		t.Errorf("only %d were compared", compared)
	}
}

func TestPersistProvesALongerListWithNoDeadline(t *testing.T) {
	entries := randomWords(rand.New(rand.NewPCG(1, 0)), 30, 3, "ABCDEFGH")
	p := &puzzle.Puzzle{Repeats: true, Blocks: 3, Faces: []int{2}}
	for _, persist := range []bool{false, true} {
		score, err := design.Most(t.Context(), p, entries, solve.Options{Persist: persist}, nil)
		if err != nil || score.Optimal != persist {
			t.Errorf("with Persist %v: %+v, %v", persist, score, err)
		}
	}
}

// The checker's recount inside Most is what tests each scorer: few blocks use the one, and many the other.
func TestMostIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, blocks := range []int{3, 10} {
		entries := randomWords(rand.New(rand.NewPCG(1, 0)), 120, 5, "ABCDEFGHIJKLMNOP")
		var layouts []string
		for _, cores := range []int{1, 4} {
			runtime.GOMAXPROCS(cores)
			score, err := design.Most(t.Context(), &puzzle.Puzzle{Repeats: true, Blocks: blocks,
				Faces: []int{1 + 6/blocks}}, entries, solve.Options{Seed: 3}, nil)
			if err != nil || score.Optimal || len(score.Spelled) < 10 {
				t.Fatalf("%+v, %v", score, err)
			}
			layouts = append(layouts, score.Layout.String())
		}
		if layouts[0] != layouts[1] {
			t.Errorf("one core gives\n%sbut four give\n%s", layouts[0], layouts[1])
		}
	}
}

func BenchmarkFewest(b *testing.B) {
	for _, c := range cases.In("design") {
		p := read(b, c.Input)
		b.Run(fmt.Sprint("case=", c.Name), func(b *testing.B) {
			for b.Loop() {
				if _, err := design.Fewest(b.Context(), p, solve.Options{}, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
