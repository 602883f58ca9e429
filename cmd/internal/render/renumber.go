package render

import (
	"strconv"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// The library numbers blocks from 0, and writes a number in a sentence only in these forms:
// "Block 3", "block 0, 1 or 2", "blocks 0, 1 and 2" and "E's block (3)". Letters may be digits,
// so a list must end in the right word: in "on block 0 and 5 is on block 1", 5 is a letter.
var (
	blockNumbers = text.Pattern(`\b[Bb]lock(s \d+(, \d+)* (and|or) \d+| \d+((, \d+)* or \d+)?| \(\d+\))`)
	digits       = text.Pattern(`\d+`)
)

// Renumber returns one of the library's sentences, or a layout, with a reader's numbers for the blocks.
func Renumber(sentence string, numbers puzzle.Numbering) string {
	if numbers == nil {
		return sentence
	}
	return blockNumbers().ReplaceAllStringFunc(sentence, func(phrase string) string {
		return digits().ReplaceAllStringFunc(phrase, func(number string) string {
			n, _ := strconv.Atoi(number) // the pattern has only digits
			return strconv.Itoa(numbers.Of(n))
		})
	})
}
