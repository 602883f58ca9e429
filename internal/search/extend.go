package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// Extending is repair within a budget of new faces. A move may take a blank
// face, and pays for it, once the budget is spent, by wiping the new face that
// is missed least, wherever that is. Weights on stubborn words do the rest, as
// in local search for vertex cover (Cai, Su, Luo and Sattar's NuMVC, 2013).
type extender struct {
	*problem.Problem
	*rematcher
	random *rand.Rand
	fresh  []freshFace
	room   []int
	weight []int
	step   int
	crowd  []letter
}

type freshFace struct {
	letter  letter
	block   int
	settles int // the step before which it is left alone
}

func (f freshFace) wiped() edit { return edit{f.block, f.letter, noLetter} }

const extenderSupports = problem.Repeats | problem.NotWords | problem.UnevenBlocks | problem.PaintedFaces

// extend reports a placement with no more new faces than the problem allows. It starts from near, which may be nil.
func extend(p *problem.Problem, near placement, seed uint64, m *meter) {
	s := newExtender(p, near, seed)
	if slices.ContainsFunc(slices.Concat(s.Words...), p.IsBarred) {
		return
	}
	var wrong []int32
	for ; m.spend(s.work); s.step++ {
		s.work = 100 + 2*len(s.words)
		for len(s.fresh) > p.MostNew {
			s.wipe(s.leastMissed())
		}
		wrong = wrong[:0]
		for w := range int32(len(s.words)) {
			if s.cost(w, s.short(w)) > 0 {
				wrong = append(wrong, w)
			}
		}
		if len(wrong) == 0 {
			s.trim()
			m.report(s.on)
			return
		}
		s.mend(wrong[s.random.IntN(len(wrong))], len(s.fresh) < p.MostNew)
	}
}

// TrimNew returns the placement without the new faces that no word needs.
func TrimNew(x *problem.Problem, on problem.Placement) problem.Placement {
	s := newExtender(x, on, 0)
	s.trim()
	return s.on
}

func newExtender(x *problem.Problem, near placement, seed uint64) *extender {
	s := &extender{random: newRandom(seed, 0), room: slices.Clone(x.Blanks)}
	on := slices.Clone(x.Painted)
	for l, blocks := range near {
		for b := range (blocks & x.AllBlocks() &^ x.Painted[l]).All() {
			on[l] |= problem.Block(b)
			s.fresh = append(s.fresh, freshFace{letter: letter(l), block: b})
			s.room[b]--
		}
	}
	s.Problem = oneWay(x, on)
	s.rematcher = newRematcher(slices.Concat(s.Words, x.Forbidden()), on, len(x.Sizes))
	s.weight = slices.Repeat([]int{1}, len(s.words))
	return s
}

func (s *extender) cost(w int32, short int) int {
	if int(w) >= len(s.Words) {
		short = max(0, 1-short)
	}
	return s.weight[w] * short
}

func (s *extender) costOf(e edit) (cost int) {
	s.probe(e, func(w int32, before, after int) { cost += s.cost(w, after) - s.cost(w, before) })
	return cost
}

// A bargain is the cheapest move so far, with ties broken at random.
type bargain struct {
	paint      freshFace
	wipe       int // an index into fresh, or -1
	cost, ties int
}

func (s *extender) offer(best *bargain, paint freshFace, wipe, cost int) {
	if cost < best.cost {
		best.cost, best.ties = cost, 0
	}
	if cost > best.cost {
		return
	}
	best.ties++
	if s.random.IntN(best.ties) == 0 {
		best.paint, best.wipe = paint, wipe
	}
}

// cheapestWipe chooses among the new faces that may go.
func (s *extender) cheapestWipe(mayGo func(freshFace) bool) bargain {
	best := bargain{paint: freshFace{letter: noLetter}, wipe: -1, cost: math.MaxInt}
	for i, face := range s.fresh {
		if mayGo(face) {
			s.offer(&best, best.paint, i, s.costOf(face.wiped()))
		}
	}
	return best
}

func (s *extender) leastMissed() int {
	return s.cheapestWipe(func(freshFace) bool { return true }).wipe
}

func (s *extender) wipe(i int) {
	s.commit(s.fresh[i].wiped(), nil)
	s.room[s.fresh[i].block]++
	s.fresh = slices.Delete(s.fresh, i, i+1)
}

func (s *extender) mend(w int32, canAfford bool) {
	var best bargain
	if int(w) < len(s.Words) {
		best = s.cheapestPaint(w, canAfford)
	} else {
		best = s.cheapestWipe(func(f freshFace) bool { return f.settles <= s.step && s.uses(w, f.letter, f.block) })
	}
	if best.cost >= 0 {
		s.weight[w]++
	}
	if best.cost > 0 {
		return
	}
	if best.wipe >= 0 {
		s.wipe(best.wipe)
	}
	if face := best.paint; face.letter != noLetter {
		s.commit(face.wiped().reversed(), nil)
		s.room[face.block]--
		s.fresh = append(s.fresh, face)
	}
}

// cheapestPaint finds a place for one of the letters that a word is short of.
func (s *extender) cheapestPaint(w int32, canAfford bool) bargain {
	m := s.load(w)
	var taken blocks
	s.crowd, taken = m.crowd(pick(s.random, problem.Blocks(m.missing)), s.crowd)
	paint := freshFace{letter: s.crowd[s.random.IntN(len(s.crowd))]}
	paint.settles = s.step + leastTenure + s.random.IntN(tenureSpread)

	best, payment := bargain{cost: math.MaxInt}, bargain{wipe: -1}
	if !canAfford {
		payment = s.cheapestWipe(func(f freshFace) bool { return f.settles <= s.step })
	}
	for paint.block = range (s.AllBlocks() &^ taken).All() {
		if s.room[paint.block] > 0 && (canAfford || payment.wipe >= 0) {
			s.offer(&best, paint, payment.wipe, payment.cost+s.costOf(paint.wiped().reversed()))
		}
	}
	for i, face := range s.fresh {
		if !taken.Has(face.block) && face.settles <= s.step {
			paint.block = face.block
			s.offer(&best, paint, i, s.costOf(edit{face.block, face.letter, paint.letter}))
		}
	}
	return best
}

// trim wipes the new faces that no spelled word and no known block needs.
func (s *extender) trim() {
	for i, face := range slices.Backward(s.fresh) {
		face.wiped().apply(s.on)
		needed := !knownHold(s.Problem, s.on)
		face.wiped().reversed().apply(s.on)
		s.probe(face.wiped(), func(_ int32, before, _ int) { needed = needed || before == 0 })
		if !needed {
			s.wipe(i)
		}
	}
}

// Shortages returns for each word how many of its letters find no block.
func Shortages(words [][]problem.Letter, on problem.Placement) []int {
	var m matcher
	shortages := make([]int, len(words))
	for w, word := range words {
		m.match(word, on)
		shortages[w] = problem.Blocks(m.missing).Len()
	}
	return shortages
}
