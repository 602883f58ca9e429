package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/paste"
	"github.com/blocksat/blocksat/internal/text"
)

// String returns the puzzle as a puzzle file, which [Parse] reads back.
func (p *Puzzle) String() string {
	var b strings.Builder
	line := func(key Key, value string) { writeLine(&b, key, value) }
	line(KeyTitle, quoteTitle(p.Title))
	if p.Blocks > 0 {
		line(KeyBlocks, strconv.Itoa(p.Blocks))
	}
	line(KeyFaces, text.Spaced(p.Faces))
	if p.Repeats {
		line(KeyRepeats, "yes")
	}
	line(KeyTiles, text.Spaced(p.Tiles))
	line(KeyAlphabet, text.Spaced(p.Alphabet))
	line(KeyOmit, text.Spaced(p.Omit))
	for _, face := range p.Turn {
		line(KeyTurn, text.Spaced(face))
	}
	for _, group := range p.Known {
		line(KeyKnown, text.Spaced(group))
	}
	for _, q := range p.Each {
		line(KeyEach, q.String())
	}
	for _, q := range p.Some {
		line(KeySome, q.String())
	}
	if p.Except > 0 {
		line(KeyExcept, strconv.Itoa(p.Except))
	}
	p.writeWords(&b, KeyWords, p.Words)
	p.writeWords(&b, KeyNot, p.Not)
	return b.String()
}

func writeLine(b *strings.Builder, key Key, value string) {
	if value != "" {
		fmt.Fprintf(b, "%s: %s\n", key, value)
	}
}

func quoteTitle(title string) string {
	isPlain := title == text.TrimCells(text.Printable(text.Clean(title)))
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
			if _, bulleted := text.CutMarker(item + " x"); bulleted || text.FirstNonLetter(item) != "" {
				item = `"` + item + `"`
			}
			items = append(items, item)
		}
		if paste.MayBeKey(strings.Join(items, " "), true) {
			items[0] = `"` + items[0] + `"`
		}
		lines = append(lines, strings.Join(items, " "))
	}
	return lines
}
