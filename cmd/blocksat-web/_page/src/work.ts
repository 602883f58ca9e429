// What a person has made, and what each kind of work is known by. No edit is ever judged to be the same work or not.

import type { Fields, Mark, Reading, Reply } from "./protocol";
import { allEntries, readEntry, saveEntry } from "./store";

export const views = ["solve", "spell", "make", "set"] as const;
export type View = (typeof views)[number];

/** An answer that took time to find. */
export interface Kept {
  asked: Fields;
  reply: Reply;
  /** The set file that it was saved as. A design that is asked with this as its set is its next version. */
  owned?: string | undefined;
}

/** What is in a view of one tab. It changes freely, and is not in the list. */
export interface Draft {
  fields: Fields;
  kept?: Kept | undefined;
  /** The entry whose marks the grid last showed. */
  marked?: string | undefined;
}

/** One step in working a puzzle: the marks that it took away, and those that it made. */
export type Change = [removed: Mark[], added: Mark[]];

/** A row of the list. Its fields and its answer never change. */
export interface Entry extends Draft {
  id: string;
  view: View;
  /** In milliseconds since 1970. */
  changed: number;
  name?: string | undefined;
  deleted?: boolean | undefined;
  reading?: Reading | undefined;
  marks?: Mark[];
  undo?: Change[];
}

export function newEntry(view: View, { fields, kept }: Draft): Entry {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), view, fields, kept, changed: Date.now() };
}

export function liveEntries(view: View): Entry[] {
  return allEntries().filter((entry) => entry.view === view && !entry.deleted);
}

export function without(marks: Mark[], others: Mark[]): Mark[] {
  const key = ({ letter, block, on }: Mark) => `${letter} ${block} ${String(on)}`;
  const keys = new Set(others.map(key));
  return marks.filter((mark) => !keys.has(key(mark)));
}

type Puzzle = Pick<Entry, "fields" | "reading">;

export function isSamePuzzle(a: Puzzle, b: Puzzle): boolean {
  return a.fields.puzzle === b.fields.puzzle || (a.reading !== undefined && a.reading.key === b.reading?.key);
}

/** The entry of the set that has this set file. */
export function savedSet(file: string | undefined): Entry | undefined {
  return liveEntries("make").findLast(({ kept }) => file && kept?.owned?.trim() === file.trim());
}

function content({ view, fields, kept }: Entry): string {
  const filled = Object.entries(fields).filter(([, value]) => value);
  const made = kept?.owned ? [kept.owned, fields.file ?? ""] : kept?.reply.puzzles;
  return JSON.stringify([view, made ?? [filled.sort(), kept?.reply.text]]);
}

/** Whether one entry has all that another has. Marks that are newer may only have added to the other's. */
function covers(a: Entry, b: Entry): boolean {
  if (a.view !== "solve" || b.view !== "solve") {
    return content(a) === content(b);
  }
  const [ours = [], theirs = []] = [a.marks, b.marks];
  const isLater = a.changed >= b.changed || ours.length === theirs.length || theirs.length === 0;
  return isSamePuzzle(a, b) && isLater && without(theirs, ours).length === 0;
}

/** Puts work into the list, with no twin and no loss. Returns whether the list lacked it. */
export function addEntry(entry: Entry): boolean {
  const entries = allEntries().sort((a, b) => Number(a.deleted ?? false) - Number(b.deleted ?? false));
  const twin = entries.find((other) => covers(other, entry));
  const old = twin ?? entries.find((other) => covers(entry, other) && !other.deleted && !entry.deleted);
  if (old) {
    saveEntry({ ...(twin ?? entry), id: old.id, name: old.name ?? entry.name, deleted: old.deleted && entry.deleted });
  } else {
    saveEntry(readEntry(entry.id) ? { ...entry, id: newEntry(entry.view, entry).id } : entry);
  }
  return !twin || Boolean(twin.deleted && !entry.deleted);
}
