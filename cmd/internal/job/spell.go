package job

import (
	"context"
	"io"

	"github.com/blocksat/blocksat/cmd/internal/contest"
	"github.com/blocksat/blocksat/cmd/internal/wordlist"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A SpellResult has an answer for each word.
type SpellResult struct {
	Words []Word `json:"words"`
}

// Details are what to tell of a word, beyond yes or no.
type Details struct {
	Why  bool // its spelling, or the reason for a no
	Odds bool
}

// ask is the answer for one word, but for the reason for a no.
func (d Details) ask(ctx context.Context, speller *solve.Speller, w puzzle.Word) (answer Word, err error) {
	answer.Word = w
	if d.Why {
		var spelling puzzle.Spelling
		spelling, err = speller.Spell(ctx, w)
		answer = newWord(w, spelling)
	} else {
		answer.Spelled, err = speller.CanSpell(ctx, w)
	}
	if d.Odds && err == nil {
		answer.Odds = &solve.Odds{}
		*answer.Odds, err = speller.Odds(ctx, w)
	}
	return answer, err
}

// Spell says of each word whether the set spells it.
// After an error, the result has the answers so far.
func Spell(ctx context.Context, env Env, set puzzle.Layout, words []puzzle.Word, want Details) (*SpellResult, error) {
	speller, err := solve.NewSpeller(ctx, set, env.Options)
	if err != nil {
		return nil, err
	}
	r, blocks := &SpellResult{Words: []Word{}}, Answer{Puzzle: &puzzle.Puzzle{Tiles: set.Tiles()}, Layout: set}
	for _, w := range words {
		answer, err := want.ask(ctx, speller, w)
		if err != nil {
			return r, err
		}
		if !answer.Spelled && want.Why {
			answer.Reason = blocks.spell(w).Reason
		}
		r.Words = append(r.Words, answer)
	}
	return r, nil
}

// SpellDictionary streams the entries that the set spells.
// It keeps only those in memory, so as to give each once.
func SpellDictionary(
	ctx context.Context, env Env, set puzzle.Layout, d Dictionary, want Details, visit func(Word),
) error {
	speller, err := solve.NewSpeller(ctx, set, env.Options.InBulk())
	if err != nil {
		return err
	}
	hasSigns := d.signsOn(set)
	d = d.with(set.Tiles())
	listed := wordlist.Twins{Tiles: d.Tiles}
	return d.each(env, func(word puzzle.Word, _ float64) error {
		answer, err := want.ask(ctx, speller, word)
		if err != nil || !answer.Spelled || !hasSigns(word) {
			return err
		}
		n, isNew := listed.Number(word)
		if isNew {
			visit(answer)
		}
		return d.checkKept(n + 1)
	})
}

// signsOn returns a test that a word has no named sign which the set lacks. A speller would drop it as punctuation.
func (d Dictionary) signsOn(set puzzle.Layout) func(puzzle.Word) bool {
	own, all := set.Tiles(), d.with(set.Tiles()).Tiles
	return func(w puzzle.Word) bool {
		return len(all) == len(own) || len(w.LettersWith(all)) == len(w.LettersWith(own))
	}
}

// ReadUSACO reads the blocks and the words of that contest's input.
func ReadUSACO(file Source, rules *puzzle.Puzzle) (set puzzle.Layout, words []puzzle.Word, err error) {
	words, err = Read(file, func(name string, r io.Reader) (words []puzzle.Word, err error) {
		set, words, err = contest.ReadBlocks(name, r, rules)
		return words, err
	})
	return set, words, err
}
