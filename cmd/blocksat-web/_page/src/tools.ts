// The buttons that every view may have: examples, opening, saving and linking.

import { button, find } from "./dom";
import { ask } from "./engine";
import { examples } from "./examples";
import { pickFile, saveText } from "./files";
import type { Form } from "./form";
import { copyLink } from "./link";
import { notify } from "./notice";

async function openFile(form: Form, field: string, file: File): Promise<void> {
  const { text, details, notes = [] } = (await ask({ job: "text", fields: {}, file })) ?? {};
  if (text === undefined) {
    notify(`${file.name} was not opened. ${details?.join(" ") ?? "It is empty."}`);
    return;
  }
  const news = [`Opened ${file.name}.`, ...notes].join(" ");
  notify(news);
  form.replace({ ...form.shared(), [field]: text }, news);
}

/** A browser's own file field has no way to take the file out again. */
function addDropButton(picker: HTMLInputElement): void {
  const drop = () => {
    picker.value = "";
    picker.dispatchEvent(new Event("input", { bubbles: true }));
    picker.focus();
  };
  const dropButton = button("Use the built-in one", drop, { class: "drop", hidden: "" });
  picker.after(dropButton);
  picker.oninput = () => (dropButton.hidden = !picker.value);
}

export function addTools(form: Form): void {
  for (const [name, fields] of Object.entries(examples[form.view])) {
    const choose = () => form.replace({ mode: form.fields().mode ?? "", ...fields }, `This is “${name}”.`);
    find(form.root, ".examples", HTMLElement).append(button(name, choose));
  }
  for (const tool of form.root.querySelectorAll("button")) {
    const { open, save } = tool.dataset;
    if (open) {
      tool.onclick = () => pickFile((file) => openFile(form, open, file));
    } else if (save) {
      tool.onclick = () => saveText(`${save}.txt`, form.fields()[save] ?? "");
    } else if (tool.dataset.do === "link") {
      tool.onclick = () => copyLink(form.view, form.shared());
    }
  }
  form.root.querySelectorAll<HTMLInputElement>("[type=file]").forEach(addDropButton);
}
