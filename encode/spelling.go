package encode

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/internal/tiles"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

// Blocks is a set of blocks encoded once, so that each word is a few assumptions.
//
// Each block shows one letter, and a counter for each letter says how
// many blocks show it. A word asks only for counts. So 13 A's against 12 blocks
// is no pigeonhole proof: the counter has no thirteenth output.
type Blocks struct {
	*Encoding
	atLeast map[puzzle.Letter][]cnf.Lit
	holders map[puzzle.Letter][]int
}

// Set encodes a set of blocks for spelling any word.
func Set(set puzzle.Layout) (*Blocks, error) {
	if err := set.Validate(); err != nil {
		return nil, err
	}
	return encodeUses(set, set.Uses(), func(puzzle.Letter) int { return len(set) })
}

// encodeUses counts each letter up to most.
func encodeUses(set puzzle.Layout, uses []puzzle.Use, most func(puzzle.Letter) int) (*Blocks, error) {
	build := func(f *cnf.Formula) (*Blocks, error) {
		e := &Blocks{&Encoding{Formula: f, Set: set}, map[puzzle.Letter][]cnf.Lit{}, map[puzzle.Letter][]int{}}
		byBlock := make([][]cnf.Lit, len(set))
		var letters []puzzle.Letter
		for _, use := range uses {
			shows := f.NewLit()
			e.Cells = append(e.Cells, Cell{shows, puzzle.Face{use.Letter}, use.Block})
			e.core = append(e.core, []cnf.Lit{shows})
			byBlock[use.Block] = append(byBlock[use.Block], shows)
			e.holders[use.Letter] = append(e.holders[use.Letter], use.Block)
			if e.atLeast[use.Letter] == nil {
				letters = append(letters, use.Letter)
			}
			e.atLeast[use.Letter] = append(e.atLeast[use.Letter], shows)
		}
		for b, shows := range byBlock {
			e.helpTo("let block %d show one letter", b)
			f.Between(shows, min(1, len(shows)), 1)
		}
		for _, l := range letters {
			e.helpTo("count the blocks that show %s", l)
			e.atLeast[l] = f.Thresholds(e.atLeast[l], most(l))
			if err := f.CheckSize(); err != nil {
				return nil, err
			}
		}
		return e, nil
	}
	if len(uses)*len(set) > cnf.MaxClauses/64 {
		if _, err := build(cnf.Tally()); err != nil {
			return nil, err
		}
	}
	return build(&cnf.Formula{})
}

// Ask returns the assumptions that say "these letters show", or false if
// counting shows that the set has too few blocks for them.
func (e *Blocks) Ask(letters []puzzle.Letter) ([]cnf.Lit, bool) {
	if len(letters) > len(e.Set) || e.overcrowded(letters) {
		return nil, false
	}
	assume := make([]cnf.Lit, 0, len(letters))
	for _, l := range problem.Distinct(letters) {
		counter, needed := e.atLeast[l], problem.Occurrences(letters, l)
		if needed > len(counter) {
			return nil, false
		}
		assume = append(assume, counter[needed-1])
	}
	return assume, true
}

// overcrowded counts the blocks for each mix of a long word's commonest
// letters. Their counters would leave a solver a pigeonhole proof between them.
func (e *Blocks) overcrowded(letters []puzzle.Letter) bool {
	if len(letters) <= longWord {
		return false
	}
	counts := map[puzzle.Letter]int{}
	for _, l := range letters {
		counts[l]++
	}
	distinct := slices.SortedFunc(maps.Keys(counts),
		func(a, b puzzle.Letter) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	useful := make([]bool, len(e.Set))
	// The last of the mixed letters brings all rarer ones along.
	for mix := 1; mix < 1<<min(len(distinct), mixed); mix++ {
		spare := 0
		clear(useful)
		for i, l := range distinct {
			if mix>>min(i, mixed-1)&1 == 0 {
				continue
			}
			spare -= counts[l]
			for _, b := range e.holders[l] {
				if !useful[b] {
					useful[b] = true
					spare++
				}
			}
		}
		if spare < 0 {
			return true
		}
	}
	return false
}

// Word encodes the question "can this set spell this word?".
func Word(set puzzle.Layout, word puzzle.Word) (*Encoding, error) {
	if err := set.Validate(); err != nil {
		return nil, err
	}
	letters := word.LettersWith(set.Tiles())
	if len(letters) == 0 || len(letters) > puzzle.MaxSetBlocks {
		return nil, fmt.Errorf("a word has from 1 to the limit of %d letters, not %d",
			puzzle.MaxSetBlocks, len(letters))
	}
	splits, ok := tiles.All(letters, set.Tiles(), mostSplits)
	if !ok {
		return nil, fmt.Errorf("%s splits into tiles in more ways than the limit of %d",
			text.Quote(string(word)), mostSplits)
	}
	most := map[puzzle.Letter]int{}
	for _, split := range splits {
		for _, l := range problem.Distinct(split) {
			most[l] = max(most[l], problem.Occurrences(split, l))
		}
	}
	uses := slices.DeleteFunc(set.Showing(letters).Uses(), func(use puzzle.Use) bool { return most[use.Letter] == 0 })
	e, err := encodeUses(set, uses, func(l puzzle.Letter) int { return most[l] })
	if err != nil {
		return nil, err
	}
	e.Word = word
	var someSplit []cnf.Lit
	for _, split := range splits {
		if assume, possible := e.Ask(split); possible {
			e.helpTo("spell the word as %s", text.Spaced(split))
			chosen := e.Formula.NewLit()
			someSplit = append(someSplit, chosen)
			for _, lit := range assume {
				e.Formula.Add(chosen.Not(), lit)
			}
		}
	}
	e.Formula.Add(someSplit...)
	return e.Encoding, nil
}
