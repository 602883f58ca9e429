package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle/internal/shape"
)

// block folds typed faces. With keepCase it remembers how the letters were typed.
func (rd *reader) block(typed []shape.Face, keepCase bool) (Block, error) {
	faces := make(Block, len(typed))
	for i, face := range typed {
		for _, letter := range face {
			l, err := rd.letter(letter, keepCase)
			if err != nil {
				return nil, err
			}
			faces[i] = append(faces[i], l)
		}
	}
	return faces, nil
}

// letter folds a typed letter, and lists it among the tiles if it is no plain one.
func (rd *reader) letter(typed string, keepCase bool) (Letter, error) {
	if typed == shape.Wild {
		return Wild, nil
	}
	l, p := Letter(text.Fold(typed)), rd.puzzle
	if _, known := p.typed[l]; !known && !l.isSymbol() && (keepCase || l.IsTile()) {
		p.typed[l] = typed
	}
	if l.needsNaming() && !slices.Contains(p.Tiles, l) {
		p.Tiles = append(p.Tiles, l)
	}
	return l, errors.Join(l.validate(), overLimit(len(p.Tiles), "tiles", MaxLetters))
}

func (rd *reader) readTiles(value string) error {
	typed, err := shape.Tiles(value)
	if err == nil {
		_, err = rd.block(typed, true)
	}
	return err
}

// addLetters forgets the case, which in an alphabet says nothing of the case to draw.
func (rd *reader) addLetters(list []Letter, value string, key Key) ([]Letter, error) {
	typed, err := rd.context().Letters(value, key == KeyAlphabet, key == KeyEach)
	if err != nil {
		return nil, err
	}
	faces, err := rd.block(typed, false)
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

func (rd *reader) addQuota(list []Quota, value string) (_ []Quota, err error) {
	bound, n, letters := shape.Quota(value)
	if bound == "" {
		return nil, errQuotaForm
	}
	q := Quota{Bound: Bound(bound)}
	q.N, _ = strconv.Atoi(n) // too large a number reads as the largest int
	if q.Letters, err = rd.addLetters(nil, letters, KeyEach); err != nil {
		return nil, err
	}
	return append(list, q), q.validate()
}

// readTurn has the letters' case decide that of a drawing: d turns into p.
func (rd *reader) readTurn(value string) error {
	typed, err := rd.context().Turn(value)
	if err != nil {
		return err
	}
	for _, letter := range slices.Concat(typed...) {
		delete(rd.puzzle.typed, Letter(text.Fold(letter)))
	}
	faces, err := rd.block(typed, true)
	rd.puzzle.Turn = append(rd.puzzle.Turn, faces...)
	return errors.Join(err, overLimit(len(rd.puzzle.Turn), "faces that turn", MaxLetters))
}

func (rd *reader) readKnown(value string) error {
	typed, err := rd.context().Known(value)
	if err != nil {
		return err
	}
	faces, err := rd.block(typed, true)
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
