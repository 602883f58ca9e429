package render

import (
	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/solve/slip"
)

// mostBlamed is a screenful.
const mostBlamed = 40

// Blame names the rules that cannot all hold, and the likely slip.
func (v View) Blame(b *job.Blame) {
	if b == nil {
		return
	}
	if len(b.Conflict) > mostBlamed {
		v.slip(b.Slip)
		v.notef("There are %d words and rules that cannot all hold, which is too many to list%s.", len(b.Conflict), b.Unlisted)
		if b.Stopped != "" {
			v.notef("The search for fewer stopped early: %s.", b.Stopped)
		}
		return
	}
	switch {
	case b.Stopped == "" && len(b.Conflict) == 0: // the verdict has a reason of its own
	case b.Stopped == "":
		v.list("These cannot all hold, but without any one of them the rest can. Look for a slip:", b.Conflict)
	case len(b.Conflict) > 0:
		v.list("The search for fewer stopped early: "+b.Stopped+". These cannot all hold:", b.Conflict)
	default:
		v.notef("The search for the words to blame stopped early: %s", b.Stopped)
	}
	v.slip(b.Slip)
}

func (v View) slip(s *slip.Report) {
	if len(s.Droppable) > 0 {
		v.notef("Dropping just %s leaves a layout.", text.Or(s.Droppable))
	} else if s.Complete {
		v.notef("No single word can be dropped to leave a layout.")
	}
	for _, c := range s.Changes {
		v.notef("%s may be %s, which leaves exactly one layout.", c.From, c.To)
	}
	if !s.Complete {
		v.notef("The search for a slip stopped before it had tried everything.")
	}
}
