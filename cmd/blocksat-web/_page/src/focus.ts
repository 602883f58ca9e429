// When the control that has the focus vanishes, the focus goes to what is left around it, and not to the page's top.

/** The control last focused, and then the places that could take over from it, nearest first. */
let trail: HTMLElement[] = [];

function isShown(element: HTMLElement): boolean {
  return element.getClientRects().length > 0;
}

function rescue(): void {
  const [last, ...heirs] = trail;
  const { activeElement } = document;
  if (!last || (activeElement !== document.body && activeElement !== last) || isShown(last)) {
    return;
  }
  const heir = heirs.find(isShown);
  if (heir && heir.tabIndex < 0) {
    heir.tabIndex = -1;
  }
  heir?.focus({ preventScroll: true });
}

export function guardFocus(): void {
  addEventListener("focusin", ({ target, relatedTarget }) => {
    trail = [];
    for (let at = target; at instanceof HTMLElement && at !== document.body; at = at.parentElement) {
      // A notice stands apart from the work, so closing it leads back there.
      trail.push(at.id === "notice" && relatedTarget instanceof HTMLElement ? relatedTarget : at);
    }
  });
  new MutationObserver(rescue).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}
