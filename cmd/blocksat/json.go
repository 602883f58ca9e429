package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

func (a *app) addJSONFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.json, "json", false, "print the result as JSON")
}

// printJSON prints a result as one object, if that was asked for. After [app.printItem], it ends that object.
func (a *app) printJSON(result any) {
	if !a.json {
		return
	}
	var fields []string
	if a.inList {
		fields = append(fields, "]")
	} else {
		a.print("{")
	}
	if object := marshal(result); object != "{}" {
		fields = append(fields, object[1:len(object)-1])
	}
	if a.showStats {
		s := a.stats
		const format = `"stats":{"backend":%q,"vars":%d,"clauses":%d,` +
			`"candidates":%g,"encode":%g,"solve":%g,"decode":%g,"total":%g}`
		fields = append(fields, fmt.Sprintf(format, s.Backend, s.Vars, s.Clauses, s.Candidates.Seconds(),
			s.Encode.Seconds(), s.Solve.Seconds(), s.Decode.Seconds(), time.Since(a.started).Seconds()))
	}
	a.print(strings.Join(fields, ",") + "}\n")
}

// A jsonList is the first field of an object, for a list that is too long to hold.
type jsonList struct {
	key     string
	lineEnd string // after each item
}

func (a *app) openList(l jsonList) {
	if !a.inList {
		a.inList = true
		a.print(`{"` + l.key + `":[` + l.lineEnd)
	}
}

func (a *app) printItem(l jsonList, item any) {
	if a.inList {
		a.print(",")
	}
	a.openList(l)
	a.print(marshal(item) + l.lineEnd)
}

func marshal(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // results hold only strings, finite numbers and lists
	}
	return string(encoded)
}
