package puzzle

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// A Letter is one user-perceived character, a tile of several such as QU, a
// sign such as & or !, or a picture such as (HEART). It is in capitals and
// composed form. [Word.LettersWith] makes them from any text.
type Letter string

// IsTile reports whether the letter has several characters.
func (l Letter) IsTile() bool { return len(text.First(string(l))) < len(l) && !l.IsPicture() }

// isPlain is a short cut for A to Z, which a list of layouts prints and compares by the million.
func (l Letter) isPlain() bool { return len(l) == 1 && 'A' <= l[0] && l[0] <= 'Z' }

// String returns the letter as layouts print it: A, [Qu], &, [#] or (heart).
func (l Letter) String() string {
	if l.isPlain() {
		return string(l)
	}
	first := text.First(string(l))
	switch {
	case l == Wild:
		return "*"
	case l.IsPicture():
		return strings.ToLower(string(l))
	case len(first) == len(l) && !l.isBusySign():
		return first
	}
	return "[" + first + strings.ToLower(string(l[len(first):])) + "]"
}

// compareLetters orders letters alphabetically, and puts signs and pictures after them.
func compareLetters(a, b Letter) int {
	switch {
	case a.isPlain() && b.isPlain():
		return int(a[0]) - int(b[0])
	case a.isSymbol() == b.isSymbol():
		return text.Compare(string(a), string(b))
	case a.isSymbol():
		return 1
	}
	return -1
}

// byLetter is a map with a value for every letter, which for A to Z takes no hashing.
type byLetter[T any] struct {
	plain  [26]T
	others map[Letter]*T
}

func (t *byLetter[T]) at(l Letter) *T {
	if l.isPlain() {
		return &t.plain[l[0]-'A']
	}
	value := t.others[l]
	if value == nil {
		if t.others == nil {
			t.others = map[Letter]*T{}
		}
		value = new(T)
		t.others[l] = value
	}
	return value
}

// A Word is a word or phrase as it was typed. Its case does not matter, and
// nor do its spaces and punctuation, but see [Word.LettersWith].
type Word string

// String returns the word in capitals.
func (w Word) String() string { return text.Fold(string(w)) }

// A Face is the letters that one side of a block can show: usually one,
// several if it can be turned, and none if it is blank or unknown.
type Face []Letter

// String returns the face as layouts print it: A, 6/9, [Qu] or ?.
func (f Face) String() string {
	switch len(f) {
	case 0:
		return "?"
	case 1:
		return f[0].String()
	}
	return strings.Join(text.Strings(f), "/")
}

// MarshalText has JSON give a face as it prints.
func (f Face) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// MarshalText has JSON give a letter as it prints.
func (l Letter) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// compareFaces orders faces alphabetically, with blanks last.
func compareFaces(a, b Face) int {
	if len(a) == 0 || len(b) == 0 {
		return len(b) - len(a)
	}
	return compareLetters(a[0], b[0])
}

// turning maps each letter of a turn group to its face.
type turning map[Letter]Face

// newTurning joins the groups that share a letter, since they are one face.
func newTurning(groups []Face) turning {
	t := turning{}
	for _, group := range groups {
		joined := t.whole(group)
		for _, letter := range joined {
			t[letter] = joined
		}
	}
	return t
}

// whole returns the letters with all that they turn into.
func (t turning) whole(letters Face) (joined Face) {
	for _, l := range letters {
		if !slices.Contains(joined, l) {
			joined = append(joined, t.face(l)...)
		}
	}
	return joined
}

func (t turning) face(l Letter) Face {
	if face, ok := t[l]; ok {
		return face
	}
	return Face{l}
}

// key returns the letter that stands for l's face.
func (t turning) key(l Letter) Letter { return t.face(l)[0] }
