package puzzle

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/paste"
	"github.com/blocksat/blocksat/internal/text"
)

// A Set is blocks that someone has, as a set file describes them.
type Set struct {
	Source  string // what errors call it
	Layout  Layout
	Numbers Numbering // of its labels; nil unless every block has one
	// Record has the title, faces, tiles, turns, words and "not" words that the set was made for. It may be nil.
	Record *Puzzle
	Look   Look
}

// A Numbering lists the number that a reader has for each block. Past its end it counts on, so nil counts from 0.
type Numbering = text.Numbering

// A Sentence is a reason or a step that may name blocks. Its method For words it with a [Numbering];
// as a string or an error it counts from 0.
type Sentence = text.Sentence

// ParseLayout is [ReadSet] for the blocks in a string, such as "BO XK DQ".
func ParseLayout(s string, rules *Puzzle) (Layout, error) {
	set, err := ReadSet("set", strings.NewReader(s), rules, ReadOptions{})
	return set.Layout, err
}

// ReadSet reads a set of blocks: what [Layout.String] writes, or loose text such as "ABC DEF", "Die 1: A, B, C"
// or a pasted array. The Turn and Tiles of rules, which may be nil, apply to it. Errors are as for [Read].
func ReadSet(name string, r io.Reader, rules *Puzzle, opts ReadOptions) (Set, error) {
	rd := newReader(opts)
	if rules != nil {
		rd.puzzle.Turn, rd.puzzle.Tiles = slices.Clone(rules.Turn), slices.Clone(rules.Tiles)
	}
	file, err := text.ReadFile(name, r)
	if err == nil && !opts.Exact {
		file, err = paste.Set(file, rd.importOptions())
	}
	if err != nil {
		return Set{}, err
	}
	set := Set{Source: name, Record: rd.puzzle}
	labelled := map[int]int{} // the line of each number
	for key, line := range statements(file) {
		label, isBlock := strings.CutPrefix(string(key), "Block")
		if !isBlock {
			if part := set.Look.parts()[key]; part != nil {
				*part = line.Text
			} else if !key.isList() {
				if err := rd.readRule(key, line, true); err != nil {
					return Set{}, err
				}
			}
			continue
		}
		block, err := rd.block(line.Text, false)
		if err == nil {
			err = overLimit(len(set.Layout)+1, "blocks", MaxSetBlocks)
		}
		if err != nil {
			return Set{}, line.Errorf("%w", err)
		}
		set.Layout = append(set.Layout, block)
		if n, err := strconv.ParseInt(strings.TrimSpace(label), 10, 24); err == nil {
			if earlier, again := labelled[int(n)]; again {
				return Set{}, line.Errorf("block %d is also on line %d; a set file holds one layout", n, earlier)
			}
			labelled[int(n)] = line.Line
			set.Numbers = append(set.Numbers, int(n))
		}
	}
	if len(set.Numbers) < len(set.Layout) {
		set.Numbers = nil
	}
	if err := set.Layout.Validate(); err != nil {
		return Set{}, text.Place{Source: name}.Errorf("%w", err)
	}
	set.Layout, rd.named = set.Layout.turned(newTurning(rd.puzzle.Turn)), rd.puzzle.Tiles
	return set, rd.parse(source{File: file}, Key.isList)
}
