package main

import (
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
)

const extending = "[data-part=extending]:not([hidden])"

var withoutBlanks = strings.NewReplacer(" new", "", ", blank", "").Replace

// paintedRows returns what must start each row of any extension of some blocks.
func paintedRows(blocks string) []string { return strings.Split(withoutBlanks(blocks), "\n") }

// find designs for other words, and waits until the blocks show something.
func (b *tab) find(words, want string) {
	b.Helper()
	b.fill("puzzle", words)
	b.press("Find the blocks")
	b.settle()
	b.see(blocks, want)
}

func (b *tab) wantField(name, want string) {
	b.Helper()
	if got := b.see("[name="+name+"]", ""); got != want {
		b.Errorf("%s holds %q, not %q", name, got, want)
	}
}

func TestStartingAfreshLeavesTheSetAsItWas(t *testing.T) {
	b := openTab(t, "#make?v=1&puzzle=Hi&size=2in")
	saved := b.download("Save the blocks", "set.txt")
	other := b.another("#make")
	b.see(extending, "These words add to “HI”")
	b.fill("puzzle", "Ox")
	b.press("Start afresh")
	if got := b.see(blocks, "X"); strings.Contains(got, "H") {
		t.Errorf("the new blocks are %s", got)
	}
	b.wantField("size", "")
	b.download("Save the blocks", "set.txt")
	other.wantList("HI\nSet of 2 blocks · 1 word · 2in", "OX\n")
	other.wantField("puzzle", "Hi")
	b.reopen("HI")
	b.wantField("puzzle", "Hi")
	b.wantField("set", saved)
}

func TestAnAdditionIsAVersionThatCanBeLeft(t *testing.T) {
	b := openTab(t, "#make?v=1&puzzle=Hi")
	painted := b.download("Save the blocks", "set.txt")
	b.find("Hi\nOz", "Z new")
	b.download("Download the PDF", "blocks.pdf")
	b.see(extending, "version 2")
	b.press("Find the blocks")
	b.download(cutFile, "cut-1.svg")
	b.see(downloads, "To cut: 1 × O, 1 × Z.")

	b.press("Go back a version")
	b.wantField("set", painted)
	b.find("Hi\nOx", "X new")
	b.press("Draw the whole set, not only what is new")
	if saved := b.download("Save the blocks", "set.txt"); strings.Contains(saved, "Z") {
		t.Errorf("the slip is still in %s", saved)
	}
	b.wantList("1 word", "version 2, adds OZ", "version 2, adds OX")
	b.find("Hi\nOx\nAh", "A new")
	b.download(cutFile, "cut-1.svg")
	b.see(downloads, "To cut: 1 × A.")

	b.reload()
	b.reopen("HI, OZ")
	b.download(cutFile, "cut-1.svg")
	b.see(downloads, "To cut: 1 × O, 1 × Z.")
	b.wantList("1 word", "adds OZ", "adds OX", "version 3, adds AH")
}

func TestOpeningASetShowsThatSetAlone(t *testing.T) {
	const file = "Block 1: A ?\nBlock 2: T ?\n\nfaces: 2\nwords: AT\n"
	for _, opener := range []string{"Open a set of blocks", "Open a file"} {
		b := openTab(t, "#make")
		b.attach("#make-view [type=file]", gomono.TTF, 0)
		b.download("Save the blocks", "set.txt")
		b.press(opener)
		b.attach("#picker", []byte(file), 0)
		b.see(status, "2 blocks")
		b.wantField("puzzle", "")
		saved := b.download("Save the blocks", "set.txt")
		if !strings.HasPrefix(saved, "Block 1: A ?\nBlock 2: T ?\n\n") || strings.Contains(saved, "font") {
			t.Errorf("it is saved as %s", saved)
		}
		b.download(cutFile, "cut-1.svg")
		b.see(downloads, "To cut: 1 × A, 1 × T.")
	}
}

func TestPastedBlocksDoNotTakeTheLastSetsLook(t *testing.T) {
	b := openTab(t, "#make?v=1&puzzle=Hi&size=2in")
	b.attach("#make-view [type=file]", gomono.TTF, 0)
	first := b.download("Save the blocks", "set.txt")
	b.fill("set", "Block 1: A ?\nBlock 2: T ?\nsize: 30mm")
	b.find("It", "I new")
	saved := b.download("Save the blocks", "set.txt")
	if !strings.Contains(saved, "30mm") || strings.Contains(saved, "font") {
		t.Errorf("it is saved as %s", saved)
	}

	b.fill("set", first)
	b.find("Hi", "H")
	if again := b.download("Save the blocks", "set.txt"); again != first {
		t.Errorf("the first set has become %s", again)
	}
}

func TestAnAnswerToOtherWordsHasNoFilesAndNoTick(t *testing.T) {
	for view, field := range map[string]string{"make": "puzzle", "set": "include"} {
		b := openTab(t, "#"+view)
		const offered = `all("[data-part=files] button, .sign").some((e) => e.checkVisibility())`
		b.see(status+" .yes", "")
		b.await("true", func() string { return b.eval(offered) })
		b.settle()
		b.fill(field, "snow")
		for range 2 {
			b.see(".answer > .stale:not([hidden])", "changed the question")
			if b.eval(offered) != "false" {
				t.Errorf("%s offers the old answer", view)
			}
			b.reload()
		}
	}
}
