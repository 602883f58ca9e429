package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/puzzle"
)

// finish reports the command's error, settles its output, and returns the exit code.
func (a *app) finish(err error) exitCode {
	if a.json && !a.wrote && err != nil && job.StatusOf(err) != "" {
		a.printJSON(a.env().Verdict(err))
	}
	a.flush()
	code := a.report(cmp.Or(a.writeError(), err, a.closedPipe))
	if err := a.settle(code); err != nil {
		return a.report(err)
	}
	if a.showStats {
		s := a.stats
		a.note(fmt.Sprintf("stats: vars=%d clauses=%d candidates=%v encode=%v solve=%v decode=%v total=%v backend=%s",
			s.Vars, s.Clauses, s.Candidates, s.Encode, s.Solve, s.Decode, time.Since(a.started),
			cmp.Or(s.Backend, "none")))
	}
	return code
}

// report prints a command's error, and returns the exit code that goes with it.
func (a *app) report(err error) exitCode {
	if code, isCode := errors.AsType[exitCode](err); isCode {
		return code
	}
	if isClosedPipe(err) {
		return exitClosedPipe // the reader has all that it wanted
	}
	message := a.env().Message(err)
	switch job.StatusOf(err) {
	case job.Solved:
		return exitAnswered
	case job.Unknown:
		a.note("blocksat: unknown: " + message)
		return exitUndecided
	case job.Impossible:
		if !a.saidVerdict {
			a.note("blocksat: " + message)
		}
		return exitNoSolution
	}
	a.note("blocksat: " + message)
	if question, asks := errors.AsType[*puzzle.Question](err); asks {
		a.view().Question(question, a.withoutFile)
	}
	return exitBadInput
}

// settle puts the run's files in place if its result is whole. If not, the
// layout may still have taken long to find, so it is not thrown away.
func (a *app) settle(code exitCode) error {
	var rescue io.Writer
	switch {
	case !a.wrote && code != exitAnswered && a.toFile, a.writeError() != nil && code != exitClosedPipe:
	case code == exitUndecided, code == exitBadInput:
		if a.toFile {
			a.remark("the result is not whole, so it goes here and not to the file")
			rescue = os.Stdout
		}
		if a.written != nil {
			a.remark("no file is written")
		}
	default:
		return cmp.Or(a.commit(), a.files.Abandon(nil))
	}
	return a.files.Abandon(rescue)
}

// commit puts the files so far in place.
func (a *app) commit() error {
	a.flush()
	if err := a.writeError(); err != nil && a.toFile {
		return err
	}
	written := a.written
	a.toFile, a.written = false, nil
	if err := a.files.Commit(); err != nil {
		return err
	}
	for _, note := range written {
		a.note(note)
	}
	return nil
}
