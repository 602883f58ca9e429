package design_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/blocksat/blocksat/internal/testkit/brute"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

// randomSet returns up to three blocks of the letters, with doubles, and ? for a blank.
func randomSet(random *rand.Rand, letters string) (set brute.Layout) {
	for range 1 + random.IntN(3) {
		block := ""
		for range 1 + random.IntN(3) {
			block += string((letters + "??")[random.IntN(len(letters)+2)])
		}
		set = append(set, block)
	}
	return set
}

func asLayout(set brute.Layout) (layout puzzle.Layout) {
	for _, faces := range set {
		block := make(puzzle.Block, len(faces))
		for f, face := range faces {
			if face != '?' {
				block[f] = puzzle.Face{puzzle.Letter(strings.Replace(string(face), "@", "QU", 1))}
			}
		}
		layout = append(layout, block)
	}
	return layout
}

// eachPainting visits every way to paint some of the blanks, with the number painted.
func eachPainting(set brute.Layout, letters string, repeats bool, visit func(brute.Layout, int)) {
	var paint func(b int, rest string, painted int)
	paint = func(b int, rest string, painted int) {
		switch {
		case b == len(set):
			visit(set, painted)
		case rest == "" || !strings.Contains(set[b], "?"):
			paint(b+1, letters, painted)
		default:
			paint(b, rest[1:], painted)
			if before := set[b]; repeats || !strings.Contains(strings.Join(set, ""), rest[:1]) {
				set[b] = strings.Replace(before, "?", rest[:1], 1)
				paint(b, rest[1:], painted+1)
				set[b] = before
			}
		}
	}
	paint(0, letters, 0)
}

func keeps(layout, owned puzzle.Layout) bool {
	return len(layout) >= len(owned) && slices.EqualFunc(layout[:len(owned)], owned, func(now, was puzzle.Block) bool {
		return slices.EqualFunc(now, was, func(now, was puzzle.Face) bool {
			return len(was) == 0 || len(now) > 0 && now[0] == was[0]
		})
	})
}

func TestExtendAgreesWithBruteForce(t *testing.T) {
	const mostAdded = 2
	needMore, impossible := 0, 0
	brute.Trials(t, 200, func(random *rand.Rand) {
		small := brute.RandomSplits(random, true)
		small.Alphabet = ""
		if small.Tile && random.IntN(2) == 0 {
			small.Not = append(small.Not, "QU") // whose letters may be owned, though no word has them
		}
		roomy := small
		roomy.Sizes = make([]int, 9) // for every split
		letters, faces := roomy.Letters(), min(small.Sizes[0], 2)
		small.Repeats = random.IntN(5) > 0
		owned := randomSet(random, letters+"QUZ")
		wantBlocks, wantFaces := 0, 0
		for added := 0; added <= mostAdded && wantBlocks == 0; added++ {
			set := slices.Concat(owned, slices.Repeat([]string{strings.Repeat("?", faces)}, added))
			eachPainting(set, letters, small.Repeats, func(l brute.Layout, painted int) {
				if (wantBlocks == 0 || painted < wantFaces) && small.Fits(l) {
					wantBlocks, wantFaces = len(l), painted
				}
			})
		}
		if wantBlocks > len(owned) {
			needMore++
		}
		p := read(t, small.String())
		p.Blocks, p.Faces = 0, []int{faces}
		for _, backend := range append(backends, solve.Race) {
			got, err := design.Extend(t.Context(), p, asLayout(owned), solve.Options{Backend: backend}, nil)
			switch {
			case wantBlocks == 0 && errors.Is(err, puzzle.ErrNoSolution):
				impossible++
			case err != nil || !got.Optimal() || got.NewFaces != got.AtLeastFaces,
				!keeps(got.Layout, asLayout(owned)),
				!small.Fits(brute.From(got.Layout)),
				wantBlocks == 0 && len(got.Layout) <= len(owned)+mostAdded,
				wantBlocks > 0 && (len(got.Layout) != wantBlocks || got.NewFaces != wantFaces):
				t.Fatalf("%s gives %+v, %v; want %d blocks and %d new faces from %q for\n%s",
					backend, got, err, wantBlocks, wantFaces, owned, small)
			}
			checkSpelled(t, got.Layout, p)
		}
	})
	if needMore < 40 || impossible < 20 {
		t.Errorf("only %d needed more blocks, and %d were impossible", needMore, impossible)
	}
}

