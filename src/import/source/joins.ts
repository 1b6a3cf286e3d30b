import { nameWords } from "../../text/words.ts";
import { mostly } from "../table.ts";
import { type Literal, labelledAs, lastName } from "./literals.ts";
import type { Declaration, Member } from "./members.ts";

const definesNames = ({ kind }: Declaration) => kind === "enum" || kind === "constants" || kind === "makers";

/** What another declaration may call a member: its name, or its value. */
function identitiesOf({ key, literals }: Member): string[] {
  const values = literals.filter(({ kind, text }) => kind === "string" && !/\s/.test(text)).map(({ text }) => text);
  return [...(key ? [key.kind === "name" ? lastName(key.text) : key.text] : []), ...values.slice(0, 1)];
}

function referenceOf(declaration: Declaration, { key, literals }: Member): Literal | undefined {
  return key && !definesNames(declaration) ? key : literals[0];
}

const textOfReference = (reference: Literal | undefined) =>
  reference?.kind === "name" ? lastName(reference.text) : (reference?.text ?? "");

/** A list of codes says of each code whether it is in it, as RETRYABLE does. */
function asFlags(list: Declaration): Declaration {
  const isNegated = /^(non|not|no|un)$/.test(nameWords(list.name)[0] ?? "");
  const flag = (holds: boolean): Literal[] => [{ kind: "boolean", text: String(holds !== isNegated) }];
  const members = list.members.map((member) => ({ ...member, key: member.literals[0], literals: flag(true) }));
  return { ...list, kind: "keys", members, otherwise: isNegated ? undefined : flag(false) };
}

/** Adds what `more` says to the members of `base`, if it is about them. */
function joined(base: Declaration, more: Declaration): boolean {
  const members = new Map(
    base.members.flatMap((member) => identitiesOf(member).map((name) => [name, member] as const)),
  );
  const memberFor = (member: Member) => members.get(textOfReference(referenceOf(more, member)));
  if (!mostly(more.members, memberFor, 0.7)) return false;

  const isBareList = more.kind === "list" && more.members.every(({ literals }) => literals.length === 1);
  const said = isBareList ? asFlags(more) : more;
  const left = new Set(base.members);
  for (const member of said.members) {
    const target = members.get(textOfReference(referenceOf(said, member)));
    if (!target || !left.delete(target)) continue;
    const literals = member.literals.filter((literal) => literal !== referenceOf(said, member));
    target.literals.push(...labelledAs(definesNames(said) ? undefined : said.name, literals));
    target.spans.push(...member.spans);
    target.comment ??= member.comment?.isOwn ? member.comment : undefined;
  }
  // A default text, such as "unknown error", is no one code's.
  for (const member of left)
    member.literals.push(...labelledAs(said.name, said.otherwise?.filter(({ kind }) => kind !== "string") ?? []));
  return true;
}

/** An enum of errors whose `code()` gives members of an enum of codes has those codes' messages and comments. */
function joinedByCode(codes: Declaration, errors: Declaration): boolean {
  const codeOf = ({ literals }: Member) =>
    literals.find(({ kind, label = "" }) => kind === "name" && /^(error_?)?code$/i.test(label));
  const members = errors.members.map((member) => ({
    ...member,
    key: codeOf(member),
    literals: member.literals.filter((literal) => literal.label && literal !== codeOf(member)),
    spans: [],
  }));
  return members.every(({ key }) => key) && joined(codes, { ...errors, kind: "keys", members });
}

/**
 * Folds each match, map or list that is about the members of another declaration into that one, under its own name.
 * So an enum, the match that spells its variants and the map of their statuses become one table.
 */
export function joinDeclarations(declarations: Declaration[]): (Declaration & { names: string[] })[] {
  const ranks = { enum: 0, constants: 1, makers: 1.5, keys: 2, list: 2, arms: 3, exceptions: 4 };
  const isList = ({ kind }: Declaration) => Number(kind === "list");
  const bases: (Declaration & { names: string[] })[] = [];
  for (const declaration of declarations.toSorted(
    (a, b) => ranks[a.kind] - ranks[b.kind] || b.members.length - a.members.length || isList(a) - isList(b),
  )) {
    const qualifier = /(\w+)(?:::|\.)\w+$/.exec(declaration.members[0]?.key?.text ?? "")?.[1];
    const owner = bases.find(({ name }) => name === qualifier) ?? bases.find(({ name }) => name === declaration.owner);
    const candidates =
      declaration.kind === "enum" || declaration.kind === "exceptions"
        ? []
        : owner && declaration.kind === "arms" && qualifier
          ? [owner]
          : [...(owner ? [owner] : []), ...bases];
    const base = candidates.find((candidate) => joined(candidate, declaration));
    if (base) base.names.push(declaration.name);
    else bases.push({ ...declaration, names: [declaration.name] });
  }
  return bases.filter((errors) => !bases.some((codes) => codes !== errors && joinedByCode(codes, errors)));
}
