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

/** One step of the history: the marks that it took away, and those that it made. */
type Change = [removed: Mark[], added: Mark[]];

// More than it takes to fill a grid twice, and little to keep.
const mostChanges = 500;

function without(marks: Mark[], others: Mark[]): Mark[] {
  const key = ({ letter, block, on }: Mark) => `${letter} ${block} ${String(on)}`;
  const keys = new Set(others.map(key));
  return marks.filter((mark) => !keys.has(key(mark)));
}

export class Play {
  private readonly view: GridView;
  private readonly coach: Task;
  private grid: Grid = { letters: [], blocks: 0, clues: [], given: [] };
  /** The cell that the last step ruled out. A press does that on its way to placing a letter. */
  private crossed = "";

  constructor(private readonly form: Form) {
    this.coach = new Task(form, form.part("advice"));
    this.view = new GridView(form.part("grid"), (letter, block, on) => {
      const cell = `${letter} ${block}`;
      if (on && this.crossed === cell) {
        this.undo();
      }
      const others = this.marks().filter((mark) => mark.letter !== letter || mark.block !== block);
      this.coach.clear();
      this.change(on === undefined ? others : withMark(others, { letter, block, on }));
      this.crossed = on === false ? cell : "";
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
    // The panel lies over the window's foot, so whatever is scrolled into sight must stop above it.
    const panel = form.part("coach");
    new ResizeObserver(() => {
      document.documentElement.style.setProperty("--covered", `${panel.offsetHeight}px`);
      if (form.part("play").contains(document.activeElement)) {
        this.view.reveal();
      }
    }).observe(panel);
  }

  clearAdvice(): void {
    this.coach.clear();
    this.crossed = "";
  }

  /** Shows marks that were made in another tab. */
  refresh(): void {
    this.clearAdvice();
    this.draw();
  }

  show(grid: Grid | undefined): void {
    this.form.part("play").hidden = !grid;
    if (!grid) {
      return;
    }
    if (JSON.stringify(grid) !== JSON.stringify(this.grid)) {
      this.grid = grid;
      this.view.build(grid);
    }
    this.draw();
  }

  /** The marks that still have a cell, since mending a word of the puzzle keeps the work on it. */
  private marks(): Mark[] {
    const { letters, blocks, given } = this.grid;
    const inGrid = this.stored().filter((mark) => letters.includes(mark.letter) && mark.block <= blocks);
    return given.reduce(withMark, inGrid);
  }

  private stored(): Mark[] {
    return JSON.parse(this.form.fields().marks || "[]") as Mark[];
  }

  private history(): Change[] {
    return JSON.parse(this.form.fields().undo || "[]") as Change[];
  }

  private record(marks: Mark[], history: Change[]): void {
    this.crossed = "";
    this.form.update({ marks: JSON.stringify(marks), undo: JSON.stringify(history.slice(-mostChanges)) });
    this.draw();
  }

  private change(marks: Mark[]): void {
    const own = without(marks, this.grid.given);
    const change: Change = [without(this.stored(), own), without(own, this.stored())];
    if (change.flat().length > 0) {
      this.record(own, [...this.history(), change]);
    }
  }

  private undo(): void {
    this.coach.clear();
    const history = this.history();
    const [removed, added] = history.pop() ?? [];
    if (removed && added) {
      this.record([...without(this.stored(), added), ...removed], history);
    }
  }

  private help(job: "check" | "nudge" | "hint"): Promise<void> {
    return this.coach.run({ job, fields: this.form.fields(), marks: this.marks() }, (reply) => {
      if (reply.marks && reply.tone !== "no") {
        this.change(reply.marks.reduce(withMark, this.marks()));
      }
      this.draw(reply);
      this.view.reveal();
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
    this.form.root.querySelector("[data-do=undo]")?.setAttribute("aria-disabled", String(!this.history().length));
  }
}
