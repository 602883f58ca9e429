package search

import (
	"math/big"
	"slices"

	"github.com/blocksat/blocksat/internal/problem"
)

// Supports reports whether [Layouts] and [Any] have a better way than plain backtracking, or very many cases.
func Supports(p *problem.Problem) bool {
	supported := backtrackerSupports
	if p.Repeats {
		supported = repeatsSearchSupports
	}
	return p.Within(supported|problem.Exceptions) && hasFewCases(p)
}

func hasFewCases(p *problem.Problem) bool {
	return new(big.Int).Binomial(int64(len(p.Doubtful)), int64(p.Except)).Cmp(big.NewInt(mostCases)) <= 0
}

// HasShortWords reports whether too few words are of full length to list the candidate blocks by them.
func HasShortWords(p *problem.Problem) bool { return !isSpanned(p, p.Graph()) }

func isSpanned(p *problem.Problem, g *problem.Graph) bool {
	spanned := problem.NewSet(len(p.Faces))
	for _, l := range slices.Concat(g.Spanning...) {
		spanned.Add(l)
	}
	return len(g.Spanning) > 1 && 2*spanned.Len() > len(p.Faces)
}

// RefutesWell reports whether [Any] is quick to show that there is no layout.
// With repeats, only the search by sets of blocks is.
func RefutesWell(p *problem.Problem) bool {
	if p.Repeats {
		return p.Within(setSearchSupports|problem.SplitWords) && WordsMayRefute(p)
	}
	return Supports(p)
}

// WordsMayRefute reports whether [WordsRefute] is sound for the problem, and quick.
func WordsMayRefute(p *problem.Problem) bool {
	return p.Repeats && len(p.Sizes) <= mostWideBlocks && p.Within(problem.Narrowing|problem.Exceptions) &&
		hasFewCases(p) && len(p.Splits)*wordsPerSplitWord <= len(p.Words)+len(p.Doubtful)
}
