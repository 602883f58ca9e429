package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/cmd/internal/job"
)

func TestDictionariesAsFound(t *testing.T) {
	const (
		spell = `spell --set "CX AO TY" --dict `
		most  = "design --most --blocks 3 --faces 1 --dict "
	)
	for _, c := range []struct {
		command        string
		code           int
		stdout, stderr string // patterns; an empty one wants no output
	}{
		{spell + "dict-cases.txt", 0, "^Cat Cot$", `skipped 1 entry .* "cat's" on line 3`},
		{spell + "dict-cases.txt --summary", 0, "spells 2 of 3 words", "skipped 1 entry"},
		{`design --most --set "CX AO TY" --faces 2 --dict dict-cases.txt`, 0, "Block", `2 words.*\nIt misses DOG\.`},
		{"design --most --blocks 7 --dict dict-phrases.txt", 0, "Block 6", "spells 3 words, which is optimal"},
		{"design --most --blocks 6 list-wishes.txt", 0, "Block 5", `2 words, which is optimal.\nIt misses GET WELL`},
		{spell + "dict-total.csv --summary", 2, "", `csv:4: cannot tell if "Total" is an entry or the total`},
		{spell + "dict-defined.txt", 0, "^CAT COT$", ""},
		{spell + "dict-quoted.csv", 0, "^cat$", ""},
		{`spell --set "CX HO AET ZTS" --dict dict-fields.dic`, 0, "^chez chat$", "left out 1 stem"},
		{`spell --set "CX HO AET ZTS" --dict dict-fields.dic --summary`, 0, "spells 2 of 3 words", "Hunspell"},
		{`spell --set "Ł Z A" --dict dict-polish.dic`, 0, "^łza$", "left out 1 stem"},
		{spell + "dict-hunspell.dic", 0, "^CAT COT TO$", "(?s)affixes are not applied.*without its .aff"},
		{`spell --set "3" --dict dict-hunspell.dic`, 0, "", "Hunspell"},
		{spell + "dict-ranked.csv", 0, "^cat cot$", ""},
		{most + "dict-ranked.csv", 0, "^Block 0: A Block 1: C Block 2: T$", "a weight of 90,"},
		{spell + "dict-json.txt", 0, "^cat cot$", ""},
		{spell + "dict-packed.txt.gz", 0, "^cat cot$", ""},
		{spell + "dict-capitals.txt --no-names", 0, "^CAT COT$", "all in capitals"},
		{`spell --set "RC EA XT" --dict dict-initial.txt`, 0, "^cat$", ""},
		{"design --most --blocks 3 --dict dict-commas.txt", 0, "Block", "(?s)skipped 2 entries.*spells 2 words"},
		{most + "dict-thousands.csv", 2, "", "csv:1: cannot tell if the weight 1.200 .* or else 1200"},

		{"solve list-cp1251.txt", 2, "", `txt:1: this line is not in UTF-8; save .* \(see --encoding\)`},
		{"solve list-cp1251.txt --encoding utf-8", 2, "", "txt:1: this line is not in UTF-8"},
		{"solve list-cp1251.txt --encoding windows-1251", 0, "^Block 0: К М ", "2 layouts"},
		{"solve list-cp1251.txt --encoding russian", 2, "", "want an encoding such as"},
		{`spell --set "К О Т" --dict dict-cp1251.txt.gz --encoding cp1251`, 0, "^кот$", ""},
		{"spell --set-file set-hebrew.txt ים", 0, "^YES$", ""},
	} {
		t.Run(c.command, func(t *testing.T) {
			fits := func(pattern, got string) bool {
				return regexp.MustCompile(pattern).MatchString(got) && (pattern != "" || got == "")
			}
			stdout, stderr, code := runOnInputs(t, c.command)
			if code != c.code || !fits(c.stdout, stdout) || !fits(c.stderr, stderr) {
				t.Errorf("got %q, %q and exit %d; want %q, %q and %d", stdout, stderr, code, c.stdout, c.stderr, c.code)
			}
		})
	}
}

// randomDictionary has weights, case twins, phrases that are twins of words, and possessives.
func randomDictionary(rng *rand.Rand) string {
	lines := []string{"word,weight", "at,1"}
	for range 8 {
		word := make([]byte, 2+rng.IntN(3))
		for i := range word {
			word[i] = "acst"[rng.IntN(4)]
		}
		w := string(word)
		forms := []string{w, strings.ToUpper(w), w + "'s", w[:1] + " " + w[1:], w[:1] + "'s " + w[1:] + "!"}
		for _, form := range forms {
			if rng.IntN(2) == 0 {
				lines = append(lines, fmt.Sprint(form, ",", 1+rng.IntN(9)))
			}
		}
	}
	return strings.Join(lines, "\n")
}

func TestDesignAndSpellGiveOneNumber(t *testing.T) {
	for seed := range uint64(15) {
		dictionary := randomDictionary(rand.New(rand.NewPCG(seed, 0)))
		dict, set := filepath.Join(t.TempDir(), "dict"), filepath.Join(t.TempDir(), "set")
		if err := os.WriteFile(dict, []byte(dictionary), 0o600); err != nil {
			t.Fatal(err)
		}
		run := func(command string, result any) {
			stdout, stderr, code := runOnInputs(t, fmt.Sprintf("%s --dict '%s'", command, dict))
			if code != 0 || result != nil && json.Unmarshal([]byte(stdout), result) != nil {
				t.Fatalf("%s: got %q, %q and exit %d, for\n%s", command, stdout, stderr, code, dictionary)
			}
		}
		var designed struct {
			Spelled int
			Weight  float64
		}
		var summary job.Summary
		var listed struct{ Words []struct{} }
		design := fmt.Sprint("design --most --faces 2 --blocks ", 2+seed%3)
		run(design+" --json", &designed)
		run(design+" -o '"+set+"'", nil)
		run("spell --json --summary --set-file '"+set+"'", &summary)
		run("spell --json --set-file '"+set+"'", &listed)
		total, n := summary.Total, len(listed.Words)
		if total.Spelled != designed.Spelled || total.SpelledWeight != designed.Weight || n != total.Spelled {
			t.Errorf("design has %+v, the summary %+v and the list %d, for\n%s", designed, total, n, dictionary)
		}
	}
}
