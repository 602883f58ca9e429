// A text area that grows with its text, and can show a message beside one line.
// Behind it lies an unseen copy of the text, which wraps alike and so gives the line's place.

import { el, fill } from "./dom";

export class Editor {
  private readonly copy = el("div", { class: "copy", "aria-hidden": "true" });
  private readonly frame = el("div", { class: "editor" });
  private faultEnd = Infinity;
  private typing = false;

  constructor(private readonly area: HTMLTextAreaElement) {
    area.replaceWith(this.frame);
    this.frame.append(el("div", {}, this.copy, area));
    area.addEventListener("input", () => this.clear());
    for (const event of ["keydown", "pointerup", "paste", "blur"]) {
      area.addEventListener(event, () => {
        this.typing = event === "keydown" || event === "pointerup";
        this.uncoverCaret();
      });
    }
  }

  clear(): void {
    fill(this.copy, this.area.value, "\n");
  }

  point(line: number, message: string): void {
    const lines = this.area.value.split("\n");
    const before = lines.slice(0, line - 1).map((text) => text + "\n").join("");
    const faulty = lines[line - 1] ?? "";
    const mark = el("mark", {}, faulty || " ", el("span", { class: "callout" }, message));
    fill(this.copy, before, mark, lines.slice(line).join("\n"), "\n");
    this.faultEnd = before.length + faulty.length;
    this.uncoverCaret();
    if (!this.typing) {
      this.frame.scrollTop = mark.offsetTop - this.frame.clientHeight / 3;
    }
  }

  /** The message covers the lines below it, so it gives way to someone who is typing there. */
  private uncoverCaret(): void {
    this.frame.classList.toggle("typing-below", this.typing && this.area.selectionEnd > this.faultEnd);
  }
}
