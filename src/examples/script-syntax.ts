import { parseSync } from "oxc-parser";

export interface Script {
  lang: "ts" | "tsx";
  code: string;
}

export interface SyntaxFault {
  reason: string;
  offset: number;
}

const member =
  /^(?:\s|\/\/.*\n|\/\*[^*]*\*+(?:[^*/][^*]*\*+)*\/)*(?:[@#]|(?:private|public|protected|static|readonly)\b|.*[:{(]\s*\n|.*[:{])/;

/** What may stand around an example that shows only part of a program. */
const surroundings: [before: string, after: string, startsWith?: RegExp][] = [
  ["async function* _() { for (;;) {", "} }"],
  ["_ = (", ")"],
  ["_ = {", "}"],
  ["_", ""],
  // Almost any line is a valid member, so these need a first line that looks like one.
  ["class _ extends _ {", "}", member],
  ["interface _ {", "}", member],
  ["async function* _() { switch (_) {", "} }"],
  ["async function* _() { if (_) {", "} }"],
  ["async function* _() { try {} ", "}"],
];

/** Dots that spread nothing stand for what was left out. */
const withoutElisions = (code: string) =>
  code.replace(/([=:(]|=>)?(\s*)(?:\.{3}(?![\w$[({"'`])|…)(,?)/g, (_, before = "", space, comma) =>
    before ? `${before}${space}___${comma}` : `${space}   `,
  );

/** Why a script is neither a program nor a part of one. */
export function scriptFault({ lang, code }: Script): SyntaxFault | undefined {
  const errorIn = (text: string) => parseSync(`example.${lang}`, text, { sourceType: "module" }).errors[0];
  if (!errorIn(code)) return undefined;
  const whole = withoutElisions(code);
  const error = errorIn(whole);
  const isPart = () =>
    surroundings.some(
      ([before, after, start]) => (start?.test(whole) ?? true) && !errorIn(`${before}${whole}\n${after}`),
    );
  if (!error || isPart()) return undefined;
  return { reason: error.message, offset: error.labels[0]?.start ?? 0 };
}
