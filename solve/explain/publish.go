package explain

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/problem"
)

// Label returns the number of a step as it is printed, from the label of the
// step whose chain it is in, or "", and its index there: 4, 4.1, 4.1.1.
func Label(parent string, index int) string {
	return strings.TrimPrefix(parent+"."+strconv.Itoa(index+1), ".")
}

// A draft is an explanation that grows with the steps on a board.
type draft struct {
	*session
	result   *Explanation
	goal     Goal
	board    *board
	narrator narrator          // as it stands after the published steps
	verified int               // of the board's steps
	possible problem.Placement // where each letter is in some layout, given the names so far; nil if not known
	stuck    bool              // whether some search has passed its bound, so that none is tried again
}

// wants reports whether a step is shown even if no later one needs it.
func (d *draft) wants(st *deduction) bool {
	return st.kind == marked || st.places() || !d.unique && d.goal.letters() == 0 && st.grade() != Hard
}

// report verifies the new steps, and tells of those whose numbers cannot change: all before the
// first that is not needed yet but may be, since it leads to a strike for a letter still to place.
func (d *draft) report(ctx context.Context) error {
	if err := d.verify(ctx); err != nil || d.goal.Found == nil {
		return err
	}
	needed := essential(d.board.steps, d.wants)
	likely := essential(d.board.steps, func(st *deduction) bool {
		return d.wants(st) || slices.ContainsFunc(st.shows, func(f fact) bool { return d.board.at[f.letter] < 0 })
	})
	final := 0
	for final < len(needed) && needed[final] == likely[final] {
		final++
	}
	d.publish(d.beforeNudge(needed[:final]))
	d.goal.Found(d.result, d.board.placed)
	return nil
}

// beforeNudge returns the steps that do not give away what a nudge points to.
func (d *draft) beforeNudge(steps []*deduction) []*deduction {
	if news := slices.IndexFunc(steps, d.board.isNews); d.goal.Nudge && news >= 0 {
		return steps[:news]
	}
	return steps
}

// publish puts steps in words. Those that it was given before must come first.
func (d *draft) publish(steps []*deduction) {
	n, e := d.narrator, d.result
	for _, st := range steps[len(n.steps):] {
		if st.kind == marked {
			n.label(st, string(marked))
			n.apply(st)
			continue
		}
		public := n.publish(st, Label("", len(e.Steps)))
		n.apply(st)
		public.Grid = each(n.may, func(may blocks) []int { return slices.Collect(may.All()) })
		e.Steps = append(e.Steps, public)
	}
	placed := slices.Clone(n.may)
	for _, open := range n.options() {
		placed[open.letter] = 0
	}
	e.Layout = n.Layout(placed)
}

func (n narrator) label(st *deduction, name string) {
	for _, f := range st.shows {
		n.labels[f] = name
	}
}

func (n narrator) publish(st *deduction, label string) Step {
	n.label(st, "step "+label)
	public := Step{
		Rule: st.name(), Text: n.tell(st), Cites: n.Puzzle.DescribeAll(st.cites),
		Given: n.publicFacts(st.given), Shows: n.publicFacts(st.shows),
		Naming: st.kind == opening || st.kind == naming,
	}
	for i, link := range st.chain {
		if link.kind != assumption {
			public.Chain = append(public.Chain, n.publish(link, Label(label, i-1)))
		}
		for _, f := range link.shows {
			if f.on {
				n.supposed = append(slices.Clip(n.supposed), f.letter)
			}
		}
	}
	return public
}

func (n narrator) publicFacts(facts []fact) []Fact {
	return each(facts, func(f fact) Fact { return Fact{n.Faces[f.letter].String(), f.block, f.on} })
}
