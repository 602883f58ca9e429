package slip

import (
	"context"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// neighbours returns, by the index of a suspect, the dictionary's words that
// differ from it in one letter and are not on the list, each once.
func neighbours(ctx context.Context, list []puzzle.Word, suspects []int, dictionary []puzzle.Word) (
	map[int][]puzzle.Word, error,
) {
	spellings := make([][]puzzle.Letter, len(list))
	seen := map[string]bool{}
	for i, w := range list {
		spellings[i] = w.LettersWith(nil)
		seen[text.Spaced(spellings[i])] = true
	}
	found := map[int][]puzzle.Word{}
	var letters []puzzle.Letter
	for _, w := range dictionary {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		letters = text.AppendFaces(letters[:0], string(w), nil)
		isNear := func(i int) bool { return differInOne(spellings[i], letters) }
		if !slices.ContainsFunc(suspects, isNear) || seen[text.Spaced(letters)] {
			continue
		}
		seen[text.Spaced(letters)] = true
		for _, i := range suspects {
			if isNear(i) {
				found[i] = append(found[i], w)
			}
		}
	}
	return found, nil
}

func differInOne(a, b []puzzle.Letter) bool {
	if len(a) != len(b) {
		return false
	}
	differences := 0
	for i := range a {
		if a[i] != b[i] {
			differences++
		}
	}
	return differences == 1
}
