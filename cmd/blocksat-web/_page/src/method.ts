// The folded panel "How it was solved".

import { el, fill, find } from "./dom";
import { download } from "./files";
import type { Form } from "./form";
import type { Reply } from "./protocol";
import { Task } from "./task";

/** Returns the function that shows a reply's figures. */
export function methodPanel(form: Form): (reply: Reply) => void {
  const panel = find(form.root, ".method", HTMLElement);
  const task = new Task(form, panel.appendChild(el("div")));
  return ({ method = [], formula }) => {
    const rows = method.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
    fill(find(panel, "dl", HTMLElement), ...rows);
    task.clear();
    find(panel, "[data-do=dimacs]", HTMLElement).hidden = !formula;
    form.on("dimacs", () => task.run({ job: "dimacs", fields: formula ?? {} }, (sent) => sent.files?.forEach(download)));
  };
}
