import type { Catalog } from "../catalog/model.ts";
import { fold } from "../text/spelling.ts";
import { nameWords } from "../text/words.ts";

/* Where source code puts a code, in any language. Each test reads only the text just before a string. */

const call =
  /(?:\b(throw|raise|new)\s+(?:new\s+)?)?([\w$]+(?:(?:\.|::|->)[\w$]+){0,5})!?(?:<[\w ,]*>)?[({]\s*(?:[\w.:$]{1,40},\s*){0,2}$/;
const thrownAlone = /\b(?:throw|raise)\s+(?:[\w:]+,\s*)?$/;
const field = /([\w$]+)["'\]]{0,2}\s*(?::=?|={1,3}|!==?|=>|\.equals\(|\(\)\s*[=!]==?)\s*$/;

const isLogger = (word: string) =>
  /^(log|logger|logging|logrus|console|slog|zap|klog|glog|tracing|t|toast|notify|message|span|http)$/.test(word);
const isErrorWord = (word: string | undefined) => /^(\w*err(or)?s?|exception|fault|failure|problem)$/.test(word ?? "");

/** What is done with an error that is already there, or with something else. */
const handling =
  /^(set|get|has|is|on|add|clear|show|log|print|report|track|capture|handle|record|display|format|mark|expect|assert|to|with)$/;
const making = /^(new|newf|wrap|wrapf|of|from|create|make|build|e|code)$/;

function makesError(keyword: string | undefined, callee: string): boolean {
  const parts = callee.split(/\.|::|->/).map(nameWords);
  const [last = [], owner = []] = parts.toReversed();
  const [verb = ""] = last;
  if (keyword === "throw" || keyword === "raise") return true;
  if (isLogger(owner.at(-1) ?? "")) return false;
  if (isErrorWord(owner.at(-1)) && making.test(verb)) return true;
  // Alone, `error` is a logger's method; `Error` and `apiError` make one.
  const isNamedError = isErrorWord(last.at(-1)) && (last.length > 1 || (!owner.length && /^[A-Z]/.test(callee)));
  return /^(fail|reject|abort|throw|raise|bail)$/.test(verb) || (isNamedError && !handling.test(verb));
}

/** A test of whether a string that follows `before` is thrown, given to an error's maker, or is a code field's value. */
export function codePlaceTest(catalogs: Catalog[]): (before: string) => boolean {
  const own = catalogs.flatMap(({ lookup, envelope }) => [
    ...lookup.codeFields,
    ...(envelope?.shapes.map(({ codeField }) => codeField) ?? []),
  ]);
  const codeFields = new Set(["code", "error", "err", "errorcode", "errcode", "errno", "sqlstate", ...own.map(fold)]);
  return (before) => {
    const [, keyword, callee] = call.exec(before) ?? [];
    return (
      codeFields.has(fold(field.exec(before)?.[1] ?? "")) ||
      thrownAlone.test(before) ||
      Boolean(callee && makesError(keyword, callee))
    );
  };
}
