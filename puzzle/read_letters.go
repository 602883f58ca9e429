package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// These read the keys whose values are letters.

var errNone = errors.New("want letters; if there are none, leave the key out")

func (rd *reader) readTiles(value string) error {
	if strings.EqualFold(strings.TrimSuffix(value, "."), "none") {
		return errNone
	}
	value, symbols := cutSymbols(value, func(string) bool { return true })
	if err := rd.declare(symbols); err != nil {
		return err
	}
	for _, typed := range strings.FieldsFunc(value, isListPunctuation) {
		if bad := text.FirstNonLetter(typed); bad != "" {
			return notALetter(bad, typed)
		}
		if text.First(typed) == typed {
			return fmt.Errorf("%s is one character; a tile has several, such as Qu", text.Quote(typed))
		}
		if err := rd.letter(typed).validate(); err != nil {
			return err
		}
	}
	return nil
}

func isListPunctuation(r rune) bool {
	return strings.ContainsRune("."+text.Spaces+text.Commas+text.Quotes+text.Opening+text.Closing, r)
}

func notALetter(bad, in string) error {
	return fmt.Errorf("%s in %s is not a letter", text.Quote(bad), text.Quote(in))
}

// letter folds a typed letter, remembers its case, and declares it if it is a tile, a sign or a picture.
func (rd *reader) letter(typed string) Letter {
	l, p := Letter(text.Fold(typed)), rd.puzzle
	if _, ok := p.typed[l]; !ok && !l.isSymbol() {
		p.typed[l] = typed
	}
	if l.needsNaming() && !slices.Contains(p.Tiles, l) {
		p.Tiles = append(p.Tiles, l)
	}
	return l
}

func withoutAnd(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, " and ", " "), " or ", " ")
}

// groups reads a line of letters, written as the blocks of a set would be, without their blanks.
func (rd *reader) groups(value string, mode setMode) (Layout, error) {
	groups, err := setParser{tiles: rd.puzzle.Tiles, letter: rd.letter}.parse(withoutAnd(value), mode)
	for i := range groups {
		groups[i] = slices.DeleteFunc(groups[i], func(f Face) bool { return len(f) == 0 })
	}
	return groups, err
}

func (rd *reader) readTurn(value string) error {
	answer := strings.TrimSuffix(strings.ToLower(value), ".")
	if slices.Contains([]string{"none", "nothing", "no", "yes", "false", "true"}, answer) {
		return errNone
	}
	groups, err := rd.groups(value, spacedBlocks)
	if err != nil {
		return err
	}
	var faces []Face
	for _, group := range groups {
		faces = append(faces, slices.Concat(group...))
	}
	// "6/9 n/u" and "6 9, n u" are two faces; "6 9" is one.
	isShort := func(f Face) bool { return len(f) < 2 }
	if !slices.ContainsFunc(faces, func(f Face) bool { return !isShort(f) }) {
		faces = []Face{slices.Concat(faces...)}
	}
	if slices.ContainsFunc(faces, isShort) {
		return errors.New("want the letters that one face can show, such as 6 9, or several such as 6/9 n/u")
	}
	rd.puzzle.Turn = append(rd.puzzle.Turn, faces...)
	return nil
}

func (rd *reader) readKnown(value string) error {
	if _, letters, labelled := strings.Cut(value, ":"); labelled { // a line of a printed layout
		value = letters
	}
	blocks, err := rd.groups(value, oneBlock)
	faces := slices.Concat(blocks...)
	if err != nil || len(faces) == 0 {
		return err
	}
	if len(blocks) > 1 {
		return fmt.Errorf("cannot tell if %s is one block or several; give each block a line", text.Quote(value))
	}
	var group []Letter
	for _, face := range faces {
		if slices.Contains(group, face[0]) {
			return fmt.Errorf("%s is there twice; name each letter of the block once", face[0])
		}
		if len(face) > 1 {
			rd.puzzle.Turn = append(rd.puzzle.Turn, face)
		}
		group = append(group, face[0])
	}
	rd.puzzle.Known = append(rd.puzzle.Known, group)
	return nil
}

// cutSymbols keeps reading the (ÄÖÜ) of "A-Z (ÄÖÜ)" as letters.
func (rd *reader) cutSymbols(value string) (rest string, symbols []Letter) {
	return cutSymbols(value, func(typed string) bool {
		picture, _ := cutPicture(typed)
		isName := styleOf(value) == mixedCase && text.HasSmallLetter(typed) || strings.ContainsAny(typed, "aeiouy")
		return isName && typed != value || slices.Contains(rd.puzzle.Tiles, picture)
	})
}

