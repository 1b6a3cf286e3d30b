import { stringify } from "csv-stringify/sync";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { sectionOf } from "../../src/catalog/page.ts";
import { codeName } from "../../src/catalog/schemas/fields.ts";
import { run } from "../../src/cli/commands/import.ts";
import { inferPattern } from "../../src/import/infer-pattern.ts";
import { loadProject } from "../../src/store/load.ts";
import { fits } from "../../src/text/linear-regexp.ts";
import { folder } from "../support/project.ts";

const header = ["code", "title", "why", "suggestion", "example", "group", "status", "retry"];
const rows = [
  ["01008", "Padded, with zeros", "Bits; lost.", "Widen <b>it</b>.", "  a\n  b", "Warnings", "400", "no"],
  ["2202E", 'Bad "subscript"', "Out of bounds.", "Check.", "```sql\nselect 1\n```", "Data", "", "Yes"],
];
const csv = (records, options) => stringify(records, options);
const objects = rows.map((row) => Object.fromEntries(header.map((name, index) => [name, row[index]])));

function imported(text, name = "codes.csv", ...args) {
  const project = folder();
  project.write(name, text);
  const result = project.run(["import", name, "--catalog", "db", ...args]);
  project.remove(name);
  return { project, ...result };
}

const clean = imported(csv([header, ...rows])).project;

test("a table becomes a catalog that passes the check", () => {
  clean.succeed(["check"]);
  expect(clean.read("registry/db/codes/01008.yaml")).toBe(
    'code: "01008"\ntitle: Padded, with zeros\ngroup: Warnings\nhttpStatus: 400\nretryable: false\n',
  );
  expect(clean.read("content/db/01008.md")).toContain("```text\n  a\n  b\n```");
});

test.each([
  ["semicolons", csv([header, ...rows], { delimiter: ";" })],
  ["tabs", csv([header, ...rows], { delimiter: "\t" })],
  ["a BOM and CRLF", `\uFEFF${csv([header, ...rows]).replaceAll("\n", "\r\n")}`],
  ["empty rows", csv([header, [""], rows[0], header.map(() => ""), rows[1], [""]])],
  ["a title above the header", `Error codes, as of today\n\n${csv([header, ...rows], { delimiter: ";" })}`],
  ["headers in another case", csv([header.map((name) => ` ${name.toUpperCase()}`), ...rows])],
  ["JSON", JSON.stringify(objects), "codes.json"],
  ["JSON under a key", JSON.stringify({ version: 1, errors: objects }), "codes.json"],
  [
    "mapped names",
    csv([["SQLSTATE", "Error name", ...header.slice(2)], ...rows]),
    "codes.csv",
    "--map",
    "code=sqlstate,title=Error name",
  ],
])("%s reads the same as a clean file", (_, ...args) => {
  expect(imported(...args).project.contents()).toEqual(clean.contents());
});

test.each([
  ["code,title\nA1,x\n\nB2,y\nA1,z", "Row 5 has the code A1, which row 2 has too."],
  ["code,title\nA1,x\na1,z", "Row 3 has the code a1, which row 2 has too (as A1)."],
  ["code,title\nA1,x\n../up,y", 'Row 3 has the code "../up", which is no safe file name'],
  ["code,title\nindex,x", "which the site uses as a route"],
  ["code,title\n,x", "Row 2 has no code."],
  ["code,title,retry\nA1,x,sometimes", 'Row 2 has "sometimes" for retry.'],
  ["code,title,status\nA1,x,4xx", 'Row 2 has the status "4xx".'],
  ["code,title\nA1,x,y", "row 2 has more cells than the header"],
  ['code,title\nA1,"x', "is not valid CSV"],
  ['code,title\nA1,"x\nA2,y\nA3,"z w"', "is not valid CSV from row 2 on"],
  ['{"A1":{"title":"a"},"A1":{"title":"b"}}', "Row 2 has the code A1, which row 1 has too."],
  ["id,name\nA1,x", 'has no column for code. Its columns: "id", "name".'],
  [Buffer.from("code,title\nA1,é", "latin1"), "not UTF-8"],
])("%j is refused before anything is written", (text, message) => {
  const { project, status, stderr } = imported(text, "table");
  expect(stderr).toContain(message);
  expect([status, project.contents()]).toEqual([1, {}]);
});

