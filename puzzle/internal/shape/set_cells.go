package shape

import (
	"math"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// In JSON and in a table, the structure says where each face ends.

// cellBlock reads a cell that is one block of several faces, or returns nil.
func (l lexer) cellBlock(cell string) []Face {
	if runs, _ := l.lex(cell); isBlock(runs) && len(facesOf(runs)) > 1 {
		return facesOf(runs)
	}
	return nil
}

// jsonBlocks reads an array or object of blocks, each a string or an array of faces, or the layout that --json prints.
func (l lexer) jsonBlocks(v value) (blocks []Block, _ error) {
	for _, m := range v.members {
		if m.key == "layouts" && len(m.members) == 1 {
			v = m.members[0]
		}
	}
	v = v.unwrapped()
	for _, m := range v.members {
		block, typed := Block{At: m.Place}, m.members
		if m.isScalar() {
			if block.Faces = l.cellBlock(m.Text); block.Faces == nil || m.kind != v.members[0].kind {
				return nil, doubt(m.Line, "if %s is a block; write each block as an array of faces")
			}
		} else if m.kind != jsonArray || !all(typed, value.isScalar) {
			return nil, m.Errorf("want JSON that is an array of blocks, each a string or an array of faces")
		}
		for _, cell := range typed {
			face, isFace := l.cellFace(cell.Text, anyLength)
			if !isFace {
				return nil, cell.Errorf("%s is not one face", text.Quote(cell.Text))
			}
			block.Faces = append(block.Faces, face)
		}
		blocks = append(blocks, block)
	}
	return blocks, nil
}

const anyLength = math.MaxInt

// cellFace reads a cell that is one face. A few letters are a tile, and none a blank.
func (l lexer) cellFace(cell string, longestTile int) (_ Face, isFace bool) {
	cell = strings.TrimSpace(cell)
	r := l.run(cell)
	switch sign, size := text.Sign(cell); {
	case cell == "":
		return nil, true
	case r.typed == cell && r.isFace():
		return r.faces[0], true
	case size == len(cell) && longestTile == anyLength: // in a table, - may be a blank
		return Face{sign}, true
	}
	return Face{cell}, text.FirstNonLetter(cell) == "" && text.Length(cell) <= longestTile
}

var (
	blockColumn = text.Pattern(`^(block|cube|die|dice|no|nr|number|name|colou?r|#|)$`)
	faceColumn  = text.Pattern(`^(side|face|letter|column|s|f|)$`)
)

// tableBlocks reads a table whose cells are faces. It returns nil for any other text.
func (l lexer) tableBlocks(lines []blockLine) (blocks []Block, _ error) {
	const longestTile = 2
	separator := separatorOf([]text.Line{lines[0].Line})
	if len(lines) < 2 || separator == 0 {
		return nil, nil
	}
	var rows [][]string
	width := 0
	for _, line := range lines {
		rows = append(rows, csvCells(strings.TrimPrefix(line.raw, "|"), separator))
		width = max(width, len(rows[len(rows)-1]))
	}
	if slices.ContainsFunc(rows, func(row []string) bool { return len(row) == 0 }) {
		return nil, nil
	}
	isLabelled, hasHeader := areNumbered(lines) && text.IsNumber(rows[0][0]), isHeader(rows[0])
	if hasHeader {
		isLabelled = blockColumn().MatchString(columnName(rows[0][0]))
		for i, name := range rows[0] {
			if (i > 0 || !isLabelled) && !faceColumn().MatchString(columnName(name)) {
				return nil, doubt(partOf(lines[0].Line, name),
					"what the column %s is; keep a row for each block, with its label and its faces")
			}
		}
		l.setAside(lines[0].Line)
		lines, rows = lines[1:], rows[1:]
	}
	for i, row := range rows {
		block := Block{At: lines[i].Place}
		// Only a separator shows an empty cell, so a short row without them has no blanks.
		shown := min(width, strings.Count(lines[i].raw, string(separator))+1)
		row = append(row, make([]string, max(0, shown-len(row)))...)
		if isLabelled {
			block.Number, row = row[0], row[1:]
		}
		for _, cell := range row {
			face, isFace := l.cellFace(cell, longestTile)
			switch {
			case hasHeader && len(row) == 1 && l.cellBlock(cell) != nil:
				block.Faces = l.cellBlock(cell)
			case isFace:
				block.Faces = append(block.Faces, face)
			case hasHeader:
				return nil, doubt(partOf(lines[i].Line, cell), "if %s is one face; write a tile as [Qu]")
			default:
				return nil, nil
			}
		}
		blocks = append(blocks, block)
	}
	if !hasHeader && !slices.ContainsFunc(slices.Concat(rows...), isSingle) {
		return nil, nil // BO,XK may be two blocks
	}
	return blocks, checkGaps(lines)
}

func isHeader(row []string) bool {
	return slices.ContainsFunc(row, func(cell string) bool {
		name := columnName(cell)
		return len(name) > 2 && (blockColumn().MatchString(name) || faceColumn().MatchString(name))
	})
}
