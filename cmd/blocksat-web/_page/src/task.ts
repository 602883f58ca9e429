// One line of work in a view: it shows progress with a way to stop, and then the verdict.

import { button, el, fill, list } from "./dom";
import { ask } from "./engine";
import type { Form } from "./form";
import { drawProposal } from "./proposal";
import type { Fix, Question, Reply, Step } from "./protocol";

// A quick answer comes before any of its progress is drawn, and so does not flicker.
const redrawMilliseconds = 300;

const signs = { yes: "✓", no: "✕", open: "!" };

function drawSteps(steps: Step[]): HTMLElement {
  const items = steps.map((step) => el("li", {}, step.text, step.chain && drawSteps(step.chain)));
  return el("ol", { class: "steps" }, ...items);
}

export class Task {
  private readonly verdict = el("div", { role: "status", tabindex: "-1" });
  private readonly clock = el("span", { "aria-hidden": "true" });
  private readonly progress = el("p", { class: "progress", hidden: "" });
  private running?: AbortController;

  constructor(private readonly form: Form, private readonly place: HTMLElement) {
    const stop = button("Stop", () => this.running?.abort());
    fill(this.progress, el("span", { class: "spinner" }), "Working…", this.clock, stop);
    place.append(this.progress, this.verdict);
  }

  /** Drops the work in hand, and what was said of it. */
  clear(): void {
    this.running?.abort();
    this.running = undefined;
    this.setBusy(false);
    fill(this.verdict);
  }

  /** Asks, in place of any earlier question. It draws each best so far, and the last reply. */
  async run(question: Question, draw: (reply: Reply) => void): Promise<void> {
    this.running?.abort();
    const running = new AbortController();
    this.running = running;
    let best: Reply = {};
    let drawn = best;
    const show = (reply: Reply) => {
      drawn = reply;
      this.say(reply);
      draw(reply);
    };
    const started = performance.now();
    const ticker = setInterval(() => {
      fill(this.clock, `${Math.round((performance.now() - started) / 1000)} s`);
      if (best !== drawn && !running.signal.aborted) {
        show(best);
      }
    }, redrawMilliseconds);
    fill(this.clock);
    this.setBusy(true);
    const reply = await ask(question, running.signal, (better) => (best = better));
    clearInterval(ticker);
    if (this.running !== running) {
      return;
    }
    this.setBusy(false);
    if (reply && !(reply.crashed && best.headline)) {
      show(reply);
      return;
    }
    // It was cut short, so the best so far stands.
    if (best !== drawn || !best.headline) {
      draw(best);
    }
    const why = reply?.headline ? `${reply.headline}, so it ended here.` : "You stopped it here.";
    const unanswered: Reply = { tone: "open", headline: "Stopped, with no answer yet" };
    this.say(best.headline ? { ...best, notes: [...(best.notes ?? []), why] } : unanswered);
    this.verdict.append(button("Run it again", () => this.run(question, draw)));
  }

  say({ tone, headline, details = [], notes, steps, fault, fixes, proposal }: Reply): void {
    this.form.point(fault, (fixes ?? proposal) ? "" : details.join(" ")); // one who must choose needs to see the text
    const body = el("div", {},
      el("strong", {}, headline),
      ...details.map((detail) => el("p", {}, detail)),
      steps && drawSteps(steps),
      fixes && el("div", { class: "tools fixes" }, ...fixes.map((fix) => this.drawFix(fix))),
      proposal && drawProposal(proposal, this.form),
      notes && list("notes", notes));
    const sign = tone && el("span", { class: "sign", "aria-hidden": "true" }, signs[tone]);
    fill(this.verdict, tone && el("div", { class: `verdict ${tone}` }, sign, body));
  }

  private drawFix({ label, field, text }: Fix): HTMLElement {
    return button(label, () => this.form.replace({ [field]: text }), { class: "primary" });
  }

  private setBusy(busy: boolean): void {
    // Whichever button had the focus is about to go.
    if (this.place.contains(document.activeElement)) {
      this.verdict.focus();
    }
    this.progress.hidden = !busy;
    this.place.classList.toggle("busy", busy);
  }
}
