package search

import "github.com/blocksat/blocksat/internal/problem"

// Supports reports whether [Layouts] and [Any] have a better way than plain backtracking.
func Supports(p *problem.Problem) bool {
	if p.Repeats {
		return p.Within(repeatsSearchSupports)
	}
	return p.Within(backtrackerSupports)
}
