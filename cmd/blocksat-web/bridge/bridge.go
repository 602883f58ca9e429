// Package bridge is to the page what cmd/blocksat is to a terminal: it turns a
// view's fields into a job, and the result into something to draw. It decides
// nothing about puzzles, and runs outside a browser too.
package bridge

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/solve"
)

// A call is one question being answered.
type call struct {
	reply
	asked   request
	file    []byte
	env     job.Env
	stats   solve.Stats
	numbers puzzle.Numbering
	started time.Time
	tell    func(reply string, last bool)
}

var jobs = map[string]func(*call, context.Context) error{
	"read": (*call).read, "solve": (*call).solve, "grid": (*call).emptyGrid,
	"check": (*call).coach, "nudge": (*call).coach, "hint": (*call).coach,
	"spell": (*call).spell, "dictionary": (*call).spellDictionary,
	"make": (*call).design, "pdf": (*call).draw, "cut": (*call).draw, "dxf": (*call).draw, "record": (*call).draw,
	"set": (*call).generate, "booklet": (*call).booklet,
	"dimacs": (*call).dimacs, "text": (*call).decodeFile,
}

// Backends are those that a person may choose. A browser can start no program, and its one thread has no race.
var Backends = solve.Backends(solve.Backend.IsPure)

// Serve answers a question, which is JSON and may come with a file. It tells
// of each best so far, and then of the last reply. A failure is a reply too.
func Serve(ctx context.Context, asked string, file []byte, tell func(reply string, last bool)) {
	c := &call{file: file, tell: tell, numbers: puzzle.Numbering{firstBlock}, started: time.Now()}
	if err := c.run(ctx, asked); err != nil {
		c.fail(err)
	}
	c.send(true)
}

func (c *call) run(ctx context.Context, asked string) error {
	if err := json.Unmarshal([]byte(asked), &c.asked); err != nil {
		return err
	}
	backend := solve.Backend(c.asked.Fields["backend"])
	do := jobs[c.asked.Job]
	if do == nil || backend != "" && !slices.Contains(Backends, backend) {
		return fmt.Errorf("there is no job %q with the backend %q", c.asked.Job, backend)
	}
	c.env = job.Env{
		Options: solve.Options{Backend: backend, Seed: 1, Stats: &c.stats, Patience: job.Patience},
		Note:    c.noteInput,
		Advise:  c.advise,
	}
	return do(c, ctx)
}

func (c *call) send(last bool) {
	encoded, _ := json.Marshal(c.reply) // it holds nothing that JSON cannot
	c.tell(string(encoded), last)
}
