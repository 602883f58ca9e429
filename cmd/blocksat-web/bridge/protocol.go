package bridge

import "github.com/blocksat/blocksat/solve/explain"

// These types are those of _page/src/protocol.ts. Blocks are numbered from 1, unless a set has its own numbers.

// fields are the values of a view's controls, by name. An error's source is such a name.
type fields map[string]string

type request struct {
	Job      string   `json:"job"`
	Fields   fields   `json:"fields"`
	Marks    []mark   `json:"marks"`
	Puzzles  []string `json:"puzzles"`
	FileName string   `json:"fileName"` // empty if no file comes with the question
}

// A tone says whether the answer is yes, no, or not settled.
type tone string

const (
	yes  tone = "yes"
	no   tone = "no"
	open tone = "open"
)

// A reply is ready to draw: the page adds no words to it.
type reply struct {
	Tone     tone      `json:"tone,omitempty"`
	Headline string    `json:"headline,omitempty"`
	Details  []string  `json:"details,omitempty"`
	Notes    []string  `json:"notes,omitempty"`
	Fault    *fault    `json:"fault,omitempty"`
	Fixes    []fix     `json:"fixes,omitempty"`
	Proposal *proposal `json:"proposal,omitempty"`

	Reading  *reading    `json:"reading,omitempty"`
	Blocks   [][]face    `json:"blocks,omitempty"`
	Numbers  []int       `json:"numbers,omitempty"` // of the blocks
	Text     string      `json:"text,omitempty"`
	Recorded fields      `json:"recorded,omitempty"` // an owned set's size, paper and mat
	Words    []word      `json:"words,omitempty"`
	More     int         `json:"more,omitempty"`
	Grid     *grid       `json:"grid,omitempty"`
	Marks    []mark      `json:"marks,omitempty"`
	Steps    []step      `json:"steps,omitempty"`
	Look     []string    `json:"look,omitempty"`
	Tables   []table     `json:"tables,omitempty"`
	Puzzles  []newPuzzle `json:"puzzles,omitempty"`
	Files    []download  `json:"files,omitempty"`

	Method  [][2]string `json:"method,omitempty"`
	Formula fields      `json:"formula,omitempty"`
}

type fault struct {
	Field string `json:"field"`
	Line  int    `json:"line"`
}

// A fix is a field's text with a doubt settled or a slip put right.
type fix struct {
	Label string `json:"label"`
	Field string `json:"field"`
	Text  string `json:"text"`
}

// A proposal has the words that a text with sentences may be about, and the lines of its rules.
type proposal struct {
	Rules string   `json:"rules"`
	Words []string `json:"words"`
}

type reading struct {
	Key    string   `json:"key"`
	Blocks int      `json:"blocks"`
	Title  string   `json:"title"`
	Words  []string `json:"words"`
	More   int      `json:"more"`
	Rules  []string `json:"rules"`
}

type face struct {
	Text  string `json:"text"`
	Fresh bool   `json:"fresh,omitempty"`
}

type word struct {
	Text   string  `json:"text"`
	Uses   [][]use `json:"uses,omitempty"`
	Reason string  `json:"reason,omitempty"`
}

type use struct {
	Letter string `json:"letter"`
	Block  int    `json:"block"`
	Face   int    `json:"face"`
}

type grid struct {
	Letters []string   `json:"letters"`
	Blocks  int        `json:"blocks"`
	Clues   [][]string `json:"clues"`
	Given   []mark     `json:"given"`
}

// A mark is a fact, with the page's number for its block.
type mark explain.Fact

type step struct {
	Text  string `json:"text"`
	Chain []step `json:"chain,omitempty"`
}

type table struct {
	Title string   `json:"title"`
	Head  []string `json:"head"`
	Rows  []row    `json:"rows"`
}

type row struct {
	Cells []string `json:"cells"`
	Share float64  `json:"share"` // the length of its bar, up to 1
}

type newPuzzle struct {
	Title string   `json:"title"`
	Grade string   `json:"grade"`
	Words []string `json:"words"`
	File  string   `json:"file"`
}

type download struct {
	Name  string `json:"name"`
	Type  string `json:"type"`
	Bytes []byte `json:"base64"`
}
