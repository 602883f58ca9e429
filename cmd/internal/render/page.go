// Package render gives the results of jobs as text, and puzzles as HTML sheets
// to print. Package craft draws blocks to make.
package render

import (
	"fmt"
	"html"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

const cubeFaces = 6

// escape keeps users' text as text.
func escape(s string) string { return html.EscapeString(text.Printable(s)) }

// A drawing gathers lines of HTML.
type drawing struct{ strings.Builder }

func (d *drawing) add(format string, args ...any) { fmt.Fprintf(&d.Builder, format+"\n", args...) }
