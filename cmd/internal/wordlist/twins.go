package wordlist

import (
	"hash/maphash"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// Twins numbers entries, and gives one number to those with the same letters. It is an
// open hash table, since a map would take a third of the time of spelling a dictionary.
type Twins struct {
	Tiles []puzzle.Letter
	keys  []key    // by number
	slots []uint32 // a number and 1, or 0 if free
}

// A key is a hash too long to collide, which costs the garbage collector nothing.
type key [2]uint64

var seeds = [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}

// Number counts from 0.
func (t *Twins) Number(word puzzle.Word) (n int, isNew bool) {
	letters := append(make([]byte, 0, 64), word...)
	for i, c := range letters {
		if letters[i] = c &^ 0x20; letters[i]-'A' >= 26 {
			letters = []byte(strings.Join(text.Strings(word.LettersWith(t.Tiles)), ""))
			break
		}
	}
	if 2*len(t.keys) >= len(t.slots) {
		t.slots = make([]uint32, max(1024, 4*len(t.slots)))
		t.keys = append(make([]key, 0, len(t.slots)/2), t.keys...)
		for i, k := range t.keys {
			*t.slot(k) = uint32(i + 1)
		}
	}
	k := key{maphash.Bytes(seeds[0], letters), maphash.Bytes(seeds[1], letters)}
	slot := t.slot(k)
	if isNew = *slot == 0; isNew {
		t.keys = append(t.keys, k)
		*slot = uint32(len(t.keys))
	}
	return int(*slot) - 1, isNew
}

func (t *Twins) slot(k key) *uint32 {
	for at := k[0]; ; at++ {
		if slot := &t.slots[at&uint64(len(t.slots)-1)]; *slot == 0 || t.keys[*slot-1] == k {
			return slot
		}
	}
}
