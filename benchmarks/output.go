package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/blocksat/blocksat/benchmarks/internal/report"
	"github.com/blocksat/blocksat/benchmarks/internal/suite"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

func (o *options) reportAgain() error {
	content, err := os.ReadFile(o.from)
	if err != nil {
		return err
	}
	var results report.Run
	if err := json.Unmarshal(content, &results); err != nil {
		return fmt.Errorf("%s: %w", o.from, err)
	}
	return o.report(results)
}

func (o *options) report(results report.Run) error {
	table := report.Markdown(results)
	fmt.Print(table)
	var csv bytes.Buffer
	stored, jsonErr := json.Marshal(results)
	plots, plotErr := report.Plots(results)
	if err := errors.Join(jsonErr, plotErr, report.WriteCSV(&csv, results.Rows)); err != nil {
		return err
	}
	files := map[string][]byte{"results.md": []byte(table), "results.csv": csv.Bytes(), "results.json": stored}
	maps.Copy(files, plots)
	return writeFiles(o.out, files)
}

func writeFiles(dir string, files map[string][]byte) error {
	err := os.MkdirAll(dir, 0o777)
	for name, content := range files {
		if err == nil {
			err = replaceFile(filepath.Join(dir, name), content)
		}
	}
	return err
}

// replaceFile keeps the results of the last run until the new ones are whole.
func replaceFile(path string, content []byte) error {
	draft := path + ".new"
	if err := os.WriteFile(draft, content, 0o666); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// emit writes an instance, if it is a puzzle, for people who test solvers.
func emit(ctx context.Context, dir string, in suite.Instance) error {
	if in.Puzzle == nil {
		return nil
	}
	e, err := solve.Encode(ctx, in.Puzzle, solve.Options{})
	if errors.Is(err, puzzle.ErrNoSolution) { // counting refutes it, so there is no formula
		return writeFiles(dir, map[string][]byte{in.Name + ".txt": []byte(in.Puzzle.String())})
	} else if err != nil {
		return err
	}
	var dimacs bytes.Buffer
	if err := e.Write(&dimacs); err != nil {
		return err
	}
	return writeFiles(dir, map[string][]byte{
		in.Name + ".txt": []byte(in.Puzzle.String()),
		in.Name + ".cnf": dimacs.Bytes(),
	})
}

// commandLine leaves out folders, which do not bear on the results.
func commandLine() string {
	line := "go run ./benchmarks"
	flag.Visit(func(f *flag.Flag) {
		switch {
		case f.Value.String() == "true":
			line += " --" + f.Name
		case f.Name == "baseline":
			line += " --baseline " + filepath.Base(f.Value.String())
		case f.Name != "out":
			line += fmt.Sprintf(" --%s %s", f.Name, f.Value)
		}
	})
	return line
}

func (o *options) hardware(ctx context.Context) string {
	cpu := runtime.GOARCH
	info, _ := os.ReadFile("/proc/cpuinfo")
	if _, rest, ok := strings.Cut(string(info), "model name"); ok {
		cpu, _, _ = strings.Cut(strings.TrimLeft(rest, "\t :"), "\n")
	}
	parts := []string{fmt.Sprintf("%d cores of %s", runtime.NumCPU(), cpu), runtime.GOOS, runtime.Version()}
	for _, peer := range []string{"clingo", "cadical"} {
		if out, err := exec.CommandContext(ctx, peer, "--version").Output(); err == nil && o.Peers {
			version, _, _ := strings.Cut(string(out), "\n")
			parts = append(parts, peer+" "+strings.TrimPrefix(version, "clingo version "))
		}
	}
	return strings.Join(parts, ", ")
}
