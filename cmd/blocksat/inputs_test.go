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
		twelve    = "bake onyx echo oval gird smug jump torn luck viny lush wrap"
		small     = "spell --set CAR,OTE,BDST --dict "
		class     = "generate --json --each-with "
		asksWords = `(?s)txt:\d: .*under --not.*blocksat solve --words "SODA .*PACK`
	)
	for _, c := range []struct {
		command        string
		code           int
		stdout, sameAs string // what it prints, with ... for anything, or another command that prints the same
		stderr         string // a pattern
	}{
		// The route does not change the words.
		{command: `check list-one-in-capitals.txt --set "X O X O" --repeats yes`, code: 1, stdout: "...", stderr: "does not fit"},
		{command: `spell --set "HA OB" @phrases-stdin.txt`, stdout: "NO NO", stderr: "each line is read as one phrase"},
		{command: `design --set "AB CD" --words "Aunt May, Uncle Ben"`, code: 2, stderr: `"Aunt May" is one phrase or several`},
		{command: `design --words "Mary-Kate Mom's"`, sameAs: `design --phrases Mary-Kate --phrases "Mom's"`, stderr: "dropped"},
		{command: `spell --set "M O M S" Mary-Kate "Mom's"`, stdout: "NO YES", stderr: "dropped"},
		{command: small + "dict-one-line.json", stdout: "cot red"},
		{command: small + "dict-objects.json", stdout: "cot"},
		{command: small + "dict-columns.txt", stdout: "cot red sat rod", stderr: "one length"},
		{command: small + "dict-part-of-speech.txt --summary", code: 2, stderr: `txt:1: .*"cot n. A2" is one phrase, or has a remark`},
		{command: small + "dict-grouped.csv --summary", stdout: "... 75.0% of their weight ..."},
		{command: `spell --set "C AO T" --dict dict-remark.dic`, stdout: "cat cot act", stderr: "Hunspell"},
		{command: class + "class-quoted.csv", code: 2, stderr: `csv:1: "Stone, Mila" is not a name; .* first name first`},
		{command: class + "class-heading.csv", stdout: "... Oscar Reed ... Mila Stone ...", stderr: `"Student Name" is set aside`},
		{command: class + "class-two-columns.csv", stdout: "... Mila Stone ... Ben Park ...", stderr: "..."},

		// No text is dropped or joined by a guess.
		{command: "solve page-table.txt", code: 2, stderr: asksWords},
		{command: "solve page-ticks.txt", code: 2, stderr: asksWords},
		{command: "solve page-small.txt", code: 2, stderr: asksWords},
		{
			command: `solve --words "SODA DOWN MANE BACK BIRD CUTE JERK FIGS MYTH FLUX ZIPS" --not "ARMY DEAL PACK"`,
			stdout:  "Block 0: C N R S X Y Block 1: B E F H O Z Block 2: D G K M P U Block 3: A I J L T W",
			stderr:  "unique.\nIt spells all 11 words, on 4 blocks",
		},
		{command: "solve page-initials.txt", sameAs: `solve --words "` + twelve + `"`, stderr: "took these 12 words"},
		{command: "encode page-initials.txt", code: 2, stderr: `blocksat encode --words "` + strings.ToUpper(twelve)},
		{command: "solve list-cell-break.csv --why", sameAs: `solve --words "CAT DOG" --why`, stderr: "layouts"},
		{command: "design list-two-headers.csv", sameAs: `design --words "CAT DOG"`, stderr: "3 blocks"},
		{command: "design list-remarks.txt", code: 2, stderr: `txt:1: .*"Mila \(mom\)" is one phrase, or has a remark`},
		{command: "design list-headings.txt", code: 2, stderr: "txt:1: .*start each heading with #"},
		{command: "design list-14-phrases.txt", stdout: "...", stderr: "all 14 words"},
		{command: "design list-starred.txt", code: 2, stderr: `txt:1: "\*" in "at\*" is not a letter`},
		{command: "design list-hash.txt", code: 2, stderr: `txt:2: .*"#1 DAD" is a comment.*\[#\]`},
		{command: "design list-turn-none.txt", code: 2, stderr: "txt:1: turn: want letters"},
		{command: "solve list-checked.txt --count", sameAs: `solve --words "bake lion echo" --count`},
		{command: "solve list-roman.txt --count", sameAs: `solve --words "bake lion echo" --count`},
		{command: "solve list-etc.txt", code: 2, stderr: `txt:1: the list ends in "etc."`},
		{command: "design list-names.txt --why", sameAs: `design --words "Emma mama papa baby" --why`, stderr: "optimal"},
		{command: "solve list-apostrophe.txt", sameAs: `solve --words "dont rock the boat"`, stderr: "dropped"},
		{command: "solve paste-lead-in.txt --count", code: 2, stderr: `blocksat solve --count --words "CAT DOG HEN"`},
		{command: "solve paste-page.txt", sameAs: `solve --words "` + twelve + `"`, stderr: "took these 12 words"},
		{command: "solve page-cannot.txt", code: 2, stderr: "(?s)txt:2: .*under --not.*LUSH POKE HOPE"},
		{command: "solve page-example.txt", code: 2, stderr: `(?s)txt:1: .*--words "BAKE ONYX`},
		{command: "solve page-hash.txt", sameAs: `solve --words "` + twelve + `"`, stderr: "unique"},
		{command: "solve page-one-line.txt", code: 2, stderr: "txt:1: .*prose is not read"},
		{command: "solve list-lost-colon.txt", code: 2, stderr: `txt:4: .*"some" is a word, or a key that lost`},
		{command: "design list-colon.txt", sameAs: `design --phrases "To Mom" --phrases "From Dad"`, stderr: "dropped"},
		{command: "design list-notes.csv", sameAs: `design --words "Ada Leo"`, stderr: "both words"},
		{command: "design list-one-line.txt", code: 2, stderr: "txt:2: .* is one phrase or several"},
		{command: `design --phrases "Hi, you"`, sameAs: `design --words HIYOU`, stderr: `dropped ","`},
		{command: "design list-range.txt", code: 2, stderr: `txt:2: .*1\.\.25`},

		// Sets.
		{command: "spell --set-file set-json-spaces.json cot", stdout: "NO"},
		{command: "spell --set-file set-keyed.json at", stdout: "YES"},
		{command: "spell --set-file set-hash-number.txt at", stdout: "YES"},
		{command: "spell --set-file set-assigned.js at", code: 2, stderr: "js:1: delete what comes before the bracket"},
		{command: "spell --set-file set-empty-faces.csv --odds co", stdout: "YES CO 1 roll in 9 (11.11%)"},
		{command: "spell --set-file set-equals.txt --odds at", stdout: "YES AT 1 roll in 9 (11.11%)"},
		{command: "spell --set-file set-colon-lines.txt cob", code: 2, stderr: `txt:1: ":" in "C:A" is not a letter`},
		{command: "spell --set-file set-sides.txt cob car", code: 2, stderr: "txt:1: .*a block or a side of each"},
		{command: "spell --set-file set-in-a-letter.txt cos", code: 2, stderr: `txt:1: .*"Hello" is a block, as it has no label`},
		{command: "spell --set-file set-wild-row.txt zac", stdout: "YES"},
		{command: `spell --set "* * *" cat`, stdout: "YES"},
		{command: "spell --set-file set-two-sets.txt --odds at", code: 2, stderr: "txt:4: .*parts two sets"},
		{command: "spell --set-file set-points.txt at", code: 2, stderr: `txt:1: .*"C-4, .*no points`},
		{command: "spell --set-file set-remarks.csv at", code: 2, stderr: `csv:1: .*the column "Remarks"`},
		{command: "spell --set-file set-keyed.json --set-file set-equals.txt at", code: 2, stderr: "a set comes from one file"},
		{command: "spell --set-file set-picture.txt cat go", stdout: "NO NO"},
		{command: "spell --set-file set-turn.txt 45 69 29", stdout: "NO NO YES"},
		{command: "spell --set-file set-copies.txt 2", code: 2, stderr: `txt:1: "\(" in "ABCDEF \(2\)" is not a letter`},
		{command: "spell --set-file set-colours.txt ad", code: 2, stderr: "txt:1: cannot tell"},
		{command: "spell --set-file set-slashes.txt ad", stdout: "YES"},
		{command: "spell --set-file set-tile-row.csv cat she", stdout: "NO YES"},
		{command: "spell --set-file set-tile-nested.json cat she", stdout: "NO YES"},
		{command: "spell --set-file set-tile-brackets.txt cheth ath", stdout: "NO YES"},
		{command: "spell --set-file set-semicolons.txt at car", stdout: "YES NO"},
		{command: `spell --set "C, A, R; O, T, E" at car`, stdout: "YES NO"},
		{command: "spell --set-file set-slash-faces.txt hi", code: 2, stderr: `txt:1: .*the / of "C/A/R/S/P/N" separates`},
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

		// Solvers' files.
		{command: "decode spell.cnf answer-bare.txt", stdout: "YES ..."},
		{command: "decode spell.cnf answer-all.txt", stdout: "YES ..."},
		{command: "sat cnf-lone-zero.cnf", code: 10, stdout: "s SATISFIABLE v -1 2 0"},
		{command: "sat cnf-packed.cnf.xz", code: 10, sameAs: "sat cnf-lone-zero.cnf"},
	} {
		t.Run(c.command, func(t *testing.T) {
			stdout, stderr, code := runOnInputs(t, c.command)
			if c.sameAs != "" {
				c.stdout, _, _ = runOnInputs(t, c.sameAs)
			}
			notesFit := regexp.MustCompile(c.stderr).MatchString(stderr) && (c.stderr != "" || stderr == "")
			fits := regexp.MustCompile("^" + strings.NewReplacer(` \.\.\. `, ".*", ` \.\.\.`, ".*", `\.\.\. `, ".*", `\.\.\.`, ".*").
				Replace(regexp.QuoteMeta(c.stdout)) + "$").MatchString(stdout)
			if code != c.code || !fits || !notesFit {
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
