import type { Block } from "../../catalog/block.ts";
import { isFields, type Sighting } from "../../catalog/envelope.ts";
import { type Catalog, isBroken } from "../../catalog/model.ts";
import { blocksOf } from "../../catalog/page.ts";
import type { Envelope } from "../../catalog/schemas/catalog.ts";
import { type Diagnostic, problem } from "../../diagnostics/diagnostic.ts";
import { readJsonExample } from "../../examples/json-example.ts";
import { fits } from "../../text/linear-regexp.ts";
import { envelopeFaults } from "../../wording/envelope-faults.ts";

/** The JSON texts in a block: itself, the body of a response, or the data of each event. */
function bodiesOf({ lang, code }: Block): { texts: string[]; status?: number; headers?: string } {
  if (lang === "json") return { texts: [code] };
  const events = [...code.matchAll(/^data: ?([{[].*)$/gm)].map(([, data = ""]) => data);
  const response = /^HTTP\/[\d.]+ (\d{3})(.*?)(?:\n\n(.*))?$/s.exec(code.slice(Math.max(0, code.search(/^HTTP\//m))));
  if (events.length || !response) return { texts: events };
  const [, status, headers = "", body = ""] = response;
  return { texts: Number(status) >= 400 || /^\s*[{[]/.test(body) ? [body] : [], status: Number(status), headers };
}

/** Each object that carries a code: it has a shape's code field, and is a known code, has a message or is an `error`. */
function* sightings(catalog: Catalog, envelope: Envelope, value: unknown, key = ""): Generator<Sighting> {
  if (isFields(value)) {
    const shape = envelope.shapes.find(({ codeField }) => typeof value[codeField] === "string");
    const known = shape && catalog.entries.has(String(value[shape.codeField]));
    if (shape && (known || envelope.messageField in value || key === "error")) {
      yield { body: value, shape };
      return;
    }
  }
  if (typeof value !== "object" || value === null) return;
  for (const [name, child] of Object.entries(value)) yield* sightings(catalog, envelope, child, name);
}

function* faultsOf(catalog: Catalog, envelope: Envelope, block: Block): Generator<string> {
  const { texts, status, headers } = bodiesOf(block);
  const response = envelope.shapes.find((shape) => shape.http);
  const bodies = texts.map(readJsonExample);
  // The syntax rule reports JSON blocks.
  if (block.lang !== "json" && bodies.some(({ fault }) => fault)) yield "Its body is not valid JSON.";
  for (const { value, partial } of bodies.flatMap(({ values, partial }) =>
    values.map((value) => ({ value, partial })),
  )) {
    if (
      !partial &&
      response &&
      status &&
      status >= 400 &&
      !(isFields(value) && typeof value[response.codeField] === "string")
    ) {
      yield `The ${response.name} must hold the code, as text, in \`${response.codeField}\`.`;
      continue;
    }
    for (const sighting of sightings(catalog, envelope, value)) {
      const code = String(sighting.body[sighting.shape.codeField]);
      const entry = catalog.entries.get(code);
      const vendor = catalog.vendor && fits(catalog.vendor.pattern, code);
      if (!vendor && entry?.retired) yield `\`${code}\` is a retired code.`;
      else if (!vendor && !entry && !isBroken(catalog, code)) yield `\`${code}\` is not a registered code.`;
      const http = sighting.body === value ? { status, headers } : {};
      yield* envelopeFaults(envelope, entry ?? { code }, { ...sighting, ...http, partial });
    }
  }
}

/** Every example of an error on the wire obeys the catalog's envelope. */
export function* checkEnvelopes(catalog: Catalog): Generator<Diagnostic> {
  const { envelope } = catalog;
  if (!envelope) return;
  for (const page of catalog.pages.values()) {
    for (const block of blocksOf(page).filter(({ mark }) => mark !== "old" && mark !== "wrong")) {
      for (const fault of faultsOf(catalog, envelope, block)) {
        const fix = `Correct it. If it shows an old or a wrong answer, open the block with \`\`\`${block.lang} old or \`\`\`${block.lang} wrong.`;
        yield problem(
          { file: page.file, line: block.line },
          "envelope",
          `This example breaks the envelope's rules. ${fault}`,
          fix,
        );
      }
    }
  }
}
