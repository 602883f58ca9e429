package generate_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/blocksat/blocksat/internal/english"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
	"github.com/blocksat/blocksat/solve/generate"
)

func words(s string) (list []puzzle.Word) {
	for w := range strings.FieldsSeq(s) {
		list = append(list, puzzle.Word(w))
	}
	return list
}

func generated(t testing.TB, spec generate.Spec, seed uint64) (*puzzle.Puzzle, error) {
	t.Helper()
	g, err := generate.New(spec)
	if err != nil {
		return nil, err
	}
	return g.Puzzle(t.Context(), solve.Options{Seed: seed})
}

func TestPuzzlesAreUniqueAndMinimal(t *testing.T) {
	const few = "CAVE CLEF DUPE FARE FLUB GREW HAZY KITH LOIN POEM RASP SMUG TIRE VARY JOKE JUMP"
	cyrillic := strings.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return r - 'a' + 'а'
	}, strings.ToLower(strings.Join(text.Strings(english.Common(6)), "\n")))
	for name, spec := range map[string]generate.Spec{
		"default":      {},
		"easy":         {Difficulty: explain.Easy},
		"medium":       {Difficulty: explain.Medium},
		"hard":         {Difficulty: explain.Hard},
		"three cubes":  {Blocks: 3},
		"five cubes":   {Blocks: 5},
		"uneven":       {Faces: []int{4, 5, 6}},
		"omit":         {Omit: []puzzle.Letter{"E", "Q"}},
		"alphabet":     {Blocks: 3, Faces: []int{4}, Alphabet: puzzle.Word("aeiostnrlpdm").LettersWith(nil)},
		"theme":        {Include: words("snow sled elf")},
		"other script": {Dictionary: words(cyrillic)},
		"few words":    {Dictionary: words(few)},
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(4) {
				p, err := generated(t, spec, seed)
				if err != nil {
					t.Fatal(err)
				}
				p, err = puzzle.Parse(p.String())
				if err != nil {
					t.Fatal(err)
				}
				checkSolving(t, p, spec)
				dictionary := slices.Concat(spec.Dictionary, spec.Include)
				if spec.Dictionary == nil {
					common := strings.Join(text.Strings(english.Common(6)), "\n")
					dictionary = append(dictionary, words(strings.ToLower(common))...)
				}
				if invented := missing(p.Words, dictionary); len(invented) > 0 {
					t.Errorf("%s are not real words, in\n%s", invented, p)
				}
				if left := missing(spec.Include, p.Words); len(left) > 0 {
					t.Errorf("%s were to be included in\n%s", left, p)
				}
			}
		})
	}
}

// missing returns the wanted words that the list lacks.
func missing(wanted, list []puzzle.Word) []puzzle.Word {
	return slices.DeleteFunc(slices.Clone(wanted), func(w puzzle.Word) bool {
		return slices.ContainsFunc(list, func(other puzzle.Word) bool {
			return strings.EqualFold(string(other), string(w))
		})
	})
}

func checkSolving(t *testing.T, p *puzzle.Puzzle, spec generate.Spec) {
	t.Helper()
	for _, backend := range []solve.Backend{solve.Gini, solve.Gophersat, solve.Direct} {
		opts := solve.Options{Backend: backend}
		r, solveErr := solve.Solve(t.Context(), p, 2, opts)
		spares, err := solve.Spares(t.Context(), p, opts)
		if err := errors.Join(solveErr, err); err != nil || !r.Unique() || len(spares) > 0 {
			t.Fatalf("%s: %d layouts, spare %v, %v in\n%s", backend, r.Count, spares, err, p)
		}
	}
	e, err := explain.Explain(t.Context(), p, 0, solve.Options{})
	if err != nil || spec.Difficulty != "" && e.Grade != spec.Difficulty {
		t.Fatalf("%+v, %v for\n%s", e, err, p)
	}
}

func TestExclude(t *testing.T) {
	for seed := range uint64(10) {
		plain, err := generated(t, generate.Spec{}, seed)
		if err != nil {
			t.Fatal(err)
		}
		banned := words(strings.ToLower(fmt.Sprint(plain.Words[0], " ", plain.Words[1])))
		p, err := generated(t, generate.Spec{Exclude: banned}, seed)
		if err != nil || len(missing(banned, p.Words)) != len(banned) {
			t.Fatalf("without %s: got %v, %v", banned, p, err)
		}
		checkSolving(t, p, generate.Spec{})
		p, err = generated(t, generate.Spec{Exclude: words("of elephant")}, seed)
		if err != nil || p.String() != plain.String() {
			t.Errorf("words that it did not have changed seed %d to %v, %v", seed, p, err)
		}
	}
}

func TestSaysWhyNot(t *testing.T) {
	for want, spec := range map[string]generate.Spec{
		"no word of 2 to 4 different letters": {Dictionary: words("a moon elephant")},
		"have only 9 letters":                 {Dictionary: words("cat dog hen")},
		"more than one layout":                {Dictionary: words("abcd efgh ijkl mnop qrst uvwx")},
		"ANNA has N twice":                    {Include: words("anna")},
		"DAVID needs 5 blocks":                {Include: words("david")},
		"both included and kept out":          {Include: words("snow"), Exclude: words("SNOW")},
		"has one letter":                      {Include: words("a")},
		"which is omitted":                    {Include: words("quiz"), Omit: []puzzle.Letter{"Q"}},
		"has Г, И, О or Р, so nothing tells":  {Include: words("игор")},
		"no layout spells all":                {Blocks: 2, Include: words("at to oa")},
	} {
		_, err := generated(t, spec, 1)
		if !errors.Is(err, puzzle.ErrNoSolution) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := generated(b, generate.Spec{}, seed); err != nil {
			b.Fatal(err)
		}
	}
}
