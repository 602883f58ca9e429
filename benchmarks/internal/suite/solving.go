package suite

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/benchmarks/internal/peers"
	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
)

// inClingo are clingo's flags for each question.
var inClingo = map[bench.Question][]string{bench.IsItUnique: {"-n", "2"}, bench.HowMany: {"-n", "0", "-q"}}

// ask plans a question about a puzzle file.
func (s *planner) ask(q bench.Question, path string, solvers []solver, forClingo ...string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	p, err := puzzle.Parse(string(content))
	if err != nil {
		return err
	}
	numbered, err := problem.New(p)
	if err != nil {
		return err
	}
	row := bench.Row{File: strings.TrimSuffix(filepath.Base(path), ".txt"), Size: bench.SizeOf(p)}
	for _, one := range solvers {
		if one.name == clingo.name {
			program := s.file(row.File+".lp", peers.ClingoProgram(numbered))
			s.add(row, one, judgeClingo(q, numbered), slices.Concat([]string{one.peer, program}, inClingo[q], forClingo)...)
		} else {
			argv := slices.Concat([]string{s.Binary}, strings.Fields(string(q)), one.flags, []string{"--json", "--stats", path})
			s.add(row, one, judgeLayouts(q, *p), argv...)
		}
	}
	return nil
}

func judgeClingo(q bench.Question, p *problem.Problem) bench.Judge {
	return func(o bench.Outcome) (bench.Verdict, error) {
		layouts, count, err := peers.ReadClingo(p, o.Stdout)
		if count == 0 {
			return bench.Impossible, err
		}
		for _, layout := range layouts {
			err = errors.Join(err, checkLayout(p.Puzzle, layout))
		}
		return q.Verdict(bench.Answer{Status: "solved", Count: json.Number(strconv.Itoa(count)), Complete: true}), err
	}
}

// published is the yardstick: on these, a run is little more than the start of a process.
func (s *planner) published(context.Context) (err error) {
	for _, name := range []string{"building-blocks", "labeled-dice", "three-dice", "two-cubes", "unseen-letter"} {
		err = errors.Join(err, s.ask(bench.IsItUnique, filepath.Join(s.Examples, name+".txt"), everySolver))
	}
	return err
}
