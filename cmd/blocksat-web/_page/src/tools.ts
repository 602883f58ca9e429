// The buttons that every view may have: examples, opening, saving and linking.

import { attach, attachmentName } from "./attachments";
import { button, el, find } from "./dom";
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
  notify([`Opened ${file.name}.`, ...notes].join(" "));
  form.onFile(field, text);
}

/** A browser's own file field forgets its file at a reload, and has no way to take it out again. */
function addFileTools(form: Form, picker: HTMLInputElement): void {
  const inUse = el("span", { class: "in-use" });
  const drop = () => {
    picker.dispatchEvent(new Event("input", { bubbles: true }));
    picker.focus();
  };
  const dropButton = button("Use the built-in one", drop, { class: "drop" });
  picker.after(inUse, dropButton);
  picker.oninput = () => {
    const file = picker.files?.[0];
    form.update({ file: file ? attach(file) : "" });
    picker.value = "";
  };
  form.watch(() => {
    const { file } = form.fields();
    inUse.textContent = file ? `Using ${attachmentName(file)}` : "";
    dropButton.hidden = !file;
    if (file) {
      picker.closest("details")?.setAttribute("open", "");
    }
  });
}

export function addTools(form: Form): void {
  for (const [name, fields] of Object.entries(examples[form.view])) {
    const choose = () => {
      const { mode = "", file } = form.fields();
      // A word list serves any question, but a font belongs to its set.
      form.start({ mode, ...fields }, form.view === "make" ? "" : file);
      form.revealAnswer();
    };
    find(form.root, ".examples", HTMLElement).append(button(name, choose));
  }
  for (const tool of form.root.querySelectorAll("button")) {
    const { open, save } = tool.dataset;
    if (open) {
      tool.onclick = () => pickFile((file) => openFile(form, open, file));
    } else if (save) {
      tool.onclick = () => {
        form.onSave();
        saveText(`${save}.txt`, form.fields()[save] ?? "");
      };
    } else if (tool.dataset.do === "link") {
      tool.onclick = () => copyLink(form.view, form.shared());
    }
  }
  form.root.querySelectorAll<HTMLInputElement>("[type=file]").forEach((picker) => addFileTools(form, picker));
}
