package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Block is the index of a block, as a part of a [Sentence].
type Block int

// A Numbering gives the number that a reader has for each block. Past its end it counts on, so nil counts from 0.
type Numbering []int

// Of returns the number of the block at an index.
func (n Numbering) Of(block int) int {
	switch {
	case block < len(n):
		return n[block]
	case len(n) == 0:
		return block
	}
	return slices.Max(n) + 1 + block - len(n)
}

// A Sentence keeps the blocks that it names apart from its words, so that each reader gets their own numbers.
// As a string, an error or JSON, it counts blocks from 0.
type Sentence []part

// A part is some words or, if it has none, a block.
type part struct {
	words string
	block Block
}

// Say is like [fmt.Sprintf] with one-letter verbs. An argument that is a [Block] or a Sentence stays one.
func Say(format string, args ...any) (s Sentence) {
	add := func(words string) {
		if words != "" {
			s = append(s, part{words: words})
		}
	}
	for _, arg := range args {
		before, rest, _ := strings.Cut(format, "%")
		add(before)
		switch arg := arg.(type) {
		case Block:
			s = append(s, part{block: arg})
		case Sentence:
			s = append(s, arg...)
		default:
			add(fmt.Sprintf("%"+rest[:1], arg))
		}
		format = rest[1:]
	}
	add(format)
	return s
}

// Join puts a separator between sentences, and another before the last.
func Join(sentences []Sentence, separator, last string) (joined Sentence) {
	for i, s := range sentences {
		if i > 0 && i == len(sentences)-1 {
			separator = last
		}
		if i > 0 {
			joined = append(joined, part{words: separator})
		}
		joined = append(joined, s...)
	}
	return joined
}

// Blocks gives "0, 1 and 2", with the given word before the last.
func Blocks(blocks []int, conjunction string) Sentence {
	var numbers []Sentence
	for _, b := range blocks {
		numbers = append(numbers, Say("%d", Block(b)))
	}
	return Join(numbers, ", ", " "+conjunction+" ")
}

// Capitalised leaves a letter of a puzzle as it is, since it is a capital or has none.
func (s Sentence) Capitalised() Sentence {
	if len(s) > 0 && s[0].words != "" && 'a' <= s[0].words[0] && s[0].words[0] <= 'z' {
		s = slices.Clone(s)
		s[0].words = strings.ToUpper(s[0].words[:1]) + s[0].words[1:]
	}
	return s
}

// For words the sentence with a reader's numbers.
func (s Sentence) For(numbers Numbering) string {
	var b strings.Builder
	for _, p := range s {
		b.WriteString(p.words)
		if p.words == "" {
			b.WriteString(strconv.Itoa(numbers.Of(int(p.block))))
		}
	}
	return b.String()
}

func (s Sentence) String() string { return s.For(nil) }
func (s Sentence) Error() string  { return s.For(nil) }

// MarshalText implements [encoding.TextMarshaler].
func (s Sentence) MarshalText() ([]byte, error) { return []byte(s.For(nil)), nil }
