package cnf

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/blocksat/blocksat/internal/text"
)

// Write writes the formula in DIMACS format.
func (f *Formula) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	line := fmt.Appendf(nil, "p cnf %d %d\n", f.vars, f.clauses)
	for clause := range f.Clauses() {
		if _, err := out.Write(line); err != nil {
			return err
		}
		line = line[:0]
		for _, l := range clause {
			line = append(strconv.AppendInt(line, int64(l), 10), ' ')
		}
		line = append(line, "0\n"...)
	}
	_, err := out.Write(line)
	return errors.Join(err, out.Flush())
}

// Read reads a DIMACS file, which may be compressed with gzip, bzip2 or xz. If comment
// is not nil, it is given the number and text of each comment line. Errors give
// name, the line and the cause.
func Read(name string, r io.Reader, comment func(line int, text string) error) (*Formula, error) {
	r, err := text.Unpack(name, r)
	if err != nil {
		return nil, err
	}
	lines := text.NewScanner(name, r)
	lines.Lenient = true
	var d dimacsReader
	for lines.Scan() {
		line := strings.TrimSpace(lines.Text())
		// SATLIB's files end with "%" and a stray 0, which is not an empty clause.
		if len(line) > 0 && line[0] == '%' {
			break
		}
		var err error
		switch {
		case len(line) == 0:
		case line[0]|0x20 == 'c':
			if comment != nil {
				err = comment(lines.Place().Line, strings.TrimSpace(line[1:]))
			}
		case line[0]|0x20 == 'p':
			err = d.readHeader(line)
		case line == "0" && d.formula != nil && d.read == d.promised:
			// SATLIB's pret files have that 0 without the "%".
		default:
			err = d.readLiterals(line)
		}
		if err != nil {
			return nil, lines.Place().Errorf("%w", err)
		}
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	if err := d.finish(); err != nil {
		return nil, text.Place{Source: name, Line: max(1, lines.Place().Line)}.Errorf("%w", err)
	}
	return d.formula, nil
}

type dimacsReader struct {
	formula        *Formula // nil before the header
	promised, read int      // clauses
	clause         []Lit
}

const headerForm = `"p cnf VARIABLES CLAUSES"`

func (d *dimacsReader) readHeader(line string) error {
	if d.formula != nil {
		return errors.New("a second header")
	}
	fields := strings.Fields(strings.ToLower(line))
	if len(fields) == 4 && fields[0] == "p" && fields[1] == "cnf" {
		vars, varsOK := parseInt(fields[2])
		clauses, clausesOK := parseInt(fields[3])
		if varsOK && clausesOK && vars >= 0 && clauses >= 0 {
			d.formula, d.promised = &Formula{vars: vars}, clauses
			return checkSize(vars, clauses, 0)
		}
	}
	return fmt.Errorf("want the header %s, not %s", headerForm, text.Quote(line))
}

func (d *dimacsReader) readLiterals(line string) error {
	if d.formula == nil {
		return fmt.Errorf("want the header %s before %s", headerForm, text.Quote(line))
	}
	for field := range strings.FieldsSeq(line) {
		n, ok := parseInt(field)
		switch {
		case !ok:
			return fmt.Errorf("%s is not a literal", text.Quote(field))
		case d.read == d.promised:
			return fmt.Errorf("more clauses than the header's %d", d.promised)
		case max(n, -n) > d.formula.vars:
			return fmt.Errorf("literal %s is beyond the header's %s",
				text.Quote(field), text.Count(d.formula.vars, "variable"))
		case n != 0:
			d.clause = append(d.clause, Lit(n))
		default:
			d.formula.Add(d.clause...)
			d.clause = d.clause[:0]
			d.read++
		}
	}
	return checkSize(0, 0, d.formula.literals+len(d.clause))
}

func (d *dimacsReader) finish() error {
	switch {
	case d.formula == nil:
		return fmt.Errorf("the file is empty, or has no header %s", headerForm)
	case len(d.clause) > 0:
		return errors.New("the last clause does not end with 0; the file may be cut off")
	case d.read < d.promised:
		return fmt.Errorf("the header says %s, but there %s %d; the file may be cut off",
			text.Count(d.promised, "clause"), text.Plural(d.read, "is", "are"), d.read)
	}
	return nil
}

// parseInt saturates, so that a huge number is past every limit and not a wrong one.
func parseInt(field string) (n int, ok bool) {
	n, err := strconv.Atoi(field)
	return max(n, -math.MaxInt), err == nil || errors.Is(err, strconv.ErrRange)
}
