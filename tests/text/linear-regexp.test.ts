import * as fc from "fast-check";
import { expect, test } from "vitest";
import { contains, fits } from "../../src/text/linear-regexp.ts";
import { folder } from "../support/project.ts";

const { pattern } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("a", "b", "_", ".", "[ab]", "[^a]", "\\w", "\\d", "\\."),
    tie("pattern").map((inner) => `(${inner})`),
  ),
  term: fc.oneof(
    { maxDepth: 3 },
    fc.tuple(tie("atom"), fc.constantFrom("", "", "*", "+", "?", "{2}", "{1,3}", "+?")).map((parts) => parts.join("")),
    fc.constantFrom("^", "$", "\\b"),
    fc.tuple(fc.constantFrom("?=", "?!", "?<=", "?<!"), tie("atom")).map(([kind, inner]) => `(${kind}${inner})`),
  ),
  sequence: fc.array(tie("term"), { maxLength: 3 }).map((terms) => terms.join("")),
  pattern: fc.array(tie("sequence"), { minLength: 1, maxLength: 2 }).map((sequences) => sequences.join("|")),
}));

test("a pattern matches what the built-in engine says it does", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "_", "1", "."), maxLength: 5 });
  await fc.assert(
    fc.property(pattern, text, (pattern, text) => {
      const expected = [new RegExp(`^(?:${pattern})$`).test(text), new RegExp(pattern).test(text)];
      expect([fits(pattern, text), contains(pattern, text)]).toEqual(expected);
    }),
    { numRuns: 3000 },
  );
});

test.each(["([A-Z]+_?)+", "(?=([A-Z_]*)*$).*", "((A|[A-Z_]|[^!])*)*X", "([A-Z_]{0,40}){0,40}"])(
  "%s hangs neither the check nor explain, as a catalog's, a vendor's or a detail's pattern",
  (hard) => {
    const project = folder("format-1");
    const long = "PAYMENT_METHOD_NOT_SUPPORTED_FOR_CURRENCY_AND_REGION_3DS";
    const quoted = JSON.stringify(hard);
    project.edit(
      "registry/api/catalog.yaml",
      /pattern:.*/,
      `pattern: "ERR_[A-Z_]+|${hard}"\nvendor: { pattern: ${quoted}, advice: Ask. }`,
    );
    project.edit(
      "registry/api/codes/ERR_POOL_CLOSED.yaml",
      "properties:",
      `properties:\n    note: { pattern: "^(${hard})$" }`,
    );
    project.succeed(["check"]);
    const input = `{"code":"${long}"}\n{"error":"ERR_POOL_CLOSED","message":"m","details":{"pool":"read","note":"${long}"}}`;
    const { matches, unknown } = JSON.parse(project.succeed(["explain", "--json"], { input, timeout: 60_000 }));
    expect([matches[0].faults, unknown]).toEqual([[expect.stringContaining("`details.note` does not fit")], []]);
  },
);
