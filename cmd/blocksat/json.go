package main

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/blocksat/blocksat/cmd/internal/job"
)

func (a *app) addJSONFlag(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&a.json, "json", false, "print the result as JSON")
}

// printJSON prints a result as one object, if that was asked for.
func printJSON[T any](a *app, result T) {
	if a.json {
		a.print("{" + strings.Join(fieldsOf(a, result), ",") + "}\n")
	}
}

// fieldsOf returns the inside of a result's object, and with --stats that of the statistics.
func fieldsOf[T any](a *app, result T) (fields []string) {
	objects := []string{marshal(result)}
	if a.showStats {
		objects = append(objects, marshal(job.NewStats(a.stats, time.Since(a.started))))
	}
	for _, object := range objects {
		if object != "{}" {
			fields = append(fields, object[1:len(object)-1])
		}
	}
	return fields
}

func marshal[T any](value T) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // results hold only strings, finite numbers and lists
	}
	return string(encoded)
}

// A jsonList prints the first field of an object item by item, for a list that is too long to hold.
type jsonList[T any] struct {
	app     *app
	key     string
	lineEnd string // after each item
	started bool
}

func (l *jsonList[T]) start() {
	l.started = true
	l.app.print(`{"` + l.key + `":[` + l.lineEnd)
}

func (l *jsonList[T]) add(item T) {
	if l.started {
		l.app.print(",")
	} else {
		l.start()
	}
	l.app.print(marshal(item) + l.lineEnd)
}

// endJSON closes a list, and its object with the fields of rest.
func endJSON[T, Rest any](l *jsonList[T], rest Rest) {
	if !l.started {
		l.start()
	}
	l.app.print(strings.Join(append([]string{"]"}, fieldsOf(l.app, rest)...), ",") + "}\n")
}
