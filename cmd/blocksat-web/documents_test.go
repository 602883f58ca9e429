package main

import (
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"golang.org/x/image/font/gofont/gomono"
)

const (
	library   = "My puzzles and sets"
	soda      = "omit: Q X\nwords: FROG SODA DENY VAIN RICH ZIPS JUMP TUBE MONK BLOC FLAW"
	sodaName  = "FROG SODA DENY VAIN RICH ZIPS JUMP TUBE MONK BLO…"
	bake      = "omit: Q Z\nwords: BAKE ONYX ECHO OVAL GIRD SMUG JUMP TORN LUCK VINY LUSH WRAP"
	bakeName  = "BAKE ONYX ECHO OVAL GIRD SMUG JUMP TORN LUCK VIN…"
	downloads = "[data-part=download]"
)

func toPlay(puzzle string) string {
	return link("solve", url.Values{"puzzle": {puzzle}, "mode": {"play"}})
}

// reopen picks a document from the list.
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

func TestTwoTabsKeepEachOthersBlocks(t *testing.T) {
	first := openTab(t, "#make?v=1&puzzle=Hi&set=H%3F%0AI%3F")
	first.see(status, "2 blocks")
	second := first.another("#make")
	second.fill("size", "2in")
	first.see("[name=size]", "2in")
	second.fill("set", "X?\nY?")
	second.fill("puzzle", "Ox")
	first.reload()
	first.see("[name=set]", "H?\nI?")
	first.reopen("Ox")
	first.see("[name=set]", "X?\nY?")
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
	b.press("Play it")
	b.see("[name=puzzle]", "title:")
	b.wantMarks("")
	b.mark("2")
	b.press("Set")
	b.press("Play it")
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
	b.wantMarks("A, block 3: placed")
	b.wantFocus()
	if spoiler := b.eval("all(args[0]).length", blocks); spoiler != "0" {
		t.Errorf("%s blocks of the answer show", spoiler)
	}
}

func TestDeletingCanBeUndone(t *testing.T) {
	b := openTab(t, toPlay(soda))
	b.mark("2")
	b.press(library)
	b.press("Delete")
	b.see("[name=puzzle]", "BAKE")
	b.wantFocus()
	b.reload()
	b.press(library)
	b.press("Restore")
	b.press(sodaName)
	b.wantMarks("A, block 2: placed")

	b.press(library)
	b.press("Delete")
	b.press("Undo that")
	b.press("Delete")
	b.press("Delete for good")
	if left := b.eval("Object.keys(localStorage)"); left != "" {
		t.Errorf("storage still has %s", left)
	}
}

func TestAPrintedBookletStays(t *testing.T) {
	b := openTab(t, "#set?v=1&seed=7")
	printed := b.see("article", "score") // the grade comes last
	b.download("Download to print later", "puzzles.html")
	b.press("Give me others")
	b.see(status, "Here is your puzzle")
	b.reopen("Seed 7")
	b.see("article", printed)
}

func TestTheTextThatAChoiceReplacesStays(t *testing.T) {
	const table = "Name,Notes\nAda,aunt\nLeo,son"
	b := openTab(t, "#make")
	b.fill("puzzle", table)
	b.press("Find the blocks")
	b.see(status, "Which do you mean?")
	b.wantInSight(".choices button")
	b.focus(".choices button")
	b.keys(" ")
	b.see(".word", "ADA")
	b.wantFocus()
	b.reload()
	b.reopen("Name,Notes, Ada,aunt, Leo,son")
	b.see("[name=puzzle]", table)
}

