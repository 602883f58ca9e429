// One line of news at the foot of the window. It stays until it is closed or replaced, or the person goes on working.

import { button, el, fill, find, type Child } from "./dom";

const notice = find(document, "#notice", HTMLElement);

export function closeNotice(): void {
  fill(notice);
}

export function notify(message: string, extra?: Child): void {
  fill(notice, el("span", {}, message), extra, button("✕", closeNotice, { "aria-label": "Close this notice" }));
}

addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.closest("main")) {
    closeNotice();
  }
}, { capture: true });

addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    closeNotice();
  }
});
