package render

import "github.com/blocksat/blocksat/cmd/internal/job"

func (v View) blame(b *job.Blame) {
	if b == nil {
		return
	}
	switch {
	case b.Stopped == "" && len(b.Conflict) == 0: // the verdict has a reason of its own
	case b.Stopped == "":
		v.Note("These cannot all hold, but without any one of them the rest can. Look for a slip:")
	case len(b.Conflict) > 0:
		v.Note("These cannot all hold. The search for fewer stopped early: " + b.Stopped)
	default:
		v.Note("The search for the words to blame stopped early: " + b.Stopped)
	}
	for _, rule := range b.Conflict {
		v.Note("  " + rule)
	}
	v.slip(b.Slip)
}
