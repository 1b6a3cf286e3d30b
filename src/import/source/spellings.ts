import { splitNumber } from "../../catalog/ranges.ts";
import { groupBy } from "../../text/group-by.ts";
import { nameWords } from "../../text/words.ts";
import { isIdLabel } from "../code-column.ts";
import { shapeOf } from "../shapes.ts";
import { mostly, type ReadContext } from "../table.ts";
import { lastName } from "./literals.ts";
import { type Column, holdsStatuses } from "./member-cells.ts";
import type { Declaration } from "./members.ts";

/** One way to get a code from each member of a declaration. */
export interface Spelling {
  codes: string[];
  column?: Column;
}

const casings: Record<string, (name: string) => string> = {
  snake_case: (name) => nameWords(name).join("_"),
  SCREAMING_SNAKE_CASE: (name) => nameWords(name).join("_").toUpperCase(),
  "kebab-case": (name) => nameWords(name).join("-"),
  "SCREAMING-KEBAB-CASE": (name) => nameWords(name).join("-").toUpperCase(),
  camelCase: (name) => name.replace(/^./, (first) => first.toLowerCase()),
  lowercase: (name) => name.toLowerCase(),
  UPPERCASE: (name) => name.toUpperCase(),
};

const mostlyDistinct = (values: string[]) => new Set(values.filter(Boolean)).size > values.length / 2;

/** A label under which a string may be what is printed for the member. */
const spellsMember = (label: string) =>
  isIdLabel(label || "value") ||
  /^(as_?\w+|(to_?)?str(ing)?|fmt|from|into|rename|serialize|JsonProperty(Name)?|SerializedName|JsonStringEnumMemberName)$|code/i.test(
    label,
  );

/** The spellings that the declaration itself suggests, the most likely first. */
function statedSpellings({ members, casing, kind }: Declaration, columns: Column[], context: ReadContext): Spelling[] {
  const { fields, known } = context;
  const names = members.map(({ key }) => (key?.kind === "name" ? lastName(key.text) : (key?.text ?? "")));
  const cased = names.map(casings[casing ?? ""] ?? String);
  const given = fields.mapped.get("code");
  const isCalledCode = ({ label }: Column) => fields.of(label).includes("code");
  if (given)
    return [
      ...columns.filter(isCalledCode).map((column) => ({ column, codes: column.values })),
      ...(given.includes("name") ? [{ codes: names }] : []),
    ];

  const isRenaming = ({ label }: Column) => /^(rename|serialize|Value|Json\w+|SerializedName)$/.test(label);
  const isText = ({ kind, label, values }: Column) =>
    kind === "string" || (kind === "name" && label === "code" && !mostly(values, (value) => /^[A-Z]/.test(value)));
  const spellsCodes = ({ label, values }: Column) =>
    (spellsMember(label) && mostly(values.filter(Boolean), shapeOf)) ||
    mostly(values, (value) => known.has(value), 0.3);
  const texts = columns
    .filter((column) => isText(column) && spellsCodes(column))
    .map((column) => ({
      column,
      codes: column.values.map((value, place) => value || (casing || isRenaming(column) ? (cased[place] ?? "") : "")),
    }));
  const numbers = columns
    .filter((column) => column.kind === "number" && spellsMember(column.label))
    .map((column) => ({ column, codes: column.values }));
  // Small numbers only tell the members apart, and a key that is itself spelled as a code is one.
  const areKeysCodes =
    kind === "keys" && mostly(members, ({ key }) => key?.kind !== "name" || shapeOf(key.text) === "numbered");
  const isPrinted = ({ column, codes }: Spelling & { column: Column }) =>
    !holdsStatuses(column) && codes.some((code) => !/^\d{0,2}$/.test(code));
  const likely = [
    ...texts.filter(({ column }) => isCalledCode(column)),
    ...(areKeysCodes ? [{ codes: names }] : []),
    ...texts,
    ...(casing ? [{ codes: cased }] : []),
    ...numbers.filter(isPrinted),
    { codes: names },
  ];
  return [...likely, ...numbers].filter(({ codes }) => mostlyDistinct(codes));
}

/** Code may print 100 as E0100, or ErrNotFound as not_found. Only the catalog can tell. */
function derivedSpellings(stated: Spelling[], known: ReadonlySet<string>): Spelling[] {
  const [sample = ""] = known;
  const { prefix, digits } = splitNumber(sample);
  return stated.flatMap(({ codes, column }) => {
    if (column?.kind === "number")
      return digits ? [{ column, codes: codes.map((code) => code && prefix + code.padStart(digits.length, "0")) }] : [];
    const short = codes.map((name) => name.replace(/^(Err(or)?(Code)?|Code|ERR(OR)?_(CODE_)?|CODE_)(?=[A-Z])/, ""));
    return column
      ? []
      : [codes, short].flatMap((names) =>
          [String, ...Object.values(casings)].map((spell) => ({ codes: names.map((name) => spell(name)) })),
        );
  });
}

/** For each member, a name that the program prints besides its code: a number and its symbol are both printed. */
function otherNames({ members }: Declaration, { codes, column }: Spelling, stated: Spelling[]): string[] {
  const isNumber = (text = "") => /^(-?\d{3,}|0x\w+)$/i.test(text);
  const others = stated.filter((other) => other.column && other.column !== column && !holdsStatuses(other.column));
  const [printed] = others.filter((other) => other === stated[0] || other.column?.kind === "number");
  const counts = groupBy(printed?.codes ?? [], String);
  return members.map(({ key }, place) => {
    const [code = "", other = "", name = ""] = [codes[place], printed?.codes[place], key?.text];
    if (/^(-?\d+|0x\w+)$/i.test(code) && shapeOf(name) === "constant") return name;
    const isPrinted = printed?.column?.kind === "string" || (isNumber(other) && shapeOf(code) !== "numbered");
    return isPrinted && counts.get(other)?.length === 1 && other !== code ? other : "";
  });
}

/** The likeliest spelling of those that give about the most of the catalog's codes. */
export function bestSpelling(
  declaration: Declaration,
  columns: Column[],
  context: ReadContext,
): (Spelling & { aliases: string[] }) | undefined {
  const [stated, { known, aliases }] = [statedSpellings(declaration, columns, context), context];
  const held = ({ codes }: Spelling) => codes.filter((code) => known.has(code)).length;
  // A value that has changed leaves its member's name as it was, so names do not win by a few.
  const weight = (each: Spelling) => held(each) - each.codes.filter((code) => aliases.has(code)).length / 2;
  const plain = stated.find((each) => weight(each) * 3 >= Math.max(...stated.map(weight)) * 2);
  const isPoor = plain && known.size && held(plain) < plain.codes.length / 2;
  const [spelling] = isPoor ? [plain, ...derivedSpellings(stated, known)].sort((a, b) => held(b) - held(a)) : [plain];
  return spelling && { ...spelling, aliases: otherNames(declaration, spelling, stated) };
}
