package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/cmd/internal/outfile"
	"github.com/blocksat/blocksat/internal/text"
)

// An encodingFlag is the encoding of the text files. Its zero value leaves them as they are.
// Its tables are large, so only the command links them, and not the page.
type encodingFlag struct{ encoding.Encoding }

// consolePages are those of a Windows console, which the web has no names for.
var consolePages = map[string]encoding.Encoding{"cp437": charmap.CodePage437, "cp850": charmap.CodePage850}

func (f *encodingFlag) Set(name string) (err error) {
	if f.Encoding = consolePages[strings.ToLower(name)]; f.Encoding != nil {
		return nil
	}
	f.Encoding, err = htmlindex.Get(name)
	if err != nil {
		return errors.New("want an encoding such as windows-1252, iso-8859-2, koi8-r, shift_jis or utf-16le")
	}
	if f.Encoding == unicode.UTF8 {
		f.Encoding = nil // its decoder would hide the bytes that are to be refused
	}
	return nil
}

// decode gives a file in UTF-8. It unpacks it first, and a byte-order mark overrules the flag.
func (f encodingFlag) decode(file job.Source) job.Source {
	if f.Encoding == nil {
		return file
	}
	return job.Source{Name: file.Name, Open: func() (io.ReadCloser, error) {
		packed, err := file.Open()
		if err != nil {
			return nil, err
		}
		content, err := text.Unpack(file.Name, packed)
		if err != nil {
			return nil, errors.Join(err, packed.Close())
		}
		return struct {
			io.Reader
			io.Closer
		}{transform.NewReader(content, unicode.BOMOverride(f.NewDecoder())), packed}, nil
	}}
}

// source returns a text file, or for "" and "-" standard input.
func (a *app) source(ctx context.Context, path string) job.Source {
	return a.textEncoding.decode(a.rawSource(ctx, path))
}

// rawSource is source for what --encoding does not apply to.
func (a *app) rawSource(ctx context.Context, path string) job.Source {
	if path == "" || path == "-" {
		return job.Source{Name: "stdin", Open: func() (io.ReadCloser, error) { return a.openStdin(ctx) }}
	}
	return job.Source{Name: path, Open: func() (io.ReadCloser, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, outfile.Cause(err))
		}
		return a.watch(ctx, file)
	}}
}

func (a *app) openStdin(ctx context.Context) (io.ReadCloser, error) {
	if a.readStdin {
		return nil, errors.New("standard input can be read only once; name a file")
	}
	a.readStdin = true
	if term.IsTerminal(int(os.Stdin.Fd())) {
		end := "Ctrl-D"
		if runtime.GOOS == "windows" {
			end = "Ctrl-Z and Enter"
		}
		a.remark("reading from the terminal; end with " + end)
	}
	return a.watch(ctx, os.Stdin)
}

// watch guards an input against being overwritten. It is read through a pipe, so that a time-out or Ctrl-C ends even
// a read that waits for a terminal or another program.
func (a *app) watch(ctx context.Context, file *os.File) (io.ReadCloser, error) {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		if err := a.claims.Input(info); err != nil {
			return nil, err
		}
	}
	r, w := io.Pipe()
	context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(w, file)
		w.CloseWithError(cmp.Or(ctx.Err(), outfile.Cause(err)))
		if file != os.Stdin {
			_ = file.Close() // it was only read
		}
	}()
	return r, nil
}

func argument(args []string, i int) string {
	if i < len(args) {
		return args[i]
	}
	return ""
}

// stdinHasData reports whether standard input is a pipe or a file, and not a terminal or nothing.
func stdinHasData() bool {
	info, err := os.Stdin.Stat()
	return err == nil && (info.Mode().IsRegular() || info.Mode()&fs.ModeNamedPipe != 0)
}
