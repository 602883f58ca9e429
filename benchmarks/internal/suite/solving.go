package suite

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/benchmarks/internal/peers"
	"github.com/blocksat/blocksat/benchmarks/internal/planted"
	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/benchmarks/internal/run"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

var publishedPuzzles = []string{"building-blocks", "labeled-dice", "three-dice", "two-cubes", "unseen-letter"}

// solving asks for a layout and whether there is a second, or if counting for the number of layouts.
func (s *Suite) solving(name string, p *puzzle.Puzzle, counting bool) (Instance, error) {
	numbered, err := problem.New(p)
	if err != nil {
		return Instance{}, err
	}
	in := Instance{Name: name, Size: numbered.Room(), Puzzle: p}
	path, err := s.save(name+".txt", p.String())
	if err != nil {
		return in, err
	}
	ours, theirs, judge := []string{"solve", path, "--limit", "2"}, []string{"-n", "2"}, judgeLayout(p)
	if counting {
		ours, theirs = []string{"solve", path, "--count"}, []string{"-n", "0", "-q"}
		judge = func(row *report.Row, o run.Outcome) error {
			row.Answer = strings.TrimSpace(o.Stdout)
			return nil
		}
	}
	for _, backend := range backends {
		in.entrants = append(in.entrants, s.blocksat(backend, judge, ours...))
	}
	if s.hasPeer("clingo") {
		path, err = s.save(name+".lp", peers.ClingoProgram(numbered))
		in.entrants = append(in.entrants, entrant{solver: "clingo", commands: [][]string{append([]string{"clingo", path}, theirs...)}, judge: judgeClingo(numbered)})
	}
	if s.hasPeer("cadical") && !counting { // it would start again for each layout
		in.entrants = append(in.entrants, s.blocksat("cadical", judge, ours...))
	}
	return in, err
}

func judgeLayout(p *puzzle.Puzzle) func(*report.Row, run.Outcome) error {
	return func(row *report.Row, o run.Outcome) error {
		if row.Answer = "0"; o.Code == 1 {
			return nil
		}
		if row.Answer = "2"; strings.Contains(o.Stderr, "unique") {
			row.Answer = "1"
		}
		layout, err := readLayout(o)
		if err != nil {
			return err
		}
		return checkLayout(p, layout)
	}
}

func judgeClingo(p *problem.Problem) func(*report.Row, []run.Outcome) error {
	return func(row *report.Row, outcomes []run.Outcome) error {
		layouts, count, err := peers.ReadClingo(p, outcomes[0].Stdout)
		for _, layout := range layouts {
			err = errors.Join(err, checkLayout(p.Puzzle, layout))
		}
		row.Answer = strconv.Itoa(count)
		return err
	}
}

func (s *Suite) published(context.Context) (instances []Instance, _ error) {
	for _, name := range publishedPuzzles {
		p, err := s.example(name, puzzle.ReadOptions{})
		if err != nil {
			return nil, err
		}
		in, err := s.solving(name, p, false)
		if err != nil {
			return nil, err
		}
		instances = append(instances, in)
	}
	return instances, nil
}

// A grid is planted puzzles of several shapes, with word counts as multiples of each shape's threshold.
type grid struct {
	blocks    []int
	densities []float64
	seeds     int
	mixed     bool
	counting  bool
	// choose turns a planted puzzle into an instance's, or returns nil to have another drawn.
	choose func(planted.Planted) (*puzzle.Puzzle, error)
}

var bothSides = []float64{0.5, 0.75, 1, 1.1, 1.25, 1.5, 2}

func (s *Suite) plant(g grid) (instances []Instance, _ error) {
	for _, blocks := range g.blocks {
		shape := planted.Shape{Blocks: blocks, Faces: max(blocks, 6), Mixed: g.mixed}
		for _, density := range g.densities {
			words := int(math.Round(density * shape.Threshold()))
			for seed, kept := s.Seed, 0; kept < g.seeds; seed++ {
				drawn := planted.New(shape, words, seed)
				p, err := drawn.Puzzle, error(nil)
				if g.choose != nil {
					p, err = g.choose(drawn)
				}
				if err != nil {
					return nil, err
				} else if p == nil || !pinsAllButOne(p) {
					continue
				}
				in, err := s.solving(fmt.Sprintf("%dx%d-%dw-s%d", blocks, shape.Faces, len(p.Words), seed), p, g.counting)
				if err != nil {
					return nil, err
				}
				instances, kept = append(instances, in), kept+1
			}
		}
	}
	return instances, nil
}

// pinsAllButOne is what clingo's model needs to see each layout once.
func pinsAllButOne(p *puzzle.Puzzle) bool {
	defaults := puzzle.Puzzle{Words: p.Words}
	return len(defaults.Sizes()) >= p.Blocks-1
}

func (s *Suite) plantedSmall(context.Context) ([]Instance, error) {
	return s.plant(grid{blocks: []int{4, 6, 8}, densities: bothSides, seeds: s.byScale(1, 2, 4)})
}

func (s *Suite) plantedLarge(context.Context) ([]Instance, error) {
	return s.plant(grid{blocks: []int{10, 12, 14, 16}[:s.byScale(0, 1, 4)], densities: bothSides, seeds: s.byScale(0, 1, 2)})
}

func (s *Suite) plantedMixed(context.Context) ([]Instance, error) {
	return s.plant(grid{blocks: []int{6, 8, 10}[:s.byScale(1, 2, 3)], densities: bothSides, seeds: s.byScale(1, 1, 2), mixed: true})
}

// Direct search picks the instances of the next two families; the timed solvers must then agree with each other.

func (s *Suite) unsolvable(ctx context.Context) ([]Instance, error) {
	return s.plant(grid{
		blocks: []int{4, 6, 8, 10, 12, 14, 16}[:s.byScale(2, 4, 7)], densities: []float64{1.1, 1.25, 1.5}, seeds: 1,
		choose: func(drawn planted.Planted) (*puzzle.Puzzle, error) {
			p := drawn.WithSlip()
			_, err := solve.Solve(ctx, p, 1, solve.Options{Backend: solve.Direct})
			if verdict, none := errors.AsType[*puzzle.NoSolutionError](err); !none {
				return nil, err
			} else if verdict.Reason != "" {
				p = nil // plain to see without a search
			}
			return p, nil
		},
	})
}

func (s *Suite) counting(ctx context.Context) ([]Instance, error) {
	const fewest, most = 2000, 30_000
	return s.plant(grid{
		blocks: []int{4, 5, 6}[:s.byScale(1, 3, 3)], densities: []float64{0.7}, seeds: s.byScale(1, 1, 3), counting: true,
		choose: func(drawn planted.Planted) (*puzzle.Puzzle, error) {
			if r, err := solve.Solve(ctx, drawn.Puzzle, most, solve.Options{Backend: solve.Direct}); r.Count < fewest || !r.Complete {
				return nil, err
			}
			return drawn.Puzzle, nil
		},
	})
}
