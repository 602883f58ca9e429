package problem

import (
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// obstacle returns a *puzzle.NoSolutionError if anyone can see why there is no layout.
func (p *Problem) obstacle() error {
	return firstOf(p.longWord, p.Contradiction, p.oversizedKnown, p.tooManyLetters, p.unevenShares)
}

// Contradiction returns a *puzzle.NoSolutionError if there is a plain reason that holds for any number of blocks.
func (p *Problem) Contradiction() error {
	return firstOf(p.outsideAlphabet, p.repeatedLetter, p.forbiddenPart, p.overfullKnown, p.quotaOutOfReach)
}

func firstOf(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// Impossible returns the verdict that there is no layout.
func Impossible(remedy puzzle.Remedy, format string, args ...any) error {
	return &puzzle.NoSolutionError{Reason: fmt.Sprintf(format, args...), Remedy: remedy}
}

func (p *Problem) describeKnown(i int) string {
	return p.describe(puzzle.Rule{Key: puzzle.KeyKnown, Index: i})
}

func (p *Problem) describe(r puzzle.Rule) string { return text.Quote(p.Puzzle.Describe(r)) }

func (p *Problem) longWord() error {
	i, blocks := p.Longest(), len(p.Sizes)
	if i < 0 || len(p.Words[i]) <= blocks {
		return nil
	}
	return Impossible("blocks", "%s needs %d blocks, but there %s only %d",
		p.Puzzle.Words[i], len(p.Words[i]), text.Plural(blocks, "is", "are"), blocks)
}

func (p *Problem) outsideAlphabet() error {
	allowed := p.Puzzle.Allowed()
	if allowed == nil {
		return nil
	}
	inAlphabet := make(map[puzzle.Letter]bool, len(allowed))
	for _, l := range allowed {
		inAlphabet[l] = true
	}
	isAllowed := func(l puzzle.Letter) bool { return inAlphabet[l] }
	check := func(letters []puzzle.Letter, subject func() string) error {
		for _, l := range letters {
			switch {
			case inAlphabet[l] || slices.ContainsFunc(p.Faces[p.numbers[l]], isAllowed):
			case slices.Contains(p.Puzzle.Omit, l):
				return Impossible("", "%s %s, which is omitted", subject(), l)
			default:
				return Impossible("alphabet", "%s %s, which is not in the alphabet", subject(), l)
			}
		}
		return nil
	}
	for w, choice := range p.Puzzle.Choices() {
		if err := check(choice.Sure, func() string { return p.Puzzle.Words[w].String() + " uses" }); err != nil {
			return err
		}
	}
	for i, group := range p.Puzzle.Known {
		if err := check(group, func() string { return p.describeKnown(i) + " has" }); err != nil {
			return err
		}
	}
	return nil
}

func (p *Problem) repeatedLetter() error {
	if p.Repeats {
		return nil
	}
	const cause = "but a letter is on only one face"
	for i, word := range p.Words {
		if at := repeated(word); at >= 0 {
			return Impossible("repeats", "%s has %s twice, %s", p.Puzzle.Words[i], p.Faces[word[at]], cause)
		}
	}
	known := slices.Concat(p.Known...)
	if at := repeated(known); at >= 0 {
		return Impossible("repeats", "%s is on two known blocks, %s", p.Faces[known[at]], cause)
	}
	return nil
}

// forbiddenPart finds a "not" word that is made of a word's letters.
func (p *Problem) forbiddenPart() error {
	const mostPairs = 1 << 24 // beyond that, it is no longer plain to see
	if len(p.Not)*len(p.Words) > mostPairs {
		return nil
	}
	for i, splits := range p.Not {
		for _, split := range splits {
			for w, word := range p.Words {
				lacks := func(l Letter) bool { return Occurrences(word, l) < Occurrences(split, l) }
				if !slices.ContainsFunc(split, lacks) {
					return Impossible("", `any blocks that spell %s also spell %s, which is a "not" word`,
						p.Puzzle.Words[w], p.Puzzle.Not[i])
				}
			}
		}
	}
	return nil
}

func (p *Problem) overfullKnown() error {
	for i, group := range p.Known {
		if largest := slices.Max(p.Sizes); len(group) > largest {
			return Impossible("faces", "%s has %d letters, but no block has more than %s",
				p.describeKnown(i), len(group), text.Count(largest, "face"))
		}
	}
	return nil
}

func (p *Problem) oversizedKnown() error {
	if blocks := len(p.Sizes); len(p.Known) > blocks {
		return Impossible("blocks", "%d blocks are known, but there %s only %d",
			len(p.Known), text.Plural(blocks, "is", "are"), blocks)
	}
	return nil
}

// Needed returns how many faces the words and known blocks take at least.
func (p *Problem) Needed() int { return sum(p.Copies()) }

func (p *Problem) tooManyLetters() error {
	needed, blocks := p.Needed(), len(p.Sizes)
	if needed <= p.Room() {
		return nil
	}
	what := "use " + text.Count(needed, "letter")
	if p.Repeats {
		what = "need at least " + text.Count(needed, "face")
	}
	return Impossible("blocks faces", "the words %s, but %s %s %s",
		what, text.Count(blocks, "block"), text.Plural(blocks, "has", "have"), text.Count(p.Room(), "face"))
}
