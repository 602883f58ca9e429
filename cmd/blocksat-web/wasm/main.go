//go:build js && wasm

// Command wasm is the program inside the page. It gives its worker one
// function, blocksatAsk, which _page/src/worker.ts describes.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/blocksat/blocksat/cmd/blocksat-web/bridge"
)

// The worker gives up at 1 GiB, so collect garbage hard before that.
const softMemoryLimit = 768 << 20

func main() {
	debug.SetMemoryLimit(softMemoryLimit)
	js.Global().Set("blocksatAsk", js.FuncOf(func(_ js.Value, args []js.Value) any {
		question, tell := args[0].String(), args[2]
		file := make([]byte, args[1].Length())
		js.CopyBytesToGo(file, args[1])
		// A call from JavaScript must not wait, and the solvers do.
		answer := func(reply string, last bool) { tell.Invoke(reply, last) }
		go bridge.Serve(context.Background(), question, file, answer)
		return nil
	}))
	select {}
}
