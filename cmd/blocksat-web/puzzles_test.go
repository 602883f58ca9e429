package main

import (
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	library   = "My puzzles and sets"
	soda      = "omit: Q X\nwords: FROG SODA DENY VAIN RICH ZIPS JUMP TUBE MONK BLOC FLAW"
	sodaName  = "FROG, SODA, DENY, VAIN, RICH, ZIPS, JUMP, TUBE, …"
	bake      = "omit: Q Z\nwords: BAKE ONYX ECHO OVAL GIRD SMUG JUMP TORN LUCK VINY LUSH WRAP"
	bakeName  = "BAKE, ONYX, ECHO, OVAL, GIRD, SMUG, JUMP, TORN, …"
	downloads = "[data-part=download]"
)

func toPlay(puzzle string) string {
	return link("solve", url.Values{"puzzle": {puzzle}, "mode": {"play"}})
}

// reopen picks an entry from the list.
func (b *tab) reopen(name string) {
	b.Helper()
	b.press(library)
	b.press(name)
}

func (b *tab) reload() {
	b.Helper()
	b.do(chromedp.Reload())
}

// mark types into the grid, from its first cell.
func (b *tab) mark(keys string) {
	b.Helper()
	b.see(cells, "A, block 1")
	b.focus(cells)
	b.keys(keys)
}

func (b *tab) wantMarks(want string) {
	b.Helper()
	const marked = `all(args[0]).map((e) => e.ariaLabel).filter((label) => !label.endsWith("open")).join("; ")`
	b.await("<"+want+">", func() string { return "<" + b.eval(marked, cells) + ">" })
}

// playFirst waits for the last reply, which draws the puzzles anew and would take a button's focus.
func (b *tab) playFirst() {
	b.Helper()
	b.see("article", "Play it")
	b.settle()
	b.press("Play it")
}

func (b *tab) wantNoAnswer() {
	b.Helper()
	b.see(cells, "block 1")
	b.settle()
	if spoiler := b.eval("all(args[0]).length", blocks); spoiler != "0" {
		b.Errorf("%s blocks of the answer show", spoiler)
	}
}

func TestTwoTabsKeepEachOthersMarks(t *testing.T) {
	first := openTab(t, toPlay(bake))
	first.mark("3")
	second := first.another("")
	second.wantMarks("A, block 3: placed")
	second.mark(kb.ArrowDown + "1")
	first.wantMarks("A, block 3: placed; B, block 1: placed")

	second.fill("puzzle", soda)
	second.see(cells, "Z, block 1")
	second.wantMarks("")
	second.mark("2")
	first.press("Undo")
	first.reload()
	second.reload()
	first.wantMarks("A, block 3: placed")
	second.wantMarks("A, block 2: placed")

	second.reopen(bakeName)
	second.press("Show the answer")
	second.see(blocks, "Block 1")
	if mode := first.eval(`all(":checked")[0].value`); mode != "play" {
		t.Errorf("the first tab is turned to %q", mode)
	}
}

func TestMarksAndTheirUndoBelongToTheirPuzzle(t *testing.T) {
	b := openTab(t, toPlay(bake))
	b.mark("3" + kb.ArrowDown + "1")
	const both = "A, block 3: placed; B, block 1: placed"
	b.follow(toPlay(bake))
	b.wantMarks(both)
	b.fill("puzzle", soda)
	b.wantMarks("")
	b.fill("puzzle", bake)
	b.wantMarks(both)
	b.press("Two cubes")
	b.wantMarks("")
	b.reload()
	b.reopen(bakeName)
	b.wantMarks(both)
	b.press("Undo")
	b.wantMarks("A, block 3: placed")

	b.press("Set")
	b.playFirst()
	b.see("[name=puzzle]", "title:")
	b.wantMarks("")
	b.mark("2")
	b.press("Set")
	b.playFirst()
	b.settle()
	b.wantMarks("A, block 2: placed")
}

func TestAPlayerIsToldOfASlipAndKeepsTheMarks(t *testing.T) {
	b := openTab(t, toPlay(strings.Replace(bake, "SMUG", "SNUG", 1)))
	b.see(status, "SNUG may be SMUG")
	b.mark("3")
	b.press("Check my work")
	b.see(advice, "SNUG may be SMUG")
	b.press("Change SNUG to SMUG")
	b.see("[data-part=reading]", "SMUG")
	b.press("Carry 1 mark over")
	b.wantMarks("A, block 3: placed")
	b.wantFocus()
	b.wantNoAnswer()
}

func TestMarksGoByWordsAndRulesNotByProse(t *testing.T) {
	intro := "title: " + strings.Repeat("Each block has six letters and no letter is on two of them ", 3) + "\n"
	b := openTab(t, toPlay(intro+bake))
	b.mark("3")
	b.fill("puzzle", intro+soda)
	b.see(cells, "Z, block 1")
	b.wantMarks("")
	b.see("[data-part=carry]", "Carry 1 mark over")
	b.fill("puzzle", "# Again\nomit: Z Q\nblocks: 4\nwords: wrap lush viny luck torn jump smug gird oval echo onyx bake")
	b.wantMarks("A, block 3: placed")
	b.wantList("1 letter placed")
}

func TestTypingLosesNoMarks(t *testing.T) {
	const short = "faces: 2\nwords: AB CB AD"
	b := openTab(t, toPlay(short))
	b.mark("1" + kb.ArrowDown + "2")
	const both = "A, block 1: placed; B, block 2: placed"
	b.focus("[name=puzzle]")
	b.keys(kb.ArrowRight + "D") // a word that has no grid
	b.see(status, "ADD")
	b.keys(kb.Backspace)
	b.settle()
	b.wantMarks(both)
	b.keys(strings.Repeat(kb.Backspace, len(short)))
	b.see(status, "Type or paste")
	b.keys("AB CD")
	b.see("[data-part=reading]", "2 words")
	b.wantList("AB, CB, AD")
	b.reopen("AB, CB, AD")
	b.wantMarks(both)
}

func TestTheGridStaysStillWhenAPressClosesAHint(t *testing.T) {
	b := openTab(t, toPlay(soda))
	for _, window := range [][2]int64{{phoneWidth, 560}, {1280, 800}} {
		b.do(chromedp.EmulateViewport(window[0], window[1]))
		b.see(cells, "Z, block 4")
		b.press("Start again")
		b.press("Nudge")
		b.see(advice, "A nudge")
		b.eval(`scrollBy(0, all(args[0]).at(-1).getBoundingClientRect().y - 99)`, cells)
		b.wantInSight(cells)
		at := func(axis string) float64 {
			return must(strconv.ParseFloat(b.eval(`all(args[0]).at(-1).getBoundingClientRect()[args[1]]`, cells, axis), 64))(t)
		}
		click := chromedp.MouseClickXY(at("x")+9, at("y")+9)
		b.do(click)
		b.see(cells, "Z, block 4: ruled out")
		b.do(click)
		b.see(cells, "Z, block 4: placed")
	}
}