func TestExtend(t *testing.T) {
	for _, c := range []struct{ rules, owned, want string }{
		{"words: cow", "OOO? CX?", "O O O ?|C X ?|W ? ? ? ? ?"},
		{"faces: 1\nwords: 99", "6/9 6", "6/9|6|9"},
		{"turn: 6 9\nwords: 99", "6 9", "6/9|9/6"},
		{"words: quit", "[Qu] I ?", "[Qu]|I|T"},
		{"words: quit", "[Qu] Q U I T", "[Qu]|Q|U|I|T"},
		{"faces: 1\ntiles: Qu\nwords: quit", "Q U I", "Q|U|I|T"},
		{"omit: Q\ntiles: Qu\nwords: qua", "U A ?", "U|A|[Qu]"},
		{"omit: Q\nfaces: 1\ntiles: Qu\nwords: qua u", "Q A ?", "Q|A|U"},
		{"blocks: 3\nfaces: 1\nwords: at", "A T", "A|T|?"},
		{
			"blocks: 2\nwords: at go", "A? T",
			"no solution: the words need at least 2 new faces, and the set has 1 blank",
		},
		{"blocks: 1\nwords: a", "A T", "the puzzle has 1 block, but the set has 2 already"},
		{"words: a\nnot: at", "A T", `no solution: the set already spells AT, which is a "not" word`},
	} {
		owned, err := puzzle.ParseLayout(c.owned, &puzzle.Puzzle{})
		if err != nil {
			t.Fatal(err)
		}
		result, err := design.Extend(t.Context(), read(t, c.rules), owned, solve.Options{}, nil)
		got := blocksOf(result.Layout)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q from %s: got %s", c.rules, c.owned, got)
		}
	}
}

func blocksOf(layout puzzle.Layout) string {
	var blocks []string
	for _, block := range layout {
		blocks = append(blocks, block.String())
	}
	return strings.Join(blocks, "|")
}

func TestAnUnprovedExtensionIsNotCalledFewest(t *testing.T) {
	p, owned := read(t, "faces: 2\nwords: AB BC AC"), asLayout(brute.Layout{"??"})
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	got, err := design.Extend(ctx, p, owned, solve.Options{}, func(design.Extension) { stop() })
	if err != nil || got.NewFaces != 4 || got.AtLeastFaces != 3 || !errors.Is(got.Stopped, context.Canceled) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFillAgreesWithBruteForce(t *testing.T) {
	improved := 0
	brute.Trials(t, 200, func(random *rand.Rand) {
		small := brute.RandomSplits(random, true)
		if small.Turn {
			return
		}
		letters, wishes := randomWishes(random, small, 4)
		small.Repeats, small.Alphabet, small.Words = random.IntN(4) > 0, "", small.Words[:1]
		p := read(t, small.String())
		p.Blocks, p.Faces = 0, []int{2}
		if random.IntN(3) > 0 {
			p.Words, small.Words = nil, nil
		}
		owned := randomSet(random, letters)
		set := slices.Clone(owned)
		if random.IntN(2) == 0 {
			set = append(set, "??")
			p.Blocks = len(set)
		}
		for i := range wishes {
			wishes[i].Weight = float64(1 + random.IntN(3))
		}
		weigh := func(l brute.Layout) (weight float64) {
			for _, wish := range wishes {
				if l.Spells(string(wish.Word), true) {
					weight += wish.Weight
				}
			}
			return weight
		}
		want := -1.0
		eachPainting(set, letters, small.Repeats, func(l brute.Layout, _ int) {
			if small.Fits(l) {
				want = max(want, weigh(l))
			}
		})
		if want > weigh(owned) {
			improved++
		}
		for _, backend := range backends {
			got, err := design.Fill(t.Context(), p, asLayout(owned), wishes, solve.Options{Backend: backend}, nil)
			if want < 0 && errors.Is(err, puzzle.ErrNoSolution) {
				continue
			}
			if err != nil || got.Weight != want || !got.Optimal || weigh(brute.From(got.Layout)) != want ||
				!keeps(got.Layout, asLayout(owned)) || !small.Fits(brute.From(got.Layout)) {
				t.Fatalf("%s gives %+v, %v; want %v of %v from %q for\n%s", backend, got, err, want, wishes, set, small)
			}
			checkCount(t, got, wishes)
		}
	})
	if improved < 40 {
		t.Errorf("painting helped only %d", improved)
	}
}

func TestPatienceEndsAProofAndKeepsTheLayout(t *testing.T) {
	p, owned := read(t, "faces: 2\nwords: AB BC AC"), asLayout(brute.Layout{"??"})
	solver := sat.Factory(func() sat.Solver { return stalled{} })
	got, err := design.Extend(t.Context(), p, owned, solve.Options{Solver: &solver, Patience: time.Millisecond}, nil)
	if err != nil || got.NewFaces != 4 || got.AtLeastFaces != 3 || !errors.Is(got.Stopped, solve.ErrOutOfPatience) {
		t.Errorf("got %+v, %v", got, err)
	}
}
