package solve

import (
	"context"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
)

// Formula solves any formula on the backend's SAT solver, and checks the model.
// The backends that search for layouts use gini here.
func Formula(ctx context.Context, f *cnf.Formula, opts Options) (sat.Result, error) {
	e, err := opts.engine()
	if err != nil {
		return sat.Result{}, err
	}
	return e.Formula(ctx, f)
}
