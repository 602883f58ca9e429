package bridge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// A text area with more than this is too slow to type in.
const mostFileBytes = 1 << 20

func (c *call) has(field string) bool { return strings.TrimSpace(c.asked.Fields[field]) != "" }

func (c *call) source(field string) job.Source { return job.Text(field, c.asked.Fields[field]) }

// attachment is not given if no file came with the question.
func (c *call) attachment() job.Source {
	if c.asked.FileName == "" {
		return job.Source{}
	}
	reopen := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(c.file)), nil }
	return job.Source{Name: c.asked.FileName, Open: reopen}
}

// settings returns those of the keys that have a control, and something in it.
func (c *call) settings(keys ...puzzle.Key) (list []job.Setting) {
	for _, key := range keys {
		if c.has(string(key)) {
			list = append(list, job.Setting{Key: key, Value: c.source(string(key))})
		}
	}
	return list
}

// whole reads a number in a range. An empty field gives the least.
func (c *call) whole(field string, least, most int) (int, error) {
	if !c.has(field) {
		return least, nil
	}
	n, err := strconv.Atoi(strings.TrimSpace(c.asked.Fields[field]))
	if err != nil || n < least || n > most {
		cause := fmt.Errorf("give a whole number from %d to %s", least, number(most))
		return 0, &puzzle.Error{Source: field, Err: cause}
	}
	return n, nil
}

// readSet has the set's own labels number its blocks.
func (c *call) readSet(field string, rules *puzzle.Puzzle) (puzzle.Set, error) {
	set, err := job.ReadSet(c.env, c.source(field), rules)
	if set.Numbers != nil {
		c.numbers = set.Numbers
	}
	return set, err
}

// blame places an error at a field.
func blame(field string, err error) error {
	if err == nil {
		return nil
	}
	if placed, ok := errors.AsType[*puzzle.Error](err); ok {
		return &puzzle.Error{Source: field, Err: placed.Err, Remedy: placed.Remedy}
	}
	return &puzzle.Error{Source: field, Err: err}
}

// decodeFile gives the text of a file as the command would read it.
func (c *call) decodeFile(context.Context) error {
	content, err := text.Unpack(c.asked.FileName, bytes.NewReader(c.file))
	if err != nil {
		return err
	}
	var whole strings.Builder
	lines := text.NewScanner(c.asked.FileName, content)
	for whole.Len() <= mostFileBytes && lines.Scan() {
		whole.WriteString(lines.Text() + "\n")
	}
	if whole.Len() > mostFileBytes {
		return fmt.Errorf("it is over %d MB, which only the command reads", mostFileBytes>>20)
	}
	c.Text = whole.String()
	return lines.Err()
}
