package main

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) useLaptop() { b.do(chromedp.EmulateViewport(1280, 800)) }

// wantInSight waits until the last such element is in the window, with nothing over its top or its foot.
func (b *tab) wantInSight(selector string) {
	b.Helper()
	const uncovered = `all(args[0]).slice(-1).some((e) => {
		const { x, width, top, bottom } = e.getBoundingClientRect();
		return [top + 2, bottom - 2].every((y) => e.contains(document.elementFromPoint(x + width / 2, y)));
	})`
	b.await("true", func() string { return selector + " in sight: " + b.eval(uncovered, selector) })
}

func (b *tab) wantFocus() {
	b.Helper()
	if b.eval(`document.activeElement !== document.body && document.activeElement.checkVisibility()`) != "true" {
		b.Error("the focus is lost")
	}
}

func TestALongListHidesNoVerdict(t *testing.T) {
	b := openTab(t, "#make")
	b.useLaptop()
	long := string(must(os.ReadFile("testdata/long-design.txt"))(t))
	b.fill("set", strings.Repeat("??????\n", 14))
	b.fill("puzzle", "omitt: X\n"+long)
	b.press("Find the blocks")
	b.see(status, "needs mending")
	b.wantInSight(status + " .verdict")

	b.fill("puzzle", long)
	b.press("Start afresh")
	b.see(status, "Best so far")
	b.wantInSight(status + " .progress button")
	b.eval("scrollBy(0, 500)")
	b.wantInSight(status + " .progress button")
	b.press("Stop")
	b.see(status, "You stopped it here")
	b.wantFocus()
	b.eval("scrollTo(0, 700)")
	b.wantInSight(status + " .notes")
}

func TestAStoppedSearchSaysSoOnAPhone(t *testing.T) {
	b := openTab(t, "#make")
	b.fill("puzzle", string(must(os.ReadFile("testdata/long-design.txt"))(t)))
	b.press("Find the blocks")
	b.see(status, "Best so far")
	b.wantInSight(status + " .progress button")
	b.press("Stop")
	b.see(status, "You stopped it here")
	b.wantInSight(status + " .notes")
}

func TestTheHintPanelHidesNeitherTheCellNorItsConclusion(t *testing.T) {
	b := openTab(t, toPlay(soda))
	b.do(chromedp.EmulateViewport(phoneWidth, 560))
	b.see(cells, "Z, block 4")
	for range 12 {
		before := b.see(cells, "")
		b.press("Next hint")
		b.await("true", func() string { return b.eval("args[0] !== args[1]", before, b.see(cells, "")) })
		b.see(advice+" strong", " block ")
		b.wantInSight(advice + " strong")
	}
	b.focus(cells)
	for range 23 {
		b.keys(kb.ArrowDown)
		b.wantInSight(cells + ":focus")
	}
}

func TestOneUndoTakesBackAPlacement(t *testing.T) {
	b := openTab(t, toPlay(soda))
	b.mark(" " + kb.ArrowDown + "  ")
	b.wantMarks("A, block 1: ruled out; B, block 1: placed")
	b.press("Undo")
	b.wantMarks("A, block 1: ruled out")
	b.press("Undo")
	b.wantMarks("")
}

func TestButtonsThatVanishPassTheFocusOn(t *testing.T) {
	b := openTab(t, "")
	b.press("One with a slip")
	b.press("Change GIRL to GIRD")
	b.see(status, "unique")
	b.wantFocus()
	b.press("Copy a link")
	b.press("✕")
	b.wantFocus()
	b.follow("#make?v=1&puzzle=Hi&set=H%3F")
	b.press("Start afresh")
	b.settle()
	b.wantFocus()
}

func TestASetKeepsItsOwnNumbers(t *testing.T) {
	b := openTab(t, "#spell")
	b.fill("set", "Die 0: A B\nDie 9: T ?")
	b.fill("word", "at")
	b.see(blocks, "Block 0: A used, B\nBlock 9: T used, blank")
	b.see(".word", "AT: A on block 0, T on block 9")
	b.follow("#make?v=1&puzzle=Cat&set=Die+4%3A+A+B%0ADie+9%3A+T+%3F")
	b.see(".word", "CAT: C on block 10, A on block 4, T on block 9")
	wantIn(t, b.download("Save the blocks", "set.txt"), "Block 4: A B\nBlock 9: T ?\nBlock 10: C ?\n")
}
