// The person's documents. Each has a key of its own in the browser's storage, so no tab writes over another's.

import type { Fields } from "./protocol";

export interface Doc {
  id: string;
  view: string;
  fields: Fields;
  /** When it was last edited, in milliseconds since 1970. */
  changed: number;
  deleted?: boolean;
}

const docPrefix = "blocksat.2.doc.";
const openPrefix = "blocksat.2.open.";
const importedPrefix = "blocksat.2.imported.";
/** Release 1.1.0 has one slot for each view. */
const slotPrefix = "blocksat.1.";

/** What the browser would not take. It lasts as long as the tab. */
const unsaved = new Map<string, Doc>();
const watchers: (() => void)[] = [];

/** Any use of storage throws if it is turned off, and a write if it is full. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function parse(stored: string | null): Doc | undefined {
  const doc = JSON.parse(stored ?? "null") as Partial<Doc> | null;
  return doc?.id && doc.view && doc.fields ? (doc as Doc) : undefined;
}

function announce(): void {
  watchers.forEach((watcher) => watcher());
}

function write(doc: Doc): void {
  unsaved.set(doc.id, doc);
  for (const waiting of unsaved.values()) {
    attempt(() => {
      localStorage.setItem(docPrefix + waiting.id, JSON.stringify(waiting));
      unsaved.delete(waiting.id);
    });
  }
}

export function newDoc(view: string, fields: Fields): Doc {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), view, fields, changed: Date.now() };
}

export function readDoc(id: string): Doc | undefined {
  return unsaved.get(id) ?? attempt(() => parse(localStorage.getItem(docPrefix + id)));
}

/** The latest first, with the deleted ones. */
export function allDocs(): Doc[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(docPrefix)).map((key) => key.slice(docPrefix.length));
  const ids = new Set([...stored, ...unsaved.keys()]);
  return [...ids].flatMap((id) => readDoc(id) ?? []).sort((a, b) => b.changed - a.changed);
}

export function saveDoc(doc: Doc): void {
  write(doc);
  announce();
}

export function eraseDoc(id: string): void {
  unsaved.delete(id);
  attempt(() => localStorage.removeItem(docPrefix + id));
  [...unsaved.values()].slice(0, 1).forEach(write); // there may be room for them
  announce();
}

/** Calls back at each change to a document, from this tab or another. */
export function watchDocs(watcher: () => void): void {
  watchers.push(watcher);
}

export function storageTrouble(): "off" | "full" | undefined {
  if (attempt(() => localStorage.length) === undefined) {
    return "off";
  }
  return unsaved.size > 0 ? "full" : undefined;
}

/** Notes what this tab shows, for a reload. It need not be in the list: an untouched example is not. */
export function noteOpen(doc: Doc): void {
  attempt(() => {
    sessionStorage.removeItem(openPrefix + doc.view);
    sessionStorage.setItem(openPrefix + doc.view, JSON.stringify(doc));
  });
}

/** What this tab showed before a reload, or else the view's latest document. */
export function lastOpen(view: string): Doc | undefined {
  importSlot(view);
  const shown = attempt(() => parse(sessionStorage.getItem(openPrefix + view)));
  if (!shown) {
    return allDocs().find((doc) => doc.view === view && !doc.deleted);
  }
  const stored = readDoc(shown.id);
  if (stored && stored.changed < shown.changed) {
    write(shown); // storage was full at the last edit
  }
  return stored?.deleted ? undefined : (readDoc(shown.id) ?? shown);
}

/** The slot stays, for a copy of 1.1.0 that is still in use. Each new value of it becomes a document once. */
function importSlot(view: string): void {
  attempt(() => {
    const slot = localStorage.getItem(slotPrefix + view) ?? "";
    const hash = String(Array.from(slot).reduce((sum, c) => (Math.imul(sum, 31) + c.charCodeAt(0)) >>> 0, 0));
    if (slot === "" || localStorage.getItem(importedPrefix + view) === hash) {
      return;
    }
    const doc = { ...newDoc(view, Object.fromEntries(new URLSearchParams(slot))), id: `${view}-${hash}` };
    write(readDoc(doc.id) ?? doc);
    if (!unsaved.has(doc.id)) {
      localStorage.setItem(importedPrefix + view, hash);
    }
  });
}

addEventListener("storage", announce);
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", announce);
