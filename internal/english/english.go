// Package english has the built-in words, of two to six different letters. See LICENSE for their source.
package english

import (
	_ "embed"
	"strings"

	"github.com/blocksat/blocksat/puzzle"
)

// The puzzle that a seed generates depends on the common words and their order, so they must not change.
var (
	//go:embed english.txt
	common string
	//go:embed rarer.txt
	rarer string
)

// Common returns the words that anyone knows, up to a length, shortest first.
func Common(longest int) (words []puzzle.Word) {
	for w := range strings.FieldsSeq(common) {
		if len(w) > longest {
			break
		}
		words = append(words, puzzle.Word(w))
	}
	return words
}

// All returns the common words, and then rarer ones such as published puzzles use: GIRD, ONYX, KITH.
func All() (words []puzzle.Word) {
	for w := range strings.FieldsSeq(common + rarer) {
		words = append(words, puzzle.Word(w))
	}
	return words
}
