// For the views whose answers take time: they run only when asked, and keep the answer with the question.

import { el, find } from "./dom";
import type { Form } from "./form";
import { methodPanel } from "./method";
import type { Fields, Question, Reply } from "./protocol";
import { Task } from "./task";

export interface Kept {
  asked: Fields;
  reply: Reply;
  /** Nothing has been made from it, so the next answer may take its place. */
  draft?: boolean;
  /** The set file that it was saved as, which the next design extends. */
  owned?: string;
}

export function keptIn(form: Form): Kept | undefined {
  const { kept } = form.fields();
  return kept ? (JSON.parse(kept) as Kept) : undefined;
}

/** Marks an answer as one that the person has saved or printed. */
export function settle(form: Form, kept: Kept, fields: Fields = {}): void {
  form.update({ ...fields, kept: JSON.stringify({ ...kept, draft: false }) });
  form.keep();
}

/** Runs the question when the form is submitted, or is loaded without an answer. */
export function keepAnswers(form: Form, question: () => Question, draw: (kept: Kept) => void): void {
  const task = new Task(form, form.part("status"));
  const showMethod = methodPanel(form);
  const stale = el("p", { class: "stale", hidden: "" }, "You have changed the question since this answer.");
  let shown: Fields = {};

  function markIfStale(): void {
    const { set = "" } = form.fields();
    const answered: Fields = set === keptIn(form)?.owned ? { ...shown, set } : shown;
    stale.hidden = Object.entries(form.asked()).every(([name, value]) => value === (answered[name] ?? ""));
  }

  function show(kept: Kept): void {
    shown = kept.asked;
    markIfStale();
    draw(kept);
    showMethod(kept.reply);
  }

  /** An answer that was printed stays, with its question, unless the next one builds on it. */
  function makeRoom(): void {
    const kept = keptIn(form);
    if (kept && !kept.draft && (!kept.owned || !form.fields().set)) {
      const asked = form.asked();
      form.update({ ...kept.asked, ...(kept.owned && { set: kept.owned }) });
      form.branch({ ...asked, kept: "" });
    }
  }

  function run(): Promise<void> {
    makeRoom();
    const asked = form.asked();
    show({ asked, reply: {} });
    task.clear();
    return task.run(question(), (reply) => {
      if (reply.text ?? reply.puzzles) {
        form.update({ kept: JSON.stringify({ asked, reply, draft: true } satisfies Kept) });
      }
      show({ asked, reply });
      if (reply.choices ?? reply.tone === "no") {
        form.revealAnswer();
      }
    });
  }

  form.onLoad = () => {
    const kept = keptIn(form);
    if (!kept) {
      return run();
    }
    task.clear();
    task.say(kept.reply);
    show(kept);
    return undefined;
  };
  form.onOutsideEdit = (names) => names.includes("kept") && form.onLoad?.();
  form.part("status").before(stale);
  form.watch(markIfStale);
  form.root.addEventListener("submit", () => {
    void run();
    form.revealAnswer();
  });
  find(form.root, "[name=backend]", HTMLElement).onchange = run;
}
