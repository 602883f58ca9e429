// For the views whose answers take time: they run only when asked, and keep the answer with the question.

import { el, find } from "./dom";
import type { Form } from "./form";
import { methodPanel } from "./method";
import type { Fields, Question } from "./protocol";
import { Task } from "./task";
import { savedSet, type Kept } from "./work";

/** Choices that hold for the files of one answer, and not for the next. */
export const oneOffs = { whole: "", pages: "" };

/** Whether the fields still ask what was answered. Saving a design puts its own set file among them. */
export function answers({ asked, owned }: Kept, fields: Fields): boolean {
  const isSaved = owned !== undefined && fields.set === owned;
  return Object.entries(asked).every(([name, value]) => fields[name] === value || (name === "set" && isSaved));
}

/** Runs the question when the form is submitted, or is loaded without an answer. */
export function keepAnswers(form: Form, question: () => Question, draw: (kept: Kept) => void): void {
  const task = new Task(form, form.part("status"));
  const showMethod = methodPanel(form);
  const advice = `Press “${find(form.root, ".ask .primary", HTMLElement).textContent}”.`;
  const stale = el("p", { class: "stale", hidden: "" }, `You have changed the question since this answer. ${advice}`);
  let shown: Kept = { asked: {}, reply: {} };

  /** An answer to another question has no files. */
  function markIfStale(): void {
    const fields = form.fields();
    stale.hidden = answers({ ...shown, owned: form.draft.kept?.owned }, fields);
    form.root.classList.toggle("is-stale", !stale.hidden);
    form.part("files").hidden = !stale.hidden || !(shown.reply.text ?? shown.reply.puzzles);
  }

  function show(kept: Kept): void {
    // An earlier release had fewer fields.
    const unasked = Object.fromEntries(Object.keys(form.asked()).map((name) => [name, ""]));
    shown = { ...kept, asked: { ...unasked, ...kept.asked } };
    markIfStale();
    draw(kept);
    showMethod(kept.reply);
  }

  function recall(kept: Kept): void {
    task.clear();
    task.say(kept.reply);
    show(kept);
  }

  async function run(): Promise<void> {
    const asked = form.asked();
    // A saved set that is asked for nothing more is shown again, with the files of its own new faces.
    const saved = [form.draft, savedSet(asked.set)]
      .find((work) => work?.kept?.owned && work.kept.owned === asked.set && answers(work.kept, asked));
    if (saved?.kept) {
      const chosen = Object.entries(form.fields()).filter(([, value]) => value);
      form.update({ ...saved.fields, ...Object.fromEntries(chosen), ...oneOffs }, { kept: saved.kept });
      recall(saved.kept);
      return;
    }
    form.update(oneOffs, { kept: undefined });
    show({ asked, reply: {} });
    task.clear();
    await task.run(question(), (reply) => {
      if (reply.text ?? reply.puzzles) {
        form.update({}, { kept: { asked, reply } });
      }
      show({ asked, reply });
      if (reply.fault ?? reply.tone === "no") {
        form.revealAnswer();
      }
    });
  }

  form.onLoad = () => (form.draft.kept ? recall(form.draft.kept) : run());
  form.part("status").before(stale);
  form.watch(markIfStale);
  form.root.addEventListener("submit", () => {
    void run();
    form.revealAnswer();
  });
  find(form.root, "[name=backend]", HTMLElement).onchange = run;
}
