/** Markup as plain data, for what both the build and the page render. Strings are text. See Markup.astro. */
export interface Markup {
  name: string;
  attributes: Record<string, string | number | undefined>;
  children: (Markup | string)[];
}

export function tag(name: string, attributes: Markup["attributes"], ...children: (Markup | string | false)[]): Markup {
  return { name, attributes, children: children.filter((child) => child !== false) };
}

export function nodeOf(tree: Markup | string, outer = "1999/xhtml"): Node | string {
  if (typeof tree === "string") return tree;
  const space = tree.name === "svg" ? "2000/svg" : outer;
  const node = document.createElementNS(`http://www.w3.org/${space}`, tree.name);
  for (const [name, value] of Object.entries(tree.attributes)) {
    if (value !== undefined) node.setAttribute(name, String(value));
  }
  node.append(...tree.children.map((child) => nodeOf(child, space)));
  return node;
}
