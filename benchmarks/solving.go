package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/planted"
)

// A grid is planted puzzles of several shapes, smallest first.
type grid struct {
	shapes    []planted.Shape
	upTo      [3]int    // how many of the shapes each scale runs
	densities []float64 // numbers of words, as multiples of the hardest
	seeds     int       // if not one
	solvers   []solver  // if not everySolver
	clingo    []string  // flags with which clingo does better here than by default
	slip      bool      // add a word that leaves no layout
}

var (
	bothSides = []float64{0.5, 0.75, 1, 1.1, 1.25, 1.5, 2}

	plantedSmall = grid{shapes: squares(1, 4, 6, 8), upTo: [3]int{1, 3, 3}, densities: bothSides}
	plantedLarge = grid{shapes: squares(1, 10, 12, 14, 16), upTo: [3]int{0, 1, 4}, densities: bothSides}
	plantedMixed = grid{shapes: squares(2, 6, 8, 10), upTo: [3]int{0, 2, 3}, densities: bothSides}
	plantedShort = grid{
		shapes:    slices.Concat(shortWords(6, 6), shortWords(8, 6), shortWords(8, 8)),
		upTo:      [3]int{2, 6, 9},
		densities: []float64{1.25, 0.75, 1, 1.5},
		clingo:    []string{"--configuration=frumpy"},
	}
	plantedShortLarge = grid{
		shapes:    slices.Concat(shortWords(10, 6), shortWords(12, 6), shortWords(10, 10)),
		upTo:      [3]int{0, 1, 9},
		densities: []float64{1.5, 1.25, 1},
	}
	unsolvable = grid{
		shapes:    squares(1, 4, 6, 8, 10, 12, 14, 16),
		upTo:      [3]int{2, 4, 7},
		densities: []float64{1.1, 1.25, 1.5},
		slip:      true,
	}
	unsolvableShort = grid{
		shapes:    slices.Concat(shortWords(6, 10), shortWords(8, 8), shortWords(10, 6), shortWords(9, 8)),
		upTo:      [3]int{1, 7, 10},
		densities: []float64{1},
		seeds:     2,
		clingo:    []string{"--configuration=crafty"},
		slip:      true,
	}
	growth = grid{
		shapes:    squares(1, 6, 7, 8, 9, 10, 11, 12, 13),
		upTo:      [3]int{2, 5, 8},
		densities: []float64{1},
		seeds:     5,
		solvers:   []solver{gini, gophersat, direct, clingo},
	}
	// cores takes direct search over a second on one core. Nearer the threshold nothing solves these.
	cores = grid{
		shapes:    squares(1, 16),
		upTo:      [3]int{0, 0, 1},
		densities: []float64{1.07},
		seeds:     5,
		solvers:   []solver{byDefault, direct, oneCore},
	}
)

// squares have as many faces as blocks, but at least a cube's, and words from a part of full length up.
func squares(divisor int, blocks ...int) (shapes []planted.Shape) {
	for _, n := range blocks {
		shapes = append(shapes, planted.Shape{Blocks: n, Faces: max(n, 6), Shortest: n / divisor, Longest: n})
	}
	return shapes
}

func shortWords(blocks, faces int) (shapes []planted.Shape) {
	for length := 5; length >= 3; length-- {
		shapes = append(shapes, planted.Shape{Blocks: blocks, Faces: faces, Shortest: length, Longest: length})
	}
	return shapes
}

// plan has blocksat write the puzzles, so that anyone can write them again.
func (g grid) plan(s *planner) {
	dir, err := os.MkdirTemp(s.scratch, "")
	if s.failed(err) {
		return
	}
	if g.solvers == nil {
		g.solvers = everySolver
	}
	for _, shape := range g.shapes[:s.byScale(g.upTo[0], g.upTo[1], g.upTo[2])] {
		for _, density := range g.densities {
			plant := exec.CommandContext(s.ctx, s.binary, "plant", "-o", dir,
				fmt.Sprint("--blocks=", shape.Blocks), fmt.Sprint("--faces=", shape.Faces),
				fmt.Sprintf("--length=%d-%d", shape.Shortest, shape.Longest),
				fmt.Sprint("--clues=", shape.WordsAt(density)), fmt.Sprint("--seed=", s.seed),
				fmt.Sprint("--number=", max(g.seeds, 1)), fmt.Sprint("--impossible=", g.slip))
			if said, err := plant.CombinedOutput(); err != nil {
				s.failed(fmt.Errorf("plant: %w: %s", err, said))
			}
		}
	}
	names, _ := fs.Glob(os.DirFS(dir), "*.txt") // only a bad pattern fails
	for _, name := range names {
		s.ask(bench.IsItUnique, filepath.Join(dir, name), g.solvers, g.clingo...)
	}
}

// published is the yardstick: on these, a run is little more than the start of a process.
func (s *planner) published() {
	for _, name := range []string{"building-blocks", "labeled-dice", "three-dice", "two-cubes", "unseen-letter"} {
		s.ask(bench.IsItUnique, filepath.Join(s.examples, name+".txt"), everySolver)
	}
}
