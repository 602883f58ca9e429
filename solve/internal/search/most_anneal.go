package search

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// A Wishlist asks for the layout that spells the most weight of optional words.
// The Words, Not and Known of its problem must hold, as they do in Start.
type Wishlist struct {
	*problem.Problem
	Optional [][]problem.Letter
	Choices  map[int][][]problem.Letter // the splits of each optional word that has several
	Weights  []int64
	Total    int64 // of the weights
	Start    problem.Placement
	Distinct bool // no letter is on two faces
	KeepAll  bool // no letter of Start may go
}

// A scorer follows edits and gives the weight that is spelled.
type scorer interface {
	// try makes the edits and returns the new score.
	try(edits []edit) int64
	// settle keeps the last edits, or takes them back.
	settle(edits []edit, keep bool)
	// cost is the work of one try.
	cost() int64
}

// An annealer runs simulated annealing on a wish list. A move repaints a face or
// swaps faces between two blocks; one that loses weight is taken with a chance
// that falls as the run cools. It serves one goroutine.
type annealer struct {
	*Wishlist
	scorer    scorer
	on        placement
	faces     [][]letter // by block: those that moves may change
	open      []int      // the blocks that have such faces
	score     int64
	proposals []letter // letters to paint, the common ones more often
	forbidden [][]letter
	matcher   matcher
	random    *rand.Rand
	edits     []edit
}

const annealerSupports = problem.Narrowing&^(problem.SplitWords|problem.ElectiveLetters) | problem.PaintedFaces

// newAnnealer prepares a wish list for runs.
func newAnnealer(c *Wishlist) *annealer {
	a := &annealer{Wishlist: c, on: make(placement, len(c.Faces)), forbidden: c.Forbidden()}
	if len(c.Sizes) <= mostSlicedBlocks && len(c.Faces)*len(c.Optional) < mostSlicedCells {
		a.scorer = newSlicedScorer(c)
	} else {
		a.scorer = newRematchScorer(c)
	}
	for b, size := range c.Sizes {
		free := min(size, len(c.Faces)) - len(c.Painted.On(b))
		a.faces = append(a.faces, slices.Repeat([]letter{noLetter}, max(0, free)))
		if free > 0 {
			a.open = append(a.open, b)
		}
	}
	demand, most := make([]float64, len(c.Faces)), 1.0
	for w, word := range c.Optional {
		for _, l := range word {
			demand[l] += float64(c.Weights[w])
			most = max(most, demand[l])
		}
	}
	for l, d := range demand {
		if c.IsBarred(letter(l)) {
			continue
		}
		times := int(math.Ceil(mostProposals * math.Sqrt(d/most)))
		a.proposals = append(a.proposals, slices.Repeat([]letter{letter(l)}, times)...)
	}
	if len(a.forbidden) > 0 || len(a.proposals) == 0 {
		a.proposals = append(a.proposals, slices.Repeat([]letter{noLetter}, 1+len(a.proposals)/lettersPerBlank)...)
	}
	return a
}

// stepCost returns the work of one step, in units of very roughly a nanosecond.
func (a *annealer) stepCost() int64 {
	return 100 + a.scorer.cost() + 30*int64(len(a.Words)+len(a.forbidden))
}

// Run anneals from the start for the given steps, and tells improved of each
// new best of the run. Its course depends only on its arguments. With a rule
// that it does not support, it tells only of the start.
func (a *annealer) Run(ctx context.Context, seed, run uint64, steps int, improved func(problem.Placement, int64)) {
	a.random = newRandom(seed, run)
	if !a.restart(ctx) {
		return
	}
	best := a.score
	improved(a.on, best)
	if !a.Within(annealerSupports) || len(a.open) == 0 {
		return
	}
	typicalLoss, heat, cooling := 0.0, hottest, math.Pow(coldest/hottest, 1/float64(steps))
	for step := range steps {
		if step%stepsPerLook == 0 && ctx.Err() != nil {
			return
		}
		heat *= cooling
		faces, ok := a.propose()
		if !ok {
			continue
		}
		score := a.scorer.try(a.edits)
		loss := float64(a.score - score)
		if loss > 0 {
			typicalLoss += float64((loss - typicalLoss) / lossMemory)
		}
		keep := loss <= 0 || loss < typicalLoss*heat*a.random.ExpFloat64()
		a.scorer.settle(a.edits, keep)
		if !keep {
			a.undo()
			continue
		}
		for i, e := range a.edits {
			*faces[i] = e.in
		}
		a.score = score
		if score > best {
			best = score
			improved(a.on, best)
		}
	}
}

func (a *annealer) paint(e edit) {
	a.edits = append(a.edits[:0], e)
	e.apply(a.on)
	a.score = a.scorer.try(a.edits)
	a.scorer.settle(a.edits, true)
}

// restart paints the start, which for a long list takes long, and reports whether ctx let it finish.
func (a *annealer) restart(ctx context.Context) bool {
	for b, faces := range a.faces {
		if ctx.Err() != nil {
			return false
		}
		for i := range faces {
			if faces[i] != noLetter {
				a.paint(edit{b, faces[i], noLetter})
				faces[i] = noLetter
			}
		}
		for _, l := range a.Start.On(b) {
			if a.on[l].Has(b) {
				continue
			}
			a.paint(edit{b, noLetter, l})
			if a.Painted == nil || !a.Painted[l].Has(b) {
				faces[slices.Index(faces, noLetter)] = l
			}
		}
	}
	return true
}

// propose applies a random move that breaks no rule to on, and returns the faces that it changes.
func (a *annealer) propose() (faces [2]*letter, ok bool) {
	b, other := a.open[a.random.IntN(len(a.open))], a.open[a.random.IntN(len(a.open))]
	faces[0] = &a.faces[b][a.random.IntN(len(a.faces[b]))]
	out := *faces[0]
	if b != other && (a.KeepAll || a.random.IntN(3) > 0) {
		faces[1] = &a.faces[other][a.random.IntN(len(a.faces[other]))]
		a.edits = append(a.edits[:0], edit{b, out, *faces[1]}, edit{other, *faces[1], out})
	} else {
		in := a.proposals[a.random.IntN(len(a.proposals))]
		if a.KeepAll || a.Distinct && in != noLetter && a.on[in] != 0 {
			return faces, false
		}
		a.edits = append(a.edits[:0], edit{b, out, in})
	}
	pointless := func(e edit) bool { return e.in == e.out || e.in != noLetter && a.on[e.in].Has(e.block) }
	if slices.ContainsFunc(a.edits, pointless) {
		return faces, false
	}
	for _, e := range a.edits {
		e.apply(a.on)
	}
	ok = a.rulesHold()
	if !ok {
		a.undo()
	}
	return faces, ok
}

func (a *annealer) undo() {
	for _, e := range a.edits {
		e.reversed().apply(a.on)
	}
}

func (a *annealer) rulesHold() bool {
	return a.matcher.matchesAll(a.Words, a.on) && !a.matcher.matchesAny(a.forbidden, a.on) &&
		knownHold(a.Problem, a.on) && quotasHold(a.Problem, a.on)
}
