package main

import (
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestThePageIsSmall(t *testing.T) {
	const promised = 6_000_000
	if size := must(os.Stat(must(builtPage())(t)))(t).Size(); size > promised {
		t.Errorf("the page has %d bytes", size)
	}
}

func link(view string, fields url.Values) string { return "#" + view + "?v=1&" + fields.Encode() }

func (b *tab) follow(fragment string) {
	b.Helper()
	b.eval("location.hash = args[0]", fragment)
	b.await("false", func() string { return b.eval(`location.hash.includes("?v=1")`) })
	b.settle()
}

func TestTheCommandAgreesOnEveryExample(t *testing.T) {
	b := openTab(t, "")
	command := filepath.Join(t.TempDir(), "blocksat.exe")
	must(exec.Command("go", "build", "-o", command, "../blocksat").Output())(t)
	answer := func(args ...string) string {
		out, err := exec.Command(command, append(args, "--first-block", "1")...).Output()
		if _, ran := errors.AsType[*exec.ExitError](err); err != nil && !ran {
			t.Fatal(err)
		}
		return strings.TrimSpace(string(out))
	}
	asPrinted := strings.NewReplacer(",", "", "blank", "?")
	designs := regexp.MustCompile("calendar|holidays|months")
	for _, path := range must(filepath.Glob("../../examples/*.txt"))(t) {
		typed := url.Values{"puzzle": {string(must(os.ReadFile(path))(t))}}
		b.follow(link("solve", typed))
		if got, want := asPrinted.Replace(b.see(blocks, "")), answer("solve", path); got != want {
			t.Errorf("%s is solved as\n%s\nand by the command as\n%s", path, got, want)
		}
		if designs.MatchString(path) {
			// Several layouts are as good, and the command's threads may find another.
			b.follow(link("make", typed))
			got, want := b.see(blocks, ""), answer("design", path)
			if strings.Count(got, "Block") != strings.Count(want, "Block") {
				t.Errorf("%s is designed as\n%s\nand by the command as\n%s", path, got, want)
			}
			wantIn(t, b.see(status, ""), "optimal")
		}
	}
	b.follow("#set?v=1&seed=7&difficulty=")
	if got, want := b.download("Save", "puzzle-1.txt"), answer("generate", "--seed", "7"); got != want+"\n" {
		t.Errorf("seed 7 sets\n%s\nand in the command\n%s", got, want)
	}
}

// These links are a promise. Add to them, and never change one.
func TestLinksOfVersion1(t *testing.T) {
	b := openTab(t, "#solve?v=1&puzzle=faces%3A+2%0Awords%3A+AB+CB+AD&mode=answer")
	b.see(blocks, "Block 1: A, C\nBlock 2: B, D")
	for _, c := range []struct{ link, where, want string }{
		{"#solve?v=1&puzzle=%C3%84B+CB&mode=play", cells, "Ä, block 2: open"},
		{"#spell?v=1&set=AB%0ACD&mode=word&word=da", ".word", "D on block 2"},
		{"#spell?v=1&set=A%0AT%0AC&mode=dictionary&min-length=3&max-length=3&no-names=on", ".chips", "act\ncat"},
		{"#make?v=1&puzzle=ab&set=A%3F&blocks=3&faces=2&size=2in&paper=letter&mat=", status, "on 3 blocks"},
		{"#set?v=1&number=1&difficulty=easy&include=snow&title=T&blocks=4&faces=&not=&seed=3", "article", "SNOW"},
		{"#solve?v=2&puzzle=AB", "#notice", "from a newer blocksat"},
	} {
		b.follow(c.link)
		b.see(c.where, c.want)
	}
}

func TestALinkLosesNoWorkAndItsTextStaysText(t *testing.T) {
	const markup = `</textarea><img src=x onerror=alert(1)><u id=injected>`
	b := openTab(t, "")
	b.fill("puzzle", "words: MY OWN")
	b.press("Copy a link")
	b.see("#notice input", "#solve?v=1&puzzle=words%3A+MY+OWN&mode=answer")

	b.follow(link("solve", url.Values{"puzzle": {"title: " + markup + "\nwords: AB"}, "marks": {"broken"}}))
	b.see("[data-part=reading]", markup)
	b.press("Bring that back")
	b.do(chromedp.Reload())
	b.see("[name=puzzle]", "words: MY OWN")

	b.follow(link("set", url.Values{"title": {markup}, "kept": {"broken"}}))
	b.see("article", markup)
	b.follow(link("spell", url.Values{"set": {"AB\n" + markup}}))
	b.see(status, "needs mending")
	if found := b.eval(`all("img, #injected").length`); found != "0" {
		t.Errorf("%s elements came from links", found)
	}
}

func TestRunningOutOfMemory(t *testing.T) {
	b := openTab(t, "#spell?v=1&set=C%0AA%0AT&mode=dictionary")
	b.attach("#spell-view [type=file]", nil, memoryBytes)
	b.see(status, "more memory than the page may use")
	b.see("[name=set]", "C\nA\nT")
	b.press("Use the built-in one")
	b.see(".chips", "cat")
}

func TestEveryControlHasALabel(t *testing.T) {
	const unlabelled = `[...document.querySelectorAll("textarea, select, input:not([type=hidden])")]
		.filter((e) => !e.labels.length && !e.ariaLabel).map((e) => e.outerHTML)`
	if found := openTab(t, "").eval(unlabelled); found != "" {
		t.Errorf("no label for %s", found)
	}
}
