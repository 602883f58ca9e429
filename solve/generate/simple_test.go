package generate_test

import (
	"testing"

	"github.com/blocksat/blocksat/internal/english"
	"github.com/blocksat/blocksat/solve/explain"
	"github.com/blocksat/blocksat/solve/generate"
)

func TestTheSimpleWordsAreEnoughForEachSizeAndGrade(t *testing.T) {
	for blocks := 3; blocks <= 6; blocks++ {
		for _, grade := range []explain.Grade{explain.Easy, explain.Medium, explain.Hard} {
			spec := generate.Spec{Dictionary: english.Simple(), Blocks: blocks, Difficulty: grade}
			if _, err := generated(t, spec, 1); err != nil {
				t.Errorf("%d blocks, %s: %v", blocks, grade, err)
			}
		}
	}
}
