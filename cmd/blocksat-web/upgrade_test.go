package main

import (
	"os"
	"strings"
	"testing"
)

// openStored opens the page in a browser that holds what a release stored. Never change these files.
func openStored(t *testing.T, name string) (*tab, string) {
	b := openTab(t, "")
	stored := string(must(os.ReadFile("testdata/" + name))(t))
	b.eval(`(sessionStorage.clear(), localStorage.clear(), Object.assign(localStorage, JSON.parse(args[0])))`, stored)
	b.reload()
	return b, stored
}

func TestWhatRelease110Stored(t *testing.T) {
	b, stored := openStored(t, "storage-1.1.0.json")
	for view, want := range map[string]string{"solve": "", "spell": "", "make": "set", "set": ""} {
		const changed = `[...new URLSearchParams(JSON.parse(args[0])["blocksat.1." + args[1]])]
			.filter(([name, value]) => !["marks", "kept"].includes(name)
			&& (new FormData(document.getElementById(args[1] + "-view")).get(name) ?? "") !== value).map(([name]) => name)`
		if fields := b.eval(changed, stored, view); fields != want {
			t.Errorf("%s differs in %q", view, fields)
		}
	}
	b.wantMarks("A, block 3: placed; B, block 3: ruled out")
	b.follow(toPlay("title: The same\n" + soda))
	b.wantMarks("A, block 3: placed; B, block 3: ruled out")
	b.press("Spell")
	b.see(status, "Yes, they spell MOVE")
	b.press("Set")
	b.see("article", "SNOW")
	wantIn(t, b.download("Download to print later", "puzzles.html"), "<title>Winter</title>")

	b.press("Make")
	b.see(blocks, "M new")
	b.download(cutFile, "cut-1.svg")
	b.see(downloads, "To cut: 1 × M.")
	b.reload()
	b.wantList("1 letter placed, 1 ruled out", "MOOOOO", "Set of 4 blocks · 2 words · 2in", "Booklet of 2 puzzles")
	b.press("Go back a version")
	b.see("[name=set]", "H?\nOX\nI?")
}

// That release dropped the &, and did not note that the design was downloaded.
func TestADesignOfRelease110IsDownloadedAndExtended(t *testing.T) {
	b, _ := openStored(t, "storage-1.1.0-ampersand.json")
	b.press("Make")
	b.see("[name=puzzle]", "Mom & Dad")
	painted := b.see(blocks, "Block 6")
	wantIn(t, b.download("Download the PDF", "blocks.pdf"), "%%EOF")
	wantIn(t, b.download("Save the blocks", "set.txt"), "MOM DAD", "size: 2in")

	b, _ = openStored(t, "storage-1.1.0-ampersand.json")
	b.press("Make")
	b.see(extending, "MOM DAD, HI")
	b.find("Ax", "X new")
	wantIn(t, withoutBlanks(b.see(blocks, "")), paintedRows(painted)...)
	b.download(cutFile, "cut-1.svg")
	b.see(downloads, "To cut: 1 × X.")
}

func TestWhatRelease120Stored(t *testing.T) {
	b, stored := openStored(t, "storage-1.2.0.json")
	rows := []string{
		"Puzzle of 4 blocks · 1 letter placed, 1 ruled out", "AB, CB, AD", "MO, OX", "Booklet for 2 pupils", "YES",
		"Set of 2 blocks · 2 words · 2in", "Hi, It, Oh",
	}
	b.wantList(rows...)
	b.reload()
	b.wantList(rows...)
	const changed = `Object.entries(JSON.parse(args[0])).filter(([key, value]) => localStorage[key] !== value)`
	if keys := b.eval(changed, stored); keys != "" {
		t.Errorf("a copy of 1.2.0 would miss %s", keys)
	}

	b.reopen(sodaName)
	b.wantMarks("A, block 3: placed; B, block 3: ruled out")
	b.press("Undo")
	b.wantMarks("A, block 3: placed")
	b.press(library)
	b.press("Restore")
	b.press(library)
	b.follow(toPlay(bake))
	b.wantMarks("A, block 2: placed")

	b.press("Make")
	b.see("[name=puzzle]", "Hi\nIt\nOh")
	b.see(blocks, "O new")
	b.reopen("HI, IT")
	b.download(cutFile, "cut-1.svg")
	b.see(downloads, "To cut: 1 × T.")
	b.press("Go back a version")
	b.see(blocks, "Block 2")
	b.download(cutFile, "cut-1.svg")
	b.see(downloads, "To cut: 1 × H, 1 × I.")
	b.reopen("YES")
	wantIn(t, b.download("Save the blocks", "set.txt"), "words: YES")
	b.reopen("Ada, Leo")
	wantIn(t, b.download("Download to print later", "puzzles.html"), "Puzzle 2: Leo")

	b.press(library)
	b.await("Delete: MO, OX", func() string { return b.eval(`all("button").map((e) => e.ariaLabel).join("\n")`) })
	b.eval(`all("[aria-label='Delete: MO, OX']")[0].click()`)
	b.press("Delete for good")
	b.reload()
	left := b.eval(`Object.keys(localStorage).filter((key) => localStorage[key].includes("MO\\nOX"))`)
	if left != "blocksat.3.draft.spell" {
		t.Errorf("the deleted blocks are in %s", left)
	}
}

func TestMarksOnProseThatIsNowAskedAbout(t *testing.T) {
	b := openTab(t, "")
	const store = `(sessionStorage.clear(), localStorage["blocksat.1.solve"] = new URLSearchParams({
		puzzle: args[0], mode: "play", marks: '[{"letter":"A","block":2,"on":true}]' }))`
	b.eval(store, prosePage)
	b.reload()
	b.press("Use these words")
	b.press("Carry 1 mark over")
	b.wantMarks("A, block 2: placed")
}

// A reply had only the first 200 words. Its formula had them all.
func TestALongDesignOfRelease110KeepsEveryWord(t *testing.T) {
	b := openTab(t, "")
	stored := string(must(os.ReadFile("testdata/storage-1.1.0-ampersand.json"))(t))
	b.eval(`{ shorten(slot) {
		const kept = JSON.parse(slot.get("kept"));
		Object.assign(kept.reply, { words: kept.reply.words.slice(0, 1), more: 1 });
		slot.set("kept", JSON.stringify(kept));
		localStorage["blocksat.1.make"] = slot;
		sessionStorage.clear();
	} }.shorten(new URLSearchParams(JSON.parse(args[0])["blocksat.1.make"]))`, stored)
	b.reload()
	b.press("Make")
	wantIn(t, strings.ToUpper(b.download("Save the blocks", "set.txt")), `WORDS: "MOM DAD" HI`)
}

// The file is a promise, and its entries are as storage has them. Never change it.
func TestSavedWorkOfVersion1(t *testing.T) {
	b := openTab(t, "")
	b.openWork(string(must(os.ReadFile("testdata/work-1.json"))(t)), "5 pieces of work added")
	b.wantList("1 letter placed", "C, A, T", "for 1 pupil", "HI\n", "Mantel\nSet of 2 blocks · 2 words · 2in · version 2")
	b.reopen(sodaName)
	b.wantMarks("A, block 3: placed")
	b.reopen("C, A, T")
	b.see(status, "50.0% of the 2")
	b.reopen("Ada")
	wantIn(t, b.download("Download to print later", "puzzles.html"), "<title>Ada</title>")
	b.reopen("Mantel")
	b.download(cutFile, "cut-1.svg")
	b.see(downloads, "To cut: 1 × T.")
}
