package main

import "testing"

const fixes = ".fixes button"

func TestAFixIsAButtonAndCanBeTakenBack(t *testing.T) {
	const table = "Ada,aunt\nLeo,son"
	b := openTab(t, "#make")
	b.fill("puzzle", table)
	b.press("Find the blocks")
	b.see(status, "Which do you mean?")
	b.wantInSight(fixes)
	b.focus(fixes)
	b.keys(" ")
	b.see(".word", "ADA")
	b.see("[name=puzzle]", "\n"+table)
	b.wantFocus()
	b.press("Bring that back")
	b.wantField("puzzle", table)
}

const prosePage = "faces: 2\nSo far I have made AB and CB with my two blocks.\n" +
	"I could not make AD, however I tried. It is OK."

func TestTheWordsOfProseAreMarkedAndConfirmed(t *testing.T) {
	b := openTab(t, "")
	b.fill("puzzle", prosePage)
	b.see(status, "Which of these words")
	b.see(".proposal [role=radiogroup]", "AB\nCB\nAD\nOK")
	if b.see(blocks, "") != "" {
		t.Error("there is an answer before the words are confirmed")
	}
	b.focus("[aria-label=AD] [value=not]")
	b.keys(" ")
	b.focus("[aria-label=OK] [value='']")
	b.keys(" ")
	b.press("Use these words")
	b.see(status, "It spells both words, on 2 blocks.")
	b.see("[name=puzzle]", "faces: 2\nwords: AB CB\nnot: AD\n\n# faces: 2\n# So far")
	b.see(blocks, "Block 2")
	b.wantFocus()
	b.press("Bring that back")
	b.see(status, "Which of these words")
}

func TestAPlainPageNeedsNoConfirming(t *testing.T) {
	b := openTab(t, "")
	b.fill("puzzle", "Each of my four blocks has six letters. They spell these words:\n\n"+
		"BAKE ONYX ECHO OVAL GIRD SMUG\nJUMP TORN LUCK VINY LUSH WRAP\n\nWhich letters are on each block?")
	b.see("[data-part=reading]", "4 blocks of 6 faces")
	b.press("Work it out")
	b.mark("1")
	b.press("Check my work")
	b.see(advice, "No mistake so far")
}
