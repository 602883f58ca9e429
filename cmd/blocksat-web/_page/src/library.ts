// The list "My puzzles and sets".

import { eraseAttachment } from "./attachments";
import { openBackup, saveBackup } from "./backup";
import { describe, nameOf } from "./describe";
import { button, el, fill, find, list, section } from "./dom";
import { ask } from "./engine";
import { pickFile } from "./files";
import type { Form } from "./form";
import { eraseOriginal } from "./migrate";
import { closeNotice, notify } from "./notice";
import { allEntries, amendEntry, eraseEntry, storageTrouble, watchEntries } from "./store";
import { liveEntries, newEntry, type Entry } from "./work";

const troubles = {
  off: "This browser’s storage is turned off, so your work lasts only until you leave. Use “Save all my work”.",
  full: "This browser’s storage is full, so your latest work is not kept. Use “Save all my work”, "
    + "or delete something for good under “My puzzles and sets”.",
};

function setDeleted(entry: Entry, deleted: boolean): void {
  amendEntry(entry.id, { deleted });
  if (deleted) {
    notify(`Deleted “${nameOf(entry)}”.`, button("Undo that", () => setDeleted(entry, false)));
  } else {
    closeNotice();
  }
}

function erase({ id, fields: { file } }: Entry, forms: Form[]): void {
  closeNotice();
  eraseOriginal(id);
  eraseEntry(id);
  if (file && ![...allEntries(), ...forms.map((form) => form.draft)].some(({ fields }) => fields.file === file)) {
    eraseAttachment(file);
  }
}

/** Puts a field in the place of the name. An empty one brings back the first words. */
function rename(entry: Entry, title: HTMLElement): void {
  const before = nameOf(entry);
  const field = el("input", { value: before, maxlength: "80", "aria-label": "Its name" });
  const finish = () => amendEntry(entry.id, field.value === before ? {} : { name: field.value.trim() || undefined });
  field.onkeydown = ({ key }) => {
    if (key === "Escape") {
      field.value = before;
    }
    if (key === "Escape" || key === "Enter") {
      finish();
    }
  };
  field.onchange = () => setTimeout(finish); // the list cannot be drawn while the focus is leaving it
  title.replaceWith(field);
  field.select();
  field.focus();
}

/** An earlier release did not note what a puzzle's text was read as. */
async function readPuzzles(): Promise<void> {
  for (const { id, fields } of liveEntries("solve").filter(({ reading }) => !reading)) {
    const { reading } = (await ask({ job: "read", fields })) ?? {};
    if (reading) {
      amendEntry(id, { reading });
    }
  }
}

export function showLibrary(forms: Form[], open: (entry: Entry) => void): void {
  const panel = find(document, "#library", HTMLDetailsElement);
  const summary = find(panel, "summary", HTMLElement);
  const shelf = find(panel, "#entries", HTMLElement);

  function drawEntry(entry: Entry): HTMLElement {
    const name = nameOf(entry);
    const tool = (label: string, action: () => void) => button(label, action, { "aria-label": `${label}: ${name}` });
    const choose = () => {
      summary.focus();
      panel.open = false;
      open(entry);
    };
    const title = entry.deleted ? el("span", {}, name) : button(name, choose, { class: "name" });
    const tools = entry.deleted
      ? [tool("Restore", () => setDeleted(entry, false)), tool("Delete for good", () => erase(entry, forms))]
      : [tool("Rename", () => rename(entry, title)), tool("Delete", () => setDeleted(entry, true))];
    return el("div", { class: "tools" }, el("div", {}, title, el("small", {}, describe(entry))), ...tools);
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
    const entries = allEntries();
    const kept = entries.filter((entry) => !entry.deleted).map(drawEntry);
    const deleted = entries.filter((entry) => entry.deleted).map(drawEntry);
    find(panel, "#nothing", HTMLElement).hidden = entries.length > 0;
    fill(shelf, list("docs", kept), deleted.length > 0 && section("Deleted", list("docs", deleted)));
  }

  const drafts = () => forms.filter((form) => form.isUnlisted()).map((form) => newEntry(form.view, form.draft));
  find(panel, "#save-work", HTMLElement).onclick = () => saveBackup(drafts());
  find(panel, "#open-work", HTMLElement).onclick = () => pickFile((file) => openBackup(file).then(readPuzzles));
  panel.ontoggle = draw;
  watchEntries(draw);
  draw();
  void readPuzzles();
}
