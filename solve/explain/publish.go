package explain

import (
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

// publish turns steps into an explanation. It also returns the narrator, as it stands after them.
func (s *session) publish(steps []*step) (*Explanation, narrator) {
	n := narrator{board: newBoard(s.rulebook), labels: map[*step]string{}}
	e := &Explanation{Letters: s.Faces, Unique: s.unique}
	for _, st := range steps {
		if st.kind == marked {
			n.labels[st] = "your mark"
			n.apply(st)
			continue
		}
		public := n.publish(st, Label("", len(e.Steps)))
		n.apply(st)
		for _, may := range n.may {
			public.Grid = append(public.Grid, slices.Collect(may.All()))
		}
		e.Steps = append(e.Steps, public)
	}
	placed := make(problem.Placement, len(s.Faces))
	for l, at := range n.at {
		if at >= 0 {
			placed[l] = problem.Block(at)
		}
	}
	e.Layout = s.Layout(placed)
	return e, n
}

func (n narrator) publish(st *step, label string) Step {
	n.labels[st] = "step " + label
	public := Step{
		Rule: st.name(), Text: n.tell(st), Cites: st.cites,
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

func (n narrator) publicFacts(facts []fact) (public []Fact) {
	for _, f := range facts {
		public = append(public, Fact{n.Faces[f.letter], f.block, f.on})
	}
	return public
}
