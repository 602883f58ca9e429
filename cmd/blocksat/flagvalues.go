package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/blocksat/blocksat/encode"
	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/puzzle"
	"github.com/blocksat/blocksat/sat/cnf"
)

var wantedByParser = map[string]string{
	"ParseInt":   "a whole number",
	"ParseUint":  "a whole number from 0 up",
	"ParseFloat": "a number with no unit",
	"ParseBool":  "true or false",
}

// flagError says what a flag wants, where pflag would quote Go's parser.
func flagError(cmd *cobra.Command, err error) error {
	invalid, isValue := errors.AsType[*pflag.InvalidValueError](err)
	if number, isNumber := errors.AsType[*strconv.NumError](err); isValue && isNumber {
		wanted := wantedByParser[number.Func]
		if errors.Is(number, strconv.ErrRange) {
			wanted = "a number with fewer digits"
		}
		err = fmt.Errorf("--%s takes %s, not %q", invalid.GetFlag().Name, wanted, invalid.GetValue())
	}
	return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
}

// A duration is a flag such as 90s or 2m, or a bare number of seconds.
type duration time.Duration

func (d *duration) Type() string { return "duration" }

func (d *duration) String() string {
	if *d == 0 {
		return ""
	}
	return time.Duration(*d).String()
}

func (d *duration) Set(s string) error {
	if _, err := strconv.ParseFloat(s, 64); err == nil {
		s += "s"
	}
	parsed, err := time.ParseDuration(s)
	if err != nil || parsed < 0 {
		return errors.New("want a time such as 30s, 2m or 500ms")
	}
	*d = duration(parsed)
	return nil
}

// ownTimeout has --timeout limit each of a command's steps, and not the whole.
func ownTimeout(cmd *cobra.Command, limit *duration, help string) {
	flag := cmd.Flags().Lookup("timeout")
	flag.Value, flag.DefValue, flag.Usage = limit, limit.String(), help+"; 0 never does"
}

// numbers is a flag that takes a list of numbers and ranges, such as 4,6..9. It has each once, in ascending order.
type numbers []int

const mostNumbers = 100_000

func (n *numbers) Type() string   { return "numbers" }
func (n *numbers) String() string { return strings.Join(text.Strings(*n), ",") }

func (n *numbers) Set(list string) error {
	*n = nil
	for item := range strings.SplitSeq(list, ",") {
		ends := strings.SplitN(strings.TrimSpace(item), "..", 2)
		first, firstErr := strconv.ParseUint(ends[0], 10, 31)
		last, lastErr := strconv.ParseUint(ends[len(ends)-1], 10, 31)
		if firstErr != nil || lastErr != nil || first > last {
			return errors.New("want a number, a list such as 10,20,30 or a range such as 6..12")
		}
		if len(*n)+int(last-first) >= mostNumbers {
			return fmt.Errorf("want at most %d numbers", mostNumbers)
		}
		for ; first <= last; first++ {
			*n = append(*n, int(first))
		}
	}
	*n = slices.Compact(slices.Sorted(slices.Values(*n)))
	return nil
}

// A choice is a flag that takes one of a few words, each of which stands for a value.
type choice[T comparable] struct {
	value  *T
	words  []string
	values []T
}

func choose[T comparable](value *T, words []string, values ...T) choice[T] {
	return choice[T]{value, words, values}
}

func (c choice[T]) Type() string   { return strings.Join(c.words, "|") }
func (c choice[T]) String() string { return c.words[max(0, slices.Index(c.values, *c.value))] }

func (c choice[T]) Set(word string) error {
	i := slices.Index(c.words, word)
	if i < 0 {
		return errors.New("want " + text.Or(c.words))
	}
	*c.value = c.values[i]
	return nil
}

var (
	cardinalityWords = []string{"totalizer", "sequential"}
	countingWords    = []string{"auto", "cliques", "words", "letters"}
	symmetryWords    = []string{"pin", "order", "none"}
)

func addEncodingFlags(flags *pflag.FlagSet, o *encode.Options) {
	flags.Var(choose(&o.Counting, countingWords, encode.AsSuits, encode.ByCliques, encode.ByWords, encode.ByLetters),
		"counting", "what the formula counts to keep a block within its faces")
	flags.BoolVar(&o.ListCandidates, "candidates", false,
		"first list by direct search the sets of letters that could be a block, and put them in the formula")
	flags.Var(choose(&o.Cardinality, cardinalityWords, cnf.Totalizer, cnf.Sequential),
		"cardinality", "how the formula counts")
	flags.Var(choose(&o.Symmetry, symmetryWords, encode.EachOnce, encode.Sorted, encode.AllOrders),
		"symmetry", "how the formula gives each layout one order of its blocks")
	flags.BoolVar(&o.Plain, "plain", false,
		"encode only the rules themselves: no redundant clauses, and nothing found by search")
}

func (a *app) addFirstBlockFlag(cmd *cobra.Command) {
	const help = "number the blocks from `0|1`, in text and drawings (default: as the set does, or 0)"
	cmd.Flags().Func("first-block", help, func(value string) error {
		first := slices.Index([]string{"0", "1"}, value)
		if first < 0 {
			return errors.New("want 0 or 1")
		}
		a.numbers = puzzle.Numbering{first}
		return nil
	})
}
