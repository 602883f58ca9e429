package search

import "github.com/blocksat/blocksat/internal/problem"

// Supports reports whether [Layouts] and [Any] have a better way than plain backtracking, or very many cases.
func Supports(p *problem.Problem) bool {
	const mostExceptions = 2 // the cases grow with the number of words to this power
	supported := backtrackerSupports
	if p.Repeats {
		supported = repeatsSearchSupports
	}
	return p.Within(supported|problem.Exceptions) && p.Except <= mostExceptions
}

// RefutesWell reports whether [Any] is quick to show that there is no layout.
// With repeats, only the search by sets of blocks is.
func RefutesWell(p *problem.Problem) bool {
	if p.Repeats {
		return len(p.Sizes) <= mostFamilyBlocks && p.Within(setSearchSupports)
	}
	return Supports(p)
}
