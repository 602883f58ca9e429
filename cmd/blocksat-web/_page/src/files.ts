// Files in and out of the page.

import { el } from "./dom";
import type { Download } from "./protocol";

// Long enough for a browser to have started on a download.
const keepURLMilliseconds = 60_000;

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const characters = atob(base64);
  return new Uint8Array(characters.length).map((_, i) => characters.charCodeAt(i));
}

export function toBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

function save(name: string, content: Blob): void {
  const url = URL.createObjectURL(content);
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), keepURLMilliseconds);
}

export function saveText(name: string, text: string): void {
  save(name, new Blob([text, text.endsWith("\n") ? "" : "\n"], { type: "text/plain" }));
}

export function download(file: Download): void {
  save(file.name, new Blob([fromBase64(file.base64)], { type: file.type }));
}

/** Prints an HTML document from a frame, in which no script may run. */
export function print(file: Download): void {
  const srcdoc = new TextDecoder().decode(fromBase64(file.base64));
  const frame = el("iframe", { id: "printer", sandbox: "allow-modals allow-same-origin", inert: "", srcdoc });
  frame.onload = () => frame.contentWindow?.print();
  document.getElementById("printer")?.remove();
  document.body.append(frame);
}

export function pickFile(use: (file: File) => unknown): void {
  const picker = el("input", { id: "picker", type: "file", hidden: "" });
  picker.onchange = () => picker.files?.[0] && use(picker.files[0]);
  document.getElementById("picker")?.remove();
  document.body.append(picker);
  picker.click();
}
