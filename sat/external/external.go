// Package external runs any program that speaks DIMACS as a solver.
package external

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/shlex"

	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
)

const (
	formulaFile = "{cnf}"
	answerFile  = "{out}"
)

// ErrGaveUp is returned when the program ends without deciding the formula.
var ErrGaveUp = errors.New("the solver gave up")

// New returns a factory of solvers that run the command, without a shell, once
// for each call. Quotes group arguments. In the command, {cnf} stands for the
// formula's file, which is otherwise standard input, and {out} for the
// answer's, which is otherwise standard output. Models are checked; a verdict
// of UNSAT is taken on trust, and its core is all of the assumptions.
func New(command string) (sat.Factory, error) {
	args, err := shlex.Split(command)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot read the command %q: %w", command, err)
	case slices.ContainsFunc(args, func(arg string) bool { return arg != "" && strings.Trim(arg, "|&;<>") == "" }):
		return nil, fmt.Errorf("the command %q needs a shell, but none is used; put it in a script", command)
	case len(args) == 0:
		return nil, errors.New("the solver's command is empty")
	}
	if _, err := exec.LookPath(args[0]); err != nil {
		return nil, fmt.Errorf("cannot run the solver: %w", err)
	}
	return func() sat.Solver { return &solver{args: args} }, nil
}

type solver struct {
	args    []string
	formula cnf.Formula
}

func (s *solver) Add(clause ...cnf.Lit) { s.formula.Add(clause...) }

func (s *solver) Solve(ctx context.Context, assume ...cnf.Lit) (result sat.Result, err error) {
	question := &s.formula
	if len(assume) > 0 {
		question = &cnf.Formula{}
		for clause := range s.formula.Clauses() {
			question.Add(clause...)
		}
		for _, l := range assume {
			question.Add(l)
		}
	}
	dir, err := os.MkdirTemp("", "blocksat-")
	if err != nil {
		return result, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	result, err = s.run(ctx, dir, question)
	switch {
	case ctx.Err() != nil:
		return sat.Result{}, ctx.Err()
	case err == nil && result.Status == sat.Unknown:
		err = fmt.Errorf("%s: %w", s.args[0], ErrGaveUp)
	case result.Status == sat.Unsat:
		result.Core = slices.Clone(assume)
	}
	return result, err
}

func (s *solver) mentions(placeholder string) bool {
	return slices.ContainsFunc(s.args, func(arg string) bool { return strings.Contains(arg, placeholder) })
}

func (s *solver) run(ctx context.Context, dir string, f *cnf.Formula) (sat.Result, error) {
	var formula, stdout, stderr bytes.Buffer
	if err := f.Write(&formula); err != nil {
		return sat.Result{}, err
	}
	formulaPath, answerPath := filepath.Join(dir, "formula.cnf"), filepath.Join(dir, "answer")
	paths := strings.NewReplacer(formulaFile, formulaPath, answerFile, answerPath)
	cmd := exec.CommandContext(ctx, s.args[0])
	for _, arg := range s.args[1:] {
		cmd.Args = append(cmd.Args, paths.Replace(arg))
	}
	if !s.mentions(formulaFile) {
		cmd.Stdin = &formula
	} else if err := os.WriteFile(formulaPath, formula.Bytes(), 0o600); err != nil {
		return sat.Result{}, err
	}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, 300*time.Millisecond

	// Solvers exit with 10, 20 or 0 as they please, so only the output counts.
	runErr := runInGroup(cmd)
	answer, err := stdout.Bytes(), error(nil)
	if s.mentions(answerFile) {
		answer, err = os.ReadFile(answerPath)
	}
	var result sat.Result
	if err == nil {
		result, err = sat.ReadAnswer("the answer of "+s.args[0], bytes.NewReader(answer), f)
	}
	if crashed := runErr != nil && (cmd.ProcessState == nil || cmd.ProcessState.ExitCode()%10 != 0); crashed && result.Status == sat.Unknown {
		complaint, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n")
		err = errors.New(strings.TrimSpace(fmt.Sprintf("%s failed (%v) %s", s.args[0], runErr, complaint)))
	}
	return result, err
}
