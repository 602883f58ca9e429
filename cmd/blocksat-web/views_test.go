package main

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	status = "[data-part=status]"
	advice = "[data-part=advice]"
	blocks = "[data-part=result] .block"
	cells  = "[role=gridcell]"
)

func wantIn(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in %.500q", want, got)
		}
	}
}

func TestSolve(t *testing.T) {
	b := openTab(t, "")
	wantIn(t, b.see(status, "unique"), "It spells all 12 words, on 4 blocks.")
	b.see(blocks, "Block 1: B, F, I, O, U, W")
	b.see("[data-part=reading]", "12 words were read")
	wantIn(t, b.download("Save the blocks", "set.txt"), "Block 4: E G L P T Y\n")

	b.press("How it was solved")
	for _, backend := range []string{"gini", "gophersat", "direct"} {
		b.choose("backend", backend)
		b.see(".method dl", backend)
		b.see(blocks, "Block 1: B, F, I, O, U, W")
	}
	wantIn(t, b.download("Download the DIMACS file", "blocksat.cnf"), "\np cnf ")

	b.fill("puzzle", "omit: Q Z\nomitt: X\nwords: BAKE")
	b.see(status, "Line 2 needs mending")
	b.see("mark", "omitt: X\nUnknown key \"omitt\"; did you mean \"omit\"?")

	b.press("One with a slip")
	b.see(status, "GIRL may be a slip for GIRD")
	b.press("Change GIRL to GIRD")
	b.see(status, "unique")
}

func TestWorkItOut(t *testing.T) {
	b := openTab(t, "")
	b.press("Work it out")
	b.see(cells, "Y, block 4: open")
	b.wantNoAnswer()

	b.focus(cells)
	b.keys("3" + kb.ArrowDown + "3")
	b.press("Check my work")
	b.see(advice, "A on block 3 and B on block 3")
	b.see(cells, "B, block 3: placed, in doubt")
	b.press("Undo")
	b.press("Check my work")
	b.see(advice, "23 letters still to place")
	b.press("Nudge")
	b.see(advice, "Look at ")

	b.do(chromedp.Reload())
	b.see(cells, "A, block 3: placed")
	for !strings.Contains(b.see(advice, ""), "You have solved it") {
		before := b.see(cells, "")
		b.press("Next hint")
		b.settle()
		if b.see(cells, "") == before {
			b.see(advice, "You have solved it")
		}
	}
	b.see("[data-part=placed] .block", "Block 3: A, C, D, J, N, S")
}

func TestSpell(t *testing.T) {
	b := openTab(t, "#spell")
	b.see(status, "Yes, they spell BLOCKS")
	b.fill("set", "MOOOOO OOOOOO ABCDEF UVWXYZ")
	b.fill("word", "move")
	b.see(".word", "MOVE: M on block 1, O on block 2, V on block 4, E on block 3")
	b.fill("word", "code")
	b.see(status, "only block 3 has any of them")

	b.press("A whole dictionary")
	b.see(".chips", "move")
	b.attach("#spell-view [type=file]", []byte("cow\nmoo\nfarm\nzoo\n"), 0)
	b.see(status, "50.0% of the 4 in the list, on 4 blocks")
	if saved := b.download("Save them all", "words.txt"); saved != "cow\nzoo\n" {
		t.Errorf("the words are %q", saved)
	}

	b.press("Open a file")
	b.attach("#picker", []byte("\xff\xfe\xc4\x00B\x00\r\x00\n\x00C\x00"), 0) // UTF-16
	b.see("[name=set]", "ÄB\nC\n")
	b.press("Bring that back")
	b.see("[name=set]", "MOOOOO")
}

func TestMake(t *testing.T) {
	b := openTab(t, "#make")
	b.see(status, "which is optimal")
	b.fill("puzzle", "Hi Mo\nOh")
	b.fill("set", "H?\nOX\nI?")
	b.press("Find the blocks")
	b.see(status, "It spells both words, on 4 blocks.")
	b.see(blocks, "Block 2: O, X\n")
	b.see(blocks, "M new")
	b.see(".word", "HI MO: H on block 1, I on block 3, M on block 4, O on block 2")

	b.fill("size", "large")
	b.press("Download the PDF")
	b.see("[aria-invalid]", "large")
	b.fill("size", "2in")
	wantIn(t, b.download("Download the PDF", "blocks.pdf"), "%PDF-", "%%EOF")
	wantIn(t, b.download("Download the cut file", "cut-1.svg"), "<path")
	b.see("[data-part=download]", "To cut: 1 × M.")
}

func TestStopKeepsTheBestSoFar(t *testing.T) {
	b := openTab(t, "#make")
	b.fill("puzzle", string(must(os.ReadFile("testdata/long-design.txt"))(t)))
	b.press("Find the blocks")
	b.see(status, "Best so far")
	b.press("Stop")
	wantIn(t, b.see(status, "You stopped it here"), "It spells all ")
	kept := b.see(blocks, "Block 1")
	b.do(chromedp.Reload())
	b.see(blocks, kept)
	wantIn(t, b.download("Download the PDF", "blocks.pdf"), "%%EOF")
}

func TestSet(t *testing.T) {
	b := openTab(t, "#set")
	b.see(status, "Here is your puzzle")
	b.fill("number", "2")
	b.fill("include", "snow")
	b.fill("title", "Winter")
	b.press("Set the puzzles")
	b.see(status, "2 puzzles")
	wantIn(t, b.download("Download to print later", "puzzles.html"), "<title>Winter</title>", "SNOW")
	b.press("Print")
	b.await("SNOW", func() string { return b.eval(`all("#printer")[0]?.contentDocument.body?.textContent`) })

	b.playFirst()
	b.see("[name=puzzle]", "SNOW")
	b.press("Check my work")
	b.see(advice, "No mistake so far")
}
