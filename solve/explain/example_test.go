package explain_test

import (
	"context"
	"fmt"
	"log"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

func ExampleExplain() {
	p := &puzzle.Puzzle{Faces: []int{2}, Words: []puzzle.Word{"AT", "IT", "IN"}}
	e, err := explain.Explain(context.Background(), p, 0, solve.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range e.Steps {
		fmt.Println(step.Rule, step.Cites)
	}
	// Output:
	// opening [AT]
	// shares a word [IT]
	// shares a word [IN]
}
