package render

import (
	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/internal/text"
)

func (v View) slip(s *job.Slip) {
	if s == nil {
		return
	}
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
