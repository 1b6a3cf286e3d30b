import { ancestorOf, childrenOf, descendantsOf, fieldOf } from "./grammars.ts";
import { type Literal, lastName, literalsIn, ownerOf } from "./literals.ts";
import { type Declaration, type Member, memberAt, nameLiteral, type ParsedFile } from "./members.ts";

const arms =
  "match_arm switch_case switch_default expression_case default_case switch_rule switch_block_statement_group switch_expression_arm switch_section match_conditional_expression match_default_expression case_clause when";

/** Each match or switch in a function, which gives its name to what the arms give. */
export function armsIn(file: ParsedFile): Declaration[] {
  const switches = new Map<number, Declaration & { waiting: Member[] }>();
  for (const arm of descendantsOf(file.root, arms)) {
    const [node, method] = [
      arm.parent,
      ancestorOf(arm, /^(function_(declaration|definition|item)|method(_declaration|_definition)?)$/),
    ];
    if (!node || !method) continue;
    const receiver = fieldOf(method, "receiver")?.text.replace(/\W+$/, "");
    const name = lastName((fieldOf(method, "name", "declarator")?.text ?? "").replace(/\(.*/s, ""));
    const found = switches.get(node.id) ?? {
      kind: "arms",
      name,
      owner: receiver ? lastName(receiver) : ownerOf(method),
      node,
      members: [],
      waiting: [],
    };
    switches.set(node.id, found);
    const children = childrenOf(arm);
    const isDefault = /default/.test(arm.type) || /^(default\b|_\s*=>|case _\s*:)/.test(arm.text);
    const count = /default/.test(arm.type)
      ? 0
      : Math.max(1, children.filter(({ type }) => /label$|pattern$/.test(type)).length);
    // A block that ends in a value gives that, whatever it logs on the way.
    const last = children.at(-1)?.type === "block" ? children.at(-1)?.lastNamedChild : undefined;
    const given = last && /^(tuple|string)/.test(last.type) ? [last] : children.slice(count);
    const [keys = [], literals = []] = [children.slice(0, count), given].map((nodes) =>
      nodes.flatMap((child) => literalsIn(child, file.scope)),
    );
    if (isDefault) found.otherwise = literals;
    else found.waiting.push(...keys.map((key) => memberAt(file, arm, key, [])));
    // An arm with no body falls through to the next.
    if (children.length > count) found.members.push(...found.waiting.splice(0).map((each) => ({ ...each, literals })));
  }
  return [...switches.values()];
}

/** Rust's `matches!(self, A | B)`, where that is all that a function does, is true of A and B and false of the rest. */
export function predicatesIn(file: ParsedFile): Declaration[] {
  if (!file.root.text.includes("matches!")) return [];
  return descendantsOf(file.root, "function_item").flatMap((node) => {
    const [, not, cases] =
      /^\{\s*(!?)matches!\(\s*\*?self\s*,([^;]*)\)\s*\}$/.exec(fieldOf(node, "body")?.text ?? "") ?? [];
    const gives = (holds: boolean): Literal[] => [{ kind: "boolean", text: String(holds !== Boolean(not)) }];
    const members = cases
      ?.split("|")
      .map((path) => memberAt(file, node, nameLiteral(/[\w:]+/.exec(path)?.[0] ?? ""), gives(true)));
    const name = fieldOf(node, "name")?.text ?? "";
    return members ? [{ kind: "arms", name, owner: ownerOf(node), node, members, otherwise: gives(false) }] : [];
  });
}
