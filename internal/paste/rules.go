package paste

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// MaxLetters is the most different letters of a puzzle, and so of a range.
const MaxLetters = 4096

// importRule writes a key that is no list of words.
func (im *importer) importRule(s section) error {
	empty := true
	for line := range s.lines {
		value, comment := s.cutComment(line)
		if value != "" {
			empty = false
			value, err := im.ruleValue(s.key, value)
			if err != nil && line.Line > 0 {
				err = fmt.Errorf("%s: %w", s.key, err)
			}
			if err != nil {
				return line.Errorf("%w", err)
			}
			im.writeRule(line.Place, s.key, value)
		}
		if comment != "" {
			im.setAside(text.Line{Place: line.Place, Text: comment})
		}
	}
	if empty && slices.Contains([]string{"blocks", "faces", "repeats", "except"}, s.key) {
		return s.at.Errorf("%s needs a value", s.key)
	}
	return nil
}

// cutComment also removes the bullet of a line below the key. The # of "Puzzle #3" or "& # !" starts no comment.
func (s section) cutComment(line text.Line) (value, comment string) {
	namesFaces := s.key == "tiles" || s.key == "alphabet"
	if line.Line == 0 && (namesFaces || s.key == "title") {
		return line.Text, ""
	}
	value, comment = text.CutComment(line.Text)
	after := strings.TrimPrefix(comment, "#")
	switch beside := line.Place == s.at; {
	case comment == "", !beside:
	case s.key == "title" && after != "" && text.IsNumber(after[:1]):
		value, comment, _ = strings.Cut(line.Text, " # ")
	case namesFaces && text.Length(bracketedName().ReplaceAllString(after, "")) == 0:
		value, comment = line.Text, ""
	}
	if line.Place != s.at {
		value, _ = text.CutMarker(unwrap(value))
	}
	return text.TrimCells(value), comment
}

var (
	bracketedName = text.Pattern(`\([^()]*\)|\[[^\[\]]*\]`)
	conjunction   = text.Pattern(`,? +(and|or) +`)
	quotaForm     = text.Pattern(`(?i)^(at\s+least|at\s+most|exactly)\s+(\d+)\s+of\b:?(.*)$`)
	letterRange   = text.Pattern(`([\pL\pN\p{So}]) *(?:[-‐‑–—−]|\.\.) *([\pL\pN\p{So}])([-‐‑–—−])?`)
)

func (im *importer) ruleValue(key, value string) (string, error) {
	switch key {
	case "tiles", "turn", "alphabet", "omit":
		answer := strings.TrimSuffix(strings.ToLower(value), ".")
		if slices.Contains(strings.Fields("none nothing false true yes"), answer) || key == "turn" && answer == "no" {
			return "", errors.New("want letters; if there are none, leave the key out")
		}
	}
	switch key {
	case "tiles":
		return im.tiles(value)
	case "turn":
		return im.turn(value)
	case "known":
		return im.known(value)
	case "alphabet", "omit":
		return im.letters(value, key == "alphabet", false)
	case "each", "some":
		if m := quotaForm().FindStringSubmatch(value); m != nil {
			letters, err := im.letters(strings.TrimSpace(m[3]), false, true)
			return strings.ToLower(strings.Join(strings.Fields(m[1]), " ")) + " " + m[2] + " of " + letters, err
		}
	case "blocks", "faces", "except", "repeats":
		return strings.Join(strings.FieldsFunc(strings.TrimSuffix(value, "."), isListPunctuation), " "), nil
	}
	return value, nil
}

func isListPunctuation(r rune) bool {
	return strings.ContainsRune(text.Spaces+text.Commas+text.Quotes+text.Opening+text.Closing, r)
}

// tiles names faces. A sign that stands alone is one, whatever else it could be in a list.
func (im *importer) tiles(value string) (string, error) {
	var faces []string
	for rest, alone := conjunction().ReplaceAllString(value, " "), true; rest != ""; {
		inner, size := text.Bracketed(rest)
		sign, n := text.Sign(rest)
		picture, pictureSize := text.Picture(rest)
		switch {
		case size > 0:
			faces = append(faces, "["+inner+"]")
		case pictureSize > 0:
			faces, size = append(faces, strings.ToLower(picture)), pictureSize
		case text.IsLetter(rest):
			size = len(rest)
			if end := text.FirstNonLetter(rest); end != "" {
				size = strings.Index(rest, end)
			}
			if isSingle(rest[:size]) {
				return "", fmt.Errorf("%s is one character; a tile has several, such as Qu", text.Quote(rest[:size]))
			}
			faces = append(faces, "["+rest[:size]+"]")
		default:
			size = len(text.First(rest))
			alone = alone && (n == len(rest) || strings.ContainsAny(rest[n:n+1], " ,") && sign != ",")
			isPlain := !strings.ContainsFunc(sign, isListPunctuation) && sign != "."
			if n > 0 && (isPlain || alone && !strings.ContainsAny(sign, text.Opening+text.Closing)) {
				faces = append(faces, "["+sign+"]")
			}
		}
		alone, rest = rest[0] == ' ', rest[size:]
	}
	for _, face := range faces {
		im.Named = append(im.Named, text.Fold(strings.TrimSuffix(strings.TrimPrefix(face, "["), "]")))
	}
	return strings.Join(faces, " "), nil
}

