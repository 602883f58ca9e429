package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/internal/text"
)

// A fileFlag names a file to write beside the result, such as a drawing.
type fileFlag struct {
	name      string
	path      *string
	extension string
}

// addFileFlag adds a flag whose file is claimed before the command starts, and written by writeFiles.
func (a *app) addFileFlag(cmd *cobra.Command, path *string, name, extension, help string) {
	cmd.Flags().StringVar(path, name, "", help)
	a.fileFlags = append(a.fileFlags, fileFlag{name, path, extension})
}

// formats are the endings from which a person or a program would expect one kind of file.
var formats = map[string]string{
	".svg": "SVG", ".pdf": "PDF", ".html": "HTML", ".htm": "HTML", ".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG",
	".gif": "GIF", ".eps": "EPS", ".dxf": "DXF", ".doc": "Word", ".docx": "Word",
}

func (f fileFlag) checkFormat() error {
	implied := formats[strings.ToLower(filepath.Ext(*f.path))]
	if own := formats[f.extension]; implied != "" && implied != own {
		return fmt.Errorf("--%s does not write %s, so it cannot go to %s; end the name with %s",
			f.name, implied, *f.path, f.extension)
	}
	return nil
}

// openOutputs finds, before a long search, whatever would lose its result after it.
func (a *app) openOutputs() error {
	stdoutTaken := false
	for _, f := range a.fileFlags {
		if *f.path == "" {
			continue
		}
		if err := cmp.Or(f.checkFormat(), a.claims.Output(*f.path)); err != nil {
			return err
		}
		stdoutTaken = stdoutTaken || outfile.IsStdout(*f.path)
	}
	if stdoutTaken && a.outPath == "" && !a.json {
		a.out.Reset(os.Stderr) // the text would spoil the file
		return nil
	}
	path := cmp.Or(a.outPath, "-")
	if err := a.claims.Output(path); err != nil || outfile.IsStdout(path) {
		return err
	}
	file, err := outfile.Create(path)
	if err == nil {
		a.file = file
		a.out.Reset(file)
	}
	return err
}

// writeFiles writes claimed files.
func (a *app) writeFiles(files ...outfile.Content) error {
	a.keep()
	a.flush()
	return outfile.Write(files...)
}

// writePages writes the pages of a file flag to FILE.svg, FILE-2.svg and so on, and says so.
func (a *app) writePages(path string, pages [][]byte) error {
	if len(pages) > 1 && outfile.IsStream(path) {
		return fmt.Errorf("the drawing has %d pages, each a file, so it cannot go to %s", len(pages), path)
	}
	extension := filepath.Ext(path)
	pagePath := func(n int) string { return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, extension), n, extension) }
	paths := []string{path}
	files := []outfile.Content{{Path: path, Bytes: pages[0]}}
	for _, page := range pages[1:] {
		next := pagePath(len(paths) + 1)
		if err := a.claims.Output(next); err != nil {
			return err
		}
		paths = append(paths, next)
		files = append(files, outfile.Content{Path: next, Bytes: page})
	}
	if err := a.writeFiles(files...); err != nil || outfile.IsStream(path) {
		return err
	}
	a.note("Drew " + text.And(paths) + ".")
	var stale []string
	for n := len(paths) + 1; exists(pagePath(n)); n++ {
		stale = append(stale, pagePath(n))
	}
	if stale != nil {
		a.remark(text.And(stale) + text.Plural(len(stale), " is", " are") + " not part of this drawing")
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Write adds to the result. A bufio.Writer keeps its first error, which finish reports.
func (a *app) Write(p []byte) (int, error) {
	a.keep()
	a.wrote = true
	return a.out.Write(p)
}

// WriteString spares a long list a copy of each line.
func (a *app) WriteString(s string) (int, error) {
	a.keep()
	a.wrote = true
	return a.out.WriteString(s)
}

func (a *app) print(s string) { _, _ = a.WriteString(s) }

// writeError lets a loop without end notice that its output has failed.
func (a *app) writeError() error {
	_, err := a.out.Write(nil)
	return err
}

func (a *app) flush() {
	a.progress.clear()
	_ = a.out.Flush()
}

// note writes a line to standard error, after the results so far.
func (a *app) note(line string) {
	a.flush()
	fmt.Fprintln(os.Stderr, text.Printable(line))
}

func (a *app) remark(s string) { a.note("note: " + s) }

func (a *app) useColour() bool {
	wanted := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return wanted && a.file == nil && term.IsTerminal(int(os.Stdout.Fd()))
}
