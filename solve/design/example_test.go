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
	p, err := puzzle.Read("names", strings.NewReader("words: EMMA ANNA OTTO"), puzzle.ReadOptions{Repeats: true})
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

func ExampleMost() {
	cubes := &puzzle.Puzzle{Blocks: 2, Faces: []int{1}, Repeats: true}
	dictionary := []design.Entry{{Word: "ON", Weight: 1}, {Word: "NO", Weight: 1}, {Word: "IT", Weight: 1}}
	best, err := design.Most(context.Background(), cubes, dictionary, solve.Options{}, nil)
	fmt.Println(best.Spelled, best.Optimal, err)
	// Output: [ON NO] true <nil>
}

func ExampleExtend() {
	owned := puzzle.Layout{{{"A"}, nil}, {{"T"}, nil}} // each with a blank face
	p := &puzzle.Puzzle{Words: []puzzle.Word{"AT", "IT"}, Repeats: true}
	r, err := design.Extend(context.Background(), p, owned, solve.Options{}, nil)
	fmt.Println(len(r.Layout), "blocks, new faces:", r.NewFaces, err)
	// Output: 2 blocks, new faces: 1 <nil>
}

func ExampleFill() {
	owned := puzzle.Layout{{{"A"}, nil}, {{"T"}}}
	wishes := []design.Entry{{Word: "IT", Weight: 2}, {Word: "TO", Weight: 1}}
	best, err := design.Fill(context.Background(), &puzzle.Puzzle{Repeats: true}, owned, wishes, solve.Options{}, nil)
	fmt.Println(best.Spelled, err)
	// Output: [IT] <nil>
}

func ExampleDice() {
	dice := &puzzle.Puzzle{Blocks: 2, Faces: []int{2}, Alphabet: []puzzle.Letter{"A", "I", "N", "T"}, Repeats: true}
	dictionary := []design.Entry{{Word: "AT", Weight: 1}, {Word: "IT", Weight: 1}, {Word: "IN", Weight: 1}}
	best, err := design.Dice(context.Background(), dice, dictionary, solve.Options{})
	fmt.Println(best.Roll.Words, "words in a roll", err)
	// Output: 0.75 words in a roll <nil>
}
