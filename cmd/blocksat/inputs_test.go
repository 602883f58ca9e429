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
		spell  = `spell --set "CX AO TY" --dict `
		twelve = "bake onyx echo oval gird smug jump torn luck viny lush wrap"
	)
	for _, c := range []struct {
		command        string
		code           int
		stdout, sameAs string // what it prints, or another command that prints the same
		stderr         string // a pattern
	}{
		{command: "spell --set-file set-picture.txt cat go", stdout: "NO NO"},
		{command: "spell --set-file set-turn.txt 45 69 29", stdout: "NO NO YES", stderr: "5 6/9"},
		{command: "spell --set-file set-copies.txt 2", code: 2, stderr: `txt:1: .*"\(2\)" is copies, a face`},
		{command: "spell --set-file set-colours.txt ad", code: 2, stderr: "txt:1: cannot tell"},
		{command: "spell --set-file set-slashes.txt ad", stdout: "YES"},
		{command: spell + "dict-hunspell.dic", stdout: "CAT COT TO", stderr: "affixes are not applied"},
		{command: `spell --set "3" --dict dict-hunspell.dic`, stderr: "Hunspell"},
		{command: spell + "dict-ranked.csv", stdout: "cat cot"},
		{
			command: "design --most --blocks 3 --faces 1 --dict dict-ranked.csv",
			stdout:  "Block 0: A Block 1: C Block 2: T", stderr: "a weight of 90,",
		},
		{command: spell + "dict-json.txt", stdout: "cat cot"},
		{command: spell + "dict-packed.txt.gz", stdout: "cat cot"},
		{command: spell + "dict-capitals.txt --no-names", stdout: "CAT COT", stderr: "all in capitals"},
		{command: `spell --set "RC EA XT" --dict dict-initial.txt`, stdout: "cat", stderr: "skipped 1 entry"},
		{
			command: "design --most --blocks 3 --dict dict-commas.txt",
			sameAs:  "design --most --blocks 3 --dict dict-packed.txt.gz",
			stderr:  "(?s)skipped 2 entries.*spells 2 words",
		},
		{
			command: "design --most --blocks 3 --faces 1 --dict dict-thousands.csv",
			stdout:  "Block 0: D Block 1: G Block 2: O", stderr: "1.200 on line 1 .* if it means 1200",
		},
		{
			command: "design list-hash.txt",
			sameAs:  `design --phrases "BEST MOM"`, stderr: `txt:2: "#1 DAD" is a comment; to keep it`,
		},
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
		{command: "solve paste-page.txt", sameAs: `solve --words "` + twelve + `"`, stderr: "lines 1, 3, 4 and 12"},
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
