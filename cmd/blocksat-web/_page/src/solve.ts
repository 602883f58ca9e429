// The Solve view: a puzzle's answer, or the grid on which to work it out.

import { andMore, drawBlocks, drawCheatSheet } from "./blocks";
import { button, el, fill, list, section } from "./dom";
import { ask } from "./engine";
import { saveText } from "./files";
import { Form } from "./form";
import { methodPanel } from "./method";
import { Play } from "./play";
import type { Reading, Reply } from "./protocol";
import { Task } from "./task";
import { addEntry, newEntry } from "./work";

function drawReading({ title, words, more, rules }: Reading): HTMLElement {
  const count = words.length + more;
  return section(`${count} ${count === 1 ? "word was" : "words were"} read`,
    list("chips", words),
    andMore(more),
    el("p", { class: "help" }, [title, ...rules].filter(Boolean).join(" · ")));
}

export function solveView(): Form {
  const form = new Form("solve");
  const task = new Task(form, form.part("status"));
  const play = new Play(form);
  const showMethod = methodPanel(form);
  const reading = el("div", { "data-part": "reading" });
  form.root.querySelector(".examples")?.after(reading);

  function draw(reply: Reply, puzzle: string): void {
    const { blocks, text = "" } = reply;
    fill(reading, reply.reading && drawReading(reply.reading));
    fill(form.part("result"),
      blocks && drawBlocks(reply),
      drawCheatSheet(reply),
      text !== "" && el("div", { class: "tools" }, button("Save the blocks", () => saveText("set.txt", text))));
    play.show(reply, puzzle);
    showMethod(reply);
  }

  form.onLoad = () => {
    const fields = form.fields();
    play.clearAdvice();
    if (fields.mode === "play") {
      fill(form.part("result")); // at once, or the answer would be given away
    }
    const job = fields.mode === "play" ? "grid" : "solve";
    return task.run({ job, fields }, (reply) => draw(reply, fields.puzzle ?? ""));
  };
  form.onSave = async () => {
    const fields = form.asked();
    addEntry({ ...newEntry("solve", { fields }), reading: (await ask({ job: "read", fields }))?.reading });
  };
  form.onEdit(form.onLoad);
  return form;
}
