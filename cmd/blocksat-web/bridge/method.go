package bridge

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/blocksat/blocksat/cmd/internal/job"
	"github.com/blocksat/blocksat/encode"
)

// showMethod fills the panel "How it was solved".
func (c *call) showMethod() {
	s := c.stats
	formula := "none was needed"
	if s.Vars > 0 {
		formula = number(s.Vars) + " variables, " + number(s.Clauses) + " clauses"
	}
	milliseconds := func(d time.Duration) string { return fmt.Sprintf("%.1f ms", 1000*d.Seconds()) }
	c.Method = [][2]string{
		{"Backend", cmp.Or(s.Backend, "none was needed")}, {"Formula", formula},
		{"Encoding", milliseconds(s.Encode)}, {"Solving", milliseconds(s.Solve)},
		{"Decoding", milliseconds(s.Decode)}, {"In all", milliseconds(time.Since(c.started))},
	}
}

// dimacs takes the fields that an earlier reply gave as its formula.
func (c *call) dimacs(ctx context.Context) error {
	encoding, err := c.encode(ctx)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := encoding.Write(&file); err != nil {
		return err
	}
	c.Files, c.Notes = []download{{"blocksat.cnf", "text/plain", file.Bytes()}}, nil
	size := number(encoding.Formula.Vars()) + " variables and " + number(encoding.Formula.Len()) + " clauses"
	c.say(yes, "The DIMACS file is in your downloads", "it has "+size+", for any SAT solver")
	return nil
}

func (c *call) encode(ctx context.Context) (*encode.Encoding, error) {
	if c.has("puzzle") {
		p, err := job.ReadPuzzle(c.env, c.source("puzzle"), nil, job.IfUnique(ctx, c.env))
		if err != nil {
			return nil, err
		}
		return job.Encode(ctx, c.env, p, c.has("first"))
	}
	set, err := c.readSet("set", nil)
	if err != nil {
		return nil, err
	}
	w, err := c.readWord(set.Layout)
	if err != nil {
		return nil, err
	}
	return job.EncodeWord(c.env, set.Layout, w)
}
