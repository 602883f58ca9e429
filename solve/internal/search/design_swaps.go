package search

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// A swapper is the local search for layouts with repeats. Each letter needs as
// many faces as it occurs in any one word. It starts with just those, and its
// moves swap faces or repaint spare ones, so that no letter ever runs short.
//
// It anneals at one temperature. The cost is the letters that find no block and
// the other rules that are broken. What stays wrong gains weight until it gets
// its way, which carries the search out of local minima (Morris, 1993).
type swapper struct {
	*problem.Problem
	*rematcher
	*palette
	random   *rand.Rand
	mustFail []bool      // by word: it is a "not" word, or excused
	excused  []wordIndex // the doubtful words that are the exceptions for now
	wrong    problem.Set
	weight   []int // of each word, and then of each quota
	crowd    []letter
	edits    []edit
	changed  []*face // by edit
}

const swapperSupports = problem.Narrowing&^(problem.SplitWords|problem.ElectiveLetters) |
	problem.Exceptions | problem.PaintedFaces

// annealBySwaps reports one layout, if it finds any. It starts from near, which may be nil.
func annealBySwaps(p *problem.Problem, near placement, seed uint64, m *meter) (exhausted bool) {
	s := newSwapper(p, near, seed)
	for move := 1; s != nil && m.spend(s.work); move++ {
		s.work = 200 + len(s.wrong)
		wrong := s.wrong.Len()
		if wrong == 0 && s.quotaCost() == 0 {
			s.wipeUnneeded()
			m.report(s.on)
			break
		}
		s.step(wrong)
		if move%movesPerGain == 0 {
			s.reweigh(move%movesPerDecay == 0)
		}
	}
	return false
}

// newSwapper returns nil if it sees no way to start.
func newSwapper(p *problem.Problem, near placement, seed uint64) *swapper {
	words := slices.Concat(p.Doubtful, p.Words, p.Forbidden())
	random := newRandom(seed, 0)
	faces := newPalette(p, near, random)
	isTooLong := func(word []letter) bool { return len(word) > len(matcher{}.owner) }
	if faces == nil || p.Except > len(p.Doubtful) || slices.ContainsFunc(words, isTooLong) {
		return nil
	}
	s := &swapper{
		Problem: p, rematcher: newRematcher(words, faces.shown, len(p.Sizes)), palette: faces, random: random,
		wrong:    problem.NewSet(len(words)),
		mustFail: make([]bool, len(words)), weight: slices.Repeat([]int{startWeight}, len(words)+len(p.Quotas)),
	}
	for w := range wordIndex(len(words)) {
		if int(w) < p.Except {
			s.excused = append(s.excused, w)
		}
		s.mustFail[w] = int(w) < p.Except || int(w) >= len(p.Doubtful)+len(p.Words)
		s.judge(w, 0, s.short(w))
	}
	return s
}

func (s *swapper) cost(w wordIndex, short int) int {
	if s.mustFail[w] {
		short = max(0, 1-short)
	}
	return s.weight[w] * short
}

// judge notes whether a word is wrong, now that it is short of so many blocks.
func (s *swapper) judge(w wordIndex, _, short int) {
	if s.cost(w, short) > 0 {
		s.wrong.Add(w)
	} else {
		s.wrong.Remove(w)
	}
}

func (s *swapper) quotaCost() (cost int) {
	for i := range s.Quotas {
		s.work += 2 * len(s.Quotas[i].Letters) * len(s.Sizes)
		cost += s.weight[len(s.words)+i] * quotaMiss(s.Problem, &s.Quotas[i], s.on)
	}
	return cost
}

// reweigh makes what is wrong weigh more, and if asked lets all earlier gains decay.
func (s *swapper) reweigh(decay bool) {
	for w := range s.wrong.All() {
		s.weight[w] += weightGain
	}
	for i := range s.Quotas {
		s.weight[len(s.words)+i] += weightGain * min(1, quotaMiss(s.Problem, &s.Quotas[i], s.on))
	}
	for i := 0; decay && i < len(s.weight); i++ {
		s.weight[i] -= (s.weight[i] - startWeight + decayShare - 1) / decayShare
	}
}

// step tries one move. It draws what the move may cost first, so that most are given up after a few words.
func (s *swapper) step(wrong int) {
	threshold := int(temperature * s.random.ExpFloat64())
	in, targets := letter(s.random.IntN(len(s.Faces)+1)-1), s.AllBlocks()
	if wrong > 0 && s.random.IntN(blindEvery) > 0 {
		w := s.wrongWord(s.random.IntN(wrong))
		if s.Except > 0 && s.random.IntN(excuseEvery) == 0 {
			s.tryExcusing(w, threshold)
			return
		}
		if !s.mustFail[w] {
			in, targets = s.remedy(w)
		}
	}
	if targets == 0 || !s.propose(in, pick(s.random, targets)) {
		return
	}
	if lost := s.edits[len(s.edits)-1].out; lost == noLetter && in != noLetter && s.Owned == nil {
		threshold -= paintCost // an owned set has a budget of faces instead
	}
	s.try(threshold)
}

