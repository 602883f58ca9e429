// Working a puzzle by hand: the marks, their history, and the help that can be asked for.

import { drawBlocks, drawLetter } from "./blocks";
import { count, nameOf } from "./describe";
import { button, el, fill, list, section } from "./dom";
import type { Form } from "./form";
import { GridView } from "./grid";
import type { Grid, Mark, Reply } from "./protocol";
import { readEntry, saveEntry, watchEntries } from "./store";
import { Task } from "./task";
import { isSamePuzzle, liveEntries, newEntry, without, type Change, type Entry } from "./work";

/** A cell has one mark, and a letter is placed once. */
function withMark(marks: Mark[], added: Mark): Mark[] {
  const displaced = (mark: Mark) =>
    mark.letter === added.letter && (mark.block === added.block || (mark.on && added.on));
  return [...marks.filter((mark) => !displaced(mark)), added];
}

// More than it takes to fill a grid twice, and little to keep.
const mostChanges = 500;

export class Play {
  private readonly view: GridView;
  private readonly coach: Task;
  private grid: Grid = { letters: [], blocks: 0, clues: [], given: [] };
  /** The puzzle of the grid, whatever has been typed since. */
  private puzzle: Pick<Entry, "fields" | "reading"> = { fields: {} };
  /** Its entry, once it has marks. */
  private entry: Entry | undefined;
  /** The cell that the last step ruled out. A press does that on its way to placing a letter. */
  private crossed = "";

  constructor(private readonly form: Form) {
    this.coach = new Task(form, form.part("advice"));
    this.view = new GridView(form.part("grid"), (letter, block, on) => {
      const cell = `${letter} ${block}`;
      // A page that grew shorter would scroll, and the next press would land on another cell.
      form.part("play").style.minHeight = `${form.part("play").offsetHeight}px`;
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
    let covered = 0;
    new ResizeObserver(() => {
      document.documentElement.style.setProperty("--covered", `${panel.offsetHeight}px`);
      if (panel.offsetHeight > covered && form.part("play").contains(document.activeElement)) {
        this.view.reveal();
      }
      covered = panel.offsetHeight;
    }).observe(panel);
    watchEntries(() => this.follow());
  }

  clearAdvice(): void {
    this.coach.clear();
    this.crossed = "";
  }

  show({ grid, reading }: Reply, puzzle: string): void {
    this.form.part("play").hidden = !grid;
    this.form.part("play").style.minHeight = "";
    this.puzzle = { fields: grid ? { puzzle } : {}, reading: grid && reading };
    if (grid && JSON.stringify(grid) !== JSON.stringify(this.grid)) {
      this.grid = grid;
      this.view.build(grid);
    }
    this.findEntry();
    this.draw();
  }

  /** Two entries have one puzzle if it was worked on in two browsers. The grid then stays with the one that it had. */
  private findEntry(): void {
    const { marked } = this.form.draft;
    const entries = liveEntries("solve").filter((entry) => isSamePuzzle(entry, this.puzzle));
    this.entry = entries.find(({ id }) => id === marked) ?? entries[0];
    if (this.entry?.marks?.length && this.entry.id !== marked) {
      this.form.update({}, { marked: this.entry.id });
    }
  }

  /** Takes in what another tab, or the list, has done to the marks. */
  private follow(): void {
    const before = JSON.stringify(this.stored());
    this.findEntry();
    if (JSON.stringify(this.stored()) !== before) {
      this.clearAdvice();
      this.draw();
    }
  }

  private inGrid(marks: Mark[]): Mark[] {
    return marks.filter((mark) => this.grid.letters.includes(mark.letter) && mark.block <= this.grid.blocks);
  }

  private marks(): Mark[] {
    return this.grid.given.reduce(withMark, this.inGrid(this.stored()));
  }

  private stored(): Mark[] {
    return this.entry?.marks ?? [];
  }

  private history(): Change[] {
    return this.entry?.undo ?? [];
  }

  private record(marks: Mark[], history: Change[]): void {
    const entry = this.entry ?? { ...newEntry("solve", this.puzzle), reading: this.puzzle.reading };
    this.crossed = "";
    this.entry = { ...entry, marks, undo: history.slice(-mostChanges), changed: Date.now() };
    saveEntry(this.entry);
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
    const [removed, added] = this.history().at(-1) ?? [];
    if (removed && added) {
      this.record([...without(this.stored(), added), ...removed], this.history().slice(0, -1));
    }
  }

  private help(job: "check" | "nudge" | "hint"): Promise<void> {
    const fields = { ...this.form.fields(), ...this.puzzle.fields };
    return this.coach.run({ job, fields, marks: this.marks() }, (reply) => {
      if (reply.marks && reply.tone !== "no") {
        this.change(reply.marks.reduce(withMark, this.marks()));
      }
      this.draw(reply);
      this.view.reveal();
    });
  }

  /** Other words are another puzzle. Only the person knows whether the last one's marks hold for it. */
  private drawOffer(): HTMLElement | undefined {
    const last = readEntry(this.form.draft.marked ?? "");
    const marks = this.inGrid(last?.marks ?? []);
    if (!last || last.deleted || marks.length === 0 || this.stored().length > 0) {
      return undefined;
    }
    return el("p", { class: "stale" }, `Your marks stay with “${nameOf(last)}”. `,
      button(`Carry ${count(marks.length, "mark")} over`, () => this.change(marks)));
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
    fill(this.form.part("carry"), this.drawOffer());
    this.form.root.querySelector("[data-do=undo]")?.setAttribute("aria-disabled", String(!this.history().length));
  }
}
