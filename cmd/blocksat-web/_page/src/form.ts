// What every view has: named fields that are kept, replaced, and marked when they are wrong.

import { button, el, find } from "./dom";
import { Editor } from "./editor";
import { examples } from "./examples";
import { closeNotice, notify } from "./notice";
import type { Fault, Fields } from "./protocol";
import { recall, remember } from "./store";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

// Between the keystrokes of a steady typist, and below what feels like a wait.
const pauseMilliseconds = 250;

function isTicked(control: Control): control is HTMLInputElement {
  return control.type === "radio" || control.type === "checkbox";
}

export class Form {
  /** Brings the answer up to date, after the fields were loaded or replaced. */
  onLoad?: () => unknown;
  readonly root: HTMLFormElement;
  private readonly controls: Control[];
  private readonly editors = new Map<string, Editor>();
  private readonly blank: Fields;
  /** The work as it was last loaded from an example, a link or a file. */
  private untouched: string;
  private displaced?: Fields;

  constructor(readonly view: keyof typeof examples) {
    this.root = find(document, `#${view}-view`, HTMLFormElement);
    this.controls = [...this.root.querySelectorAll<Control>("[name]")];
    for (const control of this.controls) {
      control.autocomplete = "off";
      control.spellcheck = false;
      if (control instanceof HTMLTextAreaElement) {
        this.editors.set(control.name, new Editor(control));
      }
    }
    this.blank = this.fields();
    this.write(Object.values(examples[view])[0] ?? {});
    this.untouched = this.work();
    this.write(recall(view) ?? {});
    this.root.addEventListener("input", () => remember(view, this.fields()));
    this.root.addEventListener("submit", (event) => event.preventDefault());
  }

  part(name: string): HTMLElement {
    return find(this.root, `[data-part=${name}]`, HTMLElement);
  }

  on(action: string, handle: () => unknown): void {
    find(this.root, `[data-do=${action}]`, HTMLElement).onclick = handle;
  }

  /** Calls back when the view is submitted, and at each pause in typing. */
  onEdit(handle: () => unknown): void {
    let timer = 0;
    this.root.addEventListener("submit", handle);
    this.root.addEventListener("input", (event) => {
      clearTimeout(timer);
      timer = setTimeout(handle, event instanceof InputEvent ? pauseMilliseconds : 0);
    });
  }

  fields(controls = this.controls): Fields {
    const chosen = controls.filter((control) => control.type !== "radio" || (isTicked(control) && control.checked));
    const valueOf = (control: Control) => (isTicked(control) && !control.checked ? "" : control.value);
    return Object.fromEntries(chosen.map((control) => [control.name, valueOf(control)]));
  }

  /** The fields that state the question, without the work on it. Only these travel in links. */
  shared(): Fields {
    return this.fields(this.controls.filter((control) => !("private" in control.dataset)));
  }

  /** The fields on the side of the question. */
  asked(): Fields {
    return this.fields(this.controls.filter((control) => control.closest(".ask")));
  }

  file(): File | undefined {
    return find(this.root, "[type=file]", HTMLInputElement).files?.[0];
  }

  /** On a phone the answer is below the question, and may be out of sight. */
  revealAnswer(): void {
    const answer = find(this.root, ".answer", HTMLElement);
    if (answer.getBoundingClientRect().top > innerHeight / 2) {
      answer.scrollIntoView();
    }
  }

  update(fields: Fields): void {
    this.write(fields);
    remember(this.view, this.fields());
  }

  /** Starts on another question, and offers to put back the last work that the person did. */
  replace(fields: Fields, news: string): void {
    if (this.work() !== this.untouched) {
      this.displaced = this.fields();
    }
    const allowed = Object.entries(fields).filter(([name]) => Object.hasOwn(this.shared(), name));
    this.load({ ...this.blank, ...Object.fromEntries(allowed) });
    this.untouched = this.work();
    const { displaced } = this;
    if (displaced) {
      const putBack = () => {
        closeNotice();
        this.load(displaced);
        this.root.querySelector<HTMLElement>("textarea, input")?.focus();
      };
      notify(news, button("Put back what I had", putBack));
    }
  }

  /** Marks the field that is wrong, or with no fault, none. */
  point(fault: Fault | undefined, message: string): void {
    this.root.querySelector(".fault")?.remove();
    this.editors.forEach((editor) => editor.clear());
    for (const control of this.controls) {
      control.ariaInvalid = control.name === fault?.field ? "true" : null;
      if (control.name !== fault?.field) {
        continue;
      }
      control.closest("details")?.setAttribute("open", "");
      const editor = this.editors.get(control.name);
      if (editor && fault.line > 0) {
        editor.point(fault.line, message);
      } else {
        (control.closest(".editor") ?? control).after(el("span", { class: "fault" }, message));
      }
    }
  }

  private work(): string {
    return JSON.stringify({ ...this.fields(), mode: "", backend: "", kept: "" });
  }

  private load(fields: Fields): void {
    this.update(fields);
    this.point(undefined, "");
    this.onLoad?.();
  }

  private write(fields: Fields): void {
    for (const control of this.controls) {
      const value = fields[control.name];
      if (value === undefined) {
        continue;
      }
      if (isTicked(control)) {
        control.checked = control.value === value || (control.type === "radio" && control.checked);
      } else {
        control.value = value;
        this.editors.get(control.name)?.clear();
      }
    }
  }
}
