package shape

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/blocksat/blocksat/internal/text"
)

// A value is a part of a JSON text, with its line and with its members in their order.
type value struct {
	text.Line // with the string or the number
	kind      jsonKind
	key       string // in the object that has it
	members   []value
}

type jsonKind int

const (
	jsonOther jsonKind = iota // true, false or null
	jsonString
	jsonNumber
	jsonArray
	jsonObject
)

func (v value) isScalar() bool { return v.kind == jsonString || v.kind == jsonNumber }

// readJSON reports whether the text is a valid array or object. If it is not, the stream keeps its lines.
func readJSON(in *Stream, head []text.Line) (_ value, valid bool, _ error) {
	if len(head) == 0 || !startsWith(head[0].Text, "[{") {
		return value{}, false, nil
	}
	lines, err := in.all()
	var whole []byte
	p := jsonParser{lines: lines}
	for _, line := range lines {
		if !startsWith(line.Text, "#`") {
			whole = append(append(whole, line.Text...), '\n')
		}
		p.ends = append(p.ends, int64(len(whole)))
	}
	if err != nil || !json.Valid(whole) {
		return value{}, false, err
	}
	p.Decoder = json.NewDecoder(bytes.NewReader(whole))
	p.UseNumber()
	return p.value(), true, nil
}

type jsonParser struct {
	*json.Decoder
	lines []text.Line
	ends  []int64 // of each line in the text
}

// value reads the next one of a valid text.
func (p jsonParser) value() (v value) {
	token, _ := p.Token()
	line, _ := slices.BinarySearch(p.ends, p.InputOffset())
	v.Place = p.lines[line].Place
	switch token := token.(type) {
	case string:
		v.kind, v.Text = jsonString, text.Clean(token)
	case json.Number:
		v.kind, v.Text = jsonNumber, token.String()
	case json.Delim:
		v.kind = map[json.Delim]jsonKind{'[': jsonArray, '{': jsonObject}[token]
		for p.More() {
			key := ""
			if v.kind == jsonObject {
				key = p.value().Text
			}
			v.members = append(v.members, p.value())
			v.members[len(v.members)-1].key = key
		}
		_, _ = p.Token() // the closing bracket
	default:
		v.Text = fmt.Sprint(token)
	}
	return v
}

// unwrapped returns what an object with one member holds, as in {"words": [...]}.
func (v value) unwrapped() value {
	if v.kind == jsonObject && len(v.members) == 1 && v.members[0].kind >= jsonArray {
		return v.members[0].unwrapped()
	}
	return v
}

// visitJSON reads strings in arrays, objects that are the rows of a table, or an object of weights.
func (l List) visitJSON(v value) error {
	entry := func(typed string, at value, weight string) error {
		return l.Visit(Entry{Text: typed, Line: at.Line.Line, Phrase: true, Weight: weight})
	}
	if inner := v.unwrapped(); inner.kind != v.kind && denial().MatchString(inner.key) {
		return doubt(partOf(v.Line, inner.key), "what %s says of the words; give just their array")
	}
	v = v.unwrapped()
	var keys, row []string
	for _, m := range v.members {
		keys, row = append(keys, m.key), append(row, m.Text)
	}
	isWeight := func(m value) bool { return m.kind == jsonNumber }
	isPair := v.kind == jsonArray && len(row) == 2 && v.members[0].kind == jsonString && isWeight(v.members[1])
	switch {
	case v.isScalar():
		return entry(v.Text, v, "")
	case isPair && !l.Weights:
		return doubt(v.members[1].Line, "if %s is to be spelled; if so, put it in quotes")
	case isPair:
		return entry(row[0], v, row[1])
	case v.kind == jsonArray, v.kind == jsonObject && all(v.members, isWeight):
		for _, m := range v.members {
			var err error
			if v.kind == jsonArray {
				err = l.visitJSON(m)
			} else {
				err = entry(m.key, m, m.Text)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	c := newColumns(keys)
	if at := slices.Index(c.roles, ofWords); at < 0 || !v.members[at].isScalar() {
		return v.Errorf(`want JSON that is an array of strings, an array of objects with a "word", ` +
			`or an object of words and their weights`)
	}
	l.Under = Phrases // a string is one entry
	return l.visitRow(c, v.Line, row)
}
