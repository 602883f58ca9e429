package render

import "github.com/blocksat/blocksat/cmd/internal/job"

func (v View) blame(b *job.Blame) {
	switch {
	case b == nil:
		return
	case b.Stopped == "":
		v.Note("These cannot all hold, but without any one of them the rest can. Look for a slip:")
	case b.Conflict != nil:
		v.Note("These cannot all hold. The search for fewer stopped early: " + b.Stopped)
	default:
		v.Note("The search for the words to blame stopped early: " + b.Stopped)
	}
	for _, rule := range b.Conflict {
		v.Note("  " + rule)
	}
}
