package main

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// A ledger is what two tabs have made, as a person would remember it.
type ledger struct {
	*rand.Rand
	marks map[string][]string // for each puzzle's words, the block that each of A to D is placed on, or ""
	sets  map[string]madeSet  // by their set files
}

type madeSet struct{ row, cut string }

var (
	randomPuzzles = []string{"AB, CB, AD", "AB, CD, AC", "AC, BC, AD", "AB, CD"}
	randomWords   = []string{"Hi", "Ox", "It", "Me", "Up", "Ah"}
)

func pick[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

func (l *ledger) wantMarks(b *tab, words string) {
	b.Helper()
	var want []string
	for row, block := range l.marks[words] {
		if block != "" {
			want = append(want, fmt.Sprintf("%c, block %s: placed", 'A'+row, block))
		}
	}
	b.await("<"+words+">", func() string {
		return "<" + b.eval(`all("[data-part=reading] li").map((e) => e.innerText).join(", ")`) + ">"
	})
	b.settle()
	b.wantMarks(strings.Join(want, "; "))
}

// paste returns the words of the puzzle.
func (l *ledger) paste(b *tab) string {
	words := pick(l.Rand, randomPuzzles)
	b.press("Solve")
	b.fill("puzzle", "# Two blocks have two letters each.\nfaces: 2\nwords: "+strings.ReplaceAll(words, ",", ""))
	l.wantMarks(b, words)
	return words
}

func (l *ledger) mark(b *tab) {
	words, row, block := l.paste(b), l.IntN(4), pick(l.Rand, []string{"1", "2"})
	b.mark(strings.Repeat(kb.ArrowDown, row) + block)
	if l.marks[words] == nil {
		l.marks[words] = make([]string, 4)
	}
	l.marks[words][row] = block
	l.wantMarks(b, words)
}

func (l *ledger) typeInto(b *tab) {
	b.press(pick(l.Rand, []string{"Solve", "Make"}))
	b.see("form:not([hidden]) [name=puzzle]", "")
	b.focus("[name=puzzle]")
	b.keys(kb.ArrowRight + strings.Repeat(kb.Backspace, l.IntN(12)) + pick(l.Rand, []string{"", "E", " XY"}))
}

// download makes a new set, or adds to the one that the tab has, and names it.
func (l *ledger) download(b *tab) {
	b.press("Make")
	word := pick(l.Rand, randomWords)
	b.fill("puzzle", word)
	if l.IntN(3) == 0 && b.see(extending, "") != "" {
		b.press("Start afresh")
	}
	b.find(word, "Block 1")
	file := b.download("Save the blocks", "set.txt")
	if _, known := l.sets[file]; !known {
		made := madeSet{fmt.Sprint("Set ", l.Int32()), b.cutList()}
		l.sets[file] = made
		b.press(library)
		b.press("Rename")
		b.keys(made.row + "\r")
		b.press(library)
	}
}

func (b *tab) cutList() string {
	b.Helper()
	b.press(cutFile)
	said := b.see(downloads, "cut")
	if !strings.Contains(said, "nothing new") {
		b.collect("cut-1.svg")
	}
	return said
}

func (l *ledger) check(b *tab, name string) {
	b.Helper()
	b.reopen(name)
	if l.marks[name] != nil {
		l.wantMarks(b, name)
	}
	for file, made := range l.sets {
		if made.row != name {
			continue
		}
		if saved, cut := b.download("Save the blocks", "set.txt"), b.cutList(); saved != file || cut != made.cut {
			b.Fatalf("%s was\n%s%s\nand is\n%s%s", name, file, made.cut, saved, cut)
		}
	}
}

func (l *ledger) names() []string {
	names := slices.Collect(maps.Keys(l.marks))
	for _, made := range l.sets {
		names = append(names, made.row)
	}
	return slices.Sorted(slices.Values(names))
}

func (l *ledger) open(b *tab) {
	if names := l.names(); names != nil {
		l.check(b, pick(l.Rand, names))
	}
}

func (l *ledger) remove(b *tab) {
	if l.names() == nil {
		return
	}
	name := pick(l.Rand, l.names())
	b.press(library)
	for _, tool := range []string{"Delete", "Delete for good"} {
		selector := fmt.Sprintf("[aria-label=%q]", tool+": "+name)
		b.await("1", func() string { return b.eval("all(args[0]).length", selector) })
		b.eval("all(args[0])[0].click()", selector)
	}
	b.press(library)
	delete(l.marks, name)
	maps.DeleteFunc(l.sets, func(_ string, made madeSet) bool { return made.row == name })
}

var seeds = flag.Uint64("seeds", 1, "how many runs of random steps to make")

func TestRandomStepsInTwoTabsLoseNothing(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			first := openTab(t, toPlay("AB"))
			first.see(cells, "A")
			tabs := []*tab{first, first.another("")}
			l := &ledger{rand.New(rand.NewPCG(seed, 0)), map[string][]string{}, map[string]madeSet{}}
			steps := []func(*tab){
				l.typeInto, func(b *tab) { l.paste(b) }, l.mark, l.mark, l.download, l.download, l.open, l.remove, (*tab).reload,
			}
			for range 40 {
				pick(l.Rand, steps)(pick(l.Rand, tabs))
				for _, b := range tabs {
					b.wantList(l.names()...)
				}
			}
			l.mark(tabs[0]) // so that any seed leaves both kinds to check
			l.download(tabs[1])
			for _, name := range l.names() {
				l.check(pick(l.Rand, tabs), name)
			}
		})
	}
}
