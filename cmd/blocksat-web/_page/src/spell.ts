// The Spell view: one word on a set of blocks, or a whole dictionary.

import { andMore, drawBlocks, drawWord } from "./blocks";
import { button, el, fill, list, section } from "./dom";
import { saveText } from "./files";
import { Form } from "./form";
import { methodPanel } from "./method";
import type { Reply, Table } from "./protocol";
import { Task } from "./task";

function drawTable({ title, head, rows }: Table): HTMLElement {
  const body = rows.map(({ cells: [name, ...values], share }) => {
    const bar = el("span", { class: "bar" });
    bar.style.setProperty("--share", String(share));
    return el("tr", {},
      el("th", { scope: "row" }, name),
      ...values.map((value) => el("td", {}, value)),
      el("td", { "aria-hidden": "true" }, bar));
  });
  const heading = el("tr", {}, ...head.map((name) => el("th", { scope: "col" }, name)));
  return section(title, el("table", {}, el("thead", {}, heading), el("tbody", {}, ...body)));
}

export function spellView(): Form {
  const form = new Form("spell");
  const task = new Task(form, form.part("status"));
  const showMethod = methodPanel(form);

  function drawOneWord(reply: Reply): void {
    const word = reply.words?.[0];
    fill(form.part("result"),
      word?.uses && el("div", { class: "shelf" }, drawWord(word)),
      reply.blocks && section("Your blocks", drawBlocks(reply, word?.uses?.flat())));
    showMethod(reply);
  }

  function tryWord(word: string): void {
    form.update({ word, mode: "word" });
    refresh();
    form.part("word").focus();
  }

  function drawDictionary(reply: Reply): void {
    const { words, tables = [], text = "" } = reply;
    const chips = list("chips", words?.map((word) => button(word.text, () => tryWord(word.text))) ?? []);
    // One stop for the Tab key would otherwise become hundreds. Typing the word does the same.
    chips.querySelectorAll("button").forEach((chip) => chip.setAttribute("tabindex", "-1"));
    fill(form.part("result"),
      el("div", { class: "tables" }, ...tables.map(drawTable)),
      words && section("The words, longest first",
        el("div", { class: "tools" }, button("Save them all", () => saveText("words.txt", text))),
        chips,
        andMore(reply.more)));
    showMethod(reply);
  }

  function refresh(): void {
    const fields = form.fields();
    const whole = fields.mode === "dictionary";
    form.part("word").hidden = whole;
    form.part("dictionary").hidden = !whole;
    void (whole
      ? task.run({ job: "dictionary", fields, attached: fields.file }, drawDictionary)
      : task.run({ job: "spell", fields }, drawOneWord));
  }

  form.onLoad = refresh;
  form.onEdit(refresh);
  return form;
}
