package suite

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/blocksat/blocksat/benchmarks/internal/peers"
	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A question is what is asked of a puzzle, in blocksat's flags and in clingo's.
type question struct {
	ours, clingo []string
	judge        func(*puzzle.Puzzle) judge
}

// isItUnique asks for a layout, and whether there is a second.
var isItUnique = question{[]string{"--limit", "2"}, []string{"-n", "2"}, judgeLayout}

func (s *Suite) ask(q question, name string, p *puzzle.Puzzle, solvers []solver) (instance, error) {
	numbered, err := problem.New(p)
	if err != nil {
		return instance{}, err
	}
	in := instance{name: name}
	path := s.file(name+".txt", p.String())
	in.entrants = s.entrants(solvers, q.judge(p), append([]string{"solve", path, "--json"}, q.ours...)...)
	if s.has(clingo) && slices.ContainsFunc(solvers, func(one solver) bool { return one.name == clingo.name }) {
		path = s.file(name+".lp", peers.ClingoProgram(numbered))
		command := bench.Command{Argv: append([]string{clingo.peer, path}, q.clingo...)}
		in.entrants = append(in.entrants, entrant{solver: clingo.name, command: command, judge: judgeClingo(numbered)})
	}
	return in, nil
}

func judgeLayout(p *puzzle.Puzzle) judge {
	return judgeJSON(func(row *Row, a answer) error {
		switch {
		case a.Status == "impossible":
			row.Answer = "0"
			return nil
		case a.Unique:
			row.Answer = "1"
		default:
			row.Answer = "2"
		}
		return a.checkLayouts(p)
	})
}

func judgeClingo(p *problem.Problem) judge {
	return func(row *Row, o bench.Outcome) error {
		layouts, count, err := peers.ReadClingo(p, o.Stdout)
		for _, layout := range layouts {
			err = errors.Join(err, checkLayout(p.Puzzle, layout))
		}
		row.Answer = strconv.Itoa(count)
		return err
	}
}

// published is the yardstick: on these, a run is little more than the start of a process.
func (s *Suite) published(context.Context) (instances []instance, _ error) {
	for _, name := range []string{"building-blocks", "labeled-dice", "three-dice", "two-cubes", "unseen-letter"} {
		content, err := os.ReadFile(filepath.Join(s.Examples, name+".txt"))
		if err != nil {
			return nil, err
		}
		p, err := puzzle.Parse(string(content))
		if err != nil {
			return nil, err
		}
		in, err := s.ask(isItUnique, name, p, everySolver)
		if err != nil {
			return nil, err
		}
		instances = append(instances, in)
	}
	return instances, nil
}

// A grid is planted puzzles of several shapes, smallest first.
type grid struct {
	shapes    []planted.Shape
	upTo      [3]int    // how many of the shapes each scale runs
	densities []float64 // numbers of words, as multiples of the hardest
	seeds     int       // if not one
	solvers   []solver  // if not everySolver
	clingo    []string  // flags with which clingo does better here than by default
	slip      bool      // add a word that leaves no layout
	slow      bool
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
	// cores takes direct search over a second on one core. Nearer the threshold nothing solves these.
	cores = grid{
		shapes:    squares(1, 16),
		upTo:      [3]int{0, 0, 1},
		densities: []float64{1.07},
		seeds:     5,
		solvers:   []solver{byDefault, direct, oneCore},
		slow:      true,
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

func (g grid) maker() func(*Suite, context.Context) ([]instance, error) {
	return func(s *Suite, ctx context.Context) ([]instance, error) { return s.plant(ctx, g) }
}

func (s *Suite) plant(ctx context.Context, g grid) (instances []instance, _ error) {
	q := isItUnique
	q.clingo = slices.Concat(q.clingo, g.clingo)
	if g.solvers == nil {
		g.solvers = everySolver
	}
	for _, shape := range g.shapes[:g.upTo[s.Scale]] {
		for _, density := range g.densities {
			words := shape.WordsAt(density)
			for seed, kept := s.Seed, 0; kept < max(g.seeds, 1); seed++ {
				p, err := g.draw(ctx, planted.New(shape, words, seed))
				if err != nil {
					return nil, err
				} else if p == nil {
					continue
				}
				in, err := s.ask(q, shape.Name(len(p.Words), seed), p, g.solvers)
				if err != nil {
					return nil, err
				}
				if g.slow {
					in.entrants = slow(in.entrants)
				}
				instances = append(instances, in)
				kept++
			}
		}
	}
	return instances, nil
}

// draw returns nil for a slip that leaves a layout, or that is plain to see without a search.
func (g grid) draw(ctx context.Context, drawn planted.Planted) (*puzzle.Puzzle, error) {
	if !g.slip {
		return drawn.Puzzle, nil
	}
	p := drawn.WithSlip()
	_, err := solve.Solve(ctx, p, 1, solve.Options{Backend: solve.Direct})
	verdict, none := errors.AsType[*puzzle.NoSolutionError](err)
	switch {
	case !none:
		return nil, err
	case verdict.Reason != "":
		return nil, nil
	}
	return p, nil
}
