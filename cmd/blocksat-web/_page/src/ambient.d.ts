// What the builder supplies.

/** The bundled worker.ts, after Go's wasm_exec.js. */
declare const WORKER_SCRIPT: string;

/** From wasm_exec.js. */
declare class Go {
  importObject: { gojs: Record<string, (stackPointer: number) => void> };
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
