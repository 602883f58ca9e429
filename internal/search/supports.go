package search

import "github.com/blocksat/blocksat/internal/problem"

// Supports reports whether [Layouts] and [Any] have a better way than plain backtracking.
func Supports(p *problem.Problem) bool {
	if p.Repeats {
		return p.Within(repeatsSearchSupports)
	}
	return p.Within(backtrackerSupports)
}

// RefutesWell reports whether [Any] is quick to show that there is no layout.
// With repeats, only the search by sets of blocks is.
func RefutesWell(p *problem.Problem) bool {
	if p.Repeats {
		return len(p.Sizes) <= mostFamilyBlocks && p.Within(setSearchSupports)
	}
	return Supports(p)
}
