package bridge

import _ "embed"

// commonWords is the Spell view's own dictionary. The list from which puzzles are set would
// give a false score, since none of its words has a letter twice, or more than six.
//
// It is the lower-case words of Kevin Atkinson's SCOWL, sizes 10 and 20 with American spelling,
// less a model-labelled few that are crude or no words. internal/english/LICENSE has its notice.
//
//go:embed words.txt
var commonWords string
