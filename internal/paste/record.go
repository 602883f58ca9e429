package paste

import (
	"slices"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// SetKeys are the keys that a set file may have beside its blocks.
var SetKeys = strings.Fields("title turn tiles faces words not size paper mat font case scale")

// setRule writes a line of a set file that is no block: a comment, or part of the set's record.
func (im *importer) setRule(line text.Line, key, value string) (isRule bool, _ error) {
	s := section{key: key, beside: value, at: line.Place}
	switch nearest := misspelt(key); {
	case strings.HasPrefix(line.Text, "#") && im.in.Text != line.Text+"\n":
		im.setAside(line)
	case value == "" && !isList(key):
		return false, nil // a heading, such as "Faces:"
	case key == "font": // a path may hold a #
		im.writeRule(line.Place, key, value)
	case value != "" && slices.Contains(SetKeys, key) && isList(key):
		im.list = ""
		return true, im.importList(s, nil)
	case value != "" && slices.Contains(SetKeys, key):
		return true, im.importRule(s)
	case isKey(key) && key != "blocks":
		return true, line.Errorf("%s: this belongs in a puzzle file, not in a set of blocks", key)
	case (nearest == "turn" || nearest == "tiles") && key[0] == 't':
		return true, unknownKey(line)
	default:
		return false, nil
	}
	return true, nil
}
