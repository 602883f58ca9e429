// Working a puzzle by hand: the marks, their history, and the help that can be asked for.

import { drawBlocks, drawLetter } from "./blocks";
import { el, fill, list, section } from "./dom";
import type { Form } from "./form";
import { GridView } from "./grid";
import type { Grid, Mark, Reply } from "./protocol";
import { Task } from "./task";

/** A cell has one mark, and a letter is placed once. */
function withMark(marks: Mark[], added: Mark): Mark[] {
  const displaced = (mark: Mark) =>
    mark.letter === added.letter && (mark.block === added.block || (mark.on && added.on));
  return [...marks.filter((mark) => !displaced(mark)), added];
}

export class Play {
  private readonly view: GridView;
  private readonly coach: Task;
  private grid: Grid = { letters: [], blocks: 0, clues: [], given: [] };
  /** Earlier values of the field "marks". */
  private history: string[] = [];

  constructor(private readonly form: Form) {
    this.coach = new Task(form, form.part("advice"));
    this.view = new GridView(form.part("grid"), (letter, block, on) => {
      const others = this.marks().filter((mark) => mark.letter !== letter || mark.block !== block);
      this.coach.clear();
      this.change(on === undefined ? others : withMark(others, { letter, block, on }));
    });
    form.on("check", () => this.help("check"));
    form.on("nudge", () => this.help("nudge"));
    form.on("hint", () => this.help("hint"));
    form.on("undo", () => this.undo());
    form.on("clear", () => {
      this.coach.clear();
      this.change([]);
    });
    form.part("play").addEventListener("keydown", (event) => {
      if (event.key === "z" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        this.undo();
      }
    });
  }

  show(grid: Grid | undefined): void {
    this.form.part("play").hidden = !grid;
    this.coach.clear();
    if (!grid) {
      return;
    }
    if (JSON.stringify(grid) !== JSON.stringify(this.grid)) {
      this.grid = grid;
      this.history = [];
      this.view.build(grid);
    }
    this.draw();
  }

  /** The marks that still have a cell, since mending a word of the puzzle keeps the work on it. */
  private marks(): Mark[] {
    const { letters, blocks, given } = this.grid;
    const stored = JSON.parse(this.form.fields().marks || "[]") as Mark[];
    return given.reduce(withMark, stored.filter((mark) => letters.includes(mark.letter) && mark.block <= blocks));
  }

  private change(marks: Mark[]): void {
    const own = marks.filter((mark) => !this.grid.given.includes(mark));
    this.history.push(this.form.fields().marks ?? "");
    this.form.update({ marks: JSON.stringify(own) });
    this.draw();
  }

  private undo(): void {
    this.coach.clear();
    this.form.update({ marks: this.history.pop() ?? this.form.fields().marks ?? "" });
    this.draw();
  }

  private help(job: "check" | "nudge" | "hint"): Promise<void> {
    return this.coach.run({ job, fields: this.form.fields(), marks: this.marks() }, (reply) => {
      if (reply.marks && reply.tone !== "no") {
        this.change(reply.marks.reduce(withMark, this.marks()));
      }
      this.draw(reply);
    });
  }

  private draw({ tone, marks: suspects = [], look = [] }: Reply = {}): void {
    const marks = this.marks();
    const placed = marks.filter((mark) => mark.on);
    const blockOf = (letter: string) => placed.find((mark) => mark.letter === letter)?.block;
    const clues = this.grid.clues.map((letters) =>
      el("div", { class: "word", dir: "auto", role: "img", "aria-label": letters.join("") },
        el("span", {}, ...letters.map((letter) => drawLetter(letter, blockOf(letter))))));
    const blocks = Array.from({ length: this.grid.blocks }, (_, index) =>
      this.grid.letters.filter((letter) => blockOf(letter) === index + 1).map((text) => ({ text })));
    this.view.show(marks, tone === "no" ? suspects : [], look);
    fill(this.form.part("clues"), list("words", clues));
    fill(this.form.part("placed"), placed.length > 0 && section("Your blocks so far", drawBlocks({ blocks })));
    this.form.root.querySelector("[data-do=undo]")?.setAttribute("aria-disabled", String(this.history.length === 0));
  }
}
