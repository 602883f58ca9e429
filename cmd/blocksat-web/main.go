// Command blocksat-web writes blocksat as one HTML file, which needs no server
// and no network. Run it in a clone of the repository:
//
//	go run ./cmd/blocksat-web -o blocksat.html
//
// Folder wasm is the program inside the page, bridge its answers, and _page the
// TypeScript and styles. The underscore keeps the go command out of node_modules.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/blocksat/blocksat/cmd/internal/outfile"
)

func main() {
	path := pflag.StringP("output", "o", "blocksat.html", "write the page to `FILE`")
	pflag.Parse()
	if err := run(*path, pflag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "blocksat-web:", err)
		os.Exit(1)
	}
}

func run(path string, args []string) error {
	if len(args) > 0 {
		return errors.New("name the file with -o")
	}
	page, err := buildPage()
	if err != nil {
		return err
	}
	if err := outfile.Write(path, page); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Wrote %s (%.1f MB). Open it in a browser.\n", path, float64(len(page))/1e6)
	return nil
}
