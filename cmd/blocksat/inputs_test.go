package main

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/shlex"
)

// The files are small versions of forms found in public files, blogs and bug reports.
func TestInputsAsFound(t *testing.T) {
	const (
		twelve = "bake onyx echo oval gird smug jump torn luck viny lush wrap"
	)
	for _, c := range []struct {
		command        string
		code           int
		stdout, sameAs string // what it prints, or another command that prints the same
		stderr         string // a pattern
	}{
		{command: "spell --set-file set-picture.txt cat go", stdout: "NO NO"},
		{command: "spell --set-file set-turn.txt 45 69 29", stdout: "NO NO YES"},
		{command: "spell --set-file set-copies.txt 2", code: 2, stderr: `txt:1: .*"\(2\)" is copies, a face`},
		{command: "spell --set-file set-colours.txt ad", code: 2, stderr: "txt:1: cannot tell"},
		{command: "spell --set-file set-slashes.txt ad", stdout: "YES"},
		{command: "design list-hash.txt", code: 2, stderr: `(?s)txt:2: .*"#1 DAD" is a comment.*"\[#\]1 DAD"`},
		{command: "design list-turn-none.txt", code: 2, stderr: "txt:1: turn: want letters"},
		{command: "solve list-checked.txt --count", sameAs: `solve --words "bake lion echo" --count`},
		{command: "solve list-roman.txt --count", sameAs: `solve --words "bake lion echo" --count`},
		{command: "solve list-etc.txt", sameAs: `solve --words "bake onyx echo"`, stderr: `"etc." is taken`},
		{
			command: "design list-names.txt --why",
			sameAs:  `design --words "Emma mama papa baby" --why`, stderr: "optimal",
		},
		{command: "solve list-apostrophe.txt", sameAs: `solve --words "dont rock the boat"`, stderr: "dropped"},
		{
			command: "solve paste-lead-in.txt --count",
			sameAs:  `solve --words "cat dog hen" --count`, stderr: "3 words in capitals: CAT DOG HEN",
		},
		{command: "solve paste-page.txt", sameAs: `solve --words "` + twelve + `"`, stderr: "12 words in capitals"},
		{command: "solve page-cannot.txt", code: 2, stderr: "(?s)txt:4: .*cannot be spelled, write:.*not: POKE HOPE"},
		{command: "solve page-example.txt", code: 2, stderr: "(?s)txt:1: .*spelled too, write:.*words: BAKE\n"},
		{command: "solve page-hash.txt", sameAs: `solve --words "` + twelve + `"`, stderr: "unique"},
		{command: "solve page-one-line.txt", code: 2, stderr: "(?s)txt:1: .*words: cat dog hen\n"},
		{command: "solve list-lost-colon.txt", code: 2, stderr: `txt:4: .*"some" is a word, or a key that lost`},
		{command: "design list-colon.txt", sameAs: `design --phrases "To Mom" --phrases "From Dad"`, stderr: "dropped"},
		{command: "design list-notes.csv", code: 2, stderr: `(?s)csv:1: .*only column 1.*Ada\s+Leo\n`},
		{command: "design list-one-line.txt", code: 2, stderr: `(?s)txt:2: .*"Good day" "Sleep well" Hello`},
		{command: `design --phrases "Hi, you"`, sameAs: `design --words HIYOU`, stderr: `dropped ","`},
		{command: "design list-range.txt", code: 2, stderr: `(?s)txt:2: .*words: 1\.\.25`},
		{command: "spell --set-file set-tile-row.csv cat she", stdout: "NO YES"},
		{command: "spell --set-file set-tile-nested.json cat she", stdout: "NO YES"},
		{command: "spell --set-file set-tile-brackets.txt cheth ath", stdout: "NO YES"},
		{command: "spell --set-file set-semicolons.txt at car", stdout: "YES NO"},
		{command: `spell --set "C, A, R; O, T, E" at car`, stdout: "YES NO"},
		{
			command: "design --set-file set-slash-faces.txt --words hi",
			sameAs: `design --set "1: CARSPN
2: OTEDGL" --words hi`,
			stderr: "2 new blocks",
		},
		{command: "spell --set-file set-and.txt --why at", stdout: "YES AT A:1 T:2"},
		{command: "spell --set-file set-label-hash.txt --why at", stdout: "YES AT A:1 T:2"},
		{command: "spell --set-file set-label-dash.txt --why at", stdout: "YES AT A:1 T:2"},
		{command: "spell --set-file set-header.csv --why at", stdout: "YES AT A:1 T:2", stderr: "heading"},
		{command: "spell --set-file set-tile-first.csv qua", stdout: "YES"},
		{command: `spell --set "Die 7: A; Die 3: T" --why at`, stdout: "YES AT A:7 T:3"},
		{command: `spell --set "MD OA MD MD OA MD" --why "Mom + Dad"`, stdout: "NO MOM + DAD no block has [+]"},
		{command: `design --tiles "'" --phrases "It’s"`, sameAs: `design --words "It[']s"`, stderr: "4 blocks"},
		{
			command: `design --tiles ". [?]" --phrases "Mr. X?"`,
			sameAs:  `design --words "Mr[.]X[?]"`, stderr: "5 blocks",
		},
		{command: `spell --set "S H E" "[Sh]e" she`, stdout: "NO YES"},
		{command: `spell --set "[Sh] E" "[Sh]e" she`, stdout: "YES YES"},
		{command: "sat cnf-lone-zero.cnf", code: 10, stdout: "s SATISFIABLE v -1 2 0"},
		{command: "sat cnf-packed.cnf.xz", code: 10, sameAs: "sat cnf-lone-zero.cnf"},
	} {
		t.Run(c.command, func(t *testing.T) {
			stdout, stderr, code := runOnInputs(t, c.command)
			if c.sameAs != "" {
				c.stdout, _, _ = runOnInputs(t, c.sameAs)
			}
			notesFit := regexp.MustCompile(c.stderr).MatchString(stderr) && (c.stderr != "" || stderr == "")
			if code != c.code || stdout != c.stdout || !notesFit {
				t.Errorf("got %q, %q and exit %d; want %q, %q and %d", stdout, stderr, code, c.stdout, c.stderr, c.code)
			}
		})
	}
}

// runOnInputs returns standard output on one line.
func runOnInputs(t *testing.T, command string) (stdout, stderr string, code int) {
	t.Helper()
	args, err := shlex.Split(command)
	if err != nil {
		t.Fatal(err)
	}
	var out, notes bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "blocksat", args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = filepath.Join("testdata", "inputs"), &out, &notes
	err = cmd.Run()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(out.String()), " "), notes.String(), cmd.ProcessState.ExitCode()
}
