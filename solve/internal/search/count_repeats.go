package search

import (
	"math/big"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// With repeats a letter goes on a set of blocks. A state holds the room of each
// block and, for each word that is partly placed, every set of blocks that its
// letters so far could use. Of two blocks that are alike so far, the later takes
// a letter only if the earlier does, so each layout is counted once.

// A state is a word for each block, with its gauges, its room and this bit if it is like the block before it.
// Then come, for each known line, the blocks that have all its letters so far, and the words' sets of blocks.
const likePrevious = 1 << 63

// A painting puts one letter on a set of blocks.
type painting struct {
	letter  letter
	blocks  int
	gauges  gauges
	known   [][]letter    // while any of their letters is still to be placed
	forgets bool          // whether this is the last of those
	words   []paintedWord // that have the letter
	later   int           // letters still to come
	needed  int           // faces that those need
	child   []uint64
}

type paintedWord struct {
	at, times int // its place in the state, and how often it has the letter
	ends      bool
}

func countWithRepeats(p *problem.Problem, m *meter) *big.Int {
	n, k := len(p.Faces), len(p.Sizes)
	quotas, gaugeBits, empty := newGauges(p)
	if k > mostFamilyBlocks || gaugeBits > barredBits || !m.spend(10_000+20*n*n+10*n*k*len(p.Words)) {
		return nil
	}
	start := make([]uint64, k)
	sizes := slices.Sorted(slices.Values(p.Sizes))
	for b, size := range sizes {
		start[b] = uint64(min(size, n))*oneFace | empty
		if b > 0 && size == sizes[b-1] {
			start[b] |= likePrevious
		}
	}
	start = append(start, slices.Repeat([]uint64{uint64(p.AllBlocks())}, len(p.Known))...)
	knownLetters := len(problem.Distinct(slices.Concat(p.Known...)))
	var steps []countingStep
	var vacant []int // places in the state of words that have ended
	at, placed := make([]int, len(p.Words)), make([]int, len(p.Words))
	copies, needed := p.Copies(), p.Needed()
	for i, l := range problem.Distinct(slices.Concat(countingOrder(p, p.Graph())...)) {
		needed -= copies[l]
		quotas = quotas.next(l)
		step := &painting{letter: l, blocks: k, gauges: quotas, later: n - 1 - i, needed: needed}
		if i < knownLetters {
			step.known, step.forgets = p.Known, i == knownLetters-1
		}
		for w, word := range p.Words {
			times := problem.Occurrences(word, l)
			if times == 0 {
				continue
			}
			if placed[w] == 0 {
				if len(vacant) == 0 {
					vacant, start = append(vacant, len(start)), append(start, uint64(onlyEmptySet))
				}
				at[w], vacant = vacant[0], vacant[1:]
			}
			placed[w] += times
			step.words = append(step.words, paintedWord{at[w], times, placed[w] == len(word)})
		}
		for _, word := range step.words {
			if word.ends {
				vacant = append(vacant, word.at)
			}
		}
		steps = append(steps, step.follow)
	}
	return countPaths(start, steps, n*k, m)
}

func (s *painting) follow(state, ways []uint64, next *tally) (work int) {
	var may, must, tied blocks
	spare := -s.needed
	for b, block := range state[:s.blocks] {
		room := roomOf(block)
		spare += room
		if room > 0 {
			may |= problem.Block(b)
		}
		if room > s.later {
			must |= problem.Block(b)
		}
		if block&likePrevious != 0 {
			tied |= problem.Block(b)
		}
	}
	may &^= must
	for extra, more := may, true; more; extra, more = (extra-1)&may, extra != 0 {
		on := must | extra
		work += 5
		if on.Len() > spare || on&tied&^(on<<1) != 0 {
			continue
		}
		work += 10 + 10*(len(s.words)+len(s.known)+s.blocks*len(s.gauges))
		if s.paint(state, on) {
			next.add(s.child, ways, 1)
			work += 40 + 8*len(state) + 2*len(ways)
		}
	}
	return work
}

// paint makes the state that follows, and reports whether the rules can still hold.
func (s *painting) paint(state []uint64, on blocks) bool {
	s.child = append(s.child[:0], state...)
	for _, word := range s.words {
		sets := family(state[word.at])
		for range word.times {
			sets = sets.with(on)
		}
		if sets == 0 {
			return false
		}
		if word.ends {
			sets = onlyEmptySet
		}
		s.child[word.at] = uint64(sets)
	}
	for b := range on.All() {
		s.child[b] -= oneFace
		if b+1 < s.blocks && !on.Has(b+1) {
			s.child[b+1] &^= likePrevious
		}
	}
	for b := 0; b < s.blocks && s.gauges != nil; b++ {
		if s.child[b] = s.gauges.read(s.child[b], on.Has(b), roomOf(s.child[b])); s.child[b] == deadBlock {
			return false
		}
	}
	return s.keepsKnown(on)
}

// keepsKnown reports whether each known line can still have a block of its own.
func (s *painting) keepsKnown(on blocks) bool {
	sets, homes := onlyEmptySet, s.child[s.blocks:][:len(s.known)]
	for i, group := range s.known {
		if slices.Contains(group, s.letter) {
			homes[i] &= uint64(on)
		}
		sets = sets.with(blocks(homes[i]))
	}
	if s.forgets {
		clear(homes)
	}
	return sets != 0
}
