// Draws blocks, and words laid out on them. Each block has a colour, and always its number too.

import { el, list, section } from "./dom";
import type { Face, Reply, Use, Word } from "./protocol";

// Eight hues that are easy to tell apart, with unlike ones as neighbours.
const hues = [30, 250, 150, 75, 310, 200, 355, 115];

export function tint<T extends HTMLElement>(element: T, block: number): T {
  element.style.setProperty("--hue", String(hues[(block + hues.length - 1) % hues.length]));
  element.classList.add("tinted");
  return element;
}

function drawFace(text: string, className = ""): HTMLElement {
  // A tile or a picture's name must fit where one letter does.
  const face = el("span", { class: `face ${text ? "" : "blank"} ${className}` }, el("span", {}, text || "?"));
  face.style.setProperty("--length", String(Array.from(text).length || 1));
  return face;
}

export function drawBlocks({ blocks = [], numbers }: Reply, used: Use[] = []): HTMLElement {
  const rows = blocks.map((faces, index) => {
    const block = numbers?.[index] ?? index + 1;
    const inUse = used.find((use) => use.block === block)?.face;
    const remark = (face: Face, i: number) => (face.fresh ? "new" : i === inUse ? "used" : "");
    const spoken = faces.map((face, i) => `${face.text || "blank"} ${remark(face, i)}`.trim()).join(", ");
    const row = el("div", { class: "block", role: "img", "aria-label": `Block ${block}: ${spoken}` },
      el("span", { class: "cube solid" }, String(block)),
      el("span", { class: "faces" }, ...faces.map((face, i) => drawFace(face.text, remark(face, i)))));
    return tint(row, block);
  });
  return list("blocks", rows);
}

export function drawLetter(letter: string, block?: number): HTMLElement {
  const cube = el("span", { class: "letter" },
    el("span", { class: "cube" }, drawFace(letter)),
    el("small", {}, String(block ?? "·")));
  return block === undefined ? cube : tint(cube, block);
}

export function drawWord({ text, uses, reason }: Word): HTMLElement {
  if (!uses) {
    return el("p", { class: "unspelled" }, el("b", {}, `✕ ${text}`), " ", reason);
  }
  const spoken = uses.flat().map((use) => `${use.letter} on block ${use.block}`).join(", ");
  const parts = uses.map((part) => el("span", {}, ...part.map((use) => drawLetter(use.letter, use.block))));
  return el("div", { class: "word", dir: "auto", role: "img", "aria-label": `${text}: ${spoken}` }, ...parts);
}

export function andMore(more: number | undefined): HTMLElement | undefined {
  return more ? el("p", { class: "help" }, `And ${more.toLocaleString("en")} more.`) : undefined;
}

export function drawCheatSheet({ words, more }: Reply): HTMLElement | undefined {
  return words && section("Each word on the blocks", list("words", words.map(drawWord)), andMore(more));
}
