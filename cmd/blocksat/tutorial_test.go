//go:build unix

package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestTutorial runs each shell block of the page. Every line of the block after it must be in its output, in order.
func TestTutorial(t *testing.T) {
	page, err := os.ReadFile("../../docs/sat-tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	var output []string
	ran, matched := 0, 0
	for _, block := range regexp.MustCompile("(?s)```(sh)?\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if block[1] == "sh" {
			cmd := exec.CommandContext(t.Context(), "sh", "-ec", block[2])
			cmd.Dir = dir
			combined, err := cmd.CombinedOutput()
			if err != nil {
				t.Fatalf("%s: %v\n%s", block[2], err, combined)
			}
			output = slices.Collect(strings.Lines(string(combined)))
			ran++
			continue
		}
		for line := range strings.Lines(strings.ReplaceAll(block[2], "...\n", "")) {
			at := slices.Index(output, line)
			if at < 0 {
				t.Fatalf("the output lacks %q", line)
			}
			output = output[at+1:]
			matched++
		}
	}
	if ran < 5 || matched < 15 {
		t.Errorf("only %d blocks ran and %d lines matched", ran, matched)
	}
}
