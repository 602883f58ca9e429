package job

import (
	"cmp"
	"math/big"

	"github.com/blocksat/blocksat/solve"
)

// A LayoutCount is a number of layouts.
type LayoutCount struct {
	Count *big.Int `json:"count"`
	// Exact is the count again if it is complete, for readers of JSON that round large numbers.
	Exact string `json:"exact_count,omitempty"`
	// Complete says that there are proved to be no more.
	Complete bool `json:"complete"`
}

func newLayoutCount(found solve.Result, status Status) LayoutCount {
	t := LayoutCount{Count: cmp.Or(found.Exact, big.NewInt(int64(found.Count)))}
	if found.Complete || status == Impossible {
		t.Complete = true
		t.Exact = t.Count.String()
	}
	return t
}

// Is reports whether the count is n.
func (t LayoutCount) Is(n int64) bool { return t.Count.Cmp(big.NewInt(n)) == 0 }
