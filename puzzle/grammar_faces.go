package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// faces reads the faces of a rule, none of which is wild.
func (rd *reader) faces(value string, keepCase bool) (Block, error) {
	faces, err := rd.block(value, keepCase)
	if slices.ContainsFunc(faces, Face.IsWild) {
		return nil, errors.New("only a set can have *, the face for any letter; for the sign, write [*]")
	}
	return faces, err
}

// block reads "A [Qu] 6/9 (heart) ? *". With keepCase it remembers how the letters were typed.
func (rd *reader) block(value string, keepCase bool) (faces Block, _ error) {
	turns := false
	for rest := value; rest != ""; {
		typed, size := cutLetter(rest)
		switch {
		case size == 0 && strings.ContainsAny(rest[:1], " ,()"):
			size = 1
		case rest[0] == '?' && !turns:
			faces, size = append(faces, nil), 1
		case rest[0] == '*' && !turns:
			faces, size = append(faces, Face{Wild}), 1
		case rest[0] == '/' && len(faces) > 0 && faces[len(faces)-1] != nil && !faces[len(faces)-1].IsWild():
			size = 1
		case size == 0:
			return nil, notALetter(text.First(rest), value)
		default:
			l, err := rd.letter(typed, keepCase)
			if err != nil {
				return nil, err
			}
			if !turns {
				faces = append(faces, nil)
			}
			faces[len(faces)-1] = append(faces[len(faces)-1], l)
		}
		turns, rest = rest[0] == '/', rest[size:]
	}
	return faces, nil
}

// cutLetter returns the letter, tile, sign or picture that s starts with, and its size in s, or 0.
func cutLetter(s string) (typed string, size int) {
	if typed, size = text.Bracketed(s); size > 0 {
		return typed, size
	}
	if typed, size = text.Picture(s); size > 0 {
		return typed, size
	}
	if typed = text.First(s); text.IsLetter(s) || Letter(typed).isSign() && !Letter(typed).isBusySign() {
		return typed, len(typed)
	}
	return "", 0
}

func notALetter(bad, in string) error {
	return fmt.Errorf("%s in %s is not a letter", text.Quote(bad), text.Quote(in))
}

// letter folds a typed letter, and lists it among the tiles if it is no plain one.
func (rd *reader) letter(typed string, keepCase bool) (Letter, error) {
	l, p := Letter(text.Fold(typed)), rd.puzzle
	if _, known := p.typed[l]; !known && !l.isSymbol() && (keepCase || l.IsTile()) {
		p.typed[l] = typed
	}
	if l.needsNaming() && !slices.Contains(p.Tiles, l) {
		p.Tiles = append(p.Tiles, l)
	}
	return l, errors.Join(l.validate(), overLimit(len(p.Tiles), "tiles", MaxLetters))
}

// addLetters forgets the case, which in an alphabet says nothing of the case to draw.
func (rd *reader) addLetters(list []Letter, value string) ([]Letter, error) {
	faces, err := rd.faces(value, false)
	for _, l := range slices.Concat(faces...) {
		if !slices.Contains(list, l) {
			list = append(list, l)
		}
		if err := overLimit(len(list), "different letters", MaxLetters); err != nil {
			return nil, err
		}
	}
	return list, err
}

// readTurn reads "6 9", or several faces as "6/9 n/u". Their case decides that of a drawing: d turns into p.
func (rd *reader) readTurn(value string) error {
	faces, err := rd.faces(value, false)
	if err != nil {
		return err
	}
	for _, l := range slices.Concat(faces...) {
		delete(rd.puzzle.typed, l)
	}
	_, _ = rd.faces(value, true) // it has just been read
	isShort := func(f Face) bool { return len(f) < 2 }
	if !slices.ContainsFunc(faces, func(f Face) bool { return !isShort(f) }) {
		faces = Block{slices.Concat(faces...)}
	}
	if slices.ContainsFunc(faces, isShort) {
		return errors.New("want the letters that one face can show, such as 6 9, or several such as 6/9 n/u")
	}
	rd.puzzle.Turn = append(rd.puzzle.Turn, faces...)
	return overLimit(len(rd.puzzle.Turn), "faces that turn", MaxLetters)
}

func (rd *reader) readKnown(value string) error {
	faces, err := rd.faces(value, true)
	var group []Letter
	for _, face := range slices.DeleteFunc(faces, func(f Face) bool { return f == nil }) {
		if slices.Contains(group, face[0]) {
			return fmt.Errorf("%s is there twice; name each letter of the block once", face[0])
		}
		if len(face) > 1 {
			rd.puzzle.Turn = append(rd.puzzle.Turn, face)
		}
		group = append(group, face[0])
	}
	if group != nil {
		rd.puzzle.Known = append(rd.puzzle.Known, group)
	}
	return errors.Join(err, overLimit(len(rd.puzzle.Known), "known blocks", MaxSetBlocks))
}
