// Package peers holds what blocksat is measured against: clingo's model of the puzzle.
package peers

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/problem"
	"github.com/blocksat/blocksat/puzzle"
)

//go:embed blocks.lp
var model string

// ClingoProgram returns the model and the facts of a puzzle with the basic
// rules. It pins the same clique as blocksat's encoder.
func ClingoProgram(p *problem.Problem) string {
	var b strings.Builder
	b.WriteString(model)
	fmt.Fprintf(&b, "block(0..%d). faces(%d). letter(0..%d).\n", len(p.Sizes)-1, p.Sizes[0], len(p.Faces)-1)
	for w, word := range p.Words {
		for _, l := range word {
			fmt.Fprintf(&b, "in(%d,%d).", w, l)
		}
		b.WriteString("\n")
	}
	for block, l := range p.Graph().BestConnected() {
		fmt.Fprintf(&b, "fixed(%d,%d).\n", l, block)
	}
	return b.String()
}

// ReadClingo returns the layouts that clingo printed, and its count of models.
func ReadClingo(p *problem.Problem, output string) (layouts []puzzle.Layout, count int, err error) {
	count = -1
	for line := range strings.Lines(output) {
		if rest, ok := strings.CutPrefix(line, "Models"); ok {
			count, err = strconv.Atoi(strings.Trim(rest, " :+\n"))
			if err != nil {
				return nil, 0, err
			}
		}
		if !strings.HasPrefix(line, "on(") {
			continue
		}
		on := make(problem.Placement, len(p.Faces))
		for atom := range strings.FieldsSeq(line) {
			var l, b int
			if _, err := fmt.Sscanf(atom, "on(%d,%d)", &l, &b); err != nil {
				return nil, 0, err
			}
			on[l] |= problem.Block(b)
		}
		layouts = append(layouts, p.Layout(on))
	}
	if count < 0 || !strings.Contains(output, "SATISFIABLE") {
		return nil, 0, fmt.Errorf("clingo gave no verdict: %.200q", output)
	}
	return layouts, count, nil
}
