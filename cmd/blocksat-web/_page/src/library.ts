// The list "My puzzles and sets".

import { eraseAttachment } from "./attachments";
import { button, el, fill, find, list, section } from "./dom";
import { closeNotice, notify } from "./notice";
import { allDocs, eraseDoc, readDoc, saveDoc, storageTrouble, watchDocs, type Doc } from "./store";

const longestName = 48;

const kinds: Record<string, string> = { solve: "Puzzle", spell: "Blocks", make: "Design", set: "New puzzles" };

const troubles = {
  off: "This browser’s storage is turned off, so your work lasts only until you leave. Save it as files.",
  full: "This browser’s storage is full, so your latest work is not kept. Save it as files, "
    + "or delete something for good under “My puzzles and sets”.",
};

/** Its title, or else its first words. */
function nameOf({ fields: { puzzle, set, title, include, seed } }: Doc): string {
  const text = (puzzle || set || "").replace(/^\s*#.*/gm, "");
  const words = text.split(/^(?:words|phrases):/im).at(-1)?.trim().replace(/\s*\n\s*/g, ", ");
  const name = title || /^title:(.*)/im.exec(text)?.[1]?.trim() || words || include || (seed && `Seed ${seed}`);
  const letters = Array.from(name || "Untitled");
  return letters.slice(0, longestName).join("") + (letters.length > longestName ? "…" : "");
}

function describe({ view, fields, changed }: Doc): string {
  const marks = (JSON.parse(fields.marks || "[]") as unknown[]).length;
  return [
    kinds[view],
    marks > 0 && `${marks} ${marks === 1 ? "mark" : "marks"}`,
    view === "make" && fields.set && "with blocks that you own",
    new Date(changed).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
  ].filter(Boolean).join(" · ");
}

function setDeleted(doc: Doc, deleted: boolean): void {
  saveDoc({ ...(readDoc(doc.id) ?? doc), deleted });
  if (deleted) {
    notify(`Deleted “${nameOf(doc)}”.`, button("Undo that", () => setDeleted(doc, false)));
  } else {
    closeNotice();
  }
}

function erase({ id, fields: { file } }: Doc): void {
  closeNotice();
  eraseDoc(id);
  if (file && !allDocs().some((doc) => doc.fields.file === file)) {
    eraseAttachment(file);
  }
}

export function showLibrary(open: (doc: Doc) => void): void {
  const panel = find(document, "#library", HTMLDetailsElement);
  const summary = find(panel, "summary", HTMLElement);
  const shelf = find(panel, "div", HTMLElement);

  function drawDoc(doc: Doc): HTMLElement {
    const name = nameOf(doc);
    const tool = (label: string, action: () => void) => button(label, action, { "aria-label": `${label}: ${name}` });
    const choose = () => {
      summary.focus();
      panel.open = false;
      open(readDoc(doc.id) ?? doc);
    };
    const title = doc.deleted ? el("span", {}, name) : button(name, choose, { class: "name" });
    const tools = doc.deleted
      ? [tool("Restore", () => setDeleted(doc, false)), tool("Delete for good", () => erase(doc))]
      : [tool("Delete", () => setDeleted(doc, true))];
    return el("div", { class: "tools" }, el("div", {}, title, el("small", {}, describe(doc))), ...tools);
  }

  function draw(): void {
    const trouble = storageTrouble();
    const warning = find(document, "#storage", HTMLElement);
    const message = trouble ? troubles[trouble] : "";
    if (warning.textContent !== message) {
      warning.textContent = message;
    }
    if (!panel.open) {
      fill(shelf);
      return;
    }
    const docs = allDocs();
    const kept = docs.filter((doc) => !doc.deleted).map(drawDoc);
    const deleted = docs.filter((doc) => doc.deleted).map(drawDoc);
    fill(shelf,
      list("docs", kept),
      el("p", { class: "help" }, "What you type, mark or save is kept here, in this browser only."),
      deleted.length > 0 && section("Deleted", list("docs", deleted)));
  }

  panel.ontoggle = draw;
  watchDocs(draw);
  draw();
}
