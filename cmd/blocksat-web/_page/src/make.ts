// The Make view: the fewest blocks for some words, and the files to make them from.

import { attachmentName } from "./attachments";
import { drawBlocks, drawCheatSheet } from "./blocks";
import { nameOf, recorded, versions } from "./describe";
import { fill, find } from "./dom";
import { download, saveText } from "./files";
import { Form } from "./form";
import { keepAnswers, oneOffs } from "./kept";
import type { Fields, Reply } from "./protocol";
import { watchEntries } from "./store";
import { Task } from "./task";
import { addEntry, newEntry, savedSet, type Kept } from "./work";

type Product = "pdf" | "cut" | "dxf" | "record";

const lookKeys = ["size", "paper", "mat"];

/** An empty control stands for what the set records, and shows that. */
function showRecorded(form: Form, { size, paper, mat }: Fields = {}): void {
  const hint = (value: string | undefined, otherwise: string) => (value ? `${value}, as before` : otherwise);
  find(form.root, "[name=size]", HTMLInputElement).placeholder = hint(size, "25mm, or 2in");
  find(form.root, "[name=mat]", HTMLInputElement).placeholder = hint(mat, "12x11in");
  const name = paper && paper.charAt(0).toUpperCase() + paper.slice(1);
  find(form.root, "[name=paper] option", HTMLOptionElement).text = hint(name, "Usual (A4)");
}

/** Empties each choice that came with the set that was owned before, unless the present one records it too. */
function dropLook(form: Form, before: string): void {
  const { set = "", file = "", ...fields } = form.fields();
  const isLeft = (key: string, value = "") =>
    recorded(before, key) === value.trim() && recorded(set, key) !== value.trim();
  const left = lookKeys.filter((key) => isLeft(key, fields[key])).map((key) => [key, ""] as const);
  form.update({ ...Object.fromEntries(left), file: isLeft("font", attachmentName(file)) ? "" : file });
}

/** Shows a set with its own words, size and font, and nothing of the draft. */
function openSet(form: Form, file: string): void {
  const entry = savedSet(file);
  if (entry) {
    form.open(entry);
  } else {
    form.start({ set: file });
  }
}

/** Says which set the words add to, with the ways to leave it. */
function showExtended(form: Form): void {
  const { set = "" } = form.fields();
  const entry = savedSet(set);
  const version = entry ? versions(entry).length : 0;
  const name = entry ? `“${nameOf(entry)}”${version > 1 ? `, version ${version}` : ""}` : "the blocks that you own";
  const before = entry?.kept?.asked.set ?? "";
  form.part("extending").hidden = !set;
  fill(form.part("extended"), name);
  form.part("back").hidden = !before || before === entry?.kept?.owned;
  form.on("back", () => openSet(form, before));
}

export function makeView(): Form {
  const form = new Form("make");
  const drawing = new Task(form, form.part("download"));

  // Enter in one of these fields would submit the form, and so start on another design.
  form.part("files").onkeydown = (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.type === "text") {
      event.preventDefault();
    }
  };

  async function produce(kept: Kept, job: Product, deliver: (made: Reply) => void): Promise<void> {
    const fields = form.fields();
    // With no words to add, it is the set itself that is wanted.
    const whole = kept.asked.puzzle?.trim() ? (fields.whole ?? "") : "on";
    const drawn = { ...fields, set: kept.asked.set ?? "", layout: kept.reply.text ?? "", whole };
    await drawing.run({ job, fields: drawn, attached: fields.file }, (made) => {
      if (!made.text || made.tone === "no") {
        return;
      }
      // A later release may write the same set otherwise.
      const listed = savedSet(kept.owned);
      const isAgain = listed && [...lookKeys, "file"].every((key) => (listed.fields[key] ?? "") === fields[key]);
      const owned = (isAgain && listed.kept?.owned) || made.text;
      addEntry(newEntry("make", { fields: { ...fields, ...oneOffs, set: owned }, kept: { ...kept, owned } }));
      if (form.fields().set === fields.set) {
        form.update({ set: owned }, { kept: { ...kept, owned } });
      }
      deliver(made);
    });
    form.part("download").scrollIntoView({ block: "nearest" });
  }

  keepAnswers(form, () => ({ job: "make", fields: form.fields() }), (kept) => {
    const { asked, reply } = kept;
    fill(form.part("result"), reply.blocks && drawBlocks(reply), drawCheatSheet(reply));
    form.part("whole").hidden = !asked.set || !asked.puzzle?.trim();
    showRecorded(form, reply.recorded);
    drawing.clear();
    for (const job of ["pdf", "cut", "dxf"] as const) {
      form.on(job, () => produce(kept, job, (made) => made.files?.forEach(download)));
    }
    form.on("save", () => produce(kept, "record", (made) => saveText("set.txt", made.text ?? "")));
    form.on("own", () => produce(kept, "record", () => undefined));
  });
  form.on("afresh", () => {
    const { set = "" } = form.fields();
    form.replace({ set: "" });
    dropLook(form, set);
  });
  form.onInput = ({ set = "" }) => dropLook(form, set);
  form.onFile = (field, text) =>
    (field === "set" || /^Block \d+:/m.test(text) ? openSet(form, text) : form.replace({ puzzle: text }));
  form.watch(() => showExtended(form));
  watchEntries(() => showExtended(form));
  return form;
}
