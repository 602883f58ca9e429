// The Make view: the fewest blocks for some words, and the files to make them from.

import { drawBlocks, drawCheatSheet } from "./blocks";
import { fill, find } from "./dom";
import { download, saveText } from "./files";
import { Form } from "./form";
import { keepAnswers, keptIn, settle, type Kept } from "./kept";
import type { Fields, Reply } from "./protocol";
import { Task } from "./task";

type Product = "pdf" | "cut" | "dxf" | "record";

/** An empty control stands for what the set records, and shows that. */
function showRecorded(form: Form, { size, paper, mat }: Fields = {}): void {
  const recorded = (value: string | undefined, otherwise: string) => (value ? `${value}, as before` : otherwise);
  find(form.root, "[name=size]", HTMLInputElement).placeholder = recorded(size, "25mm, or 2in");
  find(form.root, "[name=mat]", HTMLInputElement).placeholder = recorded(mat, "12x11in");
  const name = paper && paper.charAt(0).toUpperCase() + paper.slice(1);
  find(form.root, "[name=paper] option", HTMLOptionElement).text = recorded(name, "Usual (A4)");
}

export function makeView(): Form {
  const form = new Form("make");
  const drawing = new Task(form, form.part("download"));

  // Enter in one of these fields would submit the form, and so start on another design.
  form.part("files").onkeydown = (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.type === "text") {
      event.preventDefault();
    }
  };

  /** From here on these are the person's blocks, and new words add to them. */
  function own(kept: Kept, owned: string): void {
    const { set } = form.fields();
    if (set !== kept.asked.set && set !== keptIn(form)?.owned) {
      form.branch(kept.asked); // other blocks have been typed since
    }
    settle(form, { ...kept, owned }, { set: owned });
  }

  async function produce(kept: Kept, job: Product, deliver: (made: Reply) => void): Promise<void> {
    // The words are those that the blocks were found for, whatever has been typed since.
    const { size = "", paper = "", mat = "", whole = "", flat = "", file = "" } = form.fields();
    const fields = { ...kept.asked, layout: kept.reply.text ?? "", size, paper, mat, whole, flat, file };
    await drawing.run({ job, fields, attached: file }, (made) => {
      if (made.text && made.tone !== "no") {
        own(kept, made.text);
        deliver(made);
      }
    });
    form.part("download").scrollIntoView({ block: "nearest" });
  }

  keepAnswers(form, () => ({ job: "make", fields: form.fields() }), (kept) => {
    const { asked, reply } = kept;
    fill(form.part("result"), reply.blocks && drawBlocks(reply), drawCheatSheet(reply));
    form.part("files").hidden = !reply.text;
    form.part("whole").hidden = !asked.set;
    showRecorded(form, reply.recorded);
    drawing.clear();
    for (const job of ["pdf", "cut", "dxf"] as const) {
      form.on(job, () => produce(kept, job, (made) => made.files?.forEach(download)));
    }
    form.on("save", () => produce(kept, "record", (made) => saveText("set.txt", made.text ?? "")));
    form.on("own", () => produce(kept, "record", () => undefined));
  });
  form.on("afresh", () => {
    form.branch({ set: "", kept: "", whole: "" });
    form.root.requestSubmit();
  });
  form.isRecorded = (name, text) => {
    const kept = keptIn(form);
    return name === "puzzle" && kept?.asked.puzzle === text && kept.owned === form.fields().set;
  };
  form.watch(() => (form.part("extending").hidden = !form.fields().set));
  return form;
}
