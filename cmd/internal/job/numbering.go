package job

import (
	"io"
	"regexp"
	"strconv"

	"github.com/blocksat/blocksat/internal/text"
)

// FirstNumber returns the number, 0 or 1, from which the text of a set counts
// its blocks, so that a design can go by the same. It notes any other numbering.
func FirstNumber(env Env, set Source, blocks int) (first int, err error) {
	label := regexp.MustCompile(`^[^\pL\d]*(?:\pL+\s*#?)?(\d+)\s*[:.)]`) // "Block 3:", "3." or "3)"
	var numbers []int
	err = set.read(func(name string, r io.Reader) error {
		lines, err := text.NewScanner(name, r).Rest()
		for _, line := range text.Content(lines) {
			if found := label.FindStringSubmatch(line.Text); found != nil {
				n, _ := strconv.Atoi(found[1]) // one too large is as much out of order as any
				numbers = append(numbers, n)
			}
		}
		return err
	})
	if len(numbers) != blocks || err != nil {
		return 0, err
	}
	first = min(numbers[0], 1)
	for i, n := range numbers {
		if n != first+i {
			env.note(set.Name + " does not count its blocks up from 0 or 1, so they are numbered anew, in its order")
			break
		}
	}
	return first, nil
}
