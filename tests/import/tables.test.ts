import { stringify } from "csv-stringify/sync";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { stringify as toYaml } from "yaml";
import { sectionOf } from "../../src/catalog/page.ts";
import { codeName } from "../../src/catalog/schemas/fields.ts";
import { importCodes } from "../../src/import/import-codes.ts";
import { inferPattern } from "../../src/import/merge/infer-pattern.ts";
import { loadProject } from "../../src/store/load.ts";
import { fits } from "../../src/text/linear-regexp.ts";
import { entriesOf } from "../support/entries.ts";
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
  ["a row of totals", csv([header, ...rows, ["Total", "2"]])],
  ["JSON", JSON.stringify(objects), "codes.json"],
  ["JSON under a key", JSON.stringify({ version: 1, errors: objects, tags: ["a", "b"] }), "codes.json"],
  ["YAML", toYaml(objects), "codes.yaml"],
  [
    "YAML keyed by code",
    toYaml({ errors: Object.fromEntries(objects.map(({ code, ...rest }) => [code, rest])) }),
    "codes.yml",
  ],
  ["UTF-16 with a BOM", Buffer.from(`\uFEFF${csv([header, ...rows], { delimiter: "\t" })}`, "utf16le"), "codes.txt"],
  [
    "the usual names",
    csv([["Error code", "Name", "Meaning", "How to fix", "Example", "Category", "HTTP", "Transient"], ...rows]),
  ],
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
  ["code,title\nA1,x\na`b,y", 'Row 3 has the code "a`b", which must be printable text'],
  ["code,title\n,x", "Row 2 has no code."],
  ["code,title\nA1,x,y", "row 2 has more cells than the header"],
  ['code,title\nA1,"x', "is not valid CSV"],
  ['code,title\nA1,"x\nA2,y\nA3,"z w"', "is not valid CSV from row 2 on"],
  ['{"A1":{"title":"a"},"A1":{"title":"b"}}', "Row 2 has the code A1, which row 1 has too."],
  ["city,people\nOslo,7", 'has no column for code. Its columns: "city", "people".'],
  [
    '{"name":"app","version":"1.0.0","scripts":{"test":"x","build":"y"},"files":["lib","bin"]}',
    "holds nothing that looks like error codes",
  ],
  ['{"openapi":"3.1.0","info":{"title":"A"},"paths":{"/a":{}},"tags":[{"name":"a"}]}', "It has no enum"],
  ['{"a": [1,, 2]}', "table:1 is not valid JSON"],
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
  expect(project.read("registry/db/codes/A2.yaml")).toBe(
    "code: A2\ntitle: y\ngroup: Café\ngaps: [suggestion, example]\n",
  );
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
    fc.asyncProperty(
      code,
      cell,
      cell,
      cell.filter((text) => !text.includes("\n```") && !text.includes("\n ")),
      fc.constantFrom(",", ";", "\t"),
      async (code, title, why, example, delimiter) => {
        const project = folder();
        project.write("t.csv", csv([header.slice(0, 5), [code, title, why, "Mend it.", example]], { delimiter }));
        await importCodes(project.root, project.root, "t.csv", { catalog: "db" });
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
    .stringMatching(/^-?[a-cA-C0-2_][a-cA-C0-2_./:é( -]{0,7}$/)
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

test("a table that has only what most have: names, several statuses, a description and some blank rows", () => {
  const text =
    "name,codes,description\nWAIT_X,420,Wait a while.\nPRIVATE,400 406,It is private.\nTIMEOUT,500,Slow.\nTimeout,-503,Slower.\nMUTE,400,### Mute";
  const { project, stdout } = imported(text);
  expect(stdout).toMatch(
    /Read 5 codes.*"description" → Why it happens.*"codes" → the HTTP status.*1 page is a draft.*MUTE/s,
  );
  expect(entriesOf(project)).toMatchObject({
    WAIT_X: { title: "Wait", aliases: ["WAIT_*"], httpStatuses: [420], gaps: ["suggestion", "example"] },
    PRIVATE: { httpStatus: 400, httpStatuses: [400, 406] },
    Timeout: { slug: "Timeout-2", httpStatuses: [], facts: { other_status: "-503" } },
  });
  expect(project.run(["check"]).stdout).toMatch(/^content\/db\/MUTE.md.* 1 problem\.\n$/s);

  project.write("codes.csv", `${text}\nOWN,400,`);
  project.succeed(["import", "codes.csv", "--catalog", "db"]);
  project.edit("registry/db/codes/OWN.yaml", "\n", " # mine\n");
  expect(project.succeed(["import", "codes.csv", "--catalog", "db", "--skip-undocumented"])).toContain(
    "that nothing explains: MUTE.",
  );
  expect(Object.keys(entriesOf(project))).toEqual(expect.not.arrayContaining(["MUTE"]));
  expect(entriesOf(project).OWN).toBeDefined();
});

test("an inferred pattern is widened for a new code, and the same pattern written by a person catches a typo", () => {
  const { project } = imported("code,why\nE100,It broke.");
  const importing = (code) => {
    project.write("more.csv", `code,why\n${code},It broke.`);
    return project.run(["import", "more.csv", "--catalog", "db"]);
  };
  expect([importing("W1").status, importing("X22").status]).toEqual([0, 0]);
  project.succeed(["check"]);
  project.edit("registry/db/catalog.yaml", " # inferred: import widens it", "");
  expect(importing("E10").stderr).toContain("E10, which does not fit the pattern");
});

test("--map falls back on the next column, and messages, aliases, versions and a doubtful retry are kept", () => {
  const text =
    'code,a,b,message,alias,since,retry,severity\n1062,,From b.,"Duplicate entry \'%s\' for key {key}",ER_DUP,5.10,Sometimes,high\n1063,From a.,No.,Oops,,,"Yes, after a second",';
  const { project } = imported(text, "t.csv", "--map", "why=a|b");
  expect(entriesOf(project)).toMatchObject({
    1062: {
      why: "From b.",
      messages: ["Duplicate entry '*' for key"],
      aliases: ["ER_DUP"],
      since: "5.10",
      retryNote: "Sometimes",
      facts: { severity: "high" },
    },
    1063: { why: "From a.", messages: [], retryable: true, retryNote: "Yes, after a second" },
  });
  expect(entriesOf(project)[1062].retryable).toBeUndefined();
  project.succeed(["check"]);
});

test("the enum of an API description is read, by name where there are several", () => {
  const api = {
    openapi: "3.1.0",
    info: { title: "Shop" },
    components: {
      schemas: {
        Colour: { enum: ["red", "green"] },
        Problem: {
          properties: {
            code: { enum: ["no_stock", "declined"], "x-enum-descriptions": ["None is left.", "The bank said no."] },
          },
        },
        FailureReason: { oneOf: [{ const: "late", description: "It came late." }] },
      },
    },
  };
  expect(imported(toYaml(api), "api.yaml").stderr).toMatch(/several sets.*--name code .*--name FailureReason/s);
  expect(entriesOf(imported(toYaml(api), "api.yaml", "--name", "Problem").project)).toMatchObject({
    declined: { why: "The bank said no." },
    no_stock: {},
  });
  expect(Object.keys(entriesOf(imported(JSON.stringify(api), "api.json", "--name", "FailureReason").project))).toEqual([
    "late",
  ]);
});

test("lists side by side are groups, and a list of something else is named and left", () => {
  const list = (code) => [{ code, description: "It broke." }];
  const { project, stdout } = imported(
    JSON.stringify({ errors: { auth: list("A1"), cart: list("C1") }, countries: list("NO") }),
    "t.json",
  );
  expect(Object.values(entriesOf(project)).map(({ code, group }) => [code, group])).toEqual([
    ["A1", "auth"],
    ["C1", "cart"],
  ]);
  expect(stdout).toContain("Not read: countries.");
});

test("an unsupported format is called that", () => {
  expect(imported("PK\x03\x04", "codes.xlsx")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(".xlsx is an unsupported format. Save it as CSV"),
  });
});
