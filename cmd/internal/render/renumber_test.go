package render

import "testing"

func TestRenumber(t *testing.T) {
	for sentence, want := range map[string]string{
		"Block 0: 0 1 2\nBlock 9: A":                     "Block 1: 0 1 2\nBlock 10: A",
		"need 4 blocks, but only blocks 0, 1 and 3 have": "need 4 blocks, but only blocks 1, 2 and 4 have",
		"block 1 has 7 faces":                            "block 2 has 7 faces",
		"7 is on block 0, 2 or 3":                        "7 is on block 1, 3 or 4",
		"3 is on block 0, 4 is on block 1 and 5 is not":  "3 is on block 1, 4 is on block 2 and 5 is not",
		"so it is on E's block (3).":                     "so it is on E's block (4).",
		"BLOCK 3 cannot be spelled":                      "BLOCK 3 cannot be spelled",
	} {
		if got := Renumber(sentence, []int{1}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
