package suite

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/blocksat/blocksat/benchmarks/internal/peers"
	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/benchmarks/internal/run"
	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/design"
)

func (s *Suite) design(ctx context.Context) (instances []Instance, _ error) {
	for _, known := range []struct {
		name   string
		blocks int
	}{{"calendar", 2}, {"calendar-no-turn", 3}, {"months", 3}, {"holidays", 14}} {
		p, err := s.example(known.name, puzzle.ReadOptions{Design: true})
		if err != nil {
			return nil, err
		}
		path, err := s.save(known.name+".txt", p.String())
		if err != nil {
			return nil, err
		}
		p.Blocks = known.blocks
		in := Instance{Name: known.name, Size: known.blocks, Puzzle: p}
		in.entrants = []entrant{s.blocksat("default", func(row *report.Row, o run.Outcome) error {
			layout, err := readLayout(o)
			if row.Answer = strconv.Itoa(len(layout)); err != nil || !strings.Contains(o.Stderr, "optimal") {
				return errors.Join(err, errors.New("the minimum is not proved"))
			}
			return checkLayout(p, layout)
		}, "design", path)}
		if s.hasPeer("cadical") {
			peer, err := s.cadicalDesign(ctx, known.name, *p)
			if err != nil {
				return nil, err
			}
			in.entrants = append(in.entrants, peer)
		}
		instances = append(instances, in)
	}
	return instances, nil
}

// cadicalDesign gives CaDiCaL, ready made, the formula for the right number of
// blocks, and that for one fewer unless counting refutes it.
func (s *Suite) cadicalDesign(ctx context.Context, name string, p puzzle.Puzzle) (entrant, error) {
	blocks := p.Blocks
	e := entrant{solver: "cadical", judge: func(row *report.Row, outcomes []run.Outcome) error {
		for i, o := range outcomes {
			if o.Code != 10*(i+1) {
				return fmt.Errorf("exit code %d on %d blocks", o.Code, blocks-i)
			}
		}
		row.Answer = strconv.Itoa(blocks)
		return nil
	}}
	for ; p.Blocks >= blocks-1; p.Blocks-- {
		encoding, err := encode.Layout(ctx, &p, encode.Options{Symmetry: encode.AnyLayout})
		if errors.Is(err, puzzle.ErrNoSolution) {
			break
		} else if err != nil {
			return e, err
		}
		var dimacs strings.Builder
		if err := encoding.Formula.Write(&dimacs); err != nil {
			return e, err
		}
		path, err := s.save(fmt.Sprintf("%s-%d.cnf", name, p.Blocks), dimacs.String())
		if err != nil {
			return e, err
		}
		e.commands = append(e.commands, []string{"cadical", "-q", path})
	}
	return e, nil
}

// designFirst times the first layout for random words, and gives as its value the blocks after a second.
func (s *Suite) designFirst(context.Context) (instances []Instance, _ error) {
	words, err := s.words(1, 14)
	if err != nil {
		return nil, err
	}
	words = slices.DeleteFunc(words, func(w puzzle.Word) bool { return strings.ToLower(string(w)) != string(w) })
	for _, n := range []int{50, 100, 200}[:s.byScale(1, 3, 3)] {
		for _, faces := range []int{4, 6} {
			p := &puzzle.Puzzle{Repeats: true, Faces: []int{faces}}
			for _, i := range rand.New(rand.NewPCG(s.Seed, uint64(n))).Perm(len(words))[:min(n, len(words))] {
				p.Words = append(p.Words, words[i])
			}
			first := func(ctx context.Context, row *report.Row) error {
				ctx, cancel := context.WithTimeout(ctx, time.Second)
				defer cancel()
				start := time.Now()
				r, err := design.Fewest(ctx, p, solve.Options{Seed: s.Seed}, func(design.Result) {
					if row.Seconds == 0 {
						row.Seconds = time.Since(start).Seconds()
					}
				})
				sized := *p
				sized.Blocks, row.Value = len(r.Layout), float64(len(r.Layout))
				return errors.Join(err, checkLayout(&sized, r.Layout))
			}
			instances = append(instances, Instance{fmt.Sprintf("%d-words-%d-faces", n, faces), n, p, []entrant{{solver: "default", inline: first}}})
		}
	}
	return instances, nil
}

