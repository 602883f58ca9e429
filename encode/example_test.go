package encode_test

import (
	"context"
	"fmt"
	"log"

	"github.com/blocksat/blocksat/decode"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/gini"
)

func ExampleLayout() {
	p, err := puzzle.Parse("blocks: 2\nfaces: 2\nwords: AB CB CD")
	if err != nil {
		log.Fatal(err)
	}
	encoding, err := encode.Layout(context.Background(), p, encode.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := sat.Factory(gini.New).Solve(context.Background(), encoding.Formula)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status)
	fmt.Print(decode.Layout(encoding, result.Model))
	// Output:
	// SATISFIABLE
	// Block 0: A C
	// Block 1: B D
}
