package sat_test

import (
	"context"
	"fmt"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
	"github.com/blocksat/blocksat/sat/gini"
)

func ExampleFactory_Solve() {
	f := &cnf.Formula{}
	a, b := f.NewLit(), f.NewLit()
	f.Add(a, b)
	f.Add(a.Not())
	result, err := sat.Factory(gini.New).Solve(context.Background(), f)
	fmt.Println(result.Status, result.Model.Holds(b), err)
	// Output: SATISFIABLE true <nil>
}