test("rows with no prose are drafts, which a later import fills; written prose is never overwritten", () => {
  const { project, stdout } = imported("code,title\n01008,Old\n2202E,Old");
  expect(stdout).toContain("2 pages are drafts");
  expect(project.run(["build"]).stderr).toContain("only a placeholder");
  project.edit("content/db/01008.md", "TODO", "My own words.");
  project.write("registry/db/codes/01008.yaml", "# Mine\ncode: 01008\ntitle: Old\nrelated: [2202E]\nsince: 1.10\n");
  project.write("again.csv", csv([header, ...rows]));
  project.succeed(["import", "again.csv", "--catalog", "db"]);
  expect(project.read("content/db/01008.md")).toContain("My own words.");
  expect(project.read("content/db/2202E.md")).toBe(clean.read("content/db/2202E.md"));
  expect(project.read("registry/db/codes/01008.yaml")).toMatch(/# Mine.*01008.*Padded, with zeros.*2202E.*1\.10/s);
});

test("groups that differ only in spelling are one, and a column can be skipped", () => {
  const { project } = imported(
    "code,title,group,status\nA1,x,Café,active\nA2,y,CAFE\u0301.,old",
    "t.csv",
    "--map",
    "status=",
  );
  expect(project.read("registry/db/codes/A2.yaml")).toBe("code: A2\ntitle: y\ngroup: Café\n");
});

test("JSON keeps its numbers and lists, and an underline is no fence", () => {
  const text =
    '[{"code":1.10,"title":"t","why":"w","suggestion":["Wait","Ask"],"example":{"n":1.50,"s":"2"}},{"code":"A","title":"t","example":"# a<b>\\n  ~~~"}]';
  const { project } = imported(text, "t.json");
  expect(project.read("content/db/1.10.md")).toContain(
    '- Wait\n- Ask\n\n## Example\n\n```text\n{\n  "n": 1.50,\n  "s": "2"\n}\n```',
  );
  expect(project.read("content/db/A.md")).toContain("```text\n# a<b>\n  ~~~\n```");
});

test("import keeps every value", async () => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  const bits = fc.constantFrom(
    "a",
    "é",
    "0",
    " ",
    ",",
    ";",
    '"',
    "'",
    ": ",
    "#",
    "<b>",
    "<!--",
    "`",
    "```",
    "\n",
    "\n## Example\n",
    "\n---\n",
    "=",
  );
  const cell = fc.array(bits).map((parts) => `x${parts.join("")}y`);
  const code = fc.stringMatching(/^[0-9A-Z][0-9A-Z_.-]{0,5}[0-9]$/).filter((code) => codeName.safeParse(code).success);
  const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
  await fc.assert(
    fc.property(
      code,
      cell,
      cell,
      cell.filter((text) => !text.includes("\n```") && !text.includes("\n ")),
      fc.constantFrom(",", ";", "\t"),
      (code, title, why, example, delimiter) => {
        const project = folder();
        project.write("t.csv", csv([header.slice(0, 5), [code, title, why, "Mend it.", example]], { delimiter }));
        run(project.path("t.csv"), { root: project.root, catalog: "db" });
        const entry = loadProject(project.root).catalogs[0].entries.get(code);
        expect(entry.title).toBe(title.replace(/\s+/g, " "));
        expect(entry.page.sections.map((section) => section.title)).toEqual([
          "",
          "Why it happens",
          "Suggestion",
          "Example",
        ]);
        expect(letters(entry.page.text)).toContain(letters(why));
        expect(sectionOf(entry.page, "Example").blocks[0].code).toBe(example);
      },
    ),
  );
});

test("an inferred pattern fits every code", async () => {
  const code = fc
    .stringMatching(/^-?[a-cA-C0-2_][a-cA-C0-2_.-]{0,7}$/)
    .filter((code) => codeName.safeParse(code).success);
  await fc.assert(
    fc.property(fc.array(code, { minLength: 1, maxLength: 6 }), (codes) => {
      expect(codes.filter((code) => !fits(inferPattern(codes), code))).toEqual([]);
    }),
    { numRuns: 3000 },
  );
});

test.each([
  [["SNYK-CLI-0000", "SNYK-CLI-0001"], "SNYK-CLI-0417"],
  [["01008", "2202E", "P0001"], "42P01"],
  [["2FA_CONFIRM_WAIT_X", "PHONE_INVALID", "TIMEOUT"], "FLOOD_WAIT"],
  [["auth.tokenExpired", "billing.cardDeclined"], "cart.isEmpty"],
])("the pattern for %j takes %s, and no ordinary word", (codes, sibling) => {
  const words = [sibling, "error", "ERROR", "Error", "hello", "2026", "INFO"];
  expect(words.filter((word) => fits(inferPattern(codes), word))).toEqual([sibling]);
});
