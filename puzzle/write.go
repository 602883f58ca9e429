package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle/internal/shape"
)

// String returns the puzzle as a puzzle file, which [Parse] reads back.
func (p *Puzzle) String() string {
	var b strings.Builder
	writeLine(&b, KeyTitle, quoteTitle(p.Title))
	if p.Blocks > 0 {
		writeLine(&b, KeyBlocks, strconv.Itoa(p.Blocks))
	}
	writeLine(&b, KeyFaces, text.Spaced(p.Faces))
	if p.Repeats {
		writeLine(&b, KeyRepeats, "yes")
	}
	p.writeRules(&b, text.Spaced)
	if p.Except > 0 {
		writeLine(&b, KeyExcept, strconv.Itoa(p.Except))
	}
	p.writeWords(&b, KeyWords, p.Words)
	p.writeWords(&b, KeyNot, p.Not)
	return b.String()
}

// writeRules writes those that a set's record has too. It has shown write the faces whose case a drawing goes by.
func (p *Puzzle) writeRules(b *strings.Builder, shown func([]Letter) string) {
	if p.FoldAccents {
		writeLine(b, KeyFoldAccents, "yes")
	}
	writeLine(b, KeyTiles, shown(p.Tiles))
	writeLine(b, KeyAlphabet, text.Spaced(p.Alphabet))
	writeLine(b, KeyOmit, text.Spaced(p.Omit))
	for _, face := range p.Turn {
		writeLine(b, KeyTurn, shown(face))
	}
	for _, group := range p.Known {
		writeLine(b, KeyKnown, text.Spaced(group))
	}
	for _, q := range p.Each {
		writeLine(b, KeyEach, q.String())
	}
	for _, q := range p.Some {
		writeLine(b, KeySome, q.String())
	}
}

func writeLine(b *strings.Builder, key Key, value string) {
	if value != "" {
		fmt.Fprintf(b, "%s: %s\n", key, value)
	}
}

func quoteTitle(title string) string {
	isPlain := title == shape.Unwrap(text.Printable(text.Clean(title)))
	if isPlain && !strings.ContainsAny(title, "#\n\\"+text.Quotes) {
		return title
	}
	return strings.NewReplacer(`\"`, `\x22`, "#", `\x23`).Replace(strconv.Quote(title))
}

func (p *Puzzle) writeWords(b *strings.Builder, key Key, words []Word) {
	if len(words) > 0 {
		fmt.Fprintf(b, "%s:\n%s\n", key, strings.Join(p.wordLines(words), "\n"))
	}
}

func (p *Puzzle) wordLines(words []Word) (lines []string) {
	const perLine = 4
	for chunk := range slices.Chunk(words, perLine) {
		var items []string
		for _, w := range chunk {
			clean, _ := withoutPunctuation(string(w), p.Tiles, " ")
			item := string(clean)
			if shape.NeedsQuotes(item) {
				item = `"` + item + `"`
			}
			items = append(items, item)
		}
		lines = append(lines, strings.Join(items, " "))
	}
	return lines
}
