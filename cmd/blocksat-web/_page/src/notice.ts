// One line of news at the top of the window. It stays until it is closed or replaced.

import { button, el, fill, find, type Child } from "./dom";

const notice = find(document, "#notice", HTMLElement);

export function closeNotice(): void {
  fill(notice);
}

export function notify(message: string, extra?: Child): void {
  fill(notice, el("span", {}, message), extra, button("✕", closeNotice, { "aria-label": "Close this notice" }));
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    closeNotice();
  }
});
