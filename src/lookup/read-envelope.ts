import { jsonrepair } from "jsonrepair";
import { type Fields, isFields, type Sighting } from "../catalog/envelope.ts";
import type { Envelope } from "../catalog/schemas/catalog.ts";
import { envelopeFaults } from "../wording/envelope-faults.ts";
import { colours } from "./context.ts";
import type { NearbyText } from "./excerpt.ts";
import { statedLevel } from "./log-line.ts";
import type { Cause, Known } from "./lookup-index.ts";
import { isCommonCode } from "./names.ts";

const unescaped = (text: string) =>
  text.replace(/\\(.)/g, (_, char) => (/[nr]/.test(char) ? "\n" : char === "t" ? " " : char));

/** Takes off colours, container prefixes, and as many levels of JSON quoting as the code itself is under. */
function unwrap(surroundings: NearbyText): NearbyText {
  const plain = (text: string) =>
    text
      .replace(colours, "")
      .replace(/\r/g, "")
      .replace(/\n[\w.-]{1,60} {1,30}\| ?/g, "\n");
  let [before, after] = [plain(surroundings.before), plain(surroundings.after)];
  while (before.endsWith('\\"')) [before, after] = [unescaped(before), unescaped(after)];
  return { before, after };
}

/** Where the brace is that is not matched on the way through a text, forwards or backwards, or -1. */
function looseBrace(text: string, step: 1 | -1): number {
  for (let at = step > 0 ? 0 : text.length - 1, depth = 0; at >= 0 && at < text.length; at += step) {
    depth += text[at] === "{" ? step : text[at] === "}" ? -step : 0;
    if (depth < 0) return at;
  }
  return -1;
}

function sightingOf(envelope: Envelope, code: string, { before, after }: NearbyText): Sighting | undefined {
  const [open, close] = [looseBrace(before, -1), looseBrace(after, 1)];
  if (open < 0 || close < 0) return undefined;
  const lead = before.slice(0, open);
  let body: unknown;
  try {
    // Python's dicts and Node's console output are near enough to JSON to repair.
    body = JSON.parse(jsonrepair(before.slice(open) + after.slice(0, close + 1)));
  } catch {
    return undefined;
  }
  if (!isFields(body)) return undefined;
  const fields = body;
  const shape = envelope.shapes.find(({ codeField }) => fields[codeField] === code);
  const response = /HTTP\/[\d.]+ ([45]\d\d)[^\n{}]*((?:\n[^\n{}]+)*)(\n\n)?\s*$/.exec(
    lead.slice(Math.max(0, lead.lastIndexOf("HTTP/"))),
  );
  const status =
    response?.[1] ?? /\bstatus(?:_?code)?\W{1,4}([45]\d\d)\W{1,12}\w{1,12}\W{1,4}$/i.exec(lead.slice(-60))?.[1];
  const headers = response?.[2] && response[3] ? response[2] : undefined;
  return shape && { body, shape, status: Number(status) || undefined, headers };
}

/** The details of a line such as `code=x service=y`. */
function pairsOnLine({ before, after }: NearbyText): Fields {
  const line = `${before.split("\n").at(-1)}${after.split("\n")[0]}`;
  return Object.fromEntries([...line.matchAll(/\b(\w+)="?([\w.-]+)/g)].map(([, key, value]) => [key, value]));
}

/** The old codes whose details fit best. */
function causesOf(causes: Cause[], details: Fields): Cause[] {
  const scores = causes.map((cause) => {
    const stated = Object.entries(cause.optionalDetails ?? {}).filter(([key]) => key in details);
    const expected = [...Object.entries(cause.details), ...stated];
    return expected.every(([key, value]) => details[key] === value) ? expected.length : 0;
  });
  const best = Math.max(1, ...scores);
  return causes.filter((_, place) => scores[place] === best);
}

function causeNote({ words }: Known, causes: Cause[]): string[] {
  const names = [...new Set(causes.map(({ code, title }) => `\`${code}\` (${title})`))];
  if (!causes[0]) return [];
  return [words.cause({ version: causes[0].version, names: names.join(words.or) })];
}

/** Whether an object is meant as the catalog's envelope. A log record or another service's answer has other fields. */
function isEnvelope(known: Known, { body, shape, status }: Sighting): boolean {
  const own = [...shape.required, ...shape.optional];
  const strays = Object.entries(body).filter(([key]) => key !== shape.codeField && !own.includes(key));
  if (statedLevel(JSON.stringify(Object.fromEntries(strays)))) return false;
  return isCommonCode(known)
    ? strays.length < 2 && own.some((key) => key in body)
    : strays.length < 2 || Boolean(status);
}

/** What the envelopes around a code say: the narrower cause, and any of the catalog's rules that they break. */
export function readEnvelopes(known: Known, all: NearbyText[]) {
  const { facts } = known;
  const { envelope } = known.catalog;
  const read = all.map(unwrap).flatMap((surroundings) => {
    if (!envelope || facts.replacedBy) return [];
    const sighting = sightingOf(envelope, facts.code, surroundings);
    const details = sighting ? (sighting.body[envelope.detailsField] ?? sighting.body) : pairsOnLine(surroundings);
    return {
      causes: causesOf(facts.causes ?? [], isFields(details) ? details : {}),
      faults: sighting && isEnvelope(known, sighting) ? envelopeFaults(envelope, facts, sighting, known.words) : [],
    };
  });
  return {
    was: [...new Set(read.flatMap(({ causes }) => causes.map(({ code }) => code)))],
    notes: [...new Set(read.flatMap(({ causes }) => causeNote(known, causes)))],
    faults: [...new Set(read.flatMap(({ faults }) => faults))],
  };
}
