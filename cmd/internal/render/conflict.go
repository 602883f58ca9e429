package render

import "github.com/blocksat/blocksat/cmd/internal/job"

// Blame names the rules that cannot all hold, and the likely slip.
func (v View) Blame(b *job.Blame) {
	if b == nil {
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
