package problem

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// obstacle returns a reason that anyone can see why there is no layout, or "".
func (p *Problem) obstacle() string {
	for _, find := range []func() string{p.longWord, p.Contradiction, p.oversizedKnown, p.tooManyLetters} {
		if reason := find(); reason != "" {
			return reason
		}
	}
	return ""
}

// Contradiction returns a plain reason that holds for any number of blocks, or "".
func (p *Problem) Contradiction() string {
	for _, find := range []func() string{p.outsideAlphabet, p.repeatedLetter, p.forbiddenPart, p.overfullKnown} {
		if reason := find(); reason != "" {
			return reason
		}
	}
	return ""
}

func (p *Problem) describeKnown(i int) string {
	return text.Quote(p.Puzzle.Describe(puzzle.Rule{Key: puzzle.KeyKnown, Index: i}))
}

func (p *Problem) longWord() string {
	i, blocks := p.Longest(), len(p.Sizes)
	if i < 0 || len(p.Words[i]) <= blocks {
		return ""
	}
	return fmt.Sprintf("%s needs %d blocks, but there %s only %d (see --blocks)",
		p.Puzzle.Words[i], len(p.Words[i]), text.Plural(blocks, "is", "are"), blocks)
}

func (p *Problem) outsideAlphabet() string {
	allowed := p.Puzzle.Allowed()
	if allowed == nil {
		return ""
	}
	inAlphabet := make(map[puzzle.Letter]bool, len(allowed))
	for _, l := range allowed {
		inAlphabet[l] = true
	}
	outside := func(letters []puzzle.Letter) string {
		for _, l := range letters {
			if slices.Contains(p.Puzzle.Omit, l) {
				return fmt.Sprintf("%s, which is omitted", l)
			}
			if !inAlphabet[l] && !slices.ContainsFunc(p.Faces[p.numbers[l]], func(turned puzzle.Letter) bool { return inAlphabet[turned] }) {
				return fmt.Sprintf("%s, which is not in the alphabet (see --alphabet)", l)
			}
		}
		return ""
	}
	for _, w := range p.Puzzle.Words {
		if what := outside(p.Puzzle.Split(w)); what != "" {
			return fmt.Sprintf("%s uses %s", w, what)
		}
	}
	for i, group := range p.Puzzle.Known {
		if what := outside(group); what != "" {
			return fmt.Sprintf("%s has %s", p.describeKnown(i), what)
		}
	}
	return ""
}

func (p *Problem) repeatedLetter() string {
	if p.Repeats {
		return ""
	}
	const cause = "but a letter is on only one face (see --repeats)"
	for i, word := range p.Words {
		if at := repeated(word); at >= 0 {
			return fmt.Sprintf("%s has %s twice, %s", p.Puzzle.Words[i], p.Faces[word[at]], cause)
		}
	}
	known := slices.Concat(p.Known...)
	if at := repeated(known); at >= 0 {
		return fmt.Sprintf("%s is on two known blocks, %s", p.Faces[known[at]], cause)
	}
	return ""
}

// forbiddenPart finds a "not" word that is made of a word's letters.
func (p *Problem) forbiddenPart() string {
	const mostPairs = 1 << 24 // beyond that, it is no longer plain to see
	if len(p.Not)*len(p.Words) > mostPairs {
		return ""
	}
	for i, splits := range p.Not {
		for _, split := range splits {
			for w, word := range p.Words {
				if !slices.ContainsFunc(split, func(l Letter) bool { return Occurrences(word, l) < Occurrences(split, l) }) {
					return fmt.Sprintf("any blocks that spell %s also spell %s, which is a \"not\" word", p.Puzzle.Words[w], p.Puzzle.Not[i])
				}
			}
		}
	}
	return ""
}

func (p *Problem) overfullKnown() string {
	for i, group := range p.Known {
		if largest := slices.Max(p.Sizes); len(group) > largest {
			return fmt.Sprintf("%s has %d letters, but no block has more than %s (see --faces)",
				p.describeKnown(i), len(group), text.Count(largest, "face"))
		}
	}
	return ""
}

func (p *Problem) oversizedKnown() string {
	if blocks := len(p.Sizes); len(p.Known) > blocks {
		return fmt.Sprintf("%d blocks are known, but there %s only %d (see --blocks)", len(p.Known), text.Plural(blocks, "is", "are"), blocks)
	}
	return ""
}

// Needed returns how many faces the words and known blocks take at least.
func (p *Problem) Needed() (faces int) {
	for _, n := range p.Copies() {
		faces += n
	}
	return faces
}

func (p *Problem) tooManyLetters() string {
	needed, blocks := p.Needed(), len(p.Sizes)
	if needed <= p.Room() {
		return ""
	}
	what := "use " + text.Count(needed, "letter")
	if p.Repeats {
		what = "need at least " + text.Count(needed, "face")
	}
	return fmt.Sprintf("the words %s, but %s %s %s (see --blocks, --faces)",
		what, text.Count(blocks, "block"), text.Plural(blocks, "has", "have"), text.Count(p.Room(), "face"))
}
