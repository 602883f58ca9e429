package solve

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Odds are the chance that one roll of all the blocks can spell a word, if each face of a block is as likely.
type Odds struct {
	Chance float64 `json:"odds"`
	// Exact is the chance as a fraction. It is nil past 2⁵³ rolls, or 20 cubes; Chance then has some 14 digits.
	Exact *big.Rat `json:"odds_exact,omitempty"`
}

// A kind is the faces that can do the same for a word.
type kind struct {
	face   puzzle.Face
	covers int // the most letters of the word that one such face stands for
	most   int // the most such faces that the word could take
	stride int // what one more of them adds to the number of a hand
}

// Odds counts the rolls that can spell a word. It does not try each: it adds one block at a time, and
// keeps how many rolls give each hand, which is a number of faces of each kind. The checker judges the hands.
func (s *Speller) Odds(ctx context.Context, w puzzle.Word) (Odds, error) {
	const mostHands, mostExact = 1 << 22, 1 << 53
	if spelled, err := s.CanSpell(ctx, w); err != nil || !spelled {
		return Odds{Exact: new(big.Rat)}, err
	}
	kinds, faces := s.kinds()
	hands := 1
	for i := range kinds {
		kinds[i].stride = hands
		if hands *= kinds[i].most + 1; hands > mostHands {
			return Odds{}, fmt.Errorf("%s has too many different letters for its odds to be counted", w)
		}
	}
	ways, next := make([]float64, hands), make([]float64, hands)
	ways[0] = 1
	rolls, exact := 1.0, true
	for b, block := range s.set {
		if err := ctx.Err(); err != nil {
			return Odds{}, err
		}
		if len(faces[b]) == 0 {
			continue
		}
		each, size := 1.0, float64(len(block))
		if rolls*size > mostExact {
			each, exact = 1/size, false
		} else {
			rolls *= size
		}
		useless := each * float64(len(block)-len(faces[b]))
		for hand, n := range ways {
			next[hand] = useless * n
		}
		for _, k := range faces[b] {
			kinds[k].deal(next, ways, each)
		}
		ways, next = next, ways
	}
	good := s.goodRolls(w, kinds, ways)
	if !exact {
		return Odds{Chance: min(good/rolls, 1)}, nil
	}
	return Odds{good / rolls, big.NewRat(int64(good), int64(rolls))}, nil
}

// kinds sorts the faces by their use to the word last asked. For each block it lists the kind of each useful face.
func (s *Speller) kinds() (kinds []kind, faces [][]int) {
	joined := ""
	for _, l := range s.letters {
		joined += string(l)
	}
	faces = make([][]int, len(s.set))
	for b, block := range s.set {
		for _, face := range block {
			var k kind
			for _, l := range face {
				covers, times := 1, strings.Count(joined, string(l))
				if l == puzzle.Wild {
					times = len(s.letters)
				} else if times > 0 && l.IsTile() {
					covers = text.Length(string(l))
				}
				if times > 0 {
					k = kind{face: append(k.face, l), covers: max(k.covers, covers), most: k.most + times}
				}
			}
			at := slices.IndexFunc(kinds, func(other kind) bool { return slices.Equal(k.face, other.face) })
			if at < 0 && k.face != nil {
				at, kinds = len(kinds), append(kinds, k)
			}
			if at >= 0 {
				faces[b] = append(faces[b], at)
			}
		}
	}
	return kinds, faces
}

// deal adds the rolls in which a block shows one face of the kind. A hand with enough of them stays as it is.
func (k kind) deal(after, before []float64, each float64) {
	full, period := k.most*k.stride, (k.most+1)*k.stride
	for start := 0; start < len(before); start += period {
		for hand := start; hand < start+full; hand++ {
			after[hand+k.stride] += each * before[hand]
		}
		for hand := start + full; hand < start+period; hand++ {
			after[hand] += each * before[hand]
		}
	}
}

// goodRolls sums the ways to the hands that spell the word.
func (s *Speller) goodRolls(w puzzle.Word, kinds []kind, ways []float64) (good float64) {
	rules := &puzzle.Puzzle{Tiles: s.tiles}
	var shown puzzle.Layout
	var visit func(kinds []kind, hand, lacking, inReach int)
	visit = func(kinds []kind, hand, lacking, inReach int) {
		if lacking > inReach {
			return
		}
		if len(kinds) == 0 {
			if ways[hand] > 0 && isSpelled(rules.Spell(shown, w)) {
				good += ways[hand]
			}
			return
		}
		k, before := kinds[0], len(shown)
		for n := range k.most + 1 {
			visit(kinds[1:], hand+n*k.stride, lacking-n*k.covers, inReach-k.most*k.covers)
			shown = append(shown, puzzle.Block{k.face})
		}
		shown = shown[:before]
	}
	inReach := 0
	for _, k := range kinds {
		inReach += k.most * k.covers
	}
	visit(kinds, 0, len(s.letters), inReach)
	return good
}

func isSpelled(_ puzzle.Spelling, whyNot error) bool { return whyNot == nil }
