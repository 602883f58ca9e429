package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/cmd/internal/render"
	"github.com/blocksat/blocksat/cmd/internal/render/craft"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A fileFlag names a file to write beside the result, such as a drawing.
type fileFlag struct {
	command   *cobra.Command
	name      string
	path      *string
	extension string // or several, with spaces
}

// addFileFlag adds a flag whose file is claimed before the command starts, and written by writeFile.
func (a *app) addFileFlag(cmd *cobra.Command, path *string, name, extension, help string) {
	cmd.Flags().StringVar(path, name, "", help)
	a.fileFlags = append(a.fileFlags, fileFlag{cmd, name, path, extension})
}

// formats are the endings from which a person or a program would expect one kind of file.
var formats = map[string]string{
	".svg": "SVG", ".pdf": "PDF", ".html": "HTML", ".htm": "HTML", ".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG",
	".gif": "GIF", ".eps": "EPS", ".dxf": "DXF", ".doc": "Word", ".docx": "Word", ".xlsx": "Excel",
	".zip": "zip", ".bz2": "bzip2",
}

// endingOf returns a name's extension and, after that, any packer's.
func endingOf(path string) (extension, packer string) {
	if last := filepath.Ext(path); strings.EqualFold(last, ".gz") || strings.EqualFold(last, ".xz") {
		packer = last
	}
	return filepath.Ext(strings.TrimSuffix(path, packer)), packer
}

func formatOf(path string) string {
	extension, _ := endingOf(path)
	return formats[strings.ToLower(extension)]
}

func (f fileFlag) writes(format string) bool {
	return slices.ContainsFunc(strings.Fields(f.extension), func(own string) bool { return formats[own] == format })
}

func (f fileFlag) checkFormat(all []fileFlag) error {
	implied := formatOf(*f.path)
	if implied == "" || f.writes(implied) {
		return nil
	}
	advice := "end the name with " + text.Or(strings.Fields(f.extension))
	for _, other := range all {
		if other.writes(implied) {
			advice += ", or use --" + other.name
		}
	}
	return fmt.Errorf("--%s does not write %s, so it cannot go to %s; %s", f.name, implied, *f.path, advice)
}

// openOutputs finds, before a long search, whatever would lose its result after it.
func (a *app) openOutputs(cmd *cobra.Command) error {
	own := slices.DeleteFunc(slices.Clone(a.fileFlags), func(f fileFlag) bool { return f.command != cmd })
	if err := (fileFlag{cmd, "output", &a.outPath, ".txt"}).checkFormat(own); err != nil {
		return err
	}
	stdoutTaken := false
	for _, f := range own {
		if *f.path == "" {
			continue
		}
		if err := cmp.Or(f.checkFormat(own), a.claims.Output(*f.path)); err != nil {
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
	file, err := a.create(path)
	if err == nil {
		a.toFile = true
		a.out.Reset(file)
	}
	return err
}

// create starts a claimed file. Opening a pipe waits for its reader, who may never come.
func (a *app) create(path string) (*outfile.File, error) {
	a.flush()
	if !outfile.IsStream(path) {
		return a.files.Create(path)
	}
	return await(a.running, func() (*outfile.File, error) { return a.files.Create(path) })
}

// writeFile drafts a claimed file.
func (a *app) writeFile(path string, content []byte) error {
	a.keep()
	file, err := a.create(path)
	if err == nil {
		err = file.WriteAll(content)
	}
	if isClosedPipe(err) { // the other files are still wanted
		a.closedPipe, err = err, nil
	}
	return err
}

// writeDerived claims and drafts a file whose name the user did not type.
func (a *app) writeDerived(path string, content []byte, isOwn func([]byte) bool) error {
	if err := a.claims.Derived(path, isOwn); err != nil {
		return err
	}
	return a.writeFile(path, content)
}

// announce has a note wait until the files are in place.
func (a *app) announce(path, note string) {
	if !outfile.IsStream(path) {
		a.written = append(a.written, note)
	}
}

// writePages drafts the pages of a file flag as FILE.svg, FILE-2.svg and so on.
func (a *app) writePages(path string, pages [][]byte) error {
	if len(pages) > 1 && outfile.IsStream(path) {
		return fmt.Errorf("the drawing has %d pages, each a file, so it cannot go to %s", len(pages), path)
	}
	extension, packer := endingOf(path)
	stem := strings.TrimSuffix(path, extension+packer)
	pagePath := func(n int) string { return fmt.Sprintf("%s-%d%s%s", stem, n, extension, packer) }
	paths := []string{path}
	for len(paths) < len(pages) {
		paths = append(paths, pagePath(len(paths)+1))
		if err := a.claims.Derived(paths[len(paths)-1], craft.IsOwn); err != nil {
			return err
		}
	}
	for i, page := range pages {
		if err := a.writeFile(paths[i], page); err != nil {
			return err
		}
	}
	a.announce(path, "Drew "+text.And(paths)+".")
	var stale []string
	for n := len(paths) + 1; exists(pagePath(n)); n++ {
		stale = append(stale, pagePath(n))
	}
	if stale != nil {
		a.announce(path, "note: "+text.And(stale)+text.Plural(len(stale), " is", " are")+" not part of this drawing")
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

func (a *app) noteInput(note puzzle.Note) { a.remark(note.String()) }

func (a *app) tell(note render.Note) {
	if note.Remark {
		a.remark(note.Text)
	} else {
		a.note(strings.Join(slices.Insert(note.Items, 0, note.Text), "\n  "))
	}
}

func (a *app) useColour() bool {
	return os.Getenv("NO_COLOR") == "" && !a.toFile && takesEscapes(os.Stdout)
}
