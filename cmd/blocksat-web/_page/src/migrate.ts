// Takes in what releases 1.1.0 and 1.2.0 stored. Their keys stay, for a copy of either that is still in use.

import { answers } from "./kept";
import type { Fields, Mark } from "./protocol";
import { attempt, lastDraft, saveLastDraft, storageTrouble, storedKeys } from "./store";
import { addEntry, views, type Change, type Entry, type Kept, type View } from "./work";

/** 1.1.0 has one query string for each view, and 1.2.0 any number of documents. */
const slotPrefix = "blocksat.1.";
const docPrefix = "blocksat.2.doc.";
/** A key that was taken in has the hash of its value here. 1.2.0 noted that of each slot alike. */
const takenPrefix = "blocksat.3.taken.";
const slotTakenPrefix = "blocksat.2.imported.";

type Doc = Pick<Entry, "id" | "view" | "fields" | "changed" | "deleted">;

/** Only 1.2.0 knew that an answer was a draft, from which nothing had been made. */
type OldKept = Kept & { draft?: boolean };

function hashOf(text: string): string {
  return String(Array.from(text).reduce((sum, c) => (Math.imul(sum, 31) + c.charCodeAt(0)) >>> 0, 0));
}

/** Writes a design as a set file, with its words as they were read then. Today's reader might refuse its text. */
function setFile({ asked, reply }: Kept, look: Fields): string {
  const sizes = reply.blocks?.map((faces) => faces.length) ?? [];
  // Only the formula has the words that were too many to draw.
  const all = reply.more ? /^words:\n([^:]*)\n/m.exec(reply.formula?.puzzle ?? "")?.[1]?.split("\n") : undefined;
  const lines = [
    ["faces", (new Set(sizes).size === 1 ? sizes.slice(0, 1) : sizes).join(" ")],
    ...["mat", "paper", "size"].map((key) => [key, look[key]?.trim()]),
    ...(all ?? reply.words?.map(({ text }) => `"${text}"`) ?? []).map((words) => ["words", words]),
  ].filter(([, value]) => value).map((line) => line.join(": "));
  const rules = asked.puzzle?.match(/^(?:title|tiles|turn|not): *\S.*/gim) ?? [];
  return [reply.text, ...rules, ...lines, ""].join("\n");
}

/** Returns the document as it stood, and then any answer that it had for an earlier question. */
function toEntries({ fields: { marks, undo, kept: json, ...fields }, ...doc }: Doc): Entry[] {
  if (!json) {
    return [{ ...doc, fields, marks: JSON.parse(marks || "[]") as Mark[], undo: JSON.parse(undo || "[]") as Change[] }];
  }
  const { draft, ...kept } = JSON.parse(json) as OldKept;
  if (doc.view === "make") {
    const text = kept.owned ?? setFile(kept, fields);
    kept.reply.text = text;
    // 1.1.0 did not note a download, so any of its designs may have been painted.
    if (!draft && !kept.owned) {
      kept.owned = text;
      fields.set = fields.set === kept.asked.set ? text : (fields.set ?? "");
    }
  }
  const made = { ...doc, fields: { ...fields, ...kept.asked, ...(kept.owned && { set: kept.owned }) }, kept };
  return answers(kept, fields) ? [made] : [{ ...doc, id: `${doc.id}-typed`, fields }, made];
}

function readDoc(key: string, value: string): Doc | undefined {
  if (key.startsWith(docPrefix)) {
    return JSON.parse(value) as Doc;
  }
  const view = key.slice(slotPrefix.length) as View;
  const fields = Object.fromEntries(new URLSearchParams(value));
  const isTaken = localStorage.getItem(slotTakenPrefix + view) === hashOf(value);
  return isTaken ? undefined : { id: `${view}-${hashOf(value)}`, view, fields, changed: Date.now() };
}

/** What is deleted for good must not linger under an old key. */
export function eraseOriginal(id: string): void {
  attempt(() => localStorage.removeItem(docPrefix + id));
}

export function migrate(): void {
  const latest: Entry[] = [];
  for (const key of [...storedKeys(docPrefix), ...storedKeys(slotPrefix)]) {
    attempt(() => {
      const value = localStorage.getItem(key) ?? "";
      const doc = localStorage.getItem(takenPrefix + key) !== hashOf(value) && readDoc(key, value);
      if (doc && views.includes(doc.view)) {
        const entries = toEntries(doc);
        entries.forEach(addEntry);
        latest.push(...entries.slice(0, doc.deleted ? 0 : 1));
      }
      if (!storageTrouble()) {
        localStorage.setItem(takenPrefix + key, hashOf(value));
      }
    });
  }
  for (const { view, fields, kept, id } of latest.sort((a, b) => b.changed - a.changed)) {
    if (!lastDraft(view)) {
      saveLastDraft(view, { fields, kept, marked: id });
    }
  }
}
