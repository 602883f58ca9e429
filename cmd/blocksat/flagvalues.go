package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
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

// A firstBlock is the number that text and drawings give the first block.
type firstBlock int

func (n *firstBlock) Type() string   { return "0|1" }
func (n *firstBlock) String() string { return strconv.Itoa(int(*n)) }

func (n *firstBlock) Set(s string) error {
	i := slices.Index([]string{"0", "1"}, s)
	if i < 0 {
		return errors.New("want 0 or 1")
	}
	*n = firstBlock(i)
	return nil
}

func (a *app) addFirstBlockFlag(cmd *cobra.Command) {
	cmd.Flags().Var(&a.firstBlock, "first-block", "number the blocks from this, in text and drawings")
}
