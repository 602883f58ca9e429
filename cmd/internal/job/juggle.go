package job

import (
	"github.com/blocksat/blocksat/cmd/internal/contest"
)

// A JuggleResult has an answer for each case.
type JuggleResult struct {
	Cases []JuggleCase `json:"cases"`
}

// A JuggleCase gives the string that all can become, or the reason why there is none.
type JuggleCase struct {
	Possible bool   `json:"possible"`
	Common   string `json:"common,omitempty"`
	Reason   string `json:"reason,omitempty"`
}

// Juggle answers the cases of Codeforces 1397A.
func Juggle(file Source) (*JuggleResult, error) {
	r := &JuggleResult{Cases: []JuggleCase{}}
	cases, err := Read(file, contest.ReadJuggling)
	for _, strs := range cases {
		if possible, detail := contest.Juggle(strs); possible {
			r.Cases = append(r.Cases, JuggleCase{Possible: true, Common: detail})
		} else {
			r.Cases = append(r.Cases, JuggleCase{Reason: detail})
		}
	}
	return r, err
}