// A contest is a dictionary, and the count that plain annealing is known to reach.
type contest struct {
	*problem.Problem
	entries []design.Entry
	target  int
}

func (s *Suite) contests() (contests []contest, _ error) {
	for _, c := range []struct{ shortest, blocks, target int }{{4, 4, 960}, {1, 6, 10642}}[:s.byScale(0, 1, 2)] {
		words, err := s.words(c.shortest, c.blocks)
		if err != nil {
			return nil, err
		}
		words = slices.DeleteFunc(words, func(w puzzle.Word) bool { return strings.Trim(string(w), "abcdefghijklmnopqrstuvwxyz") != "" })
		p, err := problem.New(&puzzle.Puzzle{Blocks: c.blocks, Repeats: true, Words: words})
		if err != nil {
			return nil, err
		}
		entries := make([]design.Entry, len(words))
		for i, w := range words {
			entries[i] = design.Entry{Word: w, Weight: 1}
		}
		contests = append(contests, contest{p, entries, c.target})
	}
	return contests, nil
}

func (c contest) spelled(layout puzzle.Layout) (n float64) {
	for _, e := range c.entries {
		if _, refusal := layout.Spell(e.Word.Letters()); refusal == nil {
			n++
		}
	}
	return n
}

// most runs the command to its own end, and gives as its value the words spelled.
func (s *Suite) most(context.Context) (instances []Instance, _ error) {
	contests, err := s.contests()
	for _, c := range contests {
		in := Instance{Name: fmt.Sprint(len(c.entries), "-words"), Size: len(c.Sizes)}
		var list strings.Builder
		for _, e := range c.entries {
			list.WriteString(string(e.Word) + "\n")
		}
		path, err := s.save(in.Name+".txt", list.String())
		if err != nil {
			return nil, err
		}
		e := s.blocksat("default", func(row *report.Row, o run.Outcome) error {
			layout, err := readLayout(o)
			row.Value = c.spelled(layout)
			return err
		}, "design", "--most", "--blocks", strconv.Itoa(in.Size), "--dict", path, "--seed", fmt.Sprint(s.Seed))
		e.slow = true
		in.entrants = []entrant{e}
		instances = append(instances, in)
	}
	return instances, err
}

// mostTarget times both searches to the known count, inside this process, which alone can see that moment.
func (s *Suite) mostTarget(context.Context) (instances []Instance, _ error) {
	contests, err := s.contests()
	for _, c := range contests {
		for n := range s.byScale(0, 3, 5) {
			seed := s.Seed + uint64(n)
			searches := map[string]func(context.Context) (puzzle.Layout, error){
				"default": func(ctx context.Context) (puzzle.Layout, error) { return c.reach(ctx, seed) },
				"plain-annealing": func(ctx context.Context) (puzzle.Layout, error) {
					return peers.PlainAnnealing(ctx, c.Problem, c.target, seed), nil
				},
			}
			in := Instance{Name: fmt.Sprintf("%d-words-s%d", len(c.entries), seed), Size: len(c.Sizes)}
			for _, solver := range []string{"default", "plain-annealing"} {
				in.entrants = append(in.entrants, entrant{solver: solver, slow: true, inline: func(ctx context.Context, row *report.Row) error {
					start := time.Now()
					layout, err := searches[solver](ctx)
					row.Seconds = time.Since(start).Seconds()
					if row.Value = c.spelled(layout); err == nil && row.Value < float64(c.target) {
						err = fmt.Errorf("the checker counts only %g words", row.Value)
					}
					return err
				}})
			}
			instances = append(instances, in)
		}
	}
	return instances, err
}

func (c contest) reach(ctx context.Context, seed uint64) (puzzle.Layout, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	score, err := design.Most(ctx, &puzzle.Puzzle{Blocks: len(c.Sizes), Repeats: true}, c.entries, solve.Options{Seed: seed}, func(weight float64) {
		if weight >= float64(c.target) {
			stop()
		}
	})
	return score.Layout, err
}
