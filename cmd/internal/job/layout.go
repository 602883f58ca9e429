package job

import (
	"errors"
	"slices"

	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A Word is a word and how some blocks spell it, or why they do not.
type Word struct {
	Word    puzzle.Word     `json:"word"`
	Spelled bool            `json:"spelled"`
	Uses    puzzle.Spelling `json:"uses,omitempty"`
	Reason  puzzle.Sentence `json:"reason,omitempty"`
	*solve.Odds
}

func newWord(w puzzle.Word, spelling puzzle.Spelling) Word {
	return Word{Word: w, Spelled: spelling != nil, Uses: spelling}
}

// An Answer is a checked layout, with the puzzle whose words it spells.
type Answer struct {
	Puzzle *puzzle.Puzzle
	Layout puzzle.Layout
	Owned  puzzle.Layout // the blocks that Layout extends, if any
}

// CheatSheet is the checker's own spelling of each word.
func (a *Answer) CheatSheet() []Word {
	sheet := make([]Word, len(a.Puzzle.Words))
	for i, w := range a.Puzzle.Words {
		sheet[i] = a.spell(w)
	}
	return sheet
}

func (a *Answer) spell(w puzzle.Word) Word {
	spelling, err := a.Puzzle.Spell(a.Layout, w)
	word := newWord(w, spelling)
	word.Reason, _ = errors.AsType[puzzle.Sentence](err)
	return word
}

// Unspelled returns the words that are the puzzle's exceptions in this layout.
func (a *Answer) Unspelled() []string {
	if a.Puzzle.Except == 0 {
		return nil
	}
	return a.missed()
}

func (a *Answer) missed() (words []string) {
	for _, w := range a.CheatSheet() {
		if !w.Spelled {
			words = append(words, w.Word.String())
		}
	}
	return words
}

// Shown is a result's first layout, with what the JSON says of its words.
type Shown struct {
	Answer    *Answer    `json:"-"`                   // nil if there is no layout
	Words     []Word     `json:"words,omitempty"`     // the cheat sheet, if it was asked for
	Unspelled [][]string `json:"unspelled,omitempty"` // the exceptions of each layout
}

func (a *Answer) shown(why bool) Shown {
	s := Shown{Answer: a}
	if why {
		s.Words = a.CheatSheet()
	}
	if words := a.Unspelled(); words != nil {
		s.Unspelled = [][]string{words}
	}
	return s
}

// Blanks counts the faces that print as ?, and gives the letters that may go on them: nil if the alphabet is not known.
// It takes the alphabet to be A to Z if the puzzle names none and the layout has no other letter.
func (a *Answer) Blanks() (count int, unused []puzzle.Letter) {
	var shown []puzzle.Letter
	for _, face := range slices.Concat(a.Layout...) {
		shown = append(shown, face...)
		if len(face) == 0 {
			count++
		}
	}
	alphabet := a.Puzzle.Allowed()
	if alphabet == nil && !slices.ContainsFunc(shown, func(l puzzle.Letter) bool { return l < "A" || l > "Z" }) {
		alphabet = puzzle.Latin()
	}
	return count, slices.DeleteFunc(alphabet, func(l puzzle.Letter) bool { return slices.Contains(shown, l) })
}
