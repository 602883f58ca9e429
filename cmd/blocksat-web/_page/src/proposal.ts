// The words that a pasted page may be about. Its prose is not interpreted, so the person says what each word is.

import { button, el, list } from "./dom";
import type { Form } from "./form";
import type { Proposal } from "./protocol";

/** What a word can be marked as, with the key that it then goes under. */
const meanings = { "can": "words", "cannot": "not", "no clue": "" };

function drawWord(word: string, index: number): HTMLElement {
  const options = Object.entries(meanings).map(([label, key], i) => {
    const radio = el("input", { type: "radio", name: `proposed-${index}`, value: key, "data-word": word });
    radio.checked = i === 0;
    return el("label", {}, radio, label);
  });
  const choice = el("div", { class: "switch", role: "radiogroup", "aria-label": word }, ...options);
  return el("div", {}, el("b", {}, word), choice);
}

/** Confirming lists the words as they are marked. The prose stays as comments, since it may have rules to add. */
export function drawProposal({ rules, words }: Proposal, form: Form): HTMLElement {
  const rows = list("proposal", words.map(drawWord));
  rows.oninput = (event) => event.stopPropagation(); // the form would take it for an edit, and ask again
  const line = (key: string) => {
    const marked = [...rows.querySelectorAll<HTMLElement>(`[value=${key}]:checked`)].map(({ dataset }) => dataset.word);
    return marked.length > 0 ? `${key}: ${marked.join(" ")}\n` : "";
  };
  const confirm = () => {
    const prose = form.fields().puzzle?.trim().replace(/^(?=.)/gm, "# ") ?? "";
    form.replace({ puzzle: `${rules}${line("words")}${line("not")}\n${prose}` });
  };
  return el("div", {}, rows, button("Use these words", confirm, { class: "primary" }));
}
