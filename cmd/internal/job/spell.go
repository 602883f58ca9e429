package job

import (
	"cmp"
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

// Spell says of each word whether the set spells it, and with why gives the reason for a no.
// After an error, the result has the answers so far.
func Spell(ctx context.Context, env Env, set puzzle.Layout, words []puzzle.Word, why bool) (*SpellResult, error) {
	speller, err := solve.NewSpeller(ctx, set, env.Options)
	if err != nil {
		return nil, err
	}
	r := &SpellResult{Words: []Word{}}
	for _, w := range words {
		spelling, err := speller.Spell(ctx, w)
		if err != nil {
			return r, err
		}
		answer := newWord(w, spelling)
		if spelling == nil && why {
			answer.Reason = speller.WhyNot(w)
		}
		r.Words = append(r.Words, answer)
	}
	return r, nil
}

// SpellDictionary streams the entries that the set spells, and with why their spellings.
func SpellDictionary(ctx context.Context, env Env, set puzzle.Layout, d Dictionary, why bool, visit func(Word)) error {
	env = env.forDictionary()
	speller, err := solve.NewSpeller(ctx, set, env.Options)
	if err != nil {
		return err
	}
	return d.each(env, func(entry *wordlist.Reader) (err error) {
		answer := Word{Word: entry.Word()}
		if why {
			var spelling puzzle.Spelling
			spelling, err = speller.Spell(ctx, answer.Word)
			answer = newWord(answer.Word, spelling)
		} else {
			answer.Spelled, err = speller.CanSpell(ctx, answer.Word)
		}
		if answer.Spelled {
			visit(answer)
		}
		return err
	})
}

// ReadUSACO reads the blocks and the words of that contest's input.
func ReadUSACO(file Source, rules *puzzle.Puzzle) (set puzzle.Layout, words []puzzle.Word, err error) {
	err = file.read(func(name string, r io.Reader) error {
		set, words, err = contest.ReadBlocks(name, r, rules)
		return err
	})
	return set, words, err
}

// forDictionary makes the default backend direct search, which even on a few blocks is far ahead over many words.
func (env Env) forDictionary() Env {
	if cmp.Or(env.Options.Backend, solve.Auto) == solve.Auto {
		env.Options.Backend = solve.Direct
	}
	return env
}
