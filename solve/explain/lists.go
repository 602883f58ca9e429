package explain

import "slices"

// each returns what a function makes of each item.
func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// union appends those of the items that a list lacks.
func union[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// distinct returns the keys of the items, in the order in which they first come.
func distinct[T any, K comparable](items []T, key func(T) K) []K {
	return union(nil, each(items, key)...)
}

// groupBy gathers the items for each of their distinct keys.
func groupBy[T any, K comparable](items []T, key func(T) K) [][]T {
	return each(distinct(items, key), func(k K) []T {
		return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return key(item) != k })
	})
}
