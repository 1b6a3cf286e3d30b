/** Markup as plain data, for what both the build and the page render. Strings are text. See Tree.astro. */
export interface Tree {
  name: string;
  attributes: Record<string, string | number | undefined>;
  children: (Tree | string)[];
}

export function tag(name: string, attributes: Tree["attributes"], ...children: (Tree | string | false)[]): Tree {
  return { name, attributes, children: children.filter((child) => child !== false) };
}

export function nodeOf(tree: Tree | string, outer = "1999/xhtml"): Node | string {
  if (typeof tree === "string") return tree;
  const space = tree.name === "svg" ? "2000/svg" : outer;
  const node = document.createElementNS(`http://www.w3.org/${space}`, tree.name);
  for (const [name, value] of Object.entries(tree.attributes)) {
    if (value !== undefined) node.setAttribute(name, String(value));
  }
  node.append(...tree.children.map((child) => nodeOf(child, space)));
  return node;
}
