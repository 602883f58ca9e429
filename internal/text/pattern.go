package text

import (
	"regexp"
	"sync"
)

// Pattern returns a regular expression that is compiled when first needed. Compiling
// them all at start-up would take longer than solving a puzzle does.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
