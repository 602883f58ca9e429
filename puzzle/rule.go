package puzzle

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
)

// A Key names a setting of a puzzle file.
type Key string

// The keys of a puzzle file.
const (
	KeyTitle    Key = "title"
	KeyBlocks   Key = "blocks"
	KeyFaces    Key = "faces"
	KeyAlphabet Key = "alphabet"
	KeyOmit     Key = "omit"
	KeyWords    Key = "words"
	KeyPhrases  Key = "phrases"
	KeyNot      Key = "not"
	KeyKnown    Key = "known"
	KeyTurn     Key = "turn"
	KeyTiles    Key = "tiles"
	KeyRepeats  Key = "repeats"
	KeyEach     Key = "each"
	KeySome     Key = "some"
	KeyExcept   Key = "except"

	KeyFoldAccents Key = "fold-accents"
)

// A Rule is one thing that a puzzle asks: a setting, and for a list such as
// Words the index of one entry.
type Rule struct {
	Key   Key
	Index int
}

// Rules returns the rules that can be dropped one by one. With Except, no word
// is a rule by itself, and that key stands for them all.
func (p *Puzzle) Rules() []Rule {
	var rules []Rule
	add := func(key Key, n int) {
		for i := range n {
			rules = append(rules, Rule{key, i})
		}
	}
	if p.hasAlphabet() {
		add(KeyAlphabet, 1)
	}
	if p.Except > 0 {
		add(KeyExcept, 1)
	} else {
		add(KeyWords, len(p.Words))
	}
	add(KeyNot, len(p.Not))
	add(KeyKnown, len(p.Known))
	add(KeyEach, len(p.Each))
	add(KeySome, len(p.Some))
	return rules
}

// Only returns the puzzle with just the given ones of its [Puzzle.Rules]. The
// numbers of blocks and faces stay as they were.
func (p *Puzzle) Only(rules []Rule) *Puzzle {
	q := *p
	q.Blocks = len(p.Sizes())
	if !slices.Contains(rules, Rule{Key: KeyExcept}) {
		q.Words, q.Except = pick(p.Words, KeyWords, rules), 0
	}
	q.Not = pick(p.Not, KeyNot, rules)
	q.Known = pick(p.Known, KeyKnown, rules)
	q.Each = pick(p.Each, KeyEach, rules)
	q.Some = pick(p.Some, KeySome, rules)
	if !slices.Contains(rules, Rule{Key: KeyAlphabet}) {
		q.Alphabet, q.Omit = nil, nil
	}
	return &q
}

func pick[T Word | []Letter | Quota](entries []T, key Key, rules []Rule) (picked []T) {
	for _, r := range rules {
		if r.Key == key && 0 <= r.Index && r.Index < len(entries) {
			picked = append(picked, entries[r.Index])
		}
	}
	return picked
}

// DescribeAll is [Puzzle.Describe] for each of some rules.
func (p *Puzzle) DescribeAll(rules []Rule) []string {
	list := make([]string, len(rules))
	for i, r := range rules {
		list[i] = p.Describe(r)
	}
	return list
}

// Describe returns a rule as a person would cite it: BAKE, "not: HARM", "known: F W".
func (p *Puzzle) Describe(r Rule) string {
	within := func(n int) bool { return 0 <= r.Index && r.Index < n }
	switch {
	case r.Key == KeyWords && within(len(p.Words)):
		return p.Words[r.Index].String()
	case r.Key == KeyNot && within(len(p.Not)):
		return "not: " + p.Not[r.Index].String()
	case r.Key == KeyKnown && within(len(p.Known)):
		return "known: " + text.Spaced(p.Known[r.Index])
	case r.Key == KeyEach && within(len(p.Each)):
		return "each: " + p.Each[r.Index].String()
	case r.Key == KeySome && within(len(p.Some)):
		return "some: " + p.Some[r.Index].String()
	case r.Key == KeyExcept:
		return fmt.Sprint("except: ", p.Except)
	case r.Key == KeyAlphabet && len(p.Alphabet) == 0 && len(p.Omit) > 0:
		return "omit: " + text.Spaced(p.Omit)
	case r.Key == KeyAlphabet && len(p.Alphabet) > 0:
		return "alphabet: " + text.Spaced(p.Allowed())
	}
	return string(r.Key)
}
