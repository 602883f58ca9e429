package wordlist

import (
	"hash/maphash"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A Key is the same for entries with the same letters, which count as one. It is a hash too
// long to collide, so that a set of keys is small and costs the garbage collector nothing.
type Key [2]uint64

var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// KeyOf returns the key of an entry.
func KeyOf(word puzzle.Word, tiles []puzzle.Letter) Key {
	letters := append(make([]byte, 0, 64), word...)
	if !isPlain(string(word)) {
		letters = []byte(strings.Join(text.Strings(word.LettersWith(tiles)), ""))
	}
	for i, c := range letters {
		if 'a' <= c && c <= 'z' {
			letters[i] -= 'a' - 'A'
		}
	}
	return Key{maphash.Bytes(seeds[0], letters), maphash.Bytes(seeds[1], letters)}
}
