package main

import (
	"net/url"
	"strings"
	"testing"
)

func TestFilesForWoodenBlocks(t *testing.T) {
	b := openTab(t, link("make", url.Values{"puzzle": {"Congratulations"}, "size": {"2in"}}))
	wantIn(t, b.download("Download it as DXF", "cut-1.dxf"), "POLYLINE", "EOF")
	b.see(downloads, "Imported at true size, the letters span")

	pages := func() int { return strings.Count(b.download("Download the PDF", "blocks.pdf"), "/Type /Page\n") }
	nets := pages()
	b.press("Print just the faces, for wooden blocks")
	if flat := pages(); nets != 16 || flat != 2 {
		t.Errorf("15 blocks take %d pages as nets, and %d flat", nets, flat)
	}
}

func TestOddsAndWildFaces(t *testing.T) {
	b := openTab(t, link("spell", url.Values{"set": {"A*\nBC"}, "word": {"zb"}}))
	b.see(status, "Yes, they spell ZB")
	b.press("Give the odds, if they are rolled like dice")
	b.see(status, "1 roll in 4 (25%)")
}
