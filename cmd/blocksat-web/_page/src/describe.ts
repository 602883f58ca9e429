// How an entry reads in the list.

import { savedSet, type Entry } from "./work";

const longestName = 48;

export function count(n: number, thing: string): string {
  return `${n} ${thing}${n === 1 ? "" : "s"}`;
}

function brief(text: string): string {
  const letters = Array.from(text);
  return letters.slice(0, longestName).join("") + (letters.length > longestName ? "…" : "");
}

/** A set's entry, and then those of the versions before it. */
export function versions(entry: Entry): Entry[] {
  const chain: Entry[] = [];
  let at: Entry | undefined = entry;
  while (at && !chain.some(({ id }) => id === at?.id)) {
    chain.push(at);
    at = savedSet(at.kept?.asked.set);
  }
  return chain;
}

function wordsOf({ kept }: Entry): string[] {
  return kept?.reply.words?.map((word) => word.text) ?? [];
}

function firstWords(entry: Entry): string {
  const { reading, kept, fields: { puzzle, set, include, "each-with": pupils } } = entry;
  const puzzles = kept?.reply.puzzles;
  const found = pupils ? puzzles?.map(({ title }) => title) : (reading?.words ?? puzzles?.[0]?.words ?? wordsOf(entry));
  const typed = (puzzle || set || pupils || include || "").replace(/^\s*#.*/gm, "").split(/^(?:words|phrases):/im);
  return (found?.length ? found : (typed.at(-1) ?? "").trim().split(/\s*\n\s*/)).join(", ");
}

/** What the person called it or an earlier version of it, or else its title and first words. */
export function nameOf(entry: Entry): string {
  const { reading, fields } = entry;
  const title = reading?.title ?? fields.title ?? /^title:(.*)/im.exec(fields.puzzle ?? "")?.[1]?.trim();
  const given = versions(entry).find(({ name }) => name)?.name;
  return given ?? brief([title, firstWords(entry)].filter(Boolean).join(": ") || "Untitled");
}

function describePuzzle({ reading, marks = [] }: Entry): string[] {
  const placed = marks.filter((mark) => mark.on).length;
  return [
    reading ? `Puzzle of ${count(reading.blocks, "block")}` : "Puzzle",
    marks.length > 0 ? `${count(placed, "letter")} placed, ${marks.length - placed} ruled out` : "no marks",
  ];
}

function describeSet(entry: Entry): string[] {
  const { owned, reply } = entry.kept ?? {};
  if (!owned) {
    return [entry.fields.set ? "Blocks that you own, and words to add" : "Words for a set"];
  }
  const chain = versions(entry);
  const earlier = chain[1] && wordsOf(chain[1]);
  const added = earlier ? wordsOf(entry).filter((word) => !earlier.includes(word)) : [];
  return [
    `Set of ${count(owned.match(/^Block /gm)?.length ?? 0, "block")}`,
    count(wordsOf(entry).length + (reply?.more ?? 0), "word"),
    ...["size", "font"].map((key) => recorded(owned, key)),
    earlier ? `version ${chain.length}${added.length > 0 ? `, adds ${brief(added.join(", "))}` : ""}` : "",
  ];
}

/** The value that a set file has for a key, or "". */
export function recorded(file: string, key: string): string {
  return new RegExp(`^${key}: *(.*)`, "m").exec(file)?.[1]?.trim() ?? "";
}

function describeBooklet({ kept, fields }: Entry): string[] {
  const puzzles = kept?.reply.puzzles?.length;
  const pupils = fields["each-with"];
  const booklet = puzzles && `Booklet ${pupils ? `for ${count(puzzles, "pupil")}` : `of ${count(puzzles, "puzzle")}`}`;
  const difficulty = fields.difficulty?.replaceAll(",", ", ") ?? "";
  return [booklet || "Choices for a booklet", difficulty, `seed ${fields.seed || 1}`];
}

const describers = {
  solve: describePuzzle, spell: () => ["Blocks to spell with"], make: describeSet, set: describeBooklet,
};

export function describe(entry: Entry): string {
  const when = new Date(entry.changed).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  return [...describers[entry.view](entry), when].filter(Boolean).join(" · ");
}
