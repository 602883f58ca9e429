package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/blocksat/blocksat/benchmarks/internal/suite"
)

func (o *options) report(ctx context.Context, results suite.Results) error {
	command := strings.Join(append([]string{"go run ./benchmarks"}, os.Args[1:]...), " ")
	origin := fmt.Sprintf("From `%s`, on %s.\n\n", command, o.hardware(ctx))
	fmt.Print(origin, results.Table())
	stored, err := json.Marshal(results)
	if err != nil {
		return err
	}
	for name, content := range map[string][]byte{
		"headline.md":  []byte(origin + results.Headline()),
		"results.md":   []byte(origin + results.Table()),
		"results.json": stored,
		"solved.svg":   results.Plot(),
	} {
		if err := os.WriteFile(filepath.Join(o.out, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func (o *options) hardware(ctx context.Context) string {
	cpu := runtime.GOARCH
	info, _ := os.ReadFile("/proc/cpuinfo")
	if _, rest, ok := strings.Cut(string(info), "model name"); ok {
		cpu, _, _ = strings.Cut(strings.TrimLeft(rest, "\t :"), "\n")
	}
	parts := []string{fmt.Sprintf("%d cores of %s", runtime.NumCPU(), cpu), runtime.GOOS, runtime.Version()}
	for _, peer := range []string{"clingo", "cadical"} {
		if out, err := exec.CommandContext(ctx, peer, "--version").Output(); err == nil && o.Peers {
			version, _, _ := strings.Cut(string(out), "\n")
			parts = append(parts, peer+" "+strings.TrimPrefix(version, "clingo version "))
		}
	}
	return strings.Join(parts, ", ")
}
