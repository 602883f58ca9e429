package outfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// Claims holds the files of one run. It goes by their identity, so that no
// link and no other spelling of a path hides a clash. The zero value is ready to use.
type Claims struct {
	paths   map[string]bool // in small letters, since many disks ignore case
	outputs []claim         // those that exist already
	inputs  []fs.FileInfo
}

type claim struct {
	target
	name string
}

// Output reserves a path for one result, and tests that it can be written. It leaves nothing behind.
func (c *Claims) Output(path string) error {
	t, err := locate(path)
	if err != nil {
		return describe(path, err)
	}
	if t.descriptor == standardOutput {
		path = "standard output"
	}
	discards := t.descriptor < 0 && t.old != nil && t.old.Mode()&fs.ModeDevice != 0 // such as /dev/null
	sameFile := func(other claim) bool { return other.holds(t.old) }
	switch {
	case discards:
		return nil
	case c.paths[strings.ToLower(t.path)], slices.ContainsFunc(c.outputs, sameFile):
		return fmt.Errorf("two results cannot both go to %s", path)
	case !t.isStream() && slices.ContainsFunc(c.inputs, t.holds):
		return lostInput(path)
	}
	if c.paths == nil {
		c.paths = map[string]bool{}
	}
	c.paths[strings.ToLower(t.path)] = true
	if t.old != nil {
		c.outputs = append(c.outputs, claim{t, path})
	}
	if t.isStream() && !t.old.IsDir() {
		return nil // opening a pipe would end its reader's input
	}
	var trial Batch
	_, err = trial.Create(path)
	return cmp.Or(err, trial.Abandon(nil))
}

// Derived is Output for a name that the user did not type. It refuses to replace a file that isOwn does not know.
func (c *Claims) Derived(path string, isOwn func(content []byte) bool) error {
	if err := c.Output(path); err != nil || IsStream(path) {
		return err
	}
	var content bytes.Buffer
	err := unpackTo(&content, path)
	if err == nil && !isOwn(content.Bytes()) {
		return fmt.Errorf("%s would be replaced, but it is not as blocksat wrote it; move it, or choose another name",
			path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return describe(path, err)
}

// Input records a file that is read.
func (c *Claims) Input(file fs.FileInfo) error {
	for _, output := range c.outputs {
		if !output.isStream() && output.holds(file) {
			return lostInput(output.name)
		}
	}
	c.inputs = append(c.inputs, file)
	return nil
}

func lostInput(path string) error {
	return fmt.Errorf("%s is an input, so writing the result there would lose it", path)
}
