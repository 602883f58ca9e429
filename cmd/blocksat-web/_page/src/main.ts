// Shows the view that the address names, and opens links.

import { guardFocus } from "./focus";
import { showLibrary } from "./library";
import { readLink } from "./link";
import { makeView } from "./make";
import { migrate } from "./migrate";
import { closeNotice } from "./notice";
import { setView } from "./set";
import { solveView } from "./solve";
import { spellView } from "./spell";
import { addTools } from "./tools";
import type { Entry } from "./work";

migrate();
const home = solveView();
const forms = [home, spellView(), makeView(), setView()];
const started = new Set<string>();

function route(entry?: Entry): void {
  closeNotice();
  const link = readLink(location.hash);
  const shown = forms.find((form) => form.view === link.view) ?? home;
  // Someone who follows a link out of a view must not be left with the focus on nothing.
  const focusWasInView = forms.some((form) => form !== shown && form.root.contains(document.activeElement));
  for (const form of forms) {
    form.root.hidden = form !== shown;
  }
  for (const tab of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    tab.ariaCurrent = tab.hash === `#${shown.view}` ? "page" : null;
    if (tab.ariaCurrent) {
      document.title = `${tab.text} · blocksat`;
    }
    if (tab.ariaCurrent && focusWasInView) {
      tab.focus();
    }
  }
  if (entry) {
    shown.open(entry);
  } else if (link.fields && link.view === shown.view) {
    // From here on the work is the reader's own, and a reload must not bring the link's back.
    history.replaceState(null, "", `#${shown.view}`);
    shown.start(link.fields);
    shown.revealAnswer();
  } else if (!started.has(shown.view)) {
    shown.onLoad?.();
  }
  started.add(shown.view);
}

forms.forEach(addTools);
guardFocus();
showLibrary(forms, (entry) => {
  history.pushState(null, "", `#${entry.view}`);
  route(entry);
});
addEventListener("hashchange", () => route());
route();
