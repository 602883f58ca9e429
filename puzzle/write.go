package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// String returns the puzzle as a puzzle file, which [Parse] reads back.
func (p *Puzzle) String() string {
	var b strings.Builder
	line := func(key Key, value string) {
		if value != "" {
			fmt.Fprintf(&b, "%s: %s\n", key, value)
		}
	}
	title := p.Title
	isPlain := title == text.TrimCells(text.Printable(text.Clean(title)))
	if !isPlain || strings.ContainsAny(title, "#\n\\"+text.Quotes) {
		title = strings.NewReplacer(`\"`, `\x22`, "#", `\x23`).Replace(strconv.Quote(title))
	}
	line(KeyTitle, title)
	if p.Blocks > 0 {
		line(KeyBlocks, strconv.Itoa(p.Blocks))
	}
	line(KeyFaces, text.Spaced(p.Faces))
	if p.Repeats {
		line(KeyRepeats, "yes")
	}
	// Reading declares the signs and pictures first.
	plainTiles := slices.DeleteFunc(slices.Clone(p.Tiles), Letter.isSymbol)
	line(KeyTiles, text.Spaced(append(symbolsOf(slices.Clone(p.Tiles)), plainTiles...)))
	line(KeyAlphabet, listLetters(p.Alphabet, ","))
	line(KeyOmit, listLetters(p.Omit, ","))
	for _, face := range p.Turn {
		line(KeyTurn, listLetters(face, "/"))
	}
	for _, group := range p.Known {
		line(KeyKnown, listLetters(group, ","))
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

// listLetters separates by spaces, unless a first letter such as ● would then read as a bullet.
func listLetters(letters []Letter, otherSeparator string) string {
	if _, bulleted := text.CutMarker(text.Spaced(letters)); bulleted {
		return strings.Join(text.Strings(letters), otherSeparator)
	}
	return text.Spaced(letters)
}

func (p *Puzzle) writeWords(b *strings.Builder, key Key, words []Word) {
	const perLine = 4
	if len(words) == 0 {
		return
	}
	fmt.Fprintf(b, "%s:", key)
	for i, w := range words {
		clean, _ := withoutPunctuation(string(w), p.Tiles, " ")
		s := string(clean)
		_, bulleted := text.CutMarker(s + " x")
		if bulleted || text.FirstNonLetter(s) != "" || mayHaveLostColon(strings.ToLower(s)) {
			s = `"` + s + `"`
		}
		if i%perLine == 0 {
			b.WriteString("\n" + s)
		} else {
			b.WriteString(" " + s)
		}
	}
	b.WriteString("\n")
}
