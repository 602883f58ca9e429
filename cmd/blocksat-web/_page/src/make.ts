// The Make view: the fewest blocks for some words, and the files to make them from.

import { drawBlocks, drawCheatSheet } from "./blocks";
import { fill } from "./dom";
import { download, saveText } from "./files";
import { Form } from "./form";
import { keepAnswers } from "./kept";
import { Task } from "./task";

export function makeView(): Form {
  const form = new Form("make");
  const drawing = new Task(form, form.part("download"));

  // Enter in one of these fields would submit the form, and so start on another design.
  form.part("files").onkeydown = (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && event.target.type === "text") {
      event.preventDefault();
    }
  };

  keepAnswers(form, () => ({ job: "make", fields: form.fields() }), ({ asked, reply }) => {
    const layout = reply.text ?? "";
    fill(form.part("result"), reply.blocks && drawBlocks(reply), drawCheatSheet(reply));
    form.part("files").hidden = !layout;
    drawing.clear();
    for (const job of ["pdf", "cut"] as const) {
      form.on(job, () => {
        // The words are those that the blocks were found for, whatever has been typed since.
        const { size = "", paper = "", mat = "" } = form.fields();
        const fields = { ...asked, layout, size, paper, mat };
        return drawing.run({ job, fields, file: form.file() }, (drawn) => drawn.files?.forEach(download));
      });
    }
    form.on("save", () => saveText("set.txt", layout));
    form.on("own", () => form.replace({ ...form.shared(), set: layout }, "New words will now add to these blocks."));
  });
  return form;
}
