package text

import (
	"io"
	"iter"
	"strings"
)

// A File is a whole text, or a part of one. It is one string, since a value for
// each line would take many times the size of a list of short words.
type File struct {
	Source string
	Text   string
	First  int     // the number of its first line; 0 for a flag, which has no lines
	Origin []int32 // if the text was rewritten, the line that each of its lines came from
}

// MaxFileBytes is the limit of a file that is read whole.
const MaxFileBytes = 64 << 20

// ReadFile reads, unpacks and cleans a text of up to [MaxFileBytes].
func ReadFile(source string, r io.Reader) (File, error) {
	r, err := Unpack(source, r)
	if err != nil {
		return File{}, err
	}
	var whole strings.Builder
	lines := NewScanner(source, r)
	for lines.Scan() {
		if whole.Len()+len(lines.Bytes()) > MaxFileBytes {
			return File{}, lines.Place().Errorf("the file is larger than the limit of %d MB", MaxFileBytes>>20)
		}
		whole.Write(lines.Bytes())
		whole.WriteByte('\n')
	}
	f := File{Source: source, Text: whole.String(), First: 1}
	if strings.HasPrefix(source, "-") && lines.Place().Line <= 1 {
		f.First = 0
	}
	return f, lines.Err()
}

// Lines yields the lines that are not empty, trimmed.
func (f File) Lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		n := 0
		for line := range strings.Lines(f.Text) {
			at := Place{f.Source, f.First + n}
			if f.Origin != nil {
				at.Line = int(f.Origin[n])
			}
			if line = strings.TrimSpace(line); line != "" && !yield(Line{at, line}) {
				return
			}
			n++
		}
	}
}
