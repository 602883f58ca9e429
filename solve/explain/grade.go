package explain

// A Grade is the lowest level of rules that solves a puzzle.
type Grade string

// The grades.
const (
	Easy   Grade = "easy"   // each letter in turn has one block left
	Medium Grade = "medium" // some step looks at a whole word, block or pair
	Hard   Grade = "hard"   // some step supposes a placement
)

// The points of a step go by how long it takes to find, as a rough guess: a
// letter is checked at a glance, a word or block by going over several
// letters, and a supposition by trying several that lead nowhere.
var points = map[Grade]int{Easy: 1, Medium: 3, Hard: 10}

func (st *deduction) grade() Grade {
	switch st.kind {
	case supposition, revealed:
		return Hard
	case wordNeedsBlock, pairTakesPair, blockNeedsLetters, notWord:
		return Medium
	default:
		return Easy
	}
}

func gradeOf(steps []*deduction) Grade {
	grade := Easy
	for _, st := range steps {
		if grade != Hard && st.grade() != Easy {
			grade = st.grade()
		}
	}
	return grade
}

// scoreOf adds up the points of the steps and of their chains.
func scoreOf(steps []*deduction) (score int) {
	for _, st := range steps {
		if st.kind != opening && st.kind != assumption {
			score += points[st.grade()] + scoreOf(st.chain)
		}
	}
	return score
}
