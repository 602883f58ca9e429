//go:build manual

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
)

// With the tag "manual", "blocksat manual DIR" writes the man pages and completions of a release, and
// prints its version. The program that users run so links no Markdown converter.
func init() {
	extraCommands = append(extraCommands, &cobra.Command{
		Use: "manual DIR", Hidden: true, Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			root := cmd.Root()
			root.DisableAutoGenTag = true
			man, completions := filepath.Join(args[0], "man", "man1"), filepath.Join(args[0], "completions")
			fmt.Println(version)
			header := &doc.GenManHeader{Section: "1", Source: "blocksat " + version, Date: new(time.Unix(0, 0).UTC())}
			return errors.Join(os.MkdirAll(man, 0o777), os.MkdirAll(completions, 0o777),
				doc.GenManTree(root, header, man),
				root.GenBashCompletionFileV2(filepath.Join(completions, "blocksat.bash"), true),
				root.GenZshCompletionFile(filepath.Join(completions, "_blocksat")),
				root.GenFishCompletionFile(filepath.Join(completions, "blocksat.fish"), true),
				root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "blocksat.ps1")))
		},
	})
}
