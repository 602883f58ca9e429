package main

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/problem"
)

//go:embed blocks.lp
var clingoModel string

// inClingo are clingo's flags for each task.
var inClingo = map[bench.Task][]string{bench.IsItUnique: {"-n", "2"}, bench.HowMany: {"-n", "0", "-q"}}

// clingoProgram returns the model and the facts of a puzzle with the basic
// rules. It pins the same clique as blocksat's encoder.
func clingoProgram(p *problem.Problem) string {
	var b strings.Builder
	b.WriteString(clingoModel)
	fmt.Fprintf(&b, "block(0..%d). faces(%d). letter(0..%d).\n", len(p.Sizes)-1, p.Sizes[0], len(p.Faces)-1)
	for w, word := range p.Words {
		for _, l := range word {
			fmt.Fprintf(&b, "in(%d,%d).", w, l)
		}
		b.WriteString("\n")
	}
	for block, l := range p.Graph().BestConnected() {
		fmt.Fprintf(&b, "fixed(%d,%d).\n", l, block)
	}
	return b.String()
}

// judgeClingo reads clingo's count of models, and has the checker see each that it printed.
func judgeClingo(task bench.Task, p *problem.Problem) bench.Judge {
	return func(o bench.Outcome) (_ bench.Verdict, wrong error) {
		var count json.Number
		for line := range strings.Lines(o.Stdout) {
			if rest, ok := strings.CutPrefix(line, "Models"); ok {
				count = json.Number(strings.Trim(rest, " :+\n"))
			} else if strings.HasPrefix(line, "on(") {
				wrong = errors.Join(wrong, checkModel(p, line))
			}
		}
		switch _, err := count.Int64(); {
		case err != nil || !strings.Contains(o.Stdout, "SATISFIABLE"):
			return bench.Failed, fmt.Errorf("clingo gave no verdict: %.200q", o.Stdout)
		case count == "0":
			return bench.Impossible, wrong
		}
		return task.Verdict(bench.Answer{Status: "solved", Count: count, Complete: true}), wrong
	}
}

func checkModel(p *problem.Problem, atoms string) error {
	on := make(problem.Placement, len(p.Faces))
	for atom := range strings.FieldsSeq(atoms) {
		var l, b int
		if _, err := fmt.Sscanf(atom, "on(%d,%d)", &l, &b); err != nil {
			return err
		}
		on[l] |= problem.Block(b)
	}
	return p.Puzzle.Check(p.Layout(on))
}
