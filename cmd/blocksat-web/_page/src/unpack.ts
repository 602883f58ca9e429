// Gets the WebAssembly program out of the page, where the builder's asText has put it.

import { find } from "./dom";

/** Reads Ascii85 that has ~ for <. Five characters make four bytes, and z makes four zeros. */
function fromAscii85(text: string): Uint8Array<ArrayBuffer> {
  const digits = new TextEncoder().encode(text.replaceAll("~", "<").replaceAll("z", "!!!!!"));
  const words = new DataView(new ArrayBuffer(Math.ceil(digits.length / 5) * 4));
  const zero = "!".charCodeAt(0);
  const padding = "u".charCodeAt(0);
  for (let word = 0; word * 5 < digits.length; word++) {
    let value = 0;
    for (let i = word * 5; i < word * 5 + 5; i++) {
      value = value * 85 + (digits[i] ?? padding) - zero;
    }
    words.setUint32(word * 4, value);
  }
  return new Uint8Array(words.buffer, 0, Math.floor((digits.length * 4) / 5));
}

export async function compileEngine(): Promise<WebAssembly.Module> {
  const packed = new Blob([fromAscii85(find(document, "#engine", HTMLScriptElement).text)]);
  const program = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}
