// All of a person's work as one file. Every later release must open version 1.

import { attachment, keepAttachment } from "./attachments";
import { count, describe, nameOf } from "./describe";
import { fromBase64, saveText, toBase64 } from "./files";
import { notify } from "./notice";
import type { Mark } from "./protocol";
import { allEntries, attempt } from "./store";
import { addEntry, views, type Entry } from "./work";

const format = "blocksat work 1";

interface Backup {
  format: string;
  entries: Entry[];
  /** Fonts and word lists, in base64, by their keys. */
  files: Record<string, string>;
}

export async function saveBackup(drafts: Entry[]): Promise<void> {
  const backup: Backup = { format, entries: [...allEntries(), ...drafts], files: {} };
  for (const key of new Set(backup.entries.map(({ fields }) => fields.file ?? ""))) {
    const file = key && (await attachment(key));
    if (file) {
      backup.files[key] = await toBase64(file);
    }
  }
  saveText("blocksat-work.json", JSON.stringify(backup));
}

function isMark({ letter, block, on }: Mark): boolean {
  return typeof letter === "string" && Number.isInteger(block) && typeof on === "boolean";
}

/** Returns false, or throws, for an entry that would break the list. */
function isSound(entry: Entry): boolean {
  const { id, view, fields, kept, name = "", marks = [], undo = [] } = entry;
  const texts = [id, name, ...Object.values(fields), ...Object.values(kept ? kept.asked : {})];
  return views.includes(view) && texts.every((text) => typeof text === "string")
    && [...marks, ...undo.flat(2)].every(isMark) && Number.isFinite(entry.changed)
    && Boolean(nameOf(entry) + describe(entry));
}

/** Takes in the whole file or none of it. */
export async function openBackup(file: File): Promise<void> {
  const text = await file.text().catch(() => "");
  const read = attempt(() => {
    const backup = JSON.parse(text) as Backup;
    const files = Object.entries(backup.files).map(([key, base64]) => ({ key, bytes: fromBase64(base64) }));
    return backup.format === format && backup.entries.every(isSound) && { entries: backup.entries, files };
  });
  if (!read) {
    notify(`${file.name} was not opened. It is not saved work, or is damaged, or is from a newer blocksat.`);
    return;
  }
  await Promise.all(read.files.map(({ key, bytes }) => keepAttachment(key, new Blob([bytes]))));
  const added = read.entries.filter(addEntry).length;
  notify(`Opened ${file.name}: ${added > 0 ? `${count(added, "piece")} of work added` : "you had it all already"}.`);
}
