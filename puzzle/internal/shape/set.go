package shape

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// MaxBlocks is the most blocks of a set.
const MaxBlocks = 1024

// An array of the most blocks, each with many faces, is shorter than this.
const mostLineBytes = 1 << 18

// A Block is one of a set.
type Block struct {
	At     text.Place
	Number string // of its label, if that has one
	Faces  []Face
}

// Set reads the lines of a set file that are no rules. The outer separator parts the blocks, and the inner their faces.
func (c Context) Set(lines []text.Line) ([]Block, error) {
	l, in := lexer{c, true}, Of(lines)
	if v, valid, _ := readJSON(in, in.head()); valid {
		return l.jsonBlocks(v)
	}
	found, err := l.blockLines(lines)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	if blocks, err := l.tableBlocks(found); blocks != nil || err != nil {
		return blocks, err
	}
	if found, err = l.cutLabels(found); err != nil {
		return nil, err
	}
	var blocks []Block
	for _, line := range found {
		more, err := l.lineBlocks(line, found)
		if err != nil {
			return nil, err
		}
		for _, faces := range more {
			blocks = append(blocks, Block{line.Place, line.number, faces})
		}
	}
	return blocks, nil
}

// jsonBlocks reads an array or object of blocks, each a string or an array of faces, or the layout that --json prints.
func (l lexer) jsonBlocks(v value) (blocks []Block, _ error) {
	if at := slices.IndexFunc(v.members, func(m value) bool { return m.key == "layouts" && len(m.members) == 1 }); at >= 0 {
		v = v.members[at].members[0]
	}
	v = v.unwrapped()
	for _, m := range v.members {
		block, typed := Block{At: m.Place}, m.members
		if m.isScalar() {
			runs, _ := l.lex(m.Text)
			if block.Faces = facesOf(runs); len(block.Faces) < 2 || !isBlock(runs) || m.kind != v.members[0].kind {
				return nil, doubt(m.Line, "if %s is a block; write each block as an array of faces")
			}
		} else if m.kind != jsonArray || !all(typed, value.isScalar) {
			return nil, m.Errorf("want JSON that is an array of blocks, each a string or an array of faces")
		}
		for _, cell := range typed {
			face, isFace := l.cellFace(cell.Text, len(cell.Text))
			if !isFace {
				return nil, cell.Errorf("%s is not one face", text.Quote(cell.Text))
			}
			block.Faces = append(block.Faces, face)
		}
		blocks = append(blocks, block)
	}
	return blocks, nil
}

// cellFace reads a cell that is one face. A few letters are a tile, and none a blank.
func (l lexer) cellFace(cell string, longestTile int) (_ Face, isFace bool) {
	cell = strings.TrimSpace(cell)
	r := l.run(cell)
	switch sign, size := text.Sign(cell); {
	case cell == "":
		return nil, true
	case r.typed == cell && r.isFace():
		return r.faces[0], true
	case size == len(cell):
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
	isLabelled := areNumbered(lines) && len(rows[0]) > 0 && text.IsNumber(rows[0][0])
	hasHeader := isHeader(rows[0])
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
		if len(row) == 0 {
			return nil, nil
		}
		// Only a separator shows an empty cell, so a short row without them has no blanks.
		row = append(row, make([]string, max(0, min(width, strings.Count(lines[i].raw, string(separator))+1)-len(row)))...)
		if isLabelled {
			block.Number, row = row[0], row[1:]
		}
		for _, cell := range row {
			face, isFace := l.cellFace(cell, longestTile)
			switch {
			case isFace:
				block.Faces = append(block.Faces, face)
			case hasHeader:
				return nil, doubt(partOf(lines[i].Line, cell), "if %s is one face; give each face a cell, or write [Qu]")
			default:
				return nil, nil
			}
		}
		blocks = append(blocks, block)
	}
	if !hasHeader && !slices.ContainsFunc(slices.Concat(rows...), func(cell string) bool { return text.Length(cell) == 1 }) {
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

// lineBlocks reads one of a set's lines.
func (l lexer) lineBlocks(line blockLine, lines []blockLine) (blocks [][]Face, _ error) {
	const longestTile = 3
	runs, err := l.lex(conjunction().ReplaceAllString(line.Text, ", "))
	if err != nil {
		return nil, line.Errorf("%w", err)
	} else if runs == nil {
		return [][]Face{nil}, nil
	}
	if err := l.checkLine(runs, line, lines); err != nil {
		return nil, err
	}
	found, outer := parts(runs)
	for _, part := range found {
		blocks = append(blocks, facesOf(part))
	}
	isOnly, isFlat := len(lines) == 1 && !line.labelled, len(found) == len(runs)
	isEven := all(blocks, func(faces []Face) bool { return len(faces) == len(blocks[0]) })
	isGrid := !isWorded(line.Text) && isOneLength(wordsOf([]text.Line{line.Line, lines[len(lines)-1].Line}))
	switch {
	case isBlock(runs) && (!isOnly || len(runs) == 1 || outer == byDash):
		return [][]Face{facesOf(runs)}, nil
	case line.labelled || !all(found, isBlock):
	case outer == byBrackets, !isFlat && (isEven || outer == bySemicolon):
		return blocks, nil
	case isFlat && isOnly && all(withTiles(runs), run.isFace) && (outer != bySpace || !all(runs, run.isFace)):
		return nil, doubt(line.Line, "if %s is one block or several; for one, put Block: before it")
	case isFlat && isOnly && (all(runs, run.isFace) || !slices.ContainsFunc(runs, run.isPicture)),
		isFlat && isEven && len(blocks[0]) > longestTile && isGrid:
		return blocks, nil
	}
	return nil, doubt(line.Line, "how %s parts into blocks and faces; give each block a line, "+
		"with no points, copies or remarks, and write a tile as [Qu]")
}

var (
	slashedLetters = text.Pattern(`^[\pL\pN](/[\pL\pN])+$`)
	allInBrackets  = text.Pattern(`^(\[\p{Lu}{2,}\]|\(\p{Ll}+\)|[ ,])+$`)
)

// checkLine asks about slashes, brackets and words that may be read in two ways. What blocksat writes has none.
func (l lexer) checkLine(runs []run, line blockLine, lines []blockLine) error {
	const mostTurns = 4 // b, d, p and q
	isSlashed := func(b blockLine) bool { return slashedLetters().MatchString(b.Text) }
	isInBrackets := func(b blockLine) bool { return !b.labelled && allInBrackets().MatchString(b.Text) }
	isWorded := func(b blockLine) bool { return isWorded(b.Text) }
	isBareRun := !line.labelled && len(runs) == 1 && !runs[0].isFace()
	switch {
	case isSlashed(line) && (len(runs[0].faces[0]) > mostTurns || all(lines, isSlashed)),
		isBareRun && len(lines) == 1 && strings.Contains(line.Text, "/"):
		return doubt(line.Line, "if the / of %s separates; put spaces between faces, or a lone face in brackets: (6/9)")
	case all(lines, isInBrackets) && !l.isNamed(text.Fold(runs[0].faces[0][0])):
		return doubt(partOf(line.Line, runs[0].typed), "if %s is a block or one face; give each block a label")
	case isBareRun && text.IsWord(line.Text) && isWorded(line) && !all(lines, isWorded):
		return doubt(line.Line, "if %s is a block", comment(line.Line, "a title"))
	}
	return nil
}
