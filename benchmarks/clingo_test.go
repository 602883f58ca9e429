package main

import (
	"encoding/json"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/bench"
	"github.com/blocksat/blocksat/internal/planted"
	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/solve"
)

// Words of two letters pin few blocks, and some of the rest may be empty.
func TestClingoSeesEachLayoutOnce(t *testing.T) {
	if _, err := exec.LookPath("clingo"); err != nil {
		t.Skip(err)
	}
	for words := 1; words <= 6; words++ {
		p := planted.New(planted.Shape{Blocks: 5, Faces: 2, Shortest: 2, Longest: 2}, words, 1).Puzzle
		numbered, err := problem.New(p)
		if err != nil {
			t.Fatal(err)
		}
		clingo := exec.CommandContext(t.Context(), "clingo", "-n", "0", "-q")
		clingo.Stdin = strings.NewReader(clingoProgram(numbered))
		output, _ := clingo.Output() // its exit code is its verdict
		got, err := judgeClingo(bench.HowMany, numbered)(bench.Outcome{Stdout: string(output)})
		if err != nil {
			t.Fatal(err)
		}
		want, err := solve.Solve(t.Context(), p, 100_000, solve.Options{Backend: solve.Direct})
		counted := bench.Answer{Status: "solved", Count: json.Number(strconv.Itoa(want.Count)), Complete: true}
		if err != nil || got != bench.HowMany.Verdict(counted) {
			t.Errorf("%v: clingo counts %s, not %d (%v)", p.Words, got, want.Count, err)
		}
	}
}
