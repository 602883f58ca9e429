// What the page asks, and what it is told. Package bridge has the same types in Go.
// Blocks are numbered from 1, unless a set has its own numbers.

/** The values of a view's controls, by name. */
export type Fields = Record<string, string>;

export interface Question {
  job:
    | "read" | "solve" | "grid" | "check" | "nudge" | "hint"
    | "spell" | "dictionary"
    | "make" | "pdf" | "cut" | "dxf" | "record"
    | "set" | "booklet"
    | "dimacs" | "text";
  fields: Fields;
  marks?: Mark[];
  puzzles?: string[];
  /** A dictionary, a font, or a file to read as text. */
  file?: File | undefined;
  /** The key of a kept file, which the page sends as `file`. */
  attached?: string | undefined;
}

export interface Reply {
  tone?: "yes" | "no" | "open";
  headline?: string;
  details?: string[];
  notes?: string[];
  fault?: Fault;
  fixes?: Fix[];
  proposal?: Proposal;
  /** The worker died. Only the page itself sets this. */
  crashed?: boolean;

  reading?: Reading;
  blocks?: Face[][];
  numbers?: number[];
  /** The blocks as a set file (for a design, with its words), the words of a dictionary, or the file that was read. */
  text?: string;
  /** The size, paper and mat that an owned set records. */
  recorded?: Fields;
  words?: Word[];
  /** How many words are left out of `words`. */
  more?: number;
  grid?: Grid;
  marks?: Mark[];
  steps?: Step[];
  /** Letters to look at. */
  look?: string[];
  tables?: Table[];
  puzzles?: Puzzle[];
  files?: Download[];

  method?: [string, string][];
  /** The fields with which the job "dimacs" gives this question's formula. */
  formula?: Fields;
}

export interface Fault {
  field: string;
  /** 0 for the field as a whole. */
  line: number;
}

/** A field's text with a doubt settled or a slip put right. */
export interface Fix {
  label: string;
  field: string;
  text: string;
}

/** The words that a text with sentences may be about, and the lines of its rules. */
export interface Proposal {
  rules: string;
  words: string[];
}

export interface Reading {
  /** The same for the same words and rules, whatever their order, title and prose. */
  key: string;
  blocks: number;
  title: string;
  words: string[];
  more: number;
  rules: string[];
}

export interface Face {
  /** Empty for a blank. */
  text: string;
  /** It is still to be painted on a set that is being extended. */
  fresh?: boolean;
}

export interface Word {
  text: string;
  /** A list for each word of a phrase. */
  uses?: Use[][];
  reason?: string;
}

export interface Use {
  letter: string;
  block: number;
  face: number;
}

export interface Grid {
  letters: string[];
  blocks: number;
  /** Each word, as rows of the grid. */
  clues: string[][];
  given: Mark[];
}

/** A letter is, or is not, on a block. */
export interface Mark {
  letter: string;
  block: number;
  on: boolean;
}

export interface Step {
  text: string;
  chain?: Step[];
}

export interface Table {
  title: string;
  head: string[];
  rows: { cells: string[]; share: number }[];
}

export interface Puzzle {
  title: string;
  grade: string;
  words: string[];
  file: string;
}

export interface Download {
  name: string;
  type: string;
  base64: string;
}

export interface ToWorker {
  engine: WebAssembly.Module;
  question: Question;
}

export type FromWorker = { reply: Reply; last: boolean; memory: number } | { crash: string };
