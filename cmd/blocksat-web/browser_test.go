package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

const (
	patience   = 40 * time.Second // only a failing test waits this long
	phoneWidth = 360
	// The browser gives WebAssembly no more than this, so that running out takes a moment.
	memoryBytes = 256 << 20
)

var (
	scratch      string
	closeBrowser = func() {}
)

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "blocksat-web-test"); err != nil {
		panic(err)
	}
	code := m.Run()
	closeBrowser()
	_ = os.RemoveAll(scratch) // a leftover does no harm
	os.Exit(code)
}

// builtPage is the path of the one build that all tests share.
var builtPage = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "blocksat.html")
	return path, run(path, nil)
})

var chromium = sync.OnceValue(func() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
})

var runningBrowser = sync.OnceValues(func() (context.Context, error) {
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium()), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it will not start as root otherwise
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("js-flags", fmt.Sprint("--wasm-max-mem-pages=", memoryBytes>>16)),
	)...)
	ctx, cancel := chromedp.NewContext(allocator)
	closeBrowser = func() {
		cancel()
		stop()
	}
	return ctx, chromedp.Do(ctx)
})

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// A tab has the page open at a phone's width, with storage of its own. Its selectors look in the view that is shown.
type tab struct {
	*testing.T
	ctx       context.Context
	downloads string
}

func openTab(t *testing.T, fragment string) *tab {
	if chromium() == "" {
		t.Skip("no Chromium is installed")
	}
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(must(builtPage())(t))}
	folder := t.TempDir() // made first, so that it is removed after the tab has closed
	ctx, cancel := chromedp.NewContext(must(runningBrowser())(t), chromedp.WithNewBrowserContext())
	t.Cleanup(cancel)
	b := &tab{t, ctx, folder}
	b.visit(address.String() + fragment)
	must(chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads,
		BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
	}))(t)
	return b
}

// another opens a second tab, which shares the storage.
func (b *tab) another(fragment string) *tab {
	id := must(chromedp.CallBrowser(b.ctx, target.CreateTarget, target.CreateTargetParams{
		URL: "about:blank", NewWindow: new(true), BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	}))(b.T)
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithTargetID(id.TargetID))
	b.Cleanup(cancel)
	other := &tab{b.T, ctx, b.downloads}
	other.visit(b.eval(`location.href.split("#")[0]`) + fragment)
	return other
}

// visit also fails the test at any later exception or request to the network.
func (b *tab) visit(address string) {
	t := b.T
	err := chromedp.Listen(b.ctx, func(event any) {
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			t.Errorf("the page threw %v", e.ExceptionDetails)
		case *network.EventRequestWillBeSent:
			if strings.HasPrefix(e.Request.URL, "http") {
				t.Errorf("the page asked for %s", e.Request.URL)
			}
		}
	})
	must(0, err)(t)
	b.do(chromedp.EmulateViewport(phoneWidth, 2*phoneWidth), chromedp.Navigate(address))
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	must(0, chromedp.Do(ctx, steps...))(b.T)
}

// eval gives a script's value as a string. The script has its arguments as args, and all(selector).
func (b *tab) eval(script string, args ...string) string {
	b.Helper()
	const frame = `((args, all) => String(%s))(%s,
		(selector) => [...document.querySelectorAll(selector)].filter((e) => !e.closest("form[hidden]")))`
	expression := fmt.Sprintf(frame, script, must(json.Marshal(args))(b.T))
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[string](expression)))(b.T)
}

// await waits until what get returns holds want.
func (b *tab) await(want string, get func() string) string {
	b.Helper()
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		got := get()
		if strings.Contains(got, want) {
			return got
		}
		if time.Since(start) > patience {
			said := b.eval(`all("[role=status]").map((e) => e.innerText)`)
			b.Fatalf("want %q, got %q; the page says %q", want, got, said)
		}
	}
}

// see waits for some text, or the label of a drawing or the value of a field. It checks that all fits the width.
func (b *tab) see(selector, want string) string {
	b.Helper()
	got := b.await(want, func() string {
		return b.eval(`all(args[0]).map((e) => e.value ?? e.ariaLabel ?? e.innerText).join("\n")`, selector)
	})
	if b.eval("document.documentElement.scrollWidth > innerWidth") != "false" {
		b.Errorf("with %q the page is wider than the window", want)
	}
	return got
}

func (b *tab) settle() {
	b.Helper()
	b.await("true", func() string { return b.eval(`all(".busy").length === 0`) })
}

func (b *tab) focus(selector string) {
	b.Helper()
	b.eval(`(all(args[0])[0].focus(), document.activeElement.select?.())`, selector)
}

func (b *tab) keys(keys string) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
}

// press works a button, link or choice by keyboard, once it shows.
func (b *tab) press(label string) {
	b.Helper()
	const focus = `(all("button, a, label, summary").find((e) => e.checkVisibility() && e.innerText === args[0])
		?.focus(), document.activeElement.closest("label, button, a, summary")?.innerText)`
	b.await(label, func() string { return b.eval(focus, label) })
	if b.eval("document.activeElement.tagName") == "A" {
		b.keys("\r")
		b.await("true", func() string { return b.eval(`location.hash.startsWith(all("[aria-current]")[0].hash)`) })
	} else {
		b.keys(" ")
	}
}

// fill pastes over a field's text.
func (b *tab) fill(field, text string) {
	b.Helper()
	b.focus("[name=" + field + "]")
	b.eval(`document.execCommand("insertText", false, args[0])`, text)
}

func (b *tab) choose(field, value string) {
	b.Helper()
	const script = `all(args[0]).map((e) => (e.value = args[1],
		["input", "change"].map((type) => e.dispatchEvent(new Event(type, { bubbles: true })))))`
	b.eval(script, "[name="+field+"]", value)
}

// attach gives a file field a new file, filled with zeros up to a size.
func (b *tab) attach(selector string, content []byte, size int64) {
	b.Helper()
	path := filepath.Join(b.TempDir(), "mine.txt")
	must(0, cmp.Or(os.WriteFile(path, content, 0o600), os.Truncate(path, max(size, int64(len(content))))))(b.T)
	b.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// download presses a button, and takes the file out of the downloads.
func (b *tab) download(label, name string) string {
	b.Helper()
	b.press(label)
	return b.collect(name)
}

func (b *tab) collect(name string) string {
	b.Helper()
	path := filepath.Join(b.downloads, name)
	file := b.await("\n", func() string {
		content, _ := os.ReadFile(path) // it gets this name once it is whole
		return string(content)
	})
	must(0, os.Remove(path))(b.T)
	return file
}
