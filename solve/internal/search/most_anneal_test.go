package search

import "testing"

func TestAnnealerLeavesPaintedFaces(t *testing.T) {
	const a, b, c, d = 0, 1, 2, 3
	p := parse(t, "repeats: yes\nblocks: 2\nfaces: 2\nalphabet: A-D\nwords: A")
	for name, test := range map[string]struct {
		painted placement
		want    int64
	}{
		"none":        {nil, 7},
		"a block":     {placement{a: 1, b: 1, d: 0}, 3},
		"every block": {placement{a: 3, b: 3, d: 0}, 0},
	} {
		p.Painted = test.painted
		wishes := &Wishlist{
			Problem: p, Optional: [][]letter{{a, c}, {b, d}, {c, d}}, Weights: []int64{1, 2, 4},
			Start: placement{a: 1, d: 0},
		}
		if test.painted != nil {
			wishes.Start = test.painted
		}
		annealer := newAnnealer(wishes)
		var best int64
		for run := range uint64(10) {
			annealer.Run(t.Context(), 1, run, 300, func(on placement, score int64) {
				best = max(best, score)
				for l, painted := range test.painted {
					if painted&^on[l] != 0 {
						t.Fatalf("%s: %v has lost a painted face", name, on)
					}
				}
			})
		}
		if best != test.want {
			t.Errorf("%s: got %d; want %d", name, best, test.want)
		}
	}
}
