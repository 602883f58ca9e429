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
	*Explanation
	goal     Goal
	board    *board
	session  *session
	narrator narrator // as it stands after the published steps
	verified int      // of the board's steps
}

func (s *session) newDraft(b *board, g Goal) *draft {
	return &draft{
		Explanation: &Explanation{Letters: s.Faces, Steps: []Step{}, Open: []Fact{}, Unique: s.unique},
		goal:        g,
		board:       b,
		session:     s,
		narrator:    narrator{board: newBoard(s.rulebook), labels: map[*deduction]string{}},
	}
}

// wants reports whether a step is shown even if no later one needs it.
func (d *draft) wants(st *deduction) bool {
	return st.kind == marked || st.places() || !d.Unique && d.goal.letters() == 0 && !st.isHard()
}

func (d *draft) verify(ctx context.Context) error {
	err := d.session.verify(ctx, d.board.steps[d.verified:])
	if err == nil {
		d.verified = len(d.board.steps)
	}
	return err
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
		if d.goal.Nudge && d.board.isNews(needed[final]) {
			break
		}
		final++
	}
	d.publish(needed[:final])
	d.goal.Found(d.Explanation, d.board.placed)
	return nil
}

// publish puts steps in words. Those that it was given before must come first.
func (d *draft) publish(steps []*deduction) {
	n := d.narrator
	for _, st := range steps[len(n.steps):] {
		if st.kind == marked {
			n.labels[st] = "already marked"
			n.apply(st)
			continue
		}
		public := n.publish(st, Label("", len(d.Steps)))
		n.apply(st)
		for _, may := range n.may {
			public.Grid = append(public.Grid, slices.Collect(may.All()))
		}
		d.Steps = append(d.Steps, public)
	}
	placed := make(problem.Placement, len(n.Faces))
	for l, at := range n.at {
		if at >= 0 {
			placed[l] = problem.Block(at)
		}
	}
	d.Layout = n.Layout(placed)
}

func (n narrator) publish(st *deduction, label string) Step {
	n.labels[st] = "step " + label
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
	public := make([]Fact, len(facts))
	for i, f := range facts {
		public[i] = Fact{n.Faces[f.letter].String(), f.block, f.on}
	}
	return public
}
