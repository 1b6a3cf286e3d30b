import * as fc from "fast-check";
import { expect, test } from "vitest";
import { needleSearch } from "../../src/lookup/needles.ts";
import { scanner } from "../../src/lookup/scanner.ts";
import { mergeTotals } from "../../src/lookup/totals.ts";
import { lookupOf } from "../support/lookup.ts";

const { identify, scan, answer, codes, index, names } = lookupOf();
const startLog = scanner(index, names);

const carriers = fc.constantFrom(
  (code) => JSON.stringify({ error: code, message: "m" }),
  (code) => `level=error code=${code} msg="m"`,
  (code) => `{'code': '${code}', 'ok': False}`,
  (code) => `event: node.failed\ndata: ${JSON.stringify({ payload: { error: { code } } })}\n`,
  (code) => `\x1b[35mcode\x1b[39m: \x1b[31m${code}\x1b[0m`,
  (code) => `Error: [${code}] m\n    at run (/app/x.js:1:2)`,
  (code) => `https://docs.example/openwop/${code}/`,
);
const wrappers = fc.constantFrom(
  (text) => JSON.stringify({ log: text }),
  (text) => text.replace(/^/gm, "web-1  | "),
  (text) => text.replace(/^/gm, "2026-10-06T03:12:44.1234567Z ##[error]"),
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => text.replaceAll("\n", "\r"),
  (text) => `é漢😀 ${text}`,
);
const noise = fc.nat(400).map((lines) => "INFO GET /healthz 200 in 3 ms, all is well\n".repeat(lines));
const entry = fc
  .tuple(noise, fc.constantFrom(...codes), carriers, fc.array(wrappers, { maxLength: 3 }))
  .map(([before, code, carry, wraps]) => ({
    code,
    text: before + wraps.reduce((text, wrap) => wrap(text), carry(code)),
  }));

function inChunks(text, sizes) {
  const log = scan();
  for (let at = 0, turn = 0; at < text.length; turn++) {
    const size = sizes[turn % sizes.length];
    log.write(text.slice(at, at + size));
    // Looking ahead, as --follow does, must change nothing.
    if (turn % 50 === 0) log.totalsSoFar(true);
    at += size;
  }
  return log.end();
}

test("any code is found in any wrapping, however the stream is cut", async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 9000 }), { minLength: 1 });
  await fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 6 }), sizes, (entries, sizes) => {
      const text = `${entries.map(({ text }) => text).join("\n")}\nStep "to" exceeded its 5ms timeout {"error":"no_such_code"}`;
      const answer = inChunks(text, sizes);
      expect(answer).toEqual(identify(text));
      expect(new Set(answer.matches.map(({ code }) => code))).toEqual(
        new Set([...entries.map(({ code }) => code), "RC5011"]),
      );
    }),
  );
});

test("a log scanned in two parts, cut at any line, gives the same answer", async () => {
  await fc.assert(
    fc.property(fc.array(entry, { minLength: 1, maxLength: 6 }), fc.nat(), (entries, place) => {
      const text = `${[...entries, ...entries].map(({ text }) => text).join("\nRC5999 ")}\n`;
      const cut = text.indexOf("\n", place % text.length) + 1;
      const [first, second] = [startLog(), startLog({ before: text.slice(0, cut) })];
      first.write(text.slice(0, cut));
      second.write(text.slice(cut));
      const totals = mergeTotals(first.totals(text.slice(cut)), structuredClone(second.totals()));
      const whole = scan();
      whole.write(text);
      expect(answer({ totals })).toEqual(answer({ totals: whole.reading().totals }));
    }),
  );
});

test("a hit is found once, on its line, at every place around a cut", () => {
  const line = 'RC5012 {"error":"no_such_code"} egress_denied No direct channel for endpoint\n';
  for (let pad = 4000; pad < 4110; pad++) {
    const { matches, unknown } = inChunks(`${"\n".repeat(pad)}${line}${"\n".repeat(9000)}`, [8192]);
    expect([unknown, matches.map(({ count, firstLine }) => [count, firstLine])]).toEqual([
      ["no_such_code"],
      Array(3).fill([1, pad + 1]),
    ]);
  }
});

test("the lookup never throws", async () => {
  const pieces = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(...codes, '{"error":"', '\\"', '"details":', "}", "\n", "HTTP/1.1 500", "constructor"),
  );
  await fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      expect(identify(parts.join("")).matches).toBeInstanceOf(Array);
    }),
    { numRuns: 2000 },
  );
});

test("the needle search finds what a plain search does", async () => {
  const letters = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom("a", "b"), minLength, maxLength, size: "max" });
  await fc.assert(
    fc.property(fc.uniqueArray(letters(4, 14), { minLength: 1 }), letters(0, 400), (needles, text) => {
      const found = [];
      needleSearch(needles.map((text) => ({ text, value: text })))(text, 0, text.length, (value, at) =>
        found.push(`${at} ${value}`),
      );
      const expected = needles.flatMap((needle) =>
        [...text].flatMap((_, at) => (text.startsWith(needle, at) ? `${at} ${needle}` : [])),
      );
      expect(found.sort()).toEqual(expected.sort());
    }),
  );
});

test("a plain word before a very long key is judged without reading the key again and again", () => {
  const text = `${`forbidden ${"a".repeat(50_000)}=\n`.repeat(400)}rc=OS1002`;
  expect(identify(text).matches.map(({ code }) => code)).toEqual(["OS1002"]);
});

// Work that grew with the square of these lines would take hours, and the test would time out.
test.each([
  "a",
  "9",
  " ",
  "\\",
  '"',
  "\x1b[",
  "RC5012 ",
  "code:",
  'error:\\"\\"\\" ',
  'Step "',
  " exceeded its ",
  '{"error":"forbidden"',
  "RC",
  "hint: ",
  "https://a/RC5012/",
])("one enormous line of %j is read to its end", (unit) => {
  const text = `${unit.repeat(2e6 / unit.length)} rc=OS1002`;
  expect(identify(text).matches.map(({ code }) => code)).toContain("OS1002");
});
