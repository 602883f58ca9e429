// Package english has the built-in words. See LICENSE for their source.
package english

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/puzzle"
)

// list has a word a line, under the size of SCOWL's that it first appears in, such as "# 10".
// Past size 20 it has only words that could be clues. A * marks a word that is never one,
// and a ! one of size 10 that is grim or odd for a child. Both marks are model-labelled.
//
//go:embed words.txt
var list string

// SCOWL's sizes.
const (
	simple   = "10"
	everyday = "20"
	common   = "35"
	rare     = "50" // such as published puzzles use: GIRD, ONYX, KITH
)

// The marks.
const (
	never     = "*"
	forAdults = "!"
)

// pick returns the words of the sizes from first to last that pass a test, in alphabetical order.
func pick(first, last string, wanted func(word, mark string) bool) (words []puzzle.Word) {
	size := ""
	for line := range strings.Lines(list) {
		word, mark, _ := strings.Cut(strings.TrimSpace(line), " ")
		if word == "#" {
			size = mark
		} else if first <= size && size <= last && wanted(word, mark) {
			words = append(words, puzzle.Word(word))
		}
	}
	slices.Sort(words)
	return words
}

// clues returns the words of two to six different letters, up to a length, shortest first.
// It leaves out those that have one of the marks.
func clues(first, last string, longest int, marks ...string) []puzzle.Word {
	const mostLetters = 6
	words := pick(first, last, func(word, mark string) bool {
		return !slices.Contains(marks, mark) && 1 < len(word) && len(word) <= min(longest, mostLetters) &&
			!strings.ContainsFunc(word, func(r rune) bool { return strings.Count(word, string(r)) > 1 })
	})
	slices.SortStableFunc(words, func(a, b puzzle.Word) int { return len(a) - len(b) })
	return words
}

// Common returns the clues that anyone knows, up to a length.
// The puzzle that a seed generates depends on them and their order, so they must not change.
func Common(longest int) []puzzle.Word { return clues("", common, longest, never) }

// Simple returns the clues that suit a child. Like the common ones, they must not change.
func Simple() []puzzle.Word { return clues("", simple, puzzle.MaxBlocks, never, forAdults) }

// All returns the common clues, and then rarer ones.
func All() []puzzle.Word {
	return append(Common(puzzle.MaxBlocks), clues(rare, rare, puzzle.MaxBlocks, never)...)
}

// Everyday returns a small dictionary, with words of any length, on which to score a set.
func Everyday() []puzzle.Word {
	return pick("", everyday, func(_, _ string) bool { return true })
}
