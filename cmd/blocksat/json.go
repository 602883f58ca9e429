package main

import (
	"encoding/json"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
)

// The fields of --json are a promise to programs; docs/json.md lists them.

func printJSON[T any](a *app, report T) error { return json.NewEncoder(a).Encode(report) }

// A verdict opens the JSON of every command that looks for a layout.
type verdict struct {
	Status string `json:"status"`
	Reason string `json:"reason,omitempty"`
}

var solved = verdict{Status: "solved"}

// verdictOf returns false for an error that is no verdict.
func verdictOf(err error) (verdict, bool) {
	switch impossible := asNoSolution(err); {
	case err == nil:
		return solved, true
	case impossible != nil:
		return verdict{"impossible", impossible.Reason + flagsFor(impossible.Remedy)}, true
	case isUndecided(err):
		return verdict{"unknown", whyStopped(err)}, true
	}
	return verdict{}, false
}

// fail prints the JSON of a command that has no result, if that was asked for, and returns err.
func (a *app) fail(err error) error {
	if v, ok := verdictOf(err); ok && a.json {
		_ = printJSON(a, v) // a failed write is reported when the output is closed
	}
	return err
}

type layoutJSON [][]string

func newLayoutJSON(layout []puzzle.Block) (blocks layoutJSON) {
	for _, block := range layout {
		blocks = append(blocks, text.Strings(block))
	}
	return blocks
}

type wordJSON struct {
	Word    string    `json:"word"`
	Spelled bool      `json:"spelled"`
	Uses    []useJSON `json:"uses,omitempty"`
	Reason  string    `json:"reason,omitempty"`
}

type useJSON struct {
	Letter string `json:"letter"`
	Block  int    `json:"block"`
}

func (s spelled) toJSON() wordJSON {
	w := wordJSON{Word: string(s.word), Spelled: s.spelling != nil, Reason: s.reason}
	for _, use := range s.spelling {
		w.Uses = append(w.Uses, useJSON{use.Letter.String(), use.Block})
	}
	return w
}

func cheatSheetJSON(sheet []spelled) (words []wordJSON) {
	for _, s := range sheet {
		words = append(words, s.toJSON())
	}
	return words
}