func (s *swapper) wrongWord(n int) wordIndex {
	i := 0
	for ; n >= bits.OnesCount64(s.wrong[i]); i++ {
		n -= bits.OnesCount64(s.wrong[i])
	}
	rest := s.wrong[i]
	for range n {
		rest &= rest - 1
	}
	return wordIndex(64*i + bits.TrailingZeros64(rest))
}

// remedy returns a letter that would help an unspelled word on any of the blocks.
func (s *swapper) remedy(w wordIndex) (letter, blocks) {
	s.work += 60
	m := s.load(w)
	var taken blocks
	s.crowd, taken = m.crowd(pick(s.random, blocks(m.missing)), s.crowd)
	return s.crowd[s.random.IntN(len(s.crowd))], s.AllBlocks() &^ taken
}

// tryExcusing moves an excuse to a wrong word, or from it to any other.
func (s *swapper) tryExcusing(w wordIndex, threshold int) {
	if s.mustFail[w] || int(w) >= len(s.Doubtful) {
		w = wordIndex(s.random.IntN(len(s.Doubtful)))
	}
	if s.mustFail[w] {
		return
	}
	excused := &s.excused[s.random.IntN(len(s.excused))]
	both := func() int { return s.cost(w, s.short(w)) + s.cost(*excused, s.short(*excused)) }
	before := both()
	s.mustFail[w], s.mustFail[*excused] = true, false
	if both()-before > threshold {
		s.mustFail[w], s.mustFail[*excused] = false, true
		return
	}
	s.judge(w, 0, s.short(w))
	s.judge(*excused, 0, s.short(*excused))
	*excused = w
}

// propose makes the edits that bring a letter to a face of the block. What was there goes, if it is
// spare, or else moves to another face, which had either the same letter or a spare one.
func (s *swapper) propose(in letter, b int) bool {
	if len(s.onBlock[b]) == 0 || in != noLetter && s.on[in].Has(b) {
		return false
	}
	target := &s.onBlock[b][s.random.IntN(len(s.onBlock[b]))]
	out := target.letter
	s.edits, s.changed = append(s.edits[:0], edit{b, out, in}), append(s.changed[:0], target)
	if s.mayReplace(out, in) && s.random.IntN(swapEvery) > 0 {
		return in != out
	}
	other := &s.faces[s.random.IntN(len(s.faces))]
	if in != noLetter && !s.mayReplace(other.letter, in) {
		if other = s.faceWith(in, s.random); other == nil {
			return false
		}
	}
	s.edits, s.changed = append(s.edits, edit{other.block, other.letter, out}), append(s.changed, other)
	return in != out && other.block != b && other.letter != out && (out == noLetter || !s.on[out].Has(other.block)) &&
		(other.letter == in || s.mayReplace(other.letter, in))
}

// try keeps the edits if they add no more than the threshold to the cost.
func (s *swapper) try(threshold int) {
	threshold += s.quotaCost()
	for _, e := range s.edits {
		e.apply(s.on)
	}
	keep := s.fitsWithin(threshold - s.quotaCost())
	for _, e := range s.edits {
		e.reversed().apply(s.on)
	}
	for i := 0; keep && i < len(s.edits); i++ {
		s.commit(s.edits[i], s.judge)
		s.repaint(s.changed[i], s.edits[i].in)
	}
}

// fitsWithin rematches the wrong words first. The others can only add to the cost, so it stops at the first too many.
func (s *swapper) fitsWithin(allowance int) bool {
	for _, right := range [...]uint64{0, ^uint64(0)} {
		for i, wrong := range s.wrong {
			for rest := s.touched(i) & (wrong ^ right); rest != 0; rest &= rest - 1 {
				if right != 0 && allowance < 0 {
					return false
				}
				w := wordIndex(64*i + bits.TrailingZeros64(rest))
				allowance -= s.cost(w, s.shortAfter(w, s.edits)) - s.cost(w, s.short(w))
			}
		}
	}
	return allowance >= 0
}

// touched returns those of the i-th 64 words that the edits could make better or worse.
func (s *swapper) touched(i int) (words uint64) {
	s.work += 5
	for _, e := range s.edits {
		if e.out != noLetter {
			words |= s.with[e.out][i]
		}
		if e.in != noLetter {
			words |= s.with[e.in][i]
		}
	}
	return words
}

// wipeUnneeded takes off the spare faces that a layout can do without.
func (s *swapper) wipeUnneeded() {
	for i, f := range slices.Backward(s.faces) {
		if f.letter != noLetter && s.mayReplace(f.letter, noLetter) {
			s.edits = append(s.edits[:0], edit{f.block, f.letter, noLetter})
			s.changed = append(s.changed[:0], &s.faces[i])
			s.try(0)
		}
	}
}
