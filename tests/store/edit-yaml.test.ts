import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { editYaml } from "../../src/store/edit-yaml.ts";

const edit = (text, ...edits) => editYaml({ file: "a.yaml", text }, edits);

test.each([
  [
    "title: Old # mine\nrelated: [01003]\naddedBy: 0228\n",
    ["title"],
    "New",
    "title: New # mine\nrelated: [01003]\naddedBy: 0228\n",
  ],
  [
    "\uFEFFa: 1\r\nb:   'x' # c\r\n\r\n# end\r\n",
    ["c"],
    true,
    "\uFEFFa: 1\r\nb:   'x' # c\r\nc: true\r\n\r\n# end\r\n",
  ],
  ["a: >-\n  long\n  text\n\nb: 01\n", ["a"], "x: y", 'a: "x: y"\n\nb: 01\n'],
  ["a: # none\nb: 01", ["a"], [400, 403], "a: [400, 403] # none\nb: 01"],
  ["a:\n  - 400\n  - 403 # c\nb: 01", ["a"], 400, "a: 400 # c\nb: 01"],
  ["{ a: 01, b: 2 }", ["c"], "x, y", '{ a: 01, b: 2, c: "x, y" }'],
  [
    "g:\n- id: a\n  title: A # c\n\nz: 01\n",
    ["g", 1],
    { id: "b" },
    "g:\n- id: a\n  title: A # c\n- { id: b }\n\nz: 01\n",
  ],
  ["g: [] # c\n", ["g", 0], "01", 'g: ["01"] # c\n'],
  ["a: 01\n", ["facts", "level"], "high", "a: 01\nfacts: { level: high }\n"],
  ["a: 01\ngaps:\n  - example\nb: 02\n", ["gaps"], undefined, "a: 01\nb: 02\n"],
  ["a: 01\ngaps: [example] # mine\n", ["gaps"], undefined, "a: 01\n# mine\n"],
])("in %j, setting %j to %j changes nothing else", (text, path, value, result) => {
  expect(edit(text, [path, value])).toBe(result);
});

test("an edit that would reach other values through an anchor is refused", () => {
  expect(() => edit("title: &t Old\nretryNote: *t\n", [["title"], "New"])).toThrow("a.yaml: errdex cannot set title");
});

test("any text can be set, and the lines around it keep their bytes", async () => {
  const around = fc.subarray([
    "a: 0228 # c",
    "b: [01003,   1.10]",
    "# note",
    "",
    "c: 'x'",
    "d: |\n  t\n  u",
    "e:\n  - 0x1F",
  ]);
  await fc.assert(
    fc.property(
      around,
      fc.nat(),
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("\n", "\r\n"),
      (lines, place, value, end) => {
        const cut = place % (lines.length + 1);
        const [before, after] = [
          [...lines.slice(0, cut), "title: "],
          [" # kept", ...lines.slice(cut)],
        ].map((part) => part.join("\n").replaceAll("\n", end));
        const result = edit(`${before}Old${after}`, [["title"], value]);
        expect([result.startsWith(before), result.endsWith(after), parse(result).title]).toEqual([true, true, value]);
      },
    ),
  );
});
