package text

import "testing"

func TestOnlyBlocksAreRenumbered(t *testing.T) {
	inner := Say("blocks %s", Blocks([]int{0, 1, 2}, "and"))
	s := Say("%s is on block %d, and %d of %q on %s", "5", Block(1), 3, "block 0, 100%", inner).Capitalised()
	for want, numbers := range map[string]Numbering{
		`5 is on block 1, and 3 of "block 0, 100%" on blocks 0, 1 and 2`: nil,
		`5 is on block 2, and 3 of "block 0, 100%" on blocks 1, 2 and 3`: {1},
		`5 is on block 4, and 3 of "block 0, 100%" on blocks 7, 4 and 8`: {7, 4},
	} {
		if got := s.For(numbers); got != want {
			t.Errorf("%v: got %s", numbers, got)
		}
	}
}
