// Runs the Go program, one question at a time, away from the page's thread.

import type { FromWorker, Reply, ToWorker } from "./protocol";

/** Set by the Go program. It calls `tell` with each best so far, and with the last reply. */
declare const blocksatAsk: (question: string, file: Uint8Array, tell: (reply: string, last: boolean) => void) => void;
/** Where wasm_exec.js sends what Go prints. */
declare const fs: { writeSync: (descriptor: number, bytes: Uint8Array) => number };

// A browser ends a tab that takes too much without a word, so give up first, while we can still say why.
const mostMemory = 2 ** 30;

let memory: WebAssembly.Memory | undefined;

function memoryUsed(): number {
  return memory?.buffer.byteLength ?? 0;
}

function post(message: FromWorker): void {
  postMessage(message);
}

async function start(engine: WebAssembly.Module): Promise<WebAssembly.Memory> {
  const go = new Go();
  const imports = go.importObject.gojs;
  const afterGrowth = imports["runtime.resetMemoryDataView"];
  imports["runtime.resetMemoryDataView"] = (stackPointer) => {
    if (memoryUsed() > mostMemory) {
      throw new RangeError("out of memory");
    }
    afterGrowth?.(stackPointer);
  };
  // Go prints only as it dies, and then exits.
  let lastWords = "";
  fs.writeSync = (_, bytes) => {
    lastWords += new TextDecoder().decode(bytes);
    return bytes.length;
  };
  const instance = await WebAssembly.instantiate(engine, go.importObject);
  go.run(instance).then(() => post({ crash: lastWords }), reportError);
  return instance.exports.mem as WebAssembly.Memory;
}

async function answer({ engine, question: { file, ...question } }: ToWorker): Promise<void> {
  memory ??= await start(engine);
  const bytes = new Uint8Array(file ? await file.arrayBuffer() : new ArrayBuffer(0));
  blocksatAsk(JSON.stringify({ ...question, fileName: file?.name }), bytes, (reply, last) => {
    post({ reply: JSON.parse(reply) as Reply, last, memory: memoryUsed() });
  });
}

onmessage = (event: MessageEvent<ToWorker>) => {
  answer(event.data).catch(reportError);
};
