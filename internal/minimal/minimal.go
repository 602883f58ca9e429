// Package minimal shrinks a conflict by deletion.
package minimal

import "slices"

// Subset returns items that still conflict, of which none can be left out.
// The items must conflict, and so must every superset of a conflict. The test
// returns, for a conflict, the part of its argument that was to blame.
//
// Items go in runs that halve in length, so a few culprits among many items
// take a number of tests that is logarithmic in the many. After an error,
// Subset returns the smallest conflict so far.
func Subset[T comparable](items []T, test func([]T) (blamed []T, conflict bool, err error)) ([]T, error) {
	for run := max(1, len(items)/4); ; run = max(1, min(run/2, len(items)/4)) {
		for end := len(items); end > 0; {
			start := max(0, end-run)
			blamed, conflict, err := test(slices.Concat(items[:start], items[end:]))
			if err != nil {
				return items, err
			}
			if conflict {
				untested := keep(items[:start], blamed)
				items, start = slices.Concat(untested, keep(items[end:], blamed)), len(untested)
			}
			end = start
		}
		if run == 1 {
			return items, nil
		}
	}
}

func keep[T comparable](items, wanted []T) []T {
	set := make(map[T]bool, len(wanted))
	for _, item := range wanted {
		set[item] = true
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !set[item] })
}
