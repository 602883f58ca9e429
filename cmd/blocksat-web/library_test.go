package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"golang.org/x/image/font/gofont/gomono"
)

const listed = "#entries > .docs > li"

// rows returns the entries that are not deleted, as they read.
func (b *tab) rows() []string {
	b.Helper()
	b.press(library)
	b.await("true", func() string { return b.eval(`all("#entries > .docs").length > 0`) })
	rows := b.eval(`all(args[0]).map((e) => e.querySelector(".tools > div").innerText).join("\t")`, listed)
	b.press(library)
	b.await("true", func() string { return b.eval(`all("#entries > .docs").length === 0`) })
	return strings.FieldsFunc(rows, func(r rune) bool { return r == '\t' })
}

// wantList waits until the list has just one row for each text, in any order.
func (b *tab) wantList(wants ...string) {
	b.Helper()
	b.await("as wanted", func() string {
		rows := b.rows()
		all := strings.Join(rows, "\n")
		if len(rows) != len(wants) || slices.ContainsFunc(wants, func(w string) bool { return !strings.Contains(all, w) }) {
			return all
		}
		return "as wanted"
	})
}

func (b *tab) saveWork() string {
	b.Helper()
	b.press(library)
	defer b.press(library)
	return b.download("Save all my work", "blocksat-work.json")
}

func (b *tab) openWork(file, said string) {
	b.Helper()
	b.press(library)
	b.press("Open saved work")
	b.attach("#picker", []byte(file), 0)
	b.see("#notice", said)
	b.press(library)
}

func TestTypingLinksAndExamplesLeaveNothingInTheList(t *testing.T) {
	b := openTab(t, toPlay(soda))
	b.fill("puzzle", "AB")
	b.keys(" CD")
	b.press("Two cubes")
	b.press("Bring that back")
	b.see("[name=puzzle]", "AB CD")
	b.follow("#make?v=1&puzzle=Hi")
	b.follow("#set?v=1&seed=3")
	b.follow("#spell?v=1&set=AB%0ACD")
	b.wantList()
	b.press(library)
	b.see("#nothing:not([hidden])", "another copy of this page")
	b.press(library)

	for range 2 {
		b.download("Save", "set.txt")
	}
	b.wantList("AB, CD")
}

func TestEntriesCanBeToldApartAndRenamed(t *testing.T) {
	b := openTab(t, "#set?v=1&number=2&title=Winter&seed=7")
	b.see(status, "2 puzzles")
	for i, link := range strings.Split(b.eval(`all("article a").map((a) => a.hash).join(" ")`), " ") {
		b.follow(link)
		b.mark([]string{"1", "x"}[i])
	}
	for _, class := range []string{"Ada%0ALeo", "Max"} {
		b.follow("#set?v=1&seed=7&each-with=" + class)
		b.download("Download to print later", "puzzles.html")
	}
	b.wantList("1 letter placed, 0 ruled out", "0 letters placed, 1 ruled out", "Ada, Leo\nBooklet for 2 pupils", "Max\n")
	if rows := b.rows(); strings.Split(rows[2], "\n")[0] == strings.Split(rows[3], "\n")[0] {
		t.Errorf("the puzzles have one name: %q", rows)
	}

	b.press(library)
	b.press("Rename")
	b.keys("<b>Room 4\r")
	b.see(listed+" div", "<b>Room 4")
	b.wantFocus()
	b.press("Rename")
	b.keys("Never mind" + kb.Escape)
	b.see(listed+" div", "<b>Room 4")
	b.reload()
	b.reopen("<b>Room 4")
	b.see("article", "Max")
}

func TestDeletingShowsNoAnswerAndCanBeUndone(t *testing.T) {
	b := openTab(t, toPlay(bake))
	b.mark("2")
	other := b.another("")
	other.press("Show the answer")
	other.see(blocks, "Block 1")
	b.another("").wantNoAnswer()
	other.reopen(bakeName)
	other.wantMarks("A, block 2: placed")

	b.press(library)
	b.press("Delete")
	for _, each := range []*tab{b, other} {
		each.wantMarks("")
		each.wantNoAnswer()
	}
	b.wantFocus()
	b.reload()
	b.wantNoAnswer()
	b.press(library)
	b.press("Restore")
	b.wantMarks("A, block 2: placed")

	b.press("Delete")
	b.press("Undo that")
	b.press("Delete")
	b.press("Delete for good")
	if left := b.eval(`Object.keys(localStorage).filter((key) => !key.includes("draft"))`); left != "" {
		t.Errorf("storage still has %s", left)
	}
}

func TestAPrintedBookletStays(t *testing.T) {
	b := openTab(t, "#set?v=1&seed=7")
	printed := b.see("article", "score") // the grade comes last
	b.choose("pages", "answers")
	b.download("Download to print later", "answers.html")
	b.press("Give me others")
	b.see("article", "Letter Blocks 8")
	b.settle()
	b.download("Download to print later", "puzzles.html")
	b.wantList("seed 7", "seed 8")
	b.reopen(strings.Split(b.rows()[1], "\n")[0])
	b.see("article", printed)
	b.download("Download to print later", "puzzles.html")
	b.wantList("seed 7", "seed 8")
}

func TestWorkMovesToAnotherBrowserAndMergesWithoutLoss(t *testing.T) {
	home := openTab(t, toPlay(soda))
	home.mark("1")
	home.follow("#spell?v=1&set=MO%0AOX") // only a draft
	home.follow("#make?v=1&puzzle=Hi")
	home.attach("#make-view [type=file]", gomono.TTF, 0)
	cut := home.download(cutFile, "cut-1.svg")
	file := home.saveWork()

	school := openTab(t, toPlay(soda))
	school.mark("x")
	school.openWork(strings.Replace(file, `"on":true`, `"on":7`, 1), "was not opened")
	school.openWork("words: AB", "was not opened")
	school.wantList("1 ruled out")
	school.openWork(file, "3 pieces of work added")
	school.openWork(file, "you had it all already")
	school.wantList("0 letters placed, 1 ruled out", "1 letter placed, 0 ruled out", "MO, OX", "mine.txt")
	school.wantMarks("A, block 1: ruled out")
	school.reload()
	school.reopen("HI")
	if school.download(cutFile, "cut-1.svg") != cut {
		t.Error("the set is not cut as it was")
	}

	// Marks that only add to those of an entry take its place.
	home.press("Solve")
	home.mark(kb.ArrowDown + "2")
	school.openWork(home.saveWork(), "1 piece of work added")
	school.openWork(file, "you had it all already")
	school.wantList("0 letters placed, 1 ruled out", "2 letters placed", "MO, OX", "mine.txt")
}
