package main

import (
	"archive/zip"
	"fmt"
	"io"
	"math"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"
)

const cutFile = "Download the cut file"

// tallest measures the outlines of a cut file, in millimetres.
func (b *tab) tallest(svg string) float64 {
	b.Helper()
	const measure = `{ of(file) {
		const svg = document.body.appendChild(new DOMParser().parseFromString(file, "image/svg+xml").documentElement);
		const heights = [...svg.querySelectorAll("path")].map((path) => path.getBoundingClientRect().height);
		svg.remove();
		return Math.max(...heights) * 25.4 / 96;
	} }.of(args[0])`
	return must(strconv.ParseFloat(b.eval(measure, svg), 64))(b.T)
}

// The letters have flat tops and feet, so that all are equally high.
func TestASetExtendedTwiceMatches(t *testing.T) {
	b := openTab(t, "#make")
	b.fill("puzzle", "Hi\nIt")
	b.fill("faces", "4")
	b.press("Find the blocks")
	b.see(status, "2 blocks")
	b.fill("size", "2in")
	b.choose("paper", "letter")
	first := b.tallest(b.download(cutFile, "cut-1.svg"))

	b.reload()
	b.fill("puzzle", "Fit")
	b.press("Find the blocks")
	b.see(blocks, "F new")
	second := b.tallest(b.download(cutFile, "cut-1.svg"))
	b.see(downloads, "To cut: 1 × F.")
	painted := paintedRows(b.see(blocks, ""))
	saved := b.download("Save the blocks", "set.txt")
	wantIn(t, saved, "faces: 4\n", "size: 2in\n", "paper: letter\n")

	// The file alone is enough, in a browser that has never seen the set.
	b = openTab(t, "#make")
	b.fill("size", "10mm")
	b.press("Open a set of blocks")
	b.attach("#picker", []byte(saved), 0)
	b.see(".word", "FIT:")
	b.find("Left", "L new")
	wantIn(t, b.see(blocks, "L new"), painted...)
	wantIn(t, b.see(".word", "LEFT:"), "HI:", "IT:", "FIT:")
	wantIn(t, b.eval(`all("[name=size]")[0].placeholder`), "2in")
	third := b.tallest(b.download(cutFile, "cut-1.svg"))
	b.see(downloads, "To cut: 1 × E, 1 × L.")
	t.Logf("the letters are %.2f, %.2f and %.2f mm high", first, second, third)
	if first < 25 || math.Abs(second-first) > 0.01 || math.Abs(third-first) > 0.01 {
		t.Error("they should match, and be over half of 2 inches")
	}

	b.press("Draw the whole set, not only what is new")
	b.download(cutFile, "cut-1.svg")
	b.see(downloads, "To cut: 1 × E, 1 × F, 1 × H, 1 × I, 1 × L, 1 × T.")
	wantIn(t, b.download("Save the blocks", "set.txt"), "faces: 4\n", "size: 2in\n", "paper: letter\n")
}

func TestAnOldSetIsAskedForItsFaces(t *testing.T) {
	b := openTab(t, link("make", url.Values{"puzzle": {"Ox"}, "set": {"Block 1: A B C O\nBlock 2: D E F G"}}))
	b.press("They have just the faces shown")
	b.see(blocks, "Block 3: X new, blank, blank, blank")
}

func TestSixteenMatsComeAsOneZip(t *testing.T) {
	const mats = 16
	b := openTab(t, "#make?v=1&size=8in&mat=8.5x8.5in&puzzle="+strings.Repeat("W", mats))
	packed := b.download(cutFile, "cut.zip")
	b.see(downloads, "One zip of 16 cut files")
	archive := must(zip.NewReader(strings.NewReader(packed), int64(len(packed))))(t)
	distinct := map[string]bool{}
	for i := range mats {
		svg := string(must(io.ReadAll(must(archive.Open(fmt.Sprintf("cut-%d.svg", i+1)))(t)))(t))
		wantIn(t, svg, "<path", "</svg>")
		distinct[svg] = true
	}
	if date := archive.File[0].Modified; time.Since(date).Abs() > 24*time.Hour {
		t.Errorf("its files are dated %v", date)
	}
	if len(archive.File) != mats || len(distinct) != mats {
		t.Errorf("it has %d files, of which %d differ", len(archive.File), len(distinct))
	}
}
