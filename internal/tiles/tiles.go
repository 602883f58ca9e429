// Package tiles splits words over faces that show several letters, such as Qu.
package tiles

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// span returns how many of the letters the tile covers, or 0 if they do not start with it.
// A letter that is itself a tile is one that the word insists on, so nothing covers it.
func span[L ~string](letters []L, tile L) int {
	rest := string(tile)
	for i, letter := range letters {
		var ok bool
		rest, ok = strings.CutPrefix(rest, string(letter))
		if !ok || len(letter) > 1 && text.First(string(letter)) != string(letter) {
			return 0
		}
		if rest == "" {
			return i + 1
		}
	}
	return 0
}

// Longest splits letters from the left, always by the longest tile that fits.
func Longest[L ~string](letters, tiles []L) []L {
	if len(tiles) == 0 {
		return letters
	}
	var split []L
	for len(letters) > 0 {
		piece, covered := letters[0], 1
		for _, tile := range tiles {
			if n := span(letters, tile); n > covered {
				piece, covered = tile, n
			}
		}
		split, letters = append(split, piece), letters[covered:]
	}
	return split
}

// Occur reports whether any tile could cover some of the letters.
func Occur[L ~string](letters, tiles []L) bool {
	for _, tile := range tiles {
		for i := range letters {
			if letters[i][0] == tile[0] && span(letters[i:], tile) > 1 {
				return true
			}
		}
	}
	return false
}

// Starting yields each piece that letters can start with, tiles first, and how many letters it covers.
func Starting[L ~string](letters, tiles []L) iter.Seq2[L, int] {
	return func(yield func(L, int) bool) {
		for _, tile := range tiles {
			if n := span(letters, tile); n > 1 && !yield(tile, n) {
				return
			}
		}
		yield(letters[0], 1)
	}
}

// Search calls accept on the splits of letters until it returns true, and
// reports whether it did. It skips splits with a beginning that is not viable,
// and those that only reorder the pieces of an earlier one.
func Search[L ~string](letters, tiles []L, viable, accept func(pieces []L) bool) bool {
	seen := map[string]bool{}
	var extend func(pieces, rest []L) bool
	extend = func(pieces, rest []L) (found bool) {
		key := strconv.Itoa(len(rest))
		for _, piece := range slices.Sorted(slices.Values(pieces)) {
			key += " " + string(piece)
		}
		if seen[key] {
			return false
		}
		seen[key] = true
		if len(rest) == 0 {
			return accept(pieces)
		}
		if !viable(pieces) {
			return false
		}
		for piece, covered := range Starting(rest, tiles) {
			found = found || extend(append(slices.Clip(pieces), piece), rest[covered:])
		}
		return found
	}
	return extend(nil, letters)
}

// Common returns the pieces that every split has, as often as they all do.
func Common[L ~string](splits [][]L) []L {
	common := splits[0]
	for _, split := range splits[1:] {
		var kept []L
		rest := slices.Clone(split)
		for _, piece := range common {
			if i := slices.Index(rest, piece); i >= 0 {
				kept, rest = append(kept, piece), slices.Delete(rest, i, i+1)
			}
		}
		common = kept
	}
	return common
}

// All returns the splits of letters, or false if there are more than most.
func All[L ~string](letters, tiles []L, most int) (splits [][]L, ok bool) {
	if !Occur(letters, tiles) {
		return [][]L{letters}, true
	}
	tooMany := Search(letters, tiles, func([]L) bool { return true }, func(pieces []L) bool {
		splits = append(splits, pieces)
		return len(splits) > most
	})
	return splits, !tooMany
}
