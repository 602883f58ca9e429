// The browser's storage. Each entry has a key of its own, so no tab writes over another's.

import type { Draft, Entry, View } from "./work";

const entryPrefix = "blocksat.3.entry.";
const draftPrefix = "blocksat.3.draft.";
const unsavedKey = "blocksat.3.unsaved";

/** Any use of storage throws if it is turned off, and a write if it is full. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function load(storage: "localStorage" | "sessionStorage", key: string): unknown {
  return attempt<unknown>(() => JSON.parse(window[storage].getItem(key) ?? ""));
}

export function storedKeys(prefix: string): string[] {
  return attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];
}

/** What the browser would not take. It lasts as long as the tab. */
const unsaved = new Map(load("sessionStorage", unsavedKey) as [string, Entry][] | undefined);
const watchers: (() => void)[] = [];

function announce(): void {
  watchers.forEach((watcher) => watcher());
}

function flush(): void {
  for (const entry of unsaved.values()) {
    attempt(() => {
      localStorage.setItem(entryPrefix + entry.id, JSON.stringify(entry));
      unsaved.delete(entry.id);
    });
  }
  attempt(() => sessionStorage.setItem(unsavedKey, JSON.stringify([...unsaved])));
  announce();
}

export function readEntry(id: string): Entry | undefined {
  return unsaved.get(id) ?? (load("localStorage", entryPrefix + id) as Entry | undefined);
}

/** The latest first, with the deleted ones. */
export function allEntries(): Entry[] {
  const ids = new Set([...storedKeys(entryPrefix).map((key) => key.slice(entryPrefix.length)), ...unsaved.keys()]);
  return [...ids].flatMap((id) => readEntry(id) ?? []).sort((a, b) => b.changed - a.changed);
}

export function saveEntry(entry: Entry): void {
  unsaved.set(entry.id, entry);
  flush();
}

/** Changes just these parts, in case another tab has changed others. */
export function amendEntry(id: string, parts: Partial<Entry>): void {
  const entry = readEntry(id);
  if (entry) {
    saveEntry({ ...entry, ...parts });
  }
}

export function eraseEntry(id: string): void {
  unsaved.delete(id);
  attempt(() => localStorage.removeItem(entryPrefix + id));
  flush();
}

/** Calls back at each change to an entry, from this tab or another. */
export function watchEntries(watcher: () => void): void {
  watchers.push(watcher);
}

export function storageTrouble(): "off" | "full" | undefined {
  if (attempt(() => localStorage.length) === undefined) {
    return "off";
  }
  return unsaved.size > 0 ? "full" : undefined;
}

/** What this tab showed before a reload. */
export function ownDraft(view: View): Draft | undefined {
  return load("sessionStorage", draftPrefix + view) as Draft | undefined;
}

/** What was last worked on, in any tab. */
export function lastDraft(view: View): Draft | undefined {
  return load("localStorage", draftPrefix + view) as Draft | undefined;
}

export function saveOwnDraft(view: View, draft: Draft): void {
  attempt(() => sessionStorage.setItem(draftPrefix + view, JSON.stringify(draft)));
}

export function saveLastDraft(view: View, draft: Draft): void {
  attempt(() => localStorage.setItem(draftPrefix + view, JSON.stringify(draft)));
}

addEventListener("storage", ({ key }) => key?.startsWith(draftPrefix) || announce());
// A page that comes back from the browser's history has missed those events.
addEventListener("pageshow", announce);
