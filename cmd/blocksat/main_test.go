package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/blocksat/blocksat/internal/testkit/cases"
	"github.com/blocksat/blocksat/sat/sattest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"blocksat": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: layOutFiles,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "json": isJSON, "same-letter": sameLetter,
		},
	})
}

// layOutFiles gives each script the examples, the contests' samples, and a formula that no solver can finish.
func layOutFiles(env *testscript.Env) error {
	var hard bytes.Buffer
	err := errors.Join(
		os.CopyFS(filepath.Join(env.WorkDir, "examples"), os.DirFS("../../examples")),
		os.CopyFS(filepath.Join(env.WorkDir, "stored"), os.DirFS("testdata/stored")),
		os.CopyFS(filepath.Join(env.WorkDir, "slow"), os.DirFS("testdata/slow")),
		sattest.Pigeonhole(20).Write(&hard))
	files := map[string]string{"hard.cnf": hard.String()}
	for _, c := range cases.In("contest") {
		files[c.Name+".txt"], files[c.Name+".answer"] = c.Input, c.Answer
	}
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(env.WorkDir, name), []byte(content), 0o600))
	}
	return err
}

// isJSON requires that the last standard output was one JSON value.
func isJSON(ts *testscript.TestScript, _ bool, _ []string) {
	if !json.Valid([]byte(ts.ReadFile("stdout"))) {
		ts.Fatalf("the output is not JSON")
	}
}

// exits runs a program and requires its exit code: exits 2 blocksat solve nothing.txt
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, not %s", code, args[0])
	}
}

// sameLetter requires that a letter is equally high in each of some cut files: same-letter H a.svg b.svg
func sameLetter(ts *testscript.TestScript, _ bool, args []string) {
	var heights []float64
	letter := regexp.MustCompile(`data-letter="` + args[0] + `"[^>]* d="([^"]*)"`)
	for _, file := range args[1:] {
		outline := letter.FindStringSubmatch(ts.ReadFile(file))
		if outline == nil {
			ts.Fatalf("%s has no %s", file, args[0])
		}
		var ys []float64
		for _, m := range regexp.MustCompile(`,(-?[\d.]+)`).FindAllStringSubmatch(outline[1], -1) {
			y, err := strconv.ParseFloat(m[1], 64)
			ts.Check(err)
			ys = append(ys, y)
		}
		heights = append(heights, slices.Max(ys)-slices.Min(ys))
	}
	if slices.Max(heights)-slices.Min(heights) > 0.05 {
		ts.Fatalf("the heights are %v points", heights)
	}
}
