// Keeps each view's fields in the browser, so that work survives a reload.

import { notify } from "./notice";
import type { Fields } from "./protocol";

const prefix = "blocksat.1.";
let warned = false;

export function recall(view: string): Fields | undefined {
  try {
    const stored = localStorage.getItem(prefix + view);
    return stored === null ? undefined : Object.fromEntries(new URLSearchParams(stored));
  } catch {
    return undefined; // storage is turned off, which remember will say
  }
}

export function remember(view: string, fields: Fields): void {
  try {
    localStorage.setItem(prefix + view, new URLSearchParams(fields).toString());
  } catch {
    if (!warned) {
      notify("This browser will not keep your work. Save it before you leave.");
    }
    warned = true;
  }
}
