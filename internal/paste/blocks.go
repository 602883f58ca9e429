package paste

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// blocksOf returns the faces of each block on one of a set's lines.
func (im *importer) blocksOf(line blockLine, all []blockLine) (blocks [][]string, _ error) {
	typed := line.Text
	if strings.Contains(typed, ",") || !strings.Contains(typed, "(") && styleOf(typed) == mixedCase {
		typed = conjunction().ReplaceAllString(typed, ", ")
	}
	if strings.Contains(typed, ", ") && strings.Contains(typed, " & ") && !im.isNamed("&") &&
		im.choose("&", line.Place, `if & is a face or means "and"`, "& is a face", `& means "and"`) == 1 {
		typed = strings.ReplaceAll(typed, " & ", ", ")
	}
	nodes, err := lexer{im.Named, im.hasPictures(line, all)}.lex(im.settleSlashes(line, typed, all))
	if err != nil {
		return nil, err
	}
	if err := checkBrackets(nodes); err != nil {
		return nil, err
	}
	rows := rowsOf(nodes)
	if len(rows) == 1 && len(all) == 1 && !line.labelled {
		return im.onlyRow(line, rows[0]), nil
	}
	for _, r := range rows {
		blocks = append(blocks, im.rowBlocks(line, r.withTiles())...)
	}
	if len(rows) < 2 {
		return blocks, nil
	}
	// Only brackets and semicolons part blocks so plainly that these may differ in size.
	isEven := !slices.ContainsFunc(blocks, func(b []string) bool { return len(b) != len(blocks[0]) })
	isPlain := slices.ContainsFunc(nodes, func(n node) bool { return n.members != nil || n.before == semicolon })
	if (line.labelled || !isEven && !isPlain) && im.choose("parts", line.Place,
		"if "+text.Quote(line.Text)+" is one block or several", "it is one block", "it is several blocks") == 0 {
		return [][]string{slices.Concat(blocks...)}, nil
	}
	return blocks, nil
}

// hasPictures tells the (moon) of "C A T (moon)" from the first block of "(cat) (dog)".
func (im *importer) hasPictures(line blockLine, all []blockLine) bool {
	hasBareLetters := func(b blockLine) bool { return text.Length(namedPicture().ReplaceAllString(b.Text, "")) > 0 }
	name := namedPicture().FindString(line.Text)
	picture, _ := text.Picture(name)
	switch {
	case picture == "" || !text.HasSmallLetter(name) || im.isNamed(picture):
		return true
	case !line.labelled && !slices.ContainsFunc(all, hasBareLetters):
		return im.choose("picture", line.Place, "if "+text.Quote(name)+" is a block or a picture",
			"it is a block", "it is a picture") == 1
	case !line.labelled:
		im.note(line.Place, "%s is read as a picture, on one face", name)
	}
	return true
}

var slashedLetters = text.Pattern(`^[\pL\pN](/[\pL\pN])+$`)

// settleSlashes returns a line with spaces for its slashes if they part faces or blocks, and do not turn a face.
func (im *importer) settleSlashes(line blockLine, typed string, all []blockLine) string {
	const mostTurns = 4 // b, d, p and q
	if !strings.Contains(typed, "/") || strings.ContainsAny(typed, separators+text.Opening) {
		return typed
	}
	allSlashed := !slices.ContainsFunc(all, func(b blockLine) bool { return !slashedLetters().MatchString(b.Text) })
	isLong := slashedLetters().MatchString(typed) && strings.Count(typed, "/") >= mostTurns
	isDoubtful := allSlashed || len(all) == 1 && !line.labelled
	if isLong || isDoubtful && im.choose("/", line.Place, "if the / of "+text.Quote(typed)+" separates or turns",
		"/ separates", "/ joins the letters of a face that turns") == 0 {
		return strings.ReplaceAll(typed, "/", " ")
	}
	return typed
}

// checkBrackets refuses brackets among a block's faces that are neither a picture nor a turn.
func checkBrackets(nodes []node) error {
	isBare := func(n node) bool { return n.members == nil && n.typed[0] != '[' }
	for _, n := range nodes {
		if n.members != nil && strings.ContainsAny(n.typed[:1], text.Opening) && slices.ContainsFunc(nodes, isBare) {
			return fmt.Errorf("cannot tell if %s is copies, a face or a block; write each block on a line of its own, "+
				"a face that turns as 6/9, a tile as [Qu] and a picture as (heart)", text.Quote(n.typed))
		}
		if err := checkBrackets(n.members); err != nil {
			return err
		}
	}
	return nil
}

// onlyRow reads a set with one kind of separator, which so parts its blocks. Single faces may yet be one block.
func (im *importer) onlyRow(line blockLine, r row) (blocks [][]string) {
	tiled := r.withTiles()
	hasSingle := slices.ContainsFunc(r, func(run node) bool { return len(run.faces) == 1 })
	allSingle := len(r) > 1 && hasSingle && len(tiled.faces()) == len(r)
	mayBeOne := allSingle && (r[1].before != space || len(r.faces()) > len(r))
	doubt := "if " + text.Quote(line.Text) + " is one block or several"
	if mayBeOne && (r[1].before == dash ||
		im.choose("single", line.Place, doubt, "it is one block", "each is a block with one face") == 0) {
		return [][]string{tiled.faces()}
	}
	if allSingle && line.Place.Line > 0 && r[1].before == space {
		im.note(line.Place, `spaces part the blocks, so each has one face; for one block, put "Block:" before them`)
	}
	for i, run := range r {
		if !hasSingle {
			tiled[i] = row{run}.withTiles()[0]
		}
		blocks = append(blocks, im.rowBlocks(line, tiled[i:i+1])...)
	}
	return blocks
}

var capitalsInBrackets = text.Pattern(`^\[\p{Lu}{2,}\]$`)

// rowBlocks reads one of several rows, which is a block unless it has long runs.
func (im *importer) rowBlocks(line blockLine, r row) (blocks [][]string) {
	const longestTile = 3
	if typed := r[0].typed; len(r) == 1 && !line.labelled && capitalsInBrackets().MatchString(typed) &&
		im.choose("[]", line.Place, "if "+typed+" is a block or a tile", "it is a block", "it is a tile") == 0 {
		return [][]string{slices.Collect(text.Characters(strings.Trim(typed, "[]")))}
	}
	long := slices.IndexFunc(r, func(run node) bool { return len(run.faces) > 1 })
	if len(r) == 1 || long < 0 {
		return [][]string{r.faces()}
	}
	var tiles []string
	for _, run := range r {
		blocks = append(blocks, run.faces)
		if len(run.faces) > 1 && text.FirstNonLetter(run.typed) == "" {
			tiles = append(tiles, "["+run.typed+"]")
		} else {
			tiles = append(tiles, run.faces...)
		}
	}
	size := len(r[0].faces)
	isEven := count(r, func(run node) bool { return len(run.faces) == size }) == len(r)
	if !line.labelled && size > longestTile && isEven {
		return blocks
	}
	readings := [][][]string{{tiles}, {r.faces()}, blocks}
	doubt := "if " + text.Quote(r[long].typed) + " is a tile, several faces or a block"
	return readings[im.choose("runs", line.Place, doubt, "it is a tile", "it is several faces", "it is a block")]
}
