package suite

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/benchmarks/internal/peers"
	"github.com/blocksat/blocksat/benchmarks/internal/planted"
	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/internal/bench"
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

func (s *Suite) ask(q question, name string, p *puzzle.Puzzle, solvers []string) (Instance, error) {
	numbered, err := problem.New(p)
	if err != nil {
		return Instance{}, err
	}
	in := Instance{Name: name, Size: numbered.Room(), Puzzle: p}
	path, err := s.save(name+".txt", p.String())
	if err != nil {
		return in, err
	}
	in.entrants = s.entrants(solvers, q.judge(p), append([]string{"solve", path, "--json"}, q.ours...)...)
	if slices.Contains(solvers, clingo) && s.hasPeer(clingo) {
		path, err = s.save(name+".lp", peers.ClingoProgram(numbered))
		command := bench.Command{Argv: append([]string{clingo, path}, q.clingo...)}
		in.entrants = append(in.entrants, entrant{solver: clingo, command: command, judge: judgeClingo(numbered)})
	}
	return in, err
}

func judgeLayout(p *puzzle.Puzzle) judge {
	return judgeJSON(func(row *report.Row, a answer) error {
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
	return func(row *report.Row, o bench.Outcome) error {
		layouts, count, err := peers.ReadClingo(p, o.Stdout)
		for _, layout := range layouts {
			err = errors.Join(err, checkLayout(p.Puzzle, layout))
		}
		row.Answer = strconv.Itoa(count)
		return err
	}
}

// published is the yardstick: on these, a run is little more than the start of a process.
func (s *Suite) published(context.Context) (instances []Instance, _ error) {
	for _, name := range []string{"building-blocks", "labeled-dice", "three-dice", "two-cubes", "unseen-letter"} {
		content, err := os.ReadFile(filepath.Join(s.Examples, name+".txt"))
		if err != nil {
			return nil, err
		}
		p, err := puzzle.Read(name, strings.NewReader(string(content)), puzzle.ReadOptions{})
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

// A grid is planted puzzles of several shapes. A density is a number of words,
// as a multiple of that at which one chance layout is expected.
type grid struct {
	shapes    []planted.Shape
	densities []float64
	seeds     int
	solvers   []string
	// clingo holds flags with which clingo does better here than by default.
	clingo []string
	// choose turns a planted puzzle into an instance's, or returns nil to have another drawn.
	choose func(planted.Planted) (*puzzle.Puzzle, error)
}

var bothSides = []float64{0.5, 0.75, 1, 1.1, 1.25, 1.5, 2}

func (s *Suite) plant(g grid) (instances []Instance, err error) {
	q := isItUnique
	q.clingo = slices.Concat(q.clingo, g.clingo)
	for _, shape := range g.shapes {
		for _, density := range g.densities {
			words := int(math.Round(density * shape.WordsFor(1)))
			for seed, kept := s.Seed, 0; kept < g.seeds; seed++ {
				drawn := planted.New(shape, words, seed)
				p := drawn.Puzzle
				if g.choose != nil {
					p, err = g.choose(drawn)
				}
				if err != nil {
					return nil, err
				} else if p == nil {
					continue
				}
				in, err := s.ask(q, plantedName(shape, p, seed), p, g.solvers)
				if err != nil {
					return nil, err
				}
				instances = append(instances, in)
				kept++
			}
		}
	}
	return instances, nil
}

func plantedName(shape planted.Shape, p *puzzle.Puzzle, seed uint64) string {
	return fmt.Sprintf("%s-%dw-s%d", shape, len(p.Words), seed)
}

// squares returns shapes with full words, and as many faces as blocks but at least a cube's.
func squares(blocks []int) (shapes []planted.Shape) {
	for _, n := range blocks {
		shapes = append(shapes, planted.FullWords(n, max(n, 6)))
	}
	return shapes
}

// shortWords returns each size, as blocks and faces, with words of five, of four and of three letters.
func shortWords(sizes [][2]int) (shapes []planted.Shape) {
	for _, size := range sizes {
		for length := 5; length >= 3; length-- {
			shapes = append(shapes, planted.Shape{Blocks: size[0], Faces: size[1], Shortest: length, Longest: length})
		}
	}
	return shapes
}

func (s *Suite) plantedSmall(context.Context) ([]Instance, error) {
	shapes := squares([]int{4, 6, 8}[:s.byScale(1, 3, 3)])
	return s.plant(grid{shapes: shapes, densities: bothSides, seeds: 1, solvers: everySolver})
}

func (s *Suite) plantedLarge(context.Context) ([]Instance, error) {
	shapes := squares([]int{10, 12, 14, 16}[:s.byScale(0, 1, 4)])
	return s.plant(grid{shapes: shapes, densities: bothSides, seeds: 1, solvers: everySolver})
}

func (s *Suite) plantedMixed(context.Context) ([]Instance, error) {
	shapes := squares([]int{6, 8, 10}[:s.byScale(0, 2, 3)])
	for i := range shapes {
		shapes[i].Shortest /= 2
	}
	return s.plant(grid{shapes: shapes, densities: bothSides, seeds: 1, solvers: everySolver})
}

func (s *Suite) plantedShort(context.Context) ([]Instance, error) {
	return s.plant(grid{
		shapes:    shortWords([][2]int{{6, 6}, {8, 6}, {8, 8}}[:s.byScale(1, 2, 3)]),
		densities: []float64{1.25, 0.75, 1, 1.5}[:s.byScale(2, 3, 4)],
		seeds:     1,
		solvers:   onHard,
		clingo:    []string{"--configuration=frumpy"},
	})
}

func (s *Suite) plantedShortLarge(context.Context) ([]Instance, error) {
	return s.plant(grid{
		shapes:    shortWords([][2]int{{10, 6}, {12, 6}, {10, 10}}[:s.byScale(0, 1, 3)]),
		densities: []float64{1.5, 1.25, 1}[:s.byScale(0, 1, 3)],
		seeds:     1,
		solvers:   onHard,
	})
}

// unsolvable lets direct search pick its instances; the timed solvers must then agree with each other.
func (s *Suite) unsolvable(ctx context.Context) ([]Instance, error) {
	return s.plant(grid{
		shapes:    squares([]int{4, 6, 8, 10, 12, 14, 16}[:s.byScale(2, 4, 7)]),
		densities: []float64{1.1, 1.25, 1.5},
		seeds:     1,
		solvers:   everySolver,
		choose: func(drawn planted.Planted) (*puzzle.Puzzle, error) {
			p := drawn.WithSlip()
			_, err := solve.Solve(ctx, p, 1, solve.Options{Backend: solve.Direct})
			verdict, none := errors.AsType[*puzzle.NoSolutionError](err)
			if !none {
				return nil, err
			}
			if verdict.Reason != "" {
				return nil, nil // plain to see without a search
			}
			return p, nil
		},
	})
}
