import { childrenOf, descendantsOf, fieldOf, type SyntaxNode } from "./grammars.ts";
import { argumentsIn, literalsIn } from "./literals.ts";
import { attributesBefore, attributesOf, type Declaration, type Member, memberAt, type ParsedFile } from "./members.ts";

/** Where some members are numbered, each of the others is one past the last. */
function numberedOn(members: Member[]): Member[] {
  const numberOf = ({ literals }: Member) => literals.find(({ kind, label }) => kind === "number" && !label);
  let last: number | undefined;
  for (const each of members) {
    const isBare = !each.literals.some(({ label }) => !label);
    if (isBare && last !== undefined) each.literals.push({ kind: "number", text: String(last + 1) });
    last = numberOf(each) && Number(numberOf(each)?.text);
  }
  return members;
}

/** A constructor that is generated takes the fields in their order. */
const fieldNames = (body: SyntaxNode) =>
  descendantsOf(body, "field_declaration").flatMap((field) =>
    /\bstatic\b/.test(field.text) ? [] : (fieldOf(fieldOf(field, "declarator") ?? field, "name")?.text ?? []),
  );

export function enumsIn(file: ParsedFile): Declaration[] {
  const bodies = descendantsOf(
    file.root,
    "enum_body enum_variant_list enum_member_declaration_list enumerator_list enum_declaration_list",
  );
  return bodies.map((body) => {
    const node = body.parent ?? body;
    const name = (fieldOf(node, "name") ?? fieldOf(node.parent ?? node, "declarator"))?.text ?? "enum";
    const parameters = file.scope.parameters.get(name) ?? fieldNames(body);
    const scope = { ...file.scope, parameters: new Map(file.scope.parameters).set(name, parameters) };
    const variants = childrenOf(body).filter(({ type }) =>
      /^(enum_(assignment|variant|constant|member_declaration|case)|enumerator|property_identifier|string)$/.test(type),
    );
    const before = attributesBefore(body);
    const members = variants.map((variant) => {
      const [value, list] = [fieldOf(variant, "value"), fieldOf(variant, "arguments")];
      const literals = value ? literalsIn(value, scope) : list ? argumentsIn(list, name, scope) : [];
      return memberAt(file, variant, literalsIn(fieldOf(variant, "name") ?? variant, scope)[0], [
        ...literals,
        ...attributesOf(variant, scope, before.get(variant.id)),
      ]);
    });
    const casing = attributesOf(node, scope, attributesBefore(node.parent ?? node).get(node.id)).find(({ label }) =>
      /^(rename|serialize)_all$/.test(label ?? ""),
    )?.text;
    return {
      kind: "enum",
      name,
      casing,
      node,
      members: variants.some((variant) => fieldOf(variant, "value")) ? numberedOn(members) : members,
    };
  });
}
