package render

import "github.com/blocksat/blocksat/cmd/internal/job"

// answer prints YES or NO, and the detail if there is any.
func (v View) answer(yes bool, detail string) {
	verdict := "NO"
	if yes {
		verdict = "YES"
	}
	if detail != "" {
		verdict = Pad(verdict, len("YES  "))
	}
	v.print(verdict, detail, "\n")
}

// Spell prints an answer for each word, and with why its spelling or the reason for a NO.
func (v View) Spell(words []job.Word, why bool) {
	if !why {
		for _, w := range words {
			v.answer(w.Spelled, "")
		}
		return
	}
	width := wordWidth(words)
	for _, w := range words {
		v.answer(w.Spelled, Pad(w.Word.String(), width)+"  "+v.detail(w))
	}
}

// Entry prints a word of a dictionary as it was typed, with its spelling if it has one.
func (v View) Entry(w job.Word) {
	if w.Uses == nil {
		v.print(string(w.Word), "\n")
	} else {
		v.print(string(w.Word), "  ", v.detail(w), "\n")
	}
}

// Juggle prints an answer for each case, and with why the common string or the reason for a NO.
func (v View) Juggle(r *job.JuggleResult, why bool) {
	for _, c := range r.Cases {
		if why {
			v.answer(c.Possible, c.Common+c.Reason)
		} else {
			v.answer(c.Possible, "")
		}
	}
}
