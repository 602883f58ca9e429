package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/shlex"
	"github.com/rogpeppe/go-internal/diff"
)

var (
	update = flag.Bool("update", false, "write the golden files anew")
	binary = flag.String("binary", "blocksat", "the program that the golden files run, such as an earlier release")
)

const prompt = "$ blocksat "

// A golden file is a transcript: command lines, each with its output, its
// standard error after "! ", and its exit code. Programs rely on all three.
func TestGolden(t *testing.T) {
	paths, err := filepath.Glob("testdata/golden/*.golden")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no golden files: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".golden"), func(t *testing.T) {
			t.Parallel()
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got := replay(t, string(want))
			if *update {
				err = os.WriteFile(path, got, 0o600)
			} else if !bytes.Equal(got, want) {
				err = errors.New(string(diff.Diff(path, want, "got", got)))
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}

// replay runs the commands of a transcript in a new folder, and returns theirs.
func replay(t *testing.T, transcript string) []byte {
	t.Helper()
	dir := t.TempDir()
	err := errors.Join(
		os.CopyFS(dir, os.DirFS("testdata/golden/files")),
		os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("../../examples")))
	if err != nil {
		t.Fatal(err)
	}
	var got bytes.Buffer
	for line := range strings.Lines(transcript) {
		arguments, isCommand := strings.CutPrefix(line, prompt)
		if !isCommand {
			continue
		}
		args, err := shlex.Split(arguments)
		if err != nil {
			t.Fatal(err)
		}
		got.WriteString(line)
		var stderr strings.Builder
		cmd := exec.CommandContext(t.Context(), *binary, args...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &got, &stderr
		if err := cmd.Run(); cmd.ProcessState == nil {
			t.Fatal(err)
		}
		for note := range strings.Lines(stderr.String()) {
			// Only a slow machine shows progress.
			if !strings.Contains(note, "; Ctrl-C ") {
				got.WriteString("! " + note)
			}
		}
		fmt.Fprintf(&got, "exit %d\n\n", cmd.ProcessState.ExitCode())
	}
	return got.Bytes()
}
