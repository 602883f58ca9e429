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
	blamed := len(b.Conflict)
	if 0 < blamed && blamed <= mostBlamed {
		lead := "These cannot all hold, but without any one of them the rest can. Look for a slip:"
		if b.Stopped != "" {
			lead = "The search for fewer stopped early: " + b.Stopped + ". These cannot all hold:"
		}
		v.list(lead, b.Conflict)
		v.slip(b.Slip)
		return
	}
	v.slip(b.Slip)
	if blamed > 0 {
		v.notef("There are %d words and rules that cannot all hold, which is too many to list%s.", blamed, b.Unlisted)
	}
	if b.Stopped != "" {
		v.notef("The search for the words to blame stopped early: %s", b.Stopped)
	}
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
