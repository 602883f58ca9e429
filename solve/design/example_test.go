package design_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

func ExampleFewest() {
	// Design lets letters repeat, which these names need.
	p, err := puzzle.Read("names", strings.NewReader("words: EMMA ANNA OTTO"), puzzle.ReadOptions{Design: true})
	if err != nil {
		log.Fatal(err)
	}
	r, err := design.Fewest(context.Background(), p, solve.Options{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(r.Layout), "blocks; optimal:", r.Optimal())
	// Output: 4 blocks; optimal: true
}
