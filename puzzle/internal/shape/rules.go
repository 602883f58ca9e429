package shape

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// MaxLetters is the most different letters of a puzzle, and so of a range.
const MaxLetters = 4096

var (
	bracketedName = text.Pattern(`\([^()]*\)|\[[^\[\]]*\]`)
	conjunction   = text.Pattern(`,? +(and|or) +`)
	quotaForm     = text.Pattern(`(?i)^(at\s+least|at\s+most|exactly)\s+(\d+)\s+of\b:?(.*)$`)
	tileOrSign    = text.Pattern(`\[(.|[^\s\[\]]+)\]|(\([\pL -]{3,}\)|[\pL\pN][^\s,]*|[^\s,])`)
	rangeOrDash   = text.Pattern(`\[.\]|\(\pL{2,}[\pL -]*\)|` +
		`([\pL\pN\p{So}]) *(?:[-‐‑–—−]|\.\.) *([\pL\pN\p{So}])([-‐‑–—−])?|[-‐‑–—−]`)
)

// Values returns a rule's lines without their comments and bullets. The # of "Puzzle #3" or "& # !" starts no comment.
func (s Section) Values() (values []text.Line) {
	namesFaces := s.Key == "tiles" || s.Key == "alphabet"
	for _, line := range s.Lines {
		value, remark := cutComment(line.Text)
		after := strings.TrimPrefix(remark, "#")
		switch {
		case line.Line == 0 && namesFaces:
			value = line.Text
		case line.Place != s.At:
			value = withoutMarker(Unwrap(value))
		case s.Key == "title" && startsWith(after, digits):
			value, _, _ = strings.Cut(line.Text, " # ")
		case namesFaces && text.Length(bracketedName().ReplaceAllString(after, "")) == 0:
			value = line.Text
		}
		if value != "" {
			values = append(values, text.Line{Place: line.Place, Text: value})
		}
	}
	return values
}

// Fields returns the numbers or words of a value such as "2, 3, 4.".
func Fields(value string) []string {
	return strings.FieldsFunc(strings.TrimSuffix(value, "."), isListPunctuation)
}

// Quota splits "at least 1 of A E I". The bound is "" for any other value.
func Quota(value string) (bound, n, letters string) {
	if m := quotaForm().FindStringSubmatch(value); m != nil {
		return strings.ToLower(strings.Join(strings.Fields(m[1]), " ")), m[2], m[3]
	}
	return "", "", ""
}

// checkLetters refuses an answer such as "none", whose letters would make a rule that nobody meant.
func checkLetters(value string) error {
	if slices.Contains(strings.Fields("none nothing false true yes"), strings.TrimSuffix(strings.ToLower(value), ".")) {
		return errors.New("want letters; if there are none, leave the key out")
	}
	return nil
}

// Tiles reads the names of faces: [Qu] or Qu, a (picture), and any sign. A comma between two is none.
func Tiles(value string) (faces []Face, _ error) {
	for _, m := range tileOrSign().FindAllStringSubmatch(conjunction().ReplaceAllString(withoutStop(value), " "), -1) {
		typed := cmp.Or(m[1:]...)
		picture, _ := text.Picture(typed)
		sign, _ := text.Sign(typed)
		switch {
		case text.IsLetter(m[0]) && isSingle(typed):
			return nil, fmt.Errorf("%s is one character; a tile has several, such as Qu", text.Quote(typed))
		case text.IsLetter(typed) && !text.IsWord(typed), picture == "" && strings.ContainsAny(m[2], opening+closing):
			return nil, notALetter(text.FirstNonLetter(typed), value)
		}
		faces = append(faces, Face{cmp.Or(picture, sign, typed)})
	}
	return faces, checkLetters(value)
}

// runs reads a rule's letters as the blocks of a set would be read.
func (c Context) runs(value string, newPictures bool) ([]run, error) {
	if strings.Contains(value, " & ") && !c.isNamed("&") && !newPictures {
		return nil, errors.New(`cannot tell if & is a face or means "and"; delete it, or write [&]`)
	}
	runs, err := lexer{c, newPictures}.lex(conjunction().ReplaceAllString(value, " "))
	if slices.ContainsFunc(facesOf(runs), func(f Face) bool { return slices.Contains(f, Wild) }) {
		return nil, errors.New("only a set can have *, the face for any letter; for the sign, write [*]")
	}
	return runs, cmp.Or(checkLetters(value), err)
}

