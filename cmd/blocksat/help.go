package main

import (
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/blocksat/blocksat/internal/text"
	"github.com/blocksat/blocksat/solve"
	"github.com/blocksat/blocksat/solve/explain"
)

const version = "1.3.0"

// versionAndCommit leaves out the commit if the build did not record one, as under "go run".
func versionAndCommit() string {
	const shortHash = 12
	described := version
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			switch {
			case setting.Key == "vcs.revision":
				described += ", commit " + setting.Value[:min(len(setting.Value), shortHash)]
			case setting.Key == "vcs.modified" && setting.Value == "true":
				described += " with changes"
			}
		}
	}
	return described
}

// flagGroups are the headings of a command's help, in order. The first takes the flags that no other names.
var flagGroups = []struct{ heading, flags string }{
	{"Flags", ""},
	{"The puzzle", "words phrases not blocks faces alphabet omit known turn tiles repeats each some except title " +
		"fold-accents"},
	{"A set of blocks", "set set-file"},
	{"The dictionary", "dict min-length max-length no-names"},
	{"Files to print and cut", "pdf svg cut flat size paper mat font keep-case html answers instructions steps"},
	{"The formula", "cardinality counting symmetry plain candidates annotate"},
	{"The search", "backend timeout seed stats"},
	{"Input and output", "output json csv first-block encoding help"},
}

func groupedFlags(cmd *cobra.Command) string {
	groups := make([]pflag.FlagSet, len(flagGroups))
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		group := 0
		for i, g := range flagGroups {
			if slices.Contains(strings.Fields(g.flags), flag.Name) {
				group = i
			}
		}
		groups[group].AddFlag(flag)
	})
	const width = 100
	var sections []string
	for i := range groups {
		if groups[i].HasAvailableFlags() {
			sections = append(sections, flagGroups[i].heading+":\n"+groups[i].FlagUsagesWrapped(width))
		}
	}
	return strings.Join(sections, "\n")
}

// groupHelp has each command list its flags under headings.
func groupHelp(root *cobra.Command) {
	const usage = "Usage:\n  {{.UseLine}}\n{{with .Example}}\nExamples:\n{{.}}\n{{end}}\n{{groupedFlags .}}"
	cobra.AddTemplateFunc("groupedFlags", groupedFlags)
	for _, cmd := range root.Commands() {
		cmd.SetUsageTemplate(usage)
	}
}

// completeValues has a shell offer the values of each flag that takes one of a few.
func completeValues(root *cobra.Command) {
	values := map[string][]string{
		"backend":     text.Strings(solve.Backends(nil)),
		"paper":       {"a4", "letter"},
		"difficulty":  text.Strings([]explain.Grade{explain.Easy, explain.Medium, explain.Hard}),
		"vocabulary":  {"simple", "common"},
		"cardinality": cardinalityWords,
		"counting":    countingWords,
		"symmetry":    symmetryWords,
		"by":          dimensionWords,
	}
	for _, cmd := range root.Commands() {
		for flag, words := range values {
			offer := cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
			_ = cmd.RegisterFlagCompletionFunc(flag, offer) // fails for a command without that flag
		}
	}
}
