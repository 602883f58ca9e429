package main

import (
	"strings"
	"testing"
)

func TestAClassBooklet(t *testing.T) {
	b := openTab(t, "#set")
	b.see("[name=vocabulary]:checked", "simple")
	b.see(status, "Here is your puzzle")
	b.fill("each-with", "1. Oscar\n2. Emma\n3. Jo-Lin")
	b.press("Set the puzzles")
	wantIn(t, b.see(status, "3 puzzles, one for each name"), "Emma (EMMA has M twice", "starts at seed 10")
	wantIn(t, b.see("article", "3. Jo-Lin"), "1. Oscar", "OSCAR", "2. Emma", "JOLIN")

	b.choose("pages", "puzzles")
	pupils := b.download("Download to print later", "puzzles.html")
	wantIn(t, pupils, "Puzzle 1: Oscar", "Puzzle 2: Emma", "Block 5")
	b.choose("pages", "answers")
	answers := b.download("Download to print later", "answers.html")
	wantIn(t, answers, "Puzzle 2: Emma, step by step")
	if strings.Contains(pupils, "Answers") || strings.Contains(answers, "Working grid") {
		t.Error("the puzzles and the answers are not apart")
	}

	b.fill("each-with", "Ada,7\nLeo,8")
	b.press("Set the puzzles")
	b.see(status, "Which do you mean?")
	b.focus(fixes)
	b.keys(" ")
	b.see("article", "2. Leo")
}

func TestOthersStartPastTheBooklet(t *testing.T) {
	b := openTab(t, "#set?v=1&number=3&seed=7&difficulty=")
	b.see(status, "starts at seed 10")
	b.see("article", "BURY") // a link that names no vocabulary has the common words
	b.press("Give me others")
	b.see(status, "starts at seed 13")
	wantIn(t, b.see("article", "Letter Blocks 12"), "Letter Blocks 10", "Letter Blocks 11")
}
