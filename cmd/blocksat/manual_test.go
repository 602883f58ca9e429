//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

// manualPages returns the text of each page, by its path from the root.
func manualPages(t *testing.T) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(root + "/docs/*.md")
	if err != nil || len(paths) == 0 {
		t.Fatal("there is no manual", err)
	}
	pages := map[string]string{}
	for _, path := range append(paths, root+"/README.md", root+"/CHANGELOG.md", root+"/examples/README.md") {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[strings.TrimPrefix(path, root+"/")] = string(content)
	}
	return pages
}

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	dollar       = regexp.MustCompile(`(?m)^\$ `)
	progress     = regexp.MustCompile(`(?m)^ *[\dm]+s  .*\n`) // which a slow machine adds
	outputFlag   = regexp.MustCompile(` (-o|--out) `)
	notEveryones = regexp.MustCompile(`\b(cadical|minisat|picosat|clingo)\b|/usr/share/dict/words`)
)

// TestTheManualsCommands runs each page's console blocks in one folder.
func TestTheManualsCommands(t *testing.T) {
	for name, page := range manualPages(t) {
		opening, _, _ := strings.Cut(page, "\n## ")
		if strings.HasPrefix(name, "docs/") && name != "docs/benchmark-results.md" && !consoleBlock.MatchString(opening) {
			t.Errorf("%s does not open with a command", name)
		}
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(root+"/examples")); err != nil {
				t.Fatal(err)
			}
			for _, block := range consoleBlock.FindAllStringSubmatch(page, -1) {
				for _, exchange := range dollar.Split(block[1], -1)[1:] {
					command, shown, _ := strings.Cut(strings.ReplaceAll(exchange, "\\\n", ""), "\n")
					runAsShown(t, dir, command, shown)
				}
			}
		})
	}
}

// runAsShown requires a command's output to be as shown, where "..." stands for any lines.
func runAsShown(t *testing.T, dir, command, shown string) {
	t.Helper()
	for _, needed := range notEveryones.FindAllString(command, -1) {
		if _, err := exec.LookPath(needed); err != nil && !exists(needed) {
			t.Skipf("the rest of the page needs %s", needed)
		}
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	cmd.Dir = dir
	if strings.HasPrefix(command, "go ") { // it needs the clone, so the file that it names goes elsewhere
		cmd.Args[2], cmd.Dir = outputFlag.ReplaceAllString(command, "${0}"+dir+"/"), root
	}
	combined, _ := cmd.CombinedOutput()
	output := progress.ReplaceAllString(strings.ReplaceAll(string(combined), dir+"/", ""), "")
	pattern := strings.NewReplacer("\\.\\.\\.\n", "(.*\n)*", `\.\.\.`, ".*").Replace(regexp.QuoteMeta(shown))
	code := cmd.ProcessState.ExitCode()
	failed := !slices.Contains([]int{0, 1, 10, 20}, code) && !strings.Contains(shown, "blocksat: ")
	if failed || !regexp.MustCompile(`\A`+pattern+`\z`).MatchString(output) {
		t.Errorf("%s\nexits %d, and prints\n%s", command, code, output)
	}
}

func TestTheManualsLinks(t *testing.T) {
	pages := manualPages(t)
	anchors := map[string]bool{}
	for name, page := range pages {
		for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
			plain := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
			anchors[name+"#"+strings.ReplaceAll(plain, " ", "-")] = true
		}
	}
	for name, page := range pages {
		for _, link := range regexp.MustCompile(`(?:\]\(|src=")([\w./-]*)(#[\w-]+)?[)"]`).FindAllStringSubmatch(page, -1) {
			target := name
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(name), link[1])
			}
			if !exists(filepath.Join(root, target)) || link[2] != "" && !anchors[target+link[2]] {
				t.Errorf("%s has the dead link %s%s", name, link[1], link[2])
			}
		}
	}
}
