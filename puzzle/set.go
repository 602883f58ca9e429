package puzzle

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle/internal/shape"
)

// A Set is blocks that someone has, as a set file describes them.
type Set struct {
	Source  string // what errors call it
	Layout  Layout
	Numbers Numbering // of its labels; nil unless every block has one
	// Record has the rules and the words that the set was made for. It may be nil.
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
	rd := newReader(&Puzzle{Repeats: true}) // as in a design whose record does not say
	if rules != nil {
		rd.puzzle.Turn, rd.puzzle.Tiles = slices.Clone(rules.Turn), slices.Clone(rules.Tiles)
	}
	set := Set{Source: name, Record: rd.puzzle}
	lines, err := shape.ReadLines(name, r)
	if err == nil {
		err = rd.readSet(&set, lines)
	}
	if err != nil {
		return Set{}, asked(err)
	}
	rd.tell(opts.Note)
	return set, nil
}

func (rd *reader) readSet(set *Set, lines []text.Line) error {
	var record []section
	var others []text.Line
	for _, line := range lines {
		name, value := shape.CutKey(line.Text)
		switch key, part := Key(name), set.Look.parts()[Key(name)]; {
		case value == "" || key == KeyBlocks: // a heading or a label
			others = append(others, line)
		case part != nil:
			*part = value
		case slices.Contains(shape.Keys, name):
			own := shape.Section{Key: name, At: line.Place, Lines: []text.Line{{Place: line.Place, Text: value}}}
			record = append(record, section{Section: own, into: key})
		default:
			if err := shape.Misspelt(line, name, []string{"turn", "tiles"}); err != nil && name[0] == 't' {
				return err
			}
			others = append(others, line)
		}
	}
	if err := rd.readRules(record); err != nil {
		return err
	}
	blocks, err := rd.context().Set(others)
	if err == nil && len(blocks) == 0 {
		err = text.Place{Source: set.Source, Line: 1}.Errorf("the set has no blocks")
	}
	if err == nil {
		err = rd.addBlocks(set, blocks)
	}
	if err != nil {
		return err
	}
	if err := set.Layout.Validate(); err != nil {
		return text.Place{Source: set.Source}.Errorf("%w", err)
	}
	set.Layout = set.Layout.turned(newTurning(rd.puzzle.Turn))
	return rd.readLists(record)
}

func (rd *reader) addBlocks(set *Set, blocks []shape.Block) error {
	labelled := map[int]int{} // the line of each number
	for _, typed := range blocks {
		block, err := rd.block(typed.Faces, false)
		if err == nil {
			err = overLimit(len(set.Layout)+1, "blocks", MaxSetBlocks)
		}
		if err != nil {
			return typed.At.Errorf("%w", err)
		}
		set.Layout = append(set.Layout, block)
		if n, err := strconv.ParseInt(typed.Number, 10, 24); err == nil {
			if earlier, again := labelled[int(n)]; again {
				return typed.At.Errorf("block %d is also on line %d; a set file holds one layout", n, earlier)
			}
			labelled[int(n)] = typed.At.Line
			set.Numbers = append(set.Numbers, int(n))
		}
	}
	if len(set.Numbers) < len(set.Layout) {
		set.Numbers = nil
	}
	return nil
}
