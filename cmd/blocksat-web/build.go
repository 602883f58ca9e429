package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/ascii85"
	"encoding/base64"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"text/template"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/blocksat/blocksat/cmd/blocksat-web/bridge"
	"github.com/blocksat/blocksat/cmd/internal/toolchain"
	"github.com/blocksat/blocksat/solve"
)

const self = "github.com/blocksat/blocksat/cmd/blocksat-web"

var wasm = toolchain.Platform{System: "js", Arch: "wasm"}

// parts fill the gaps of index.html. None of them comes from a user.
type parts struct {
	Style, Script string
	ScriptHash    string // by which the page's policy lets this script run, and no other
	Engine        string // the WebAssembly program, gzipped and as text
	Licences      string
	Backends      []solve.Backend
}

func buildPage() ([]byte, error) {
	folder, err := wasm.Run("list", "-f", "{{.Dir}}", self)
	if err != nil {
		return nil, fmt.Errorf("run this in a clone of blocksat, with Go installed: %w", err)
	}
	goRoot, err := wasm.Run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	source := filepath.Join(folder, "_page")
	p := parts{Backends: bridge.Backends}
	if p.Script, err = bundleScript(source, goRoot); err != nil {
		return nil, err
	}
	if p.Style, err = bundle(filepath.Join(source, "style", "main.css"), nil); err != nil {
		return nil, err
	}
	if p.Engine, err = compileEngine(); err != nil {
		return nil, err
	}
	if p.Licences, err = wasm.Licences(self + "/wasm"); err != nil {
		return nil, err
	}
	hash := sha256.Sum256([]byte(p.Script))
	p.ScriptHash = base64.StdEncoding.EncodeToString(hash[:])

	frame, err := template.ParseFiles(filepath.Join(source, "index.html"))
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = frame.Execute(&page, p)
	return page.Bytes(), err
}

func compileEngine() (string, error) {
	program, err := wasm.Build(self + "/wasm")
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, err = packer.Write(program)
	err = errors.Join(err, packer.Close())
	return asText(packed.Bytes()), err
}

// asText is Ascii85, which makes the page 6% smaller than base64 would. It
// has ~ for <, which could end the script element that holds it.
func asText(data []byte) string {
	encoded := make([]byte, ascii85.MaxEncodedLen(len(data)))
	return strings.ReplaceAll(string(encoded[:ascii85.Encode(encoded, data)]), "<", "~")
}

// bundleScript puts the worker's script inside the page's, as a string.
func bundleScript(source, goRoot string) (string, error) {
	// This must be of the same Go as the compiler.
	runtime, err := bundle(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"), nil)
	if err != nil {
		return "", err
	}
	worker, err := bundle(filepath.Join(source, "src", "worker.ts"), nil)
	if err != nil {
		return "", err
	}
	constants := map[string]string{"WORKER_SCRIPT": strconv.Quote(runtime + worker)}
	return bundle(filepath.Join(source, "src", "main.ts"), constants)
}

func bundle(entry string, constants map[string]string) (string, error) {
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{entry}, Define: constants, Bundle: true, Target: esbuild.ES2022,
		MinifyWhitespace: true, MinifySyntax: true,
	})
	if len(result.Errors) > 0 {
		return "", errors.New(strings.Join(esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}
