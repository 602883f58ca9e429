// Making and finding elements. A string always becomes text, never markup.

export type Child = Node | string | false | undefined;

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function find<T extends Element>(root: ParentNode, selector: string, type: new () => T): T {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) {
    throw new Error(`the page lacks ${selector}`);
  }
  return element;
}

export function button(label: string, action: () => unknown, attributes: Record<string, string> = {}): HTMLElement {
  const element = el("button", { type: "button", ...attributes }, label);
  element.onclick = action;
  return element;
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return el("section", {}, el("h3", {}, title), ...children);
}

export function list(className: string, items: (Node | string)[]): HTMLElement {
  // Safari drops the role of a list that has no bullets.
  return el("ul", { class: className, role: "list" }, ...items.map((item) => el("li", {}, item)));
}
