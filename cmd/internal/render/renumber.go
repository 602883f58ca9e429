package render

import (
	"strconv"

	"github.com/blocksat/blocksat/internal/text"
)

// The library numbers blocks from 0, and writes a number in a sentence only in these forms:
// "Block 3", "block 0, 1 or 2", "blocks 0, 1 and 2" and "E's block (3)". Letters may be digits,
// so a list must end in the right word: in "on block 0 and 5 is on block 1", 5 is a letter.
var (
	blockNumbers = text.Pattern(`\b[Bb]lock(s \d+(, \d+)* (and|or) \d+| \d+((, \d+)* or \d+)?| \(\d+\))`)
	digits       = text.Pattern(`\d+`)
)

// Renumber returns one of the library's sentences, or a layout, with the blocks numbered from first.
func Renumber(sentence string, first int) string {
	if first == 0 {
		return sentence
	}
	return replaceNumbers(sentence, func(block int) int { return block + first })
}

// Reorder is like [Renumber], with block i called by numbers[i].
func Reorder(sentence string, numbers []int) string {
	return replaceNumbers(sentence, func(block int) int {
		if block >= len(numbers) {
			return block
		}
		return numbers[block]
	})
}

func replaceNumbers(sentence string, renamed func(block int) int) string {
	return blockNumbers().ReplaceAllStringFunc(sentence, func(phrase string) string {
		return digits().ReplaceAllStringFunc(phrase, func(number string) string {
			n, _ := strconv.Atoi(number) // the pattern has only digits
			return strconv.Itoa(renamed(n))
		})
	})
}
