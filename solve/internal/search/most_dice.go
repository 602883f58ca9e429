package search

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/work"
)

// The words to expect in a roll are linear in each die's faces. So sampled rolls of all the dice
// but two give a table of what each pair of letters would add, by which those two can be redrawn
// at little cost. It takes two so that a letter's only face can move to another die.

// MaxDiceLetters is the size of the largest alphabet for [Dice].
const MaxDiceLetters = 256

// A need is a word's first, second or later use of a letter.
type need struct{ nth, letter uint8 }

type diceSearch struct {
	dice    [][]int
	words   [][]need
	weights []int64
	copies  []int                     // of each letter, on all the dice
	fewest  int                       // copies that each letter must have
	gains   [][MaxDiceLetters]float64 // by the letters that the two dice in hand show
	random  *rand.Rand
}

// Dice places letters so that a roll spells much weight of the optional words, whose letters must be
// sorted. It takes two blocks or more. The faces of each differ, and show every letter if there is room.
func Dice(ctx context.Context, w *Wishlist, seed uint64) problem.Placement {
	s := newDiceSearch(w, seed)
	dice := slices.Clone(s.dice)                                     // to shuffle
	_ = work.Within(ctx, diceWork, func(ctx context.Context) error { // the dice are valid after any step
		for step := 0; step < diceStepsEach*len(s.dice) && ctx.Err() == nil; step++ {
			s.random.Shuffle(len(dice), func(i, j int) { dice[i], dice[j] = dice[j], dice[i] })
			clear(s.gains)
			// Few rolls will do at first, and their noise shakes the dice out of poor choices.
			for batch := 0; batch <= step/diceStepsPerBatch && ctx.Err() == nil; batch++ {
				work.Charge(ctx, s.addGains(s.roll(dice[2:])))
			}
			work.Charge(ctx, s.redraw(dice[0], dice[1]))
		}
		return nil
	})
	on := make(problem.Placement, len(w.Faces))
	for b, die := range s.dice {
		for _, l := range die {
			on[l] |= problem.Block(b)
		}
	}
	return on
}

// newDiceSearch deals out the alphabet in order, again and again.
func newDiceSearch(w *Wishlist, seed uint64) *diceSearch {
	letters := len(w.Faces)
	s := &diceSearch{weights: w.Weights, copies: make([]int, letters), random: newRandom(seed, 0)}
	s.gains = make([][MaxDiceLetters]float64, letters)
	dealt := 0
	for _, size := range w.Sizes {
		die := make([]int, size)
		for f := range die {
			die[f] = dealt % letters
			s.copies[die[f]]++
			dealt++
		}
		s.dice = append(s.dice, die)
	}
	s.fewest = min(dealt/letters, 1)
	for _, word := range w.Optional {
		needs := make([]need, len(word))
		for i, l := range word {
			needs[i] = need{nth: uint8(i - slices.Index(word, l)), letter: uint8(l)}
		}
		s.words = append(s.words, needs)
	}
	return s
}

// A batch has, for each need, a bit for each of 64 rolls that meets it.
type batch [64][MaxDiceLetters]uint64

func (s *diceSearch) roll(dice [][]int) *batch {
	var met batch
	for r := range 64 {
		for _, die := range dice {
			l, nth := die[s.random.IntN(len(die))], 0
			for met[nth][l]>>r&1 == 1 {
				nth++
			}
			met[nth][l] |= 1 << r
		}
	}
	return &met
}

// addGains credits each word to the letters that would complete it in a roll, and returns the work.
func (s *diceSearch) addGains(met *batch) (cost int64) {
	var alone [MaxDiceLetters]float64
	for w, needs := range s.words {
		var lack1, lack2, lack3 uint64 // the rolls that lack at least so many letters
		for _, n := range needs {
			lack := ^met[n.nth][n.letter]
			lack1, lack2, lack3 = lack1|lack, lack2|lack1&lack, lack3|lack2&lack
		}
		cost += int64(len(needs)) * diceNeedWork
		if lack1 == lack3 {
			continue
		}
		weight := float64(s.weights[w])
		for i, n := range needs {
			near := ^met[n.nth][n.letter] &^ lack3
			if near == 0 {
				continue
			}
			alone[n.letter] += weight * float64(bits.OnesCount64(near&^lack2))
			for _, other := range needs[:i] {
				s.gains[n.letter][other.letter] += weight * float64(bits.OnesCount64(near&^met[other.nth][other.letter]))
			}
		}
	}
	for l := range s.gains {
		row := &s.gains[l]
		for m := range row[:l] {
			row[m] += alone[l] + alone[m]
		}
		row[l] += alone[l]
	}
	return cost + diceBatchWork
}

// redraw tries random changes to two dice, keeps those that gain, and returns the work.
// A change paints a face of one die, and may move the letter that it had to the other.
func (s *diceSearch) redraw(a, b []int) (cost int64) {
	best := s.worth(a, b)
	for range diceChanges {
		a, b = b, a
		here, there := &a[s.random.IntN(len(a))], &b[s.random.IntN(len(b))]
		was, wasThere, fresh := *here, *there, s.random.IntN(len(s.copies))
		lost, moved := was, wasThere
		if s.random.IntN(2) == 0 && !slices.Contains(b, was) {
			lost, moved = wasThere, was
		}
		if slices.Contains(a, fresh) || lost != fresh && s.copies[lost] == s.fewest {
			continue
		}
		*here, *there = fresh, moved
		cost += int64(len(a) * len(b))
		if worth := s.worth(a, b); worth > best {
			best = worth
			s.copies[lost]--
			s.copies[fresh]++
		} else {
			*here, *there = was, wasThere
		}
	}
	return cost
}

func (s *diceSearch) worth(a, b []int) (sum float64) {
	for _, l := range a {
		for _, m := range b {
			sum += s.gains[max(l, m)][min(l, m)]
		}
	}
	return sum
}
