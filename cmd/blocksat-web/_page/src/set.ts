// The Set view: new puzzles, to play or to print.

import { button, el, fill, list } from "./dom";
import { download, print, saveText } from "./files";
import { Form } from "./form";
import { keepAnswers, oneOffs } from "./kept";
import { copyLink, fragment } from "./link";
import type { Download, Puzzle, Question } from "./protocol";
import { Task } from "./task";
import { addEntry, newEntry } from "./work";

/** Puzzles come from consecutive seeds, so the next booklet starts just past the one that is shown. */
function nextSeed(form: Form): number {
  const { kept } = form.draft;
  const seed = (kept?.asked ?? form.fields()).seed?.trim() || "1";
  return (Number(seed) || 0) + (kept?.reply.puzzles?.length ?? 1);
}

function drawPuzzle({ title, grade, words, file }: Puzzle, index: number, keep: () => void): HTMLElement {
  const toPlay = { puzzle: file, mode: "play" };
  const id = `puzzle-${index + 1}`;
  const save = () => {
    keep();
    saveText(`${id}.txt`, file);
  };
  return el("article", { "aria-labelledby": id },
    el("h3", { id }, `${index + 1}. ${title}`, el("span", { class: "grade" }, grade)),
    list("chips", words),
    el("div", { class: "tools" },
      el("a", { class: "button", href: fragment("solve", toPlay) }, "Play it"),
      button("Save", save),
      button("Copy a link", () => copyLink("solve", toPlay))));
}

export function setView(): Form {
  const form = new Form("set");
  const printing = new Task(form, form.part("download"));

  const question = (): Question => ({ job: "set", fields: form.fields(), attached: form.fields().file });
  keepAnswers(form, question, (kept) => {
    const puzzles = kept.reply.puzzles ?? [];
    const keep = () => addEntry(newEntry("set", { fields: { ...form.fields(), ...kept.asked, ...oneOffs }, kept }));
    const booklet = (use: (file: Download) => void) => () => {
      keep();
      return printing.run(
        { job: "booklet", fields: form.fields(), puzzles: puzzles.map((puzzle) => puzzle.file) },
        (made) => made.files?.forEach(use));
    };
    fill(form.part("result"), list("puzzles", puzzles.map((puzzle, i) => drawPuzzle(puzzle, i, keep))));
    printing.clear();
    form.on("print", booklet(print));
    form.on("booklet", booklet(download));
  });
  form.on("others", () => {
    form.update({ seed: String(nextSeed(form)) });
    form.root.requestSubmit();
  });
  return form;
}
