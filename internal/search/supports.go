package search

import (
	"math/big"

	"github.com/blocksat/blocksat/internal/problem"
)

// Supports reports whether [Layouts] and [Any] have a better way than plain backtracking, or very many cases.
func Supports(p *problem.Problem) bool {
	cases := new(big.Int).Binomial(int64(len(p.Doubtful)), int64(p.Except))
	supported := backtrackerSupports
	if p.Repeats {
		supported = repeatsSearchSupports
	}
	return p.Within(supported|problem.Exceptions) && cases.Cmp(big.NewInt(mostCases)) <= 0
}

// RefutesWell reports whether [Any] is quick to show that there is no layout.
// With repeats, only the search by sets of blocks is.
func RefutesWell(p *problem.Problem) bool {
	if p.Repeats {
		return len(p.Sizes) <= mostFamilyBlocks && p.Within(setSearchSupports|problem.SplitWords) &&
			len(p.Splits)*wordsPerSplitWord <= len(p.Words)
	}
	return Supports(p)
}
