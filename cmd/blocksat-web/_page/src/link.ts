// Links, which are a promise: #VIEW?v=1&FIELD=VALUE must open in every later release. docs/browser.md has the fields.

import { el } from "./dom";
import { notify } from "./notice";
import type { Fields } from "./protocol";

const version = "1";

export interface Link {
  view: string;
  /** Absent if the link only names a view. */
  fields?: Fields;
}

export function fragment(view: string, fields: Fields): string {
  return `#${view}?${new URLSearchParams({ v: version, ...fields }).toString()}`;
}

export function readLink(hash: string): Link {
  const [view = "", ...query] = hash.slice(1).split("?");
  if (query.length === 0) {
    return { view };
  }
  const { v, ...fields } = Object.fromEntries(new URLSearchParams(query.join("?")));
  if (v !== version) {
    notify("That link is damaged, or from a newer blocksat, so it was not opened.");
    return { view };
  }
  return { view, fields };
}

export async function copyLink(view: string, fields: Fields): Promise<void> {
  const link = new URL(fragment(view, fields), location.href).href;
  const field = el("input", { readonly: "", value: link, "aria-label": "The link" });
  try {
    await navigator.clipboard.writeText(link);
    const local = location.protocol === "file:";
    notify(local ? "Copied. It points to this file, so it opens only on this device." : "The link is copied.", field);
  } catch {
    notify("Copy this link:", field);
    field.select();
  }
}
