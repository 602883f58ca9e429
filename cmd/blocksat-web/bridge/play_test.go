package bridge

import (
	"fmt"
	"strings"
	"testing"
)

func TestAHintFollowsFromTheMarks(t *testing.T) {
	const soda = "omit: Q X\nwords: FROG SODA DENY VAIN RICH ZIPS JUMP TUBE MONK BLOC FLAW"
	s, o := mark{"S", 1, true}, mark{"O", 2, true}
	for _, c := range []struct {
		job, puzzle string
		marks       []mark
		says        string
		adds        int
	}{
		{"hint", soda, []mark{s, o}, "A shares a word with S and O (SODA), so it is on a block with no letter yet.", 1},
		{"nudge", soda, []mark{s, o}, "Look at A, and at SODA.", 0},
		{"hint", soda, []mark{s, o, {"D", 3, false}}, "is not on block 3 (already marked), so it is on block 4.", 1},
		{"hint", soda, nil, "are on different blocks. Say that", 5},
		{"hint", "faces: 1 2\nwords: AB AC", []mark{{"B", 1, true}}, "to have 2 and 1 faces, in that order", 1},
		{"hint", "faces: 2\nwords: AB CD", []mark{{"A", 1, true}, {"B", 2, true}}, "Nothing more is forced", 0},
	} {
		r := serve(t, request{Job: c.job, Fields: fields{"puzzle": c.puzzle}, Marks: c.marks}, "")
		said := fmt.Sprint(r.Headline, r.Details, r.Steps, r.Notes)
		if !strings.Contains(said, c.says) || len(r.Marks) != c.adds {
			t.Errorf("a %s after %v says %q, and adds %v", c.job, c.marks, said, r.Marks)
		}
	}
}