// nameSymbols declares an alphabet's signs and pictures, before the keys that may use them are read.
func (rd *reader) nameSymbols(value string) error {
	_, symbols := rd.cutSymbols(value)
	return rd.declare(symbols)
}

func (rd *reader) declare(symbols []Letter) error {
	for _, symbol := range symbols {
		rd.letter(string(symbol))
		if err := overLimit(len(rd.puzzle.Tiles), "tiles", MaxLetters); err != nil {
			return err
		}
	}
	return nil
}

func (rd *reader) readAlphabet(value string) error { return rd.addLetters(&rd.puzzle.Alphabet, value) }

func (rd *reader) readOmit(value string) error { return rd.addLetters(&rd.puzzle.Omit, value) }

func (rd *reader) addLetters(list *[]Letter, value string) error {
	rest, symbols := rd.cutSymbols(value)
	for _, symbol := range symbols {
		if !slices.Contains(rd.puzzle.Tiles, symbol) {
			return notALetter(string(symbol), value)
		}
	}
	value = withoutAnd(rest)
	if err := rd.checkProse(value); err != nil {
		return err
	}
	value, err := expandRanges(value)
	if err != nil {
		return err
	}
	// The case of an alphabet says nothing of the case to draw: the words do.
	parser := setParser{tiles: rd.puzzle.Tiles, letter: func(typed string) Letter {
		if l := foldLetter(typed); !l.IsTile() {
			return l
		}
		return rd.letter(typed)
	}}
	blocks, err := parser.parse(value, anyLetters)
	if err != nil {
		return err
	}
	for _, l := range append(slices.Concat(slices.Concat(blocks...)...), symbols...) {
		if !slices.Contains(*list, l) {
			*list = append(*list, l)
		}
		if err := overLimit(len(*list), "different letters", MaxLetters); err != nil {
			return err
		}
	}
	// However many lines gave them, the list is then written and read back in one order.
	*list = append(slices.DeleteFunc(slices.Clone(*list), Letter.isSymbol), symbolsOf(*list)...)
	return nil
}

// checkProse refuses "A to Z" and "none", whose words would be read as letters.
func (rd *reader) checkProse(value string) error {
	isSingle := func(f string) bool { return text.First(f) == f }
	hasSingle := slices.ContainsFunc(strings.FieldsFunc(value, isListPunctuation), isSingle)
	for _, run := range rd.runs(value) {
		standsOut := styleOf(run) == lowerCase && styleOf(value) == mixedCase
		if hasSingle || standsOut || strings.EqualFold(run, "none") || strings.EqualFold(run, "nothing") {
			return errWordOrLetters(run)
		}
	}
	return nil
}

// runs returns the stretches of several letters that are not tiles.
func (rd *reader) runs(value string) []string {
	return slices.DeleteFunc(strings.FieldsFunc(value, isListPunctuation), func(f string) bool {
		isTile := strings.Contains(value, "["+f+"]") || slices.Contains(rd.puzzle.Tiles, foldLetter(f))
		return text.First(f) == f || text.FirstNonLetter(f) != "" || isTile
	})
}

func errWordOrLetters(run string) error {
	return fmt.Errorf("cannot tell if %s is a word or letters; put spaces between letters, and write a range as A-Z",
		text.Quote(run))
}

// expandRanges writes out each A-Z.
func expandRanges(value string) (string, error) {
	for _, dash := range text.Dashes {
		value = strings.ReplaceAll(value, string(dash), "-")
	}
	runes := []rune(strings.NewReplacer(" - ", "-", "..", "-").Replace(value))
	var out []rune
	for i := 0; i < len(runes); i++ {
		if runes[i] != '-' {
			out = append(out, runes[i])
			continue
		}
		if i == 0 || i+1 == len(runes) || i+2 < len(runes) && runes[i+2] == '-' {
			return "", fmt.Errorf("cannot read %s as ranges such as A-Z; separate single letters by spaces",
				text.Quote(value))
		}
		from, to := []rune(text.Fold(string(runes[i-1])) + " ")[0], []rune(text.Fold(string(runes[i+1])) + " ")[0]
		if !text.IsLetter(string(from)) || !text.IsLetter(string(to)) || from > to {
			return "", fmt.Errorf("%s is not a range of letters", text.Quote(string(runes[i-1:i+2])))
		}
		if err := overLimit(len(out)/2+int(to-from), "different letters", MaxLetters); err != nil {
			return "", err
		}
		for r := from + 1; r <= to; r++ {
			if text.IsLetter(string(r)) {
				out = append(out, ' ', r)
			}
		}
		out = append(out, ' ')
		i++
	}
	return string(out), nil
}
