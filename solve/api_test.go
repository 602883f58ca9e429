package solve_test

import (
	"math/big"
	"time"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/solve"
)

// The aliases keep the fields and methods of the last release, which .ci/apidiff cannot see.
var (
	_ = solve.Options{
		Backend: solve.Backend(""), Seed: uint64(0), Stats: &solve.Stats{}, Patience: time.Second,
		Solver: new(sat.Factory), Encoding: encode.Options{},
	}
	_ = solve.Stats{Encode: time.Hour, Solve: time.Hour, Decode: time.Hour, Vars: 1, Clauses: 1, Backend: ""}
	_ = solve.Result{Layout: puzzle.Layout{}, Count: 1, Complete: true, Exact: new(big.Int), Together: puzzle.Layout{}}

	_ func(solve.Options) error = solve.Options.Validate
	_ func(solve.Result) bool   = solve.Result.Unique
	_ map[solve.Options]bool
)
