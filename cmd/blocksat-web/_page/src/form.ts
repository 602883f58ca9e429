// What every view has: named fields that hold its draft, and are marked when they are wrong.

import { button, el, find } from "./dom";
import { Editor } from "./editor";
import { examples } from "./examples";
import { closeNotice, notify } from "./notice";
import type { Fault, Fields } from "./protocol";
import { lastDraft, ownDraft, saveLastDraft, saveOwnDraft } from "./store";
import { addEntry, liveEntries, newEntry, type Draft, type Entry, type View } from "./work";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

// Between the keystrokes of a steady typist, and below what feels like a wait.
const pauseMilliseconds = 250;

function isTicked(control: Control): control is HTMLInputElement {
  return control.type === "radio" || control.type === "checkbox";
}

export class Form {
  /** Brings the answer up to date, after the fields were loaded or replaced. */
  onLoad?: () => unknown;
  /** Hears of the fields as they were, after the person has changed one. */
  onInput?: (before: Fields) => unknown;
  /** Takes in the text of a file that was opened for a field. */
  onFile = (field: string, text: string): void => this.replace({ [field]: text });
  /** Puts the draft into the list, since it was saved as a file. */
  onSave = (): unknown => addEntry(newEntry(this.view, { fields: this.asked() }));
  readonly root: HTMLFormElement;
  draft: Readonly<Draft>;
  private readonly controls: Control[];
  private readonly editors = new Map<string, Editor>();
  private readonly blank: Fields;
  private readonly watchers: (() => unknown)[] = [];

  constructor(readonly view: View) {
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
    const last = lastDraft(view);
    this.draft = ownDraft(view) ?? (last ? this.unspoiled(last) : { fields: Object.values(examples[view])[0] ?? {} });
    this.show(this.draft);
    this.root.addEventListener("input", () => {
      const before = this.draft.fields;
      this.update(this.fields());
      this.onInput?.(before);
    });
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

  /** The verdict may be out of sight: below the question on a phone, or above the end of a long list. */
  revealAnswer(): void {
    const answer = find(this.root, ".answer", HTMLElement);
    const { top } = answer.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) {
      answer.scrollIntoView();
    }
  }

  /** Calls back now, and whenever the fields have changed in any way. */
  watch(watcher: () => unknown): void {
    this.watchers.push(watcher);
    watcher();
  }

  update(fields: Fields, rest: Partial<Draft> = {}): void {
    this.show({ ...this.draft, ...rest, fields: { ...this.draft.fields, ...fields } });
    saveLastDraft(this.view, this.draft);
  }

  /** Puts other text in some fields, and answers for it. */
  replace(fields: Fields): void {
    this.offerUndo();
    this.update(fields);
    this.root.requestSubmit();
  }

  /** Turns to another question. Nothing of the draft passes to it. */
  start(question: Fields, file = ""): void {
    const allowed = Object.entries(question).filter(([name]) => Object.hasOwn(this.shared(), name));
    this.offerUndo();
    this.load({ fields: { ...Object.fromEntries(allowed), file } });
  }

  open({ id, fields, kept }: Entry): void {
    this.offerUndo();
    this.load(this.unspoiled({ fields, kept, marked: id }));
  }

  /** Whether only the draft has this question: it is not empty, no example, and not in the list. */
  isUnlisted(): boolean {
    const asked = Object.entries(this.asked());
    const differs = (other: Fields) => asked.some(([name, value]) => value !== (other[name] ?? this.blank[name]));
    const listed = liveEntries(this.view).map((entry) => entry.fields);
    return [{}, ...Object.values(examples[this.view]), ...listed].every(differs);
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

  /** A puzzle that comes from the list or from another tab does not show its answer until that is asked for. */
  private unspoiled(draft: Draft): Draft {
    return this.view === "solve" ? { ...draft, fields: { ...draft.fields, mode: "play" } } : draft;
  }

  private offerUndo(): void {
    const { draft } = this;
    if (this.isUnlisted()) {
      notify("This took the place of what you had.", button("Bring that back", () => this.restore(draft)));
    }
  }

  private restore(draft: Draft): void {
    closeNotice();
    this.load(draft);
  }

  private load(draft: Draft): void {
    this.show(draft);
    saveLastDraft(this.view, this.draft);
    this.point(undefined, "");
    this.onLoad?.();
  }

  private show(draft: Draft): void {
    this.draft = { ...draft, fields: { ...this.blank, ...draft.fields } };
    for (const control of this.controls) {
      const value = this.draft.fields[control.name] ?? "";
      if (isTicked(control)) {
        control.checked = control.value === value || (control.type === "radio" && control.checked);
      } else if (control.value !== value) {
        control.value = value;
        this.editors.get(control.name)?.clear();
      }
    }
    saveOwnDraft(this.view, this.draft);
    this.watchers.forEach((watcher) => watcher());
  }
}
