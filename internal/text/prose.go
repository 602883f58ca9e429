package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Printable escapes whatever could steer a terminal, and keeps line ends.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		if r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Quote quotes a user's text for a message, cut to a readable length.
func Quote(s string) string {
	const most = 48
	if runes := []rune(s); len(runes) > most {
		s = string(runes[:most]) + "…"
	}
	return strconv.Quote(s)
}

// Strings formats each item as fmt.Sprint would.
func Strings[T any](items []T) []string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = fmt.Sprint(item)
	}
	return parts
}

// Spaced gives "A B C".
func Spaced[T any](items []T) string { return strings.Join(Strings(items), " ") }

// And gives "A, B and C".
func And[T any](items []T) string { return series(Strings(items), " and ") }

// Or gives "A, B or C".
func Or[T any](items []T) string { return series(Strings(items), " or ") }

func series(parts []string, last string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + last + parts[len(parts)-1]
}

// Count gives "1 block" or "2 blocks".
func Count(n int, noun string) string {
	return fmt.Sprint(n, " ", noun, Plural(n, "", "s"))
}

// Plural chooses the form that goes with n.
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Nearest returns the choice that word may be a slip for, or "".
func Nearest(word string, choices []string) string {
	nearest, least := "", 3
	for _, choice := range choices {
		if d := editDistance(word, choice); d < least && d < len(choice) {
			nearest, least = choice, d
		}
	}
	return nearest
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
