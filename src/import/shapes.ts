import { groupBy } from "../text/group-by.ts";
import { limits } from "../text/limits.ts";
import { nameWords } from "../text/words.ts";

/** How codes are spelled, the most telling first. */
const shapes = {
  hex: /^0x[\da-f]+$/i,
  number: /^-?\d{3,}$/,
  numbered:
    /^(?=.*\d\d|[A-Z]{1,4}\d$)(?:[A-Za-z]+[-_.:]){0,4}(?:[A-Za-z]{1,12}\d+[A-Z]?|\d[\dA-Z]*|[A-Z]{1,3}\d[\dA-Z]{1,4})(?:[-_.]\d+)*$/,
  constant: /^(?![A-Z]+[/-][A-Z]+$)[A-Z\d]+(?:[_./:-]+[A-Z\d]+)+$|^E[A-Z\d]{3,}$/,
  snake: /^[a-z\d]+(?:_+[a-z\d]+)+$/,
  path: /^[a-z][\w.-]*(?:(?:\/|::?)[a-z\d][\w.-]*)+$/i,
  dotted: /^[a-z][\w-]*(?:\.[\w-]+)+$/i,
  kebab: /^[a-z][a-z\d]*(?:-[a-z\d]+)+$/,
  // AUTH-FAILED, but also JSON-RPC.
  capitals: /^[A-Z]+-[A-Z]+$/,
  camel: /^(?=.*[a-z])[A-Za-z][A-Za-z\d]*[A-Z_]\w*$/,
  word: /^-?[\p{L}\p{N}][\p{L}\p{N}_-]*$/u,
};

export type CodeShape = keyof typeof shapes;

const shapeNames = Object.keys(shapes) as CodeShape[];

/** A block such as E1xx, a version, a date or several statuses. */
const lookalike = /^.{0,16}\d[xX]{2,}$|^[A-Z]+[xX]{3,}$|^v?\d+(\.\d+){2}|^v\d|^\d{4}-\d\d-[\dxX]{2}$|^\d{3}(\/\d{3})+$/;

/** 200-299 or E100-E199. */
function isRange(text: string): boolean {
  const [, , from = "", to = ""] = /^([A-Z]*)(\d+)[-–]\1?(\d+)$/.exec(text) ?? [];
  return from.length === to.length && from < to;
}

/** Nothing, for text that could be no code. */
export function shapeOf(text: string): CodeShape | undefined {
  if (text.length > limits.codeLength || lookalike.test(text) || isRange(text)) return undefined;
  return shapeNames.find((name) => shapes[name].test(text));
}

/** Little but a code is spelled so. */
export const isTelling = (shape: CodeShape | undefined) =>
  shape === "hex" || shape === "number" || shape === "numbered" || shape === "constant" || shape === "snake";

export const isErrorClass = (name: string) => /^[A-Z]\w*(Error|Exception|Warning)$/.test(name);

/** The shape that most of the names have, other than a single word's. */
export function commonShape(names: string[]): CodeShape | undefined {
  const byShape = groupBy(names, (name) => shapeOf(name));
  const count = (shape: CodeShape) => byShape.get(shape)?.length ?? 0;
  return shapeNames.filter((shape) => shape !== "word" && count(shape)).sort((a, b) => count(b) - count(a))[0];
}

/** Whether a heading, a path or a name says that what it holds are errors. */
export const speaksOfErrors = (text: string) =>
  nameWords(text).some((word) =>
    /^(e|er|err|(errs|errno|errcode|error|code|exception|exit|failure|fault|problem|warning|diagnostic|reason|rule|lint|message|statu|troubleshooting)s?)$/.test(
      word,
    ),
  );
