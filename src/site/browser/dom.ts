/** An element. Children that are strings become text, never markup. */
export function element(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Node | string | false | null)[]
) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child !== false && child !== null));
  return node;
}

export function part<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Sets up each element of this name, now or when a client-side router brings one in. */
export function define(name: string, setUp: (host: HTMLElement) => void): void {
  customElements.define(
    name,
    class extends HTMLElement {
      connectedCallback() {
        setUp(this);
      }
    },
  );
}