// runs reads a line of letters as the blocks of a set would be read.
func (im *importer) runs(value string, newPictures bool) ([]row, error) {
	if strings.Contains(value, " & ") && !im.isNamed("&") && !newPictures {
		return nil, errors.New(`cannot tell if & is a face or means "and"; delete it, or write [&]`)
	}
	nodes, err := lexer{im.Named, newPictures}.lex(conjunction().ReplaceAllString(value, " "))
	return rowsOf(nodes), err
}

func (im *importer) turn(value string) (string, error) {
	if !strings.Contains(value, "[=]") {
		value = strings.ReplaceAll(value, "=", "-")
	}
	rows, err := im.runs(value, false)
	var groups []string
	for _, r := range rows {
		// "6 9" is one face, but "6/9 n/u" and "69 nu" are two.
		if len(rows) > 1 || !strings.Contains(strings.Join(r.faces(), ""), "/") && len(r.faces()) == len(r) {
			r = row{{faces: r.faces()}}
		}
		for _, run := range r {
			groups = append(groups, strings.Join(run.faces, "/"))
		}
	}
	return strings.Join(groups, " "), err
}

func (im *importer) known(value string) (string, error) {
	if _, letters, labelled := strings.Cut(value, ": "); labelled { // a line of a printed layout
		value = letters
	}
	rows, err := im.runs(strings.TrimRight(value, " ?"), false)
	if err != nil || len(rows) == 0 {
		return "", err
	}
	r := rows[0].withTiles()
	if len(rows) > 1 || len(r) > 1 && len(r.faces()) > len(r) {
		return "", fmt.Errorf("cannot tell if %s is one block or several; "+
			"give each block a line, and write a tile as [Qu]", text.Quote(value))
	}
	return strings.Join(r.faces(), " "), nil
}

// letters refuses "A to Z" and, if they must be in order, "vowels", whose letters would make a rule that nobody meant.
func (im *importer) letters(value string, newPictures, inOrder bool) (string, error) {
	expanded, err := expandRanges(value)
	if err != nil {
		return "", err
	}
	rows, err := im.runs(expanded, newPictures)
	all := slices.Concat(rows...)
	hasSingle := slices.ContainsFunc(strings.FieldsFunc(value, isListPunctuation), func(s string) bool {
		return isSingle(s) && text.IsLetter(s)
	})
	for _, run := range all {
		if len(run.faces) < 2 || text.FirstNonLetter(run.typed) != "" {
			continue
		}
		standsOut := styleOf(run.typed) == lowerCase && styleOf(value) == mixedCase
		if hasSingle || standsOut || inOrder && !slices.IsSorted(text.AppendLetters[string](nil, run.typed)) {
			return "", fmt.Errorf(
				"cannot tell if %s is a word or letters; put spaces between letters, and write a range as A-Z",
				text.Quote(run.typed))
		}
	}
	return strings.Join(all.faces(), " "), err
}

// expandRanges writes out each A-Z. A dash that is in none is a face.
func expandRanges(value string) (expanded string, err error) {
	letters := 0
	expand := func(found string) string {
		m := letterRange().FindStringSubmatch(found)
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
	}
	// The hyphen of (teddy-bear) makes no range.
	end := 0
	for _, at := range append(namedPicture().FindAllStringIndex(value, -1), []int{len(value), len(value)}) {
		part := letterRange().ReplaceAllStringFunc(value[end:at[0]], expand)
		expanded += loneDash().ReplaceAllString(part, "$1[-]") + value[at[0]:at[1]]
		end = at[1]
	}
	return expanded, err
}

var (
	namedPicture = text.Pattern(`\(\pL{2,}[\pL -]*\)`)
	loneDash     = text.Pattern(`(^|[ ,])-`)
)
