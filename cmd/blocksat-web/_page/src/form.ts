// What every view has: named fields that show one document, and are marked when they are wrong.

import { el, find } from "./dom";
import { Editor } from "./editor";
import { examples } from "./examples";
import { notify } from "./notice";
import type { Fault, Fields } from "./protocol";
import { allDocs, lastOpen, newDoc, noteOpen, readDoc, saveDoc, watchDocs, type Doc } from "./store";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

// Between the keystrokes of a steady typist, and below what feels like a wait.
const pauseMilliseconds = 250;

/** How a tab looks at a document. Another tab does not follow these, or it would give an answer away. */
const viewpoints = ["mode", "backend"];

/** What belongs to a field's text, and does not pass to another text that takes its place. */
const belongings: Record<string, Fields> = {
  puzzle: { marks: "", undo: "" },
  set: { size: "", paper: "", mat: "" },
};

function wordsOf(text: string): string[] {
  return text.replace(/^\s*#.*/gm, "").split(/\s+/).filter(Boolean);
}

/** Whether one edit took away so much that it starts another text, and does not mend this one. */
function displaces(before: string, after: string): boolean {
  const remaining = new Set(wordsOf(after));
  const words = wordsOf(before);
  const lost = words.filter((word) => !remaining.has(word));
  const oneWordMended = lost.length === 1 && remaining.size > 0 && Math.abs(before.length - after.length) <= 1;
  return !oneWordMended && lost.length * 3 > words.length;
}

function isTicked(control: Control): control is HTMLInputElement {
  return control.type === "radio" || control.type === "checkbox";
}

export class Form {
  /** Brings the answer up to date, after the fields were loaded or replaced. */
  onLoad?: () => unknown;
  /** The same, after another tab has changed the fields that are named. */
  onOutsideEdit: (names: string[]) => unknown = () => this.onLoad?.();
  /** Whether a field's text is safe elsewhere in the document, so that typing over it loses nothing. */
  isRecorded?: (name: string, text: string) => boolean;
  readonly root: HTMLFormElement;
  private readonly controls: Control[];
  private readonly editors = new Map<string, Editor>();
  private readonly blank: Fields;
  private readonly watchers: (() => unknown)[] = [];
  private doc: Doc;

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
    this.doc = lastOpen(view) ?? this.firstExample();
    this.show(this.doc);
    watchDocs(() => this.follow());
    this.root.addEventListener("input", ({ target }) => this.edited(target));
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

  /** Edits the document. An example joins the list only once the person has put something into it. */
  update(fields: Fields): void {
    const stored = readDoc(this.doc.id);
    const isWork = Object.keys(fields).some((name) => name !== "kept" && !viewpoints.includes(name));
    const changed = Math.max(Date.now(), (stored ?? this.doc).changed + 1);
    this.show({ ...this.doc, fields: { ...this.doc.fields, ...fields }, changed, deleted: false });
    if (stored ?? isWork) {
      // Only these fields are written, in case another tab has just changed others.
      saveDoc({ ...this.doc, fields: { ...(stored ?? this.doc).fields, ...fields } });
    }
  }

  /** Puts the document into the list. */
  keep(): void {
    saveDoc(readDoc(this.doc.id) ?? this.doc);
  }

  /** Goes on in a copy with these changes, and leaves the document as it is. */
  branch(fields: Fields): void {
    this.leave();
    this.show(newDoc(this.view, { ...this.doc.fields, ...fields }));
    if (Object.values(this.asked()).some(Boolean)) {
      this.keep();
    }
  }

  open(doc: Doc): void {
    this.show(doc);
    this.point(undefined, "");
    this.onLoad?.();
  }

  /** Turns to the document that has this question, with the work on it, or else to a new one. */
  start(question: Fields, file = ""): void {
    const allowed = Object.entries(question).filter(([name]) => Object.hasOwn(this.shared(), name));
    const fields: Fields = { ...this.blank, ...Object.fromEntries(allowed), file };
    const doc = this.twin(fields) ?? newDoc(this.view, fields);
    if (doc.id !== this.doc.id) {
      this.leave();
    }
    this.open({ ...doc, fields: { ...doc.fields, mode: fields.mode ?? "" } });
  }

  /** Starts on another text for one field, with the rest of the question as it is. */
  startWith(name: string, text: string): void {
    this.start({ ...this.shared(), ...belongings[name], [name]: text }, this.fields().file);
    this.keep();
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

  private firstExample(): Doc {
    return newDoc(this.view, { ...this.blank, ...Object.values(examples[this.view])[0] });
  }

  private twin(fields: Fields): Doc | undefined {
    const names = Object.keys(this.shared()).filter((name) => !viewpoints.includes(name));
    const question = (of: Fields) => JSON.stringify(names.map((name) => (of[name] ?? this.blank[name])?.trim()));
    const docs = allDocs().filter((doc) => doc.view === this.view && !doc.deleted);
    const twins = docs.filter((doc) => question(doc.fields) === question(fields));
    return twins.find((doc) => doc.id === this.doc.id) ?? twins[0];
  }

  private leave(): void {
    if (readDoc(this.doc.id)) {
      notify("What you had is under “My puzzles and sets”.");
    }
  }

  private edited(target: EventTarget | null): void {
    const name = this.controls.find((control) => control === target)?.name;
    if (name === undefined) {
      return;
    }
    const [before = "", after = ""] = [this.doc.fields[name], this.fields()[name]];
    const displaced = this.editors.has(name) && displaces(before, after) && !this.isRecorded?.(name, before);
    // Text that was cut and is pasted back, or an undone paste, finds its marks again.
    const returning = this.editors.has(name) && (displaced || before === "");
    const twin = returning ? this.twin(this.fields()) : undefined;
    if (twin && twin.id !== this.doc.id) {
      this.open({ ...twin, fields: { ...twin.fields, mode: this.fields().mode ?? "" } });
    } else if (displaced) {
      this.branch({ ...belongings[name], [name]: after });
    } else {
      this.update({ [name]: after });
    }
  }

  /** Takes in what another tab, or the list, has done to the document. */
  private follow(): void {
    const stored = readDoc(this.doc.id);
    if (!stored) {
      return;
    }
    if (stored.deleted) {
      this.open(this.firstExample());
      return;
    }
    const differs = ([name, value]: [string, string]) => !viewpoints.includes(name) && value !== this.doc.fields[name];
    const news = Object.fromEntries(Object.entries(stored.fields).filter(differs));
    if (Object.keys(news).length > 0) {
      this.show({ ...stored, fields: { ...this.doc.fields, ...news } });
      this.onOutsideEdit(Object.keys(news));
    }
  }

  private show(doc: Doc): void {
    this.doc = { ...doc, fields: { ...this.blank, ...doc.fields } };
    this.write(this.doc.fields);
    noteOpen(this.doc);
    this.watchers.forEach((watcher) => watcher());
  }

  private write(fields: Fields): void {
    for (const control of this.controls) {
      const value = fields[control.name];
      if (value === undefined) {
        continue;
      }
      if (isTicked(control)) {
        control.checked = control.value === value || (control.type === "radio" && control.checked);
      } else if (control.value !== value) {
        control.value = value;
        this.editors.get(control.name)?.clear();
      }
    }
  }
}
