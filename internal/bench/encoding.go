package bench

import "encoding/json"

// A Choice is the value of a flag. An empty one leaves the flag to its default.
type Choice string

// MarshalJSON gives a switch as a boolean.
func (c Choice) MarshalJSON() ([]byte, error) {
	if c == "true" || c == "false" {
		return []byte(c), nil
	}
	return json.Marshal(string(c))
}

// An Encoding is the values of the flags that choose one.
type Encoding struct {
	Cardinality Choice `json:"cardinality,omitempty"`
	Symmetry    Choice `json:"symmetry,omitempty"`
	Plain       Choice `json:"plain,omitempty"`
	Counting    Choice `json:"counting,omitempty"`
	Candidates  Choice `json:"candidates,omitempty"`
}

var encodingFlags = []string{"cardinality", "symmetry", "plain", "counting", "candidates"}

// choices is in the order of encodingFlags.
func (e *Encoding) choices() []*Choice {
	return []*Choice{&e.Cardinality, &e.Symmetry, &e.Plain, &e.Counting, &e.Candidates}
}

// Args returns the flags for the encoding.
func (e *Encoding) Args() (args []string) {
	for i, choice := range e.choices() {
		if *choice != "" {
			args = append(args, "--"+encodingFlags[i]+"="+string(*choice))
		}
	}
	return args
}

// Encodings returns every combination of the values that are listed for each flag.
func Encodings(lists map[string][]string) []Encoding {
	all := []Encoding{{}}
	for i, flag := range encodingFlags {
		var varied []Encoding
		for _, e := range all {
			for _, value := range lists[flag] {
				*e.choices()[i] = Choice(value)
				varied = append(varied, e)
			}
		}
		if varied != nil {
			all = varied
		}
	}
	return all
}
