package render

import "strconv"

// Reorder returns one of the library's sentences with block i called by numbers[i].
func Reorder(sentence string, numbers []int) string {
	return blockNumbers().ReplaceAllStringFunc(sentence, func(phrase string) string {
		return digits().ReplaceAllStringFunc(phrase, func(number string) string {
			n, err := strconv.Atoi(number)
			if err != nil || n >= len(numbers) {
				return number
			}
			return strconv.Itoa(numbers[n])
		})
	})
}
