// Package external runs any program that speaks DIMACS as a solver.
package external

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/google/shlex"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/sat"
	"github.com/blocksat/blocksat/sat/cnf"
)

const (
	formulaFile = "{cnf}"
	answerFile  = "{out}"
	proofFile   = "{proof}"
)

// At their own time limits, clasp exits with 1 and CryptoMiniSat with 15. A
// solver that fails may do so too, but does not then say that it has no verdict.
var (
	limitExitCodes = []int{1, 15}
	noVerdict      = text.Pattern(`(?im)^(s +)?(unknown|indet(erminate)?|timeout)\s*$`)
)

// ErrGaveUp is returned when the program ends without deciding the formula.
var ErrGaveUp = errors.New("the solver gave up")

// New returns a factory of solvers that run the command, without a shell, once
// for each call. Quotes group arguments. In the command, {cnf} stands for the
// formula's file, which is otherwise standard input, and {out} for the
// answer's, which is otherwise standard output. Models are checked; a verdict
// of UNSAT is taken on trust, and its core is all of the assumptions.
//
// When a call's context ends, it returns at once. On Unix the command's process
// group then gets SIGTERM, and SIGKILL five seconds later, even if the caller has exited.
func New(command string) (sat.Factory, error) {
	args, err := parse(command)
	if err != nil {
		return nil, err
	}
	return func() sat.Solver { return &solver{args: args} }, nil
}

// Proves reports whether a command has {proof}, which stands for the file of its DRAT proof.
func Proves(command string) bool { return strings.Contains(command, proofFile) }

// Refute runs a command once, as [New] does, and has it write its proof to a path. It does not check that proof.
func Refute(ctx context.Context, command string, f *cnf.Formula, proofPath string) (sat.Result, error) {
	args, err := parse(command)
	if err != nil {
		return sat.Result{}, err
	}
	return (&solver{args: args, proofPath: proofPath}).ask(ctx, f)
}

func parse(command string) ([]string, error) {
	args, err := splitCommand(command, runtime.GOOS)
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
	return args, nil
}

// splitCommand splits as a shell would, except that a backslash on Windows is part of a path.
func splitCommand(command, system string) ([]string, error) {
	const standIn = "\x00" // no argument can hold it
	if system != "windows" {
		return shlex.Split(command)
	}
	args, err := shlex.Split(strings.ReplaceAll(command, `\`, standIn))
	for i, arg := range args {
		args[i] = strings.ReplaceAll(arg, standIn, `\`)
	}
	return args, err
}

type solver struct {
	args      []string
	formula   cnf.Formula
	proofPath string // if empty, any proof is thrown away
}

func (s *solver) Add(clause ...cnf.Lit) { s.formula.Add(clause...) }

func (s *solver) Solve(ctx context.Context, assume ...cnf.Lit) (sat.Result, error) {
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
	result, err := s.ask(ctx, question)
	if result.Status == sat.Unsat {
		result.Core = slices.Clone(assume)
	}
	return result, err
}

func (s *solver) ask(ctx context.Context, question *cnf.Formula) (result sat.Result, err error) {
	if err := ctx.Err(); err != nil {
		return result, err
	}
	dir, err := os.MkdirTemp("", "blocksat-")
	if err != nil {
		return result, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // a leftover does not spoil the answer

	result, err = s.run(ctx, dir, question)
	switch {
	case ctx.Err() != nil:
		return sat.Result{}, ctx.Err()
	case err == nil && result.Status == sat.Unknown:
		err = fmt.Errorf("%s: %w", s.args[0], ErrGaveUp)
	}
	return result, err
}

func (s *solver) mentions(placeholder string) bool {
	return slices.ContainsFunc(s.args, func(arg string) bool { return strings.Contains(arg, placeholder) })
}

// run gives the command files, not pipes: a launcher that outlives this
// program would die of a broken pipe before it had ended its workers.
func (s *solver) run(ctx context.Context, dir string, f *cnf.Formula) (sat.Result, error) {
	formula, formulaErr := os.Create(filepath.Join(dir, "formula.cnf"))
	stdout, stdoutErr := os.Create(filepath.Join(dir, "stdout"))
	stderr, stderrErr := os.Create(filepath.Join(dir, "stderr"))
	for _, file := range []*os.File{formula, stdout, stderr} {
		defer func() { _ = file.Close() }() // it is about to be removed
	}
	if err := errors.Join(formulaErr, stdoutErr, stderrErr); err != nil {
		return sat.Result{}, err
	}
	if err := f.Write(formula); err != nil {
		return sat.Result{}, err
	}
	if _, err := formula.Seek(0, io.SeekStart); err != nil {
		return sat.Result{}, err
	}

	answerPath := stdout.Name()
	if s.mentions(answerFile) {
		answerPath = filepath.Join(dir, "answer")
	}
	proofPath := cmp.Or(s.proofPath, filepath.Join(dir, "proof.drat"))
	paths := strings.NewReplacer(formulaFile, formula.Name(), answerFile, answerPath, proofFile, proofPath)
	cmd := exec.Command(s.args[0])
	for _, arg := range s.args[1:] {
		cmd.Args = append(cmd.Args, paths.Replace(arg))
	}
	if !s.mentions(formulaFile) {
		cmd.Stdin = formula
	}
	cmd.Stdout, cmd.Stderr = stdout, stderr

	runErr := runInGroup(ctx, cmd)
	if err := ctx.Err(); err != nil {
		return sat.Result{}, err
	}
	// An answer counts whatever the exit code.
	var result sat.Result
	answer, err := os.ReadFile(answerPath)
	if err == nil {
		result, err = sat.ReadAnswer("the answer of "+s.args[0], bytes.NewReader(answer), f)
	}
	if result.Status == sat.Unknown && crashed(runErr, answer) {
		complaints, _ := os.ReadFile(stderr.Name()) // the failure is worth reporting without them
		first, _, _ := strings.Cut(strings.TrimSpace(string(complaints)), "\n")
		err = errors.New(strings.TrimSpace(fmt.Sprintf("%s failed (%v) %s", s.args[0], runErr, first)))
	}
	return result, err
}

// crashed allows for solvers exiting with 10, 20 or 0 as they please.
func crashed(runErr error, answer []byte) bool {
	exit, exited := errors.AsType[*exec.ExitError](runErr)
	switch {
	case !exited:
		return runErr != nil
	case !slices.Contains(limitExitCodes, exit.ExitCode()):
		return exit.ExitCode()%10 != 0
	}
	return !noVerdict().Match(answer)
}