// The file has what release 1.1.0 stored after some work in each view.
func TestWhatRelease110Stored(t *testing.T) {
	b := openTab(t, "")
	stored := string(must(os.ReadFile("testdata/storage-1.1.0.json"))(t))
	b.eval(`(sessionStorage.clear(), Object.assign(localStorage, JSON.parse(args[0])))`, stored)
	b.reload()
	for _, view := range []string{"solve", "spell", "make", "set"} {
		const changed = `[...new URLSearchParams(JSON.parse(args[0])["blocksat.1." + args[1]])]
			.filter(([name, value]) =>
			(new FormData(document.getElementById(args[1] + "-view")).get(name) ?? "") !== value)`
		if fields := b.eval(changed, stored, view); fields != "" {
			t.Errorf("%s lacks %s", view, fields)
		}
	}
	b.wantMarks("A, block 3: placed; B, block 3: ruled out")
	b.follow(toPlay(soda))
	b.wantMarks("A, block 3: placed; B, block 3: ruled out")
	b.press("Spell")
	b.see(status, "Yes, they spell MOVE")
	b.press("Set")
	b.see("article", "SNOW")
	wantIn(t, b.download("Download to print later", "puzzles.html"), "<title>Winter</title>")

	// Nothing says whether this design was painted, so another must not take its place.
	b.press("Make")
	design := b.see(blocks, "M new")
	b.fill("blocks", "5")
	b.press("Find the blocks")
	b.see(status, "5 blocks")
	b.reload()
	b.press(library)
	b.await("5", func() string { return b.eval(`all(".docs li").length`) })
	b.eval(`all(".docs .name").findLast((e) => e.innerText === "Hi Mo, Oh").click()`)
	b.see(blocks, design)
	b.download("Download the cut file", "cut-1.svg")
	b.see(downloads, "To cut: 1 × M.")
}

func (b *tab) awaitKeptFile() {
	b.Helper()
	const count = `(indexedDB.open("blocksat").onsuccess = ({ target: { result } }) => {
		result.transaction("files").objectStore("files").count().onsuccess = (e) => (window.files = e.target.result);
		result.close();
	}, window.files)`
	b.await("blocksat", func() string {
		return b.eval(`(indexedDB.databases().then((all) => (window.names = all.map((d) => d.name))), window.names)`)
	})
	b.await("1", func() string { return b.eval(count) })
}

func TestAWordListSurvivesAReloadOrIsSaidToBeGone(t *testing.T) {
	b := openTab(t, "#spell?v=1&set=C%0AA%0AT&mode=dictionary")
	b.attach("#spell-view [type=file]", []byte("tac\ndog\n"), 0)
	b.awaitKeptFile()
	b.reload()
	b.see(status, "50.0% of the 2")
	b.see(".in-use", "Using mine.txt")

	b.eval(`indexedDB.deleteDatabase("blocksat")`)
	b.reload()
	b.see(status, "Your file mine.txt is gone")
	if words := b.see(".chips", ""); words != "" {
		t.Errorf("it answers with %q", words)
	}
	b.press("Use the built-in one")
	b.see(".chips", "cat")
}

func TestAFontSurvivesAReloadAndIsRecorded(t *testing.T) {
	b := openTab(t, "#make?v=1&puzzle=Hi")
	builtIn := b.download("Download the cut file", "cut-1.svg")
	b.attach("#make-view [type=file]", gomono.TTF, 0)
	own := b.download("Download the cut file", "cut-1.svg")
	b.awaitKeptFile()
	b.reload()
	if again := b.download("Download the cut file", "cut-1.svg"); again != own || own == builtIn {
		t.Error("the font is not used")
	}
	b.follow(link("make", url.Values{"puzzle": {"Ox"}, "set": {b.download("Save the blocks", "set.txt")}}))
	b.see(status, "mine.txt, which is not loaded")
	b.download("Download the cut file", "cut-1.svg")
	b.see(downloads, "mine.txt, which is not loaded")
}

func TestStorageThatIsFullIsSaid(t *testing.T) {
	b := openTab(t, toPlay(soda))
	b.eval(`{ fill() { for (let size = 1 << 23; size > 0; size >>= 1) {
		try { localStorage.setItem("other" + size, "x".repeat(size)); } catch {}
	} } }.fill()`)
	b.mark("2")
	b.see("#storage", "storage is full")
	b.reload()
	b.wantMarks("A, block 2: placed")
	b.see("#storage", "storage is full")
	b.eval(`Object.keys(localStorage).filter((key) => key.startsWith("other")).map((key) => delete localStorage[key])`)
	b.mark("3")
	b.await("<>", func() string { return "<" + b.see("#storage", "") + ">" })
}

func TestStorageThatIsOffIsSaid(t *testing.T) {
	b := openTab(t, "")
	must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
			Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
		}`,
	}))(t)
	b.reload()
	b.see("#storage", "storage is turned off")
	b.follow(toPlay(soda))
	b.mark("2")
	b.press("Two cubes")
	b.reopen(sodaName)
	b.wantMarks("A, block 2: placed")
	b.follow("#spell?v=1&set=C%0AA%0AT&mode=dictionary")
	b.attach("#spell-view [type=file]", []byte("tac\ndog\n"), 0)
	b.see("#notice", "cannot keep mine.txt")
	b.see(status, "50.0% of the 2")
}
