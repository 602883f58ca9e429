package main

import (
	"net/url"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"golang.org/x/image/font/gofont/gomono"
)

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
	wantIn(t, b.saveWork(), "FROG")
	b.reopen(sodaName)
	b.wantMarks("A, block 2: placed")
	b.follow("#spell?v=1&set=C%0AA%0AT&mode=dictionary")
	b.attach("#spell-view [type=file]", []byte("tac\ndog\n"), 0)
	b.see("#notice", "cannot keep mine.txt")
	b.see(status, "50.0% of the 2")
}
