package job

import (
	"encoding/json"
	"errors"
	"math/big"
	"slices"

	"github.com/blocksat/blocksat/puzzle"
)

// A Layout is any list of groups of faces. In JSON it is the faces as they print.
type Layout []puzzle.Block

// MarshalJSON implements [json.Marshaler].
func (l Layout) MarshalJSON() ([]byte, error) { return json.Marshal(l.Faces()) }

// Faces has the same JSON, which a long list then need not have parsed again.
func (l Layout) Faces() (blocks [][]string) {
	for _, block := range l {
		faces := make([]string, len(block))
		for f, face := range block {
			faces[f] = face.String()
		}
		blocks = append(blocks, faces)
	}
	return blocks
}

// A Word is a word and how some blocks spell it, or why they do not.
type Word struct {
	Word    puzzle.Word     `json:"word"`
	Spelled bool            `json:"spelled"`
	Uses    Spelling        `json:"uses,omitempty"`
	Reason  puzzle.Sentence `json:"reason,omitempty"`
	*Odds
}

// Odds are the chance that one roll spells a word.
type Odds struct {
	Chance float64  `json:"odds"`
	Exact  *big.Rat `json:"odds_exact,omitempty"`
}

func newWord(w puzzle.Word, spelling puzzle.Spelling) Word {
	return Word{Word: w, Spelled: spelling != nil, Uses: Spelling(spelling)}
}

// A Spelling is in JSON each letter, as it prints, with its block.
type Spelling puzzle.Spelling

// MarshalJSON implements [json.Marshaler].
func (s Spelling) MarshalJSON() ([]byte, error) {
	type use struct {
		Letter string `json:"letter"`
		Block  int    `json:"block"`
	}
	uses := make([]use, len(s))
	for i, u := range s {
		uses[i] = use{u.Letter.String(), u.Block}
	}
	return json.Marshal(uses)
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

// Exceptions lists, for each layout of a result, the words that it does not spell.
type Exceptions struct {
	Unspelled [][]string `json:"unspelled,omitempty"`
}

func (e *Exceptions) add(a *Answer) {
	if words := a.Unspelled(); words != nil {
		e.Unspelled = append(e.Unspelled, words)
	}
}

func (a *Answer) cheatSheetIf(wanted bool) []Word {
	if !wanted {
		return nil
	}
	return a.CheatSheet()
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
