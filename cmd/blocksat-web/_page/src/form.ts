// What every view has: named fields that are kept, linked, opened and saved, and marked when they are wrong.

import { button, el, find } from "./dom";
import { Editor } from "./editor";
import { ask } from "./engine";
import { examples } from "./examples";
import { pickFile, saveText } from "./files";
import { copyLink } from "./link";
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
  private readonly firstExample: Fields;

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
    this.firstExample = { ...this.blank, ...Object.values(examples[view])[0] };
    this.write({ ...this.blank, ...(recall(view) ?? this.firstExample) });
    this.root.addEventListener("input", () => remember(view, this.fields()));
    this.root.addEventListener("submit", (event) => event.preventDefault());
    this.addTools();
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

  /** Starts on another question, and offers to put back the work that this displaces. */
  replace(fields: Fields, news: string): void {
    const before = this.fields();
    const hadWork = JSON.stringify({ ...before, kept: "" }) !== JSON.stringify({ ...this.firstExample, kept: "" });
    const allowed = Object.entries(fields).filter(([name]) => Object.hasOwn(this.shared(), name));
    const load = (all: Fields) => {
      closeNotice();
      this.update(all);
      this.point(undefined, "");
      this.onLoad?.();
    };
    load({ ...this.blank, ...Object.fromEntries(allowed) });
    if (hadWork) {
      notify(news, button("Put back what I had", () => load(before)));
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

  private write(fields: Fields): void {
    for (const control of this.controls) {
      const value = fields[control.name];
      if (value === undefined) {
        continue;
      }
      if (isTicked(control)) {
        control.checked = control.value === value;
      } else {
        control.value = value;
        this.editors.get(control.name)?.clear();
      }
    }
  }

  private addTools(): void {
    for (const [name, fields] of Object.entries(examples[this.view])) {
      const choose = () => this.replace({ mode: this.fields().mode ?? "", ...fields }, `This is “${name}”.`);
      find(this.root, ".examples", HTMLElement).append(button(name, choose));
    }
    for (const tool of this.root.querySelectorAll<HTMLElement>("button")) {
      const { open, save } = tool.dataset;
      if (open) {
        tool.onclick = () => pickFile((file) => this.open(open, file));
      } else if (save) {
        tool.onclick = () => saveText(`${save}.txt`, this.fields()[save] ?? "");
      } else if (tool.dataset.do === "link") {
        tool.onclick = () => copyLink(this.view, this.shared());
      }
    }
    for (const picker of this.root.querySelectorAll<HTMLInputElement>("[type=file]")) {
      const drop = () => {
        picker.value = "";
        picker.dispatchEvent(new Event("input", { bubbles: true }));
        picker.focus();
      };
      picker.after(button("Use the built-in one", drop, { class: "drop", hidden: "" }));
      picker.oninput = () => picker.nextElementSibling?.toggleAttribute("hidden", !picker.value);
    }
  }

  private async open(field: string, file: File): Promise<void> {
    const reply = await ask({ job: "text", fields: {}, file });
    if (reply?.text === undefined) {
      notify(`${file.name} was not opened. ${reply?.details?.join(" ") ?? "It is empty."}`);
    } else {
      this.replace({ ...this.shared(), [field]: reply.text }, `Opened ${file.name}.`);
    }
  }
}
