package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// Repair is the local search for puzzles with repeats. It takes a word that
// cannot be spelled, and repaints the face that helps it at the least cost to
// the others. A word that stays wrong gains weight until it gets its way, which
// carries the search out of local minima (Morris's breakout method, 1993).
type repairer struct {
	*problem.Problem
	*rematcher
	random *rand.Rand
	faces  [][]paintedFace // by block; the known ones are left out
	weight []int
	wrong  []int32
	step   int
	crowd  []letter
}

type paintedFace struct {
	letter  letter
	settles int // the step before which it is left alone
}

const repairSupports = problem.Repeats | problem.NotWords | problem.KnownBlocks | problem.UnevenBlocks

func repair(p *problem.Problem, near placement, seed uint64, m *meter) (exhausted bool) {
	on, faces, ok := startFrom(p, near)
	if !ok {
		return false
	}
	words := slices.Concat(p.Words, p.Forbidden())
	r := &repairer{
		Problem: p, rematcher: newRematcher(words, on, len(p.Sizes)), random: newRandom(seed, 0),
		faces: faces, weight: slices.Repeat([]int{1}, len(words)),
	}
	for w := range words {
		if r.cost(int32(w), r.short(int32(w))) > 0 {
			r.wrong = append(r.wrong, int32(w))
		}
	}
	for ; len(r.wrong) > 0; r.step++ {
		r.work = 100
		r.mend(r.wrong[r.random.IntN(len(r.wrong))])
		if !m.spend(r.work) {
			return false
		}
	}
	m.report(on)
	return false
}

// startFrom puts the known blocks on the largest blocks, or where near has
// them, and fills up with what fits of near.
func startFrom(p *problem.Problem, near placement) (on placement, faces [][]paintedFace, ok bool) {
	on, faces = make(placement, len(p.Faces)), make([][]paintedFace, len(p.Sizes))
	room, free := slices.Clone(p.Sizes), p.AllBlocks()
	longestFirst := func(a, b []letter) int { return len(b) - len(a) }
	for _, group := range slices.SortedStableFunc(slices.Values(p.Known), longestFirst) {
		holding := free
		for _, l := range group {
			if near != nil {
				holding &= near[l]
			}
		}
		homes := slices.Collect(cmp.Or(holding, free).All())
		b := slices.MaxFunc(homes, func(a, b int) int { return room[a] - room[b] })
		room[b] -= len(group)
		if room[b] < 0 {
			return nil, nil, false
		}
		free &^= problem.Block(b)
		for _, l := range group {
			on[l] |= problem.Block(b)
		}
	}
	for b := range faces {
		for l, blocks := range near {
			if blocks.Has(b) && !on[l].Has(b) && len(faces[b]) < room[b] {
				on[l] |= problem.Block(b)
				faces[b] = append(faces[b], paintedFace{letter: letter(l)})
			}
		}
		for len(faces[b]) < min(room[b], len(p.Faces)) {
			faces[b] = append(faces[b], paintedFace{letter: noLetter})
		}
	}
	return on, faces, true
}

func (r *repairer) isForbidden(w int32) bool { return int(w) >= len(r.Words) }

func (r *repairer) cost(w int32, short int) int {
	if r.isForbidden(w) {
		short = max(0, 1-short)
	}
	return r.weight[w] * short
}

// A choice is the best edit so far of those considered.
type choice struct {
	edit
	face       *paintedFace
	cost, ties int
}

func (r *repairer) mend(w int32) {
	best := choice{cost: math.MaxInt}
	if r.isForbidden(w) {
		r.considerErasing(w, &best)
	} else {
		r.considerPainting(w, &best)
	}
	if best.cost >= 0 {
		r.weight[w]++
	}
	if best.face == nil || best.cost > 0 {
		return
	}
	*best.face = paintedFace{best.in, r.step + leastTenure + r.random.IntN(tenureSpread)}
	r.commit(best.edit, func(w int32, before, after int) {
		if r.cost(w, before) == 0 && r.cost(w, after) > 0 {
			r.wrong = append(r.wrong, w)
		}
	})
	r.wrong = slices.DeleteFunc(r.wrong, func(w int32) bool { return r.cost(w, r.short(w)) == 0 })
}

func (r *repairer) considerPainting(w int32, best *choice) {
	m := r.load(w)
	var taken blocks
	r.crowd, taken = m.crowd(pick(r.random, problem.Blocks(m.missing)), r.crowd)
	in := r.crowd[r.random.IntN(len(r.crowd))]
	for b := range (r.AllBlocks() &^ taken).All() {
		blankSeen := false
		for i, face := range r.faces[b] {
			if face.letter != noLetter || !blankSeen {
				r.consider(edit{b, face.letter, in}, &r.faces[b][i], best)
			}
			blankSeen = blankSeen || face.letter == noLetter
		}
	}
}

func (r *repairer) considerErasing(w int32, best *choice) {
	for b := range r.used[w].All() {
		for i, face := range r.faces[b] {
			if face.letter != noLetter && r.uses(w, face.letter, b) {
				r.consider(edit{b, face.letter, noLetter}, &r.faces[b][i], best)
			}
		}
	}
}

func (r *repairer) consider(e edit, face *paintedFace, best *choice) {
	if face.settles > r.step {
		return
	}
	cost := 0
	r.probe(e, func(w int32, before, after int) { cost += r.cost(w, after) - r.cost(w, before) })
	if cost < best.cost {
		best.cost, best.ties = cost, 0
	}
	if cost == best.cost {
		best.ties++
		if r.random.IntN(best.ties) == 0 {
			best.edit, best.face = e, face
		}
	}
}
