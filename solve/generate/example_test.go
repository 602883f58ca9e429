package generate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/generate"
)

func ExampleNew() {
	g, err := generate.New(generate.Spec{})
	if err != nil {
		log.Fatal(err)
	}
	p, err := g.Puzzle(context.Background(), solve.Options{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Words)
	// Output: [PROM TINY BASH AWED PLOD WAIF ZERO HULK TICK JOYS GLUM VEND]
}
