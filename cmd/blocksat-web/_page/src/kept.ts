// For the views whose answers take time: they run only when asked, and keep the answer with the question.

import { el, find } from "./dom";
import type { Form } from "./form";
import { methodPanel } from "./method";
import type { Fields, Question, Reply } from "./protocol";
import { Task } from "./task";

export interface Kept {
  asked: Fields;
  reply: Reply;
}

/** Runs the question when the form is submitted, or is loaded without an answer. */
export function keepAnswers(form: Form, question: () => Question, draw: (kept: Kept) => void): void {
  const task = new Task(form, form.part("status"));
  const showMethod = methodPanel(form);
  const stale = el("p", { class: "stale", hidden: "" }, "You have changed the question since this answer.");
  let shown: Fields = {};

  function markIfStale(): void {
    stale.hidden = JSON.stringify(form.asked()) === JSON.stringify(shown);
  }

  function show(kept: Kept): void {
    shown = kept.asked;
    markIfStale();
    draw(kept);
    showMethod(kept.reply);
  }

  function run(): Promise<void> {
    const asked = form.asked();
    show({ asked, reply: {} });
    task.clear();
    return task.run(question(), (reply) => {
      if (reply.text ?? reply.puzzles) {
        form.update({ kept: JSON.stringify({ asked, reply } satisfies Kept) });
      }
      show({ asked, reply });
    });
  }

  form.onLoad = () => {
    const stored = form.fields().kept;
    if (!stored) {
      return run();
    }
    const kept = JSON.parse(stored) as Kept;
    task.clear();
    task.say(kept.reply);
    show(kept);
    return undefined;
  };
  form.part("status").before(stale);
  form.root.addEventListener("input", markIfStale);
  form.root.addEventListener("submit", () => {
    void run();
    form.revealAnswer();
  });
  find(form.root, "[name=backend]", HTMLElement).onchange = run;
}