// withoutStop removes the full stop that ends a sentence.
func withoutStop(line string) string {
	if before, stopped := strings.CutSuffix(line, "."); stopped && !endsWith(" "+before, " ") {
		return before
	}
	return line
}

// Turn reads faces that turn: "6 9" is one, but "6/9 n/u", "69 nu" and "M W, N Z" are two.
func (c Context) Turn(value string) (faces []Face, _ error) {
	if !strings.Contains(value, "[=]") {
		value = strings.ReplaceAll(value, "=", "-")
	}
	runs, err := c.runs(value, false)
	groups, _ := parts(runs)
	if isBlock(runs) && !strings.Contains(value, "/") {
		groups = [][]run{runs}
	}
	for _, group := range groups {
		faces = append(faces, slices.Concat(facesOf(group)...))
	}
	if err == nil && (strings.EqualFold(value, "no") || !all(faces, func(f Face) bool { return len(f) > 1 })) {
		err = errors.New("want the letters that one face can show, such as 6 9, or several such as 6/9 n/u")
	}
	return faces, err
}

// Known reads the faces of one block.
func (c Context) Known(value string) ([]Face, error) {
	if _, letters, labelled := strings.Cut(value, ": "); labelled { // a line of a printed layout
		value = letters
	}
	runs, err := c.runs(strings.TrimRight(value, " ?"), false)
	if runs != nil && !isBlock(runs) {
		err = fmt.Errorf("cannot tell if %s is one block or several; "+
			"give each block a line, and write a tile as [Qu]", text.Quote(value))
	}
	return facesOf(runs), err
}

// Letters reads letters and ranges. It refuses "A to Z" and, if they must be in order, "vowels".
func (c Context) Letters(value string, newPictures, inOrder bool) ([]Face, error) {
	expanded, err := expandRanges(value)
	if err != nil {
		return nil, err
	}
	runs, err := c.runs(expanded, newPictures)
	hasSingle := slices.ContainsFunc(Fields(value), func(s string) bool { return isSingle(s) && text.IsLetter(s) })
	for _, run := range runs {
		standsOut := styleOf(run.typed) == small && styleOf(value) == capitalised
		if len(run.faces) > 1 && text.FirstNonLetter(run.typed) == "" &&
			(hasSingle || standsOut || inOrder && !slices.IsSorted(text.AppendLetters[string](nil, run.typed))) {
			return nil, fmt.Errorf(
				"cannot tell if %s is a word or letters; put spaces between letters, and write a range as A-Z",
				text.Quote(run.typed))
		}
	}
	return facesOf(runs), err
}

// expandRanges writes out each A-Z. A dash that is in none is a face.
func expandRanges(value string) (expanded string, err error) {
	letters := 0
	expanded = rangeOrDash().ReplaceAllStringFunc(value, func(found string) string {
		m := rangeOrDash().FindStringSubmatch(found)
		if m[1] == "" && isSingle(found) {
			return "[-]"
		} else if m[1] == "" {
			return found
		}
		from, to := []rune(text.Fold(m[1]) + " ")[0], []rune(text.Fold(m[2]) + " ")[0]
		letters += int(to - from)
		switch {
		case m[3] != "":
			err = fmt.Errorf("cannot read %s as ranges such as A-Z; put spaces between letters", text.Quote(value))
		case from > to:
			err = fmt.Errorf("%s is not a range of letters", text.Quote(found))
		case letters > MaxLetters:
			err = fmt.Errorf("%d different letters are more than the limit of %d", letters, MaxLetters)
		}
		var out strings.Builder
		for r := from; r <= to && err == nil; r++ {
			if text.IsLetter(string(r)) {
				out.WriteString(" " + string(r) + " ")
			}
		}
		return out.String()
	})
	return expanded, err
}
