// The letters-by-blocks grid. It is one stop for the Tab key, with the arrow keys inside.

import { tint } from "./blocks";
import { el, fill } from "./dom";
import type { Grid, Mark } from "./protocol";

/** Asks for a cell to be placed (true), ruled out (false) or emptied. */
type SetCell = (letter: string, block: number, on: boolean | undefined) => void;

export class GridView {
  private cells: HTMLElement[][] = [];
  private marks: Mark[] = [];
  private grid?: Grid;

  constructor(private readonly root: HTMLElement, private readonly setCell: SetCell) {}

  build(grid: Grid): void {
    this.grid = grid;
    this.cells = grid.letters.map((letter, row) =>
      Array.from({ length: grid.blocks }, (_, column) => this.newCell(letter, row, column)));
    const rows = grid.letters.map((letter, row) =>
      el("div", { role: "row" }, el("span", { role: "rowheader" }, letter), ...(this.cells[row] ?? [])));
    this.cells[0]?.[0]?.setAttribute("tabindex", "0");
    this.root.style.setProperty("--blocks", String(grid.blocks));
    fill(this.root, ...rows);
  }

  /** Shows the marks, with a ring round the suspect ones and the letters to look at. */
  show(marks: Mark[], suspects: Mark[], look: string[]): void {
    this.marks = marks;
    this.grid?.letters.forEach((letter, row) => {
      const placed = marks.some((mark) => mark.letter === letter && mark.on);
      this.root.children[row]?.classList.toggle("look", look.includes(letter));
      this.cells[row]?.forEach((cell, column) => {
        const block = column + 1;
        const on = this.markAt(letter, block);
        const suspect = suspects.some((mark) => mark.letter === letter && mark.block === block);
        const state = on === undefined ? "open" : on ? "placed" : "ruled out";
        cell.dataset.state = on === undefined && placed ? "passed" : state;
        cell.classList.toggle("suspect", suspect);
        cell.ariaLabel = `${letter}, block ${block}: ${state}${suspect ? ", in doubt" : ""}`;
        cell.textContent = on === false ? "✕" : String(block);
      });
    });
  }

  /** Scrolls to the cell that has the focus, or else to what the advice is about. */
  reveal(): void {
    const cell = this.root.querySelector(":focus") ?? this.root.querySelector(".suspect, .look");
    cell?.scrollIntoView({ block: "nearest" });
  }

  private markAt(letter: string, block: number): boolean | undefined {
    return this.marks.find((mark) => mark.letter === letter && mark.block === block)?.on;
  }

  private newCell(letter: string, row: number, column: number): HTMLElement {
    const block = column + 1;
    const cell = tint(el("span", { role: "gridcell", tabindex: "-1" }), block);
    const cycle = () => {
      const on = this.markAt(letter, block);
      this.setCell(letter, block, on === undefined ? false : on ? undefined : true);
    };
    const move = (toRow: number, toColumn: number) => () => this.cells[toRow]?.[toColumn]?.focus();
    const keys: Record<string, () => void> = {
      ArrowUp: move(row - 1, column),
      ArrowDown: move(row + 1, column),
      ArrowLeft: move(row, column - 1),
      ArrowRight: move(row, column + 1),
      Home: move(0, column),
      End: () => this.cells.at(-1)?.[column]?.focus(),
      Enter: cycle,
      " ": cycle,
      x: () => this.setCell(letter, block, this.markAt(letter, block) === false ? undefined : false),
      Backspace: () => this.setCell(letter, block, undefined),
      Delete: () => this.setCell(letter, block, undefined),
    };
    cell.onclick = cycle;
    cell.onfocus = () => {
      this.root.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      cell.tabIndex = 0;
      if (cell.matches(":focus-visible")) {
        this.reveal();
      }
    };
    cell.onkeydown = (event) => {
      const numbered = this.cells[row]?.[Number(event.key) - 1];
      const place = () => {
        numbered?.focus();
        this.setCell(letter, Number(event.key), true);
      };
      const action = numbered ? place : (keys[event.key] ?? keys[event.key.toLowerCase()]);
      if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
        event.preventDefault();
        action();
      }
    };
    return cell;
  }
}
