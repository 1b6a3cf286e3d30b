import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { diff } from "../../src/diff/comparison.ts";
import { diffReports } from "../../src/diff/reports.ts";
import { loadProject } from "../../src/store/load.ts";
import { elements, parseMarkdown, textOf } from "../../src/text/parse-markdown.ts";
import { committed } from "../support/history.ts";
import { page } from "../support/project.ts";

const pool = "registry/api/codes/ERR_POOL_CLOSED.yaml";
const busy = "registry/shop/codes/SH1002.yaml";
const [api, shop] = ["registry/api/catalog.yaml", "registry/shop/catalog.yaml"];
const edit = (file, from, to) => (project) => project.edit(file, from, to);
const append = (file, text) => (project) => project.append(file, text);
const add =
  (code, more = "") =>
  (project) => {
    project.write(`registry/shop/codes/${code}.yaml`, `code: ${code}\ntitle: Stock service is overloaded\n${more}`);
    project.write(`content/shop/${code}.md`, page("The stock service has more requests than it can answer."));
  };
const unrelated = 'SH1001 related ["SH1002"] null';
const dropBusy = (project) => {
  project.drop("shop", "SH1002");
  project.remove("registry/shop/published/SH1002");
  project.edit("registry/shop/codes/SH1001.yaml", "related: [SH1002]\n", "");
  project.write("content/shop/SH1001.md", project.read("content/shop/SH1001.md").replaceAll("/shop/SH1002/", "/shop/"));
};
const facts = (project) => project.changes().filter((line) => !line.includes(" page "));

test.each([
  ["a comment", append(pool, "# Checked.\n"), []],
  ["a status", edit(pool, "503", "429"), ["ERR_POOL_CLOSED httpStatus 503 429 !"]],
  ["a second status", edit(pool, "503", "[503, 429]"), ["ERR_POOL_CLOSED httpStatus 503 [503,429] !"]],
  ["a first status", append(busy, "httpStatus: 503\n"), ["SH1002 httpStatus null 503"]],
  ["a retry flag", edit(busy, "true", "false"), ["SH1002 retryable true false !"]],
  ["a retry header", edit(pool, "retryAfter: true\n", ""), ["ERR_POOL_CLOSED retryAfter true false !"]],
  ["a field retyped", edit(pool, "string", "integer"), ['ERR_POOL_CLOSED details.pool.type "string" "integer" !']],
  ["a field made optional", edit(pool, "[pool]", "[]"), ["ERR_POOL_CLOSED details.pool.required true false !"]],
  ["a field taken away", edit(pool, /details:.*/s, ""), ['ERR_POOL_CLOSED details.pool "string" null !']],
  [
    "a value taken away",
    edit(pool, "read, write", "read"),
    ['ERR_POOL_CLOSED details.pool.enum ["read","write"] ["read"] !'],
  ],
  ["a new field", append(pool, "    size: { type: integer }\n"), ['ERR_POOL_CLOSED details.size null "integer"']],
  ["a gap", append(busy, "gaps: [example]\n"), ['SH1002 gaps null ["example"] !']],
  ["an alias", append(busy, "aliases: [BUSY]\n"), ['SH1002 aliases null ["BUSY"]']],
  ["a fact of the catalog's", append(busy, "facts: { level: high }\n"), ['SH1002 facts.level null "high"']],
  ["a deprecation", append(busy, "deprecated: { use: SH1001 }\n"), ['SH1002 deprecated null "SH1001"']],
  ["a title", edit(busy, "is busy", "is slow"), ['SH1002 title "Stock service is busy" "Stock service is slow"']],
  ["a page", append("content/shop/SH1002.md", "\nMore.\n"), ["SH1002 page null null"]],
  ["a new code", add("SH1003"), ['SH1003 added null "Stock service is overloaded"']],
  [
    "a new code with a gap",
    add("SH1003", "gaps: [example]"),
    ['SH1003 added null "Stock service is overloaded"', 'SH1003 gaps null ["example"] !'],
  ],
  ["a reused code", add("SH1005", "reused: true"), ['SH1005 reused "Basket is empty" "Stock service is overloaded" !']],
  [
    "a range's owner",
    edit(shop, "owner: billing", "owner: sales"),
    ['null ranges.SH2000 "to SH2999, owned by billing" "to SH2999, owned by sales"'],
  ],
  ["a forwarded path", edit(shop, "/docs/errors", "/errors"), ['null aliases ["/docs/errors"] ["/errors"] !']],
  [
    "the code's field",
    edit(api, "codeField: error", "codeField: code"),
    ['null envelope.shapes.response.codeField "error" "code" !'],
  ],
  [
    "a detail made advisory",
    append(api, "  advisoryDetails: [pool]\n"),
    ['null envelope.advisoryDetails null ["pool"] !'],
  ],
  [
    "a row that is dropped",
    (project) => project.remove("registry/shop/migrations"),
    ['SH1005 removed "Basket is empty" null !'],
  ],
  [
    "a whole catalog",
    (project) => ["registry/api", "content/api"].map(project.remove),
    ['ERR_POOL_CLOSED removed "No connection to be had" null !', 'ERR_NO_READER removed "No reader" null !'],
  ],
])("%s", (_, change, expected) => {
  const project = committed();
  change(project);
  expect(project.changes()).toEqual(expected);
});

test("an accepted change passes, and excuses no other", () => {
  const project = committed();
  project.edit(pool, "503", "429");
  project.edit(busy, "true", "false");
  expect(project.run(["diff", "--accept", " "]).status).toBe(2);
  expect(project.succeed(["diff", "--accept", "Agreed with the SDK team"])).toContain(
    "ERR_POOL_CLOSED  httpStatus: 503 → 429 (Agreed with the SDK team)",
  );
  project.edit(pool, "429", "500");
  expect(project.changes()).toEqual(["ERR_POOL_CLOSED httpStatus 503 500 !", "SH1002 retryable true false"]);
  dropBusy(project);
  project.succeed(["diff", "--accept", "Again"]);
  expect(parse(project.read("registry/accepted.yaml")).accepted.map(({ change, to }) => [change, to])).toEqual([
    ["httpStatus", 429],
    ["retryable", false],
    ["httpStatus", 500],
    ["removed", undefined],
  ]);
  expect(loadProject(project.root).diagnostics).toEqual([]);
  project.edit("registry/accepted.yaml", "why", "because");
  expect(project.run(["diff"]).stderr).toMatch(/registry\/accepted.yaml:\d+ .*Unknown key "because"/);
});

test("a catalog's setting is reported on its line, and can be accepted", () => {
  const project = committed();
  project.edit(api, "Retry-After", "X-Wait");
  expect(project.run(["diff", "--format", "github"]).stdout).toContain(
    `::error file=${api},line=8,title=Breaking::catalog.yaml: envelope.retryHeader: Retry-After → X-Wait`,
  );
  project.succeed(["diff", "--accept", "No client reads it"]);
  expect(project.changes()).toEqual(['null envelope.retryHeader "Retry-After" "X-Wait"']);
});

test("a draft names a likely successor, and the check refuses it until it is confirmed", () => {
  const project = committed();
  dropBusy(project);
  add("SH1003")(project);
  const added = 'SH1003 added null "Stock service is overloaded"';
  expect(facts(project)).toEqual([unrelated, added, 'SH1002 removed "Stock service is busy" null !']);
  const draft = "registry/shop/migrations/3.0.yaml";
  for (const name of ["2.0", "../x"]) expect(project.run(["diff", "--draft", name]).status).toBe(2);
  project.succeed(["diff", "--draft", "3.0"]);
  expect(parse(project.read(draft)).rows).toMatchObject([
    { code: "SH1002", group: "cart", outcomes: [{ kind: "new", target: "SH1003", suggested: true }] },
  ]);
  expect(project.run(["check"]).stdout).toMatch(/3.0.yaml:\d+ +unconfirmed +What became of SH1002.* 1 problem/s);
  project.edit(draft, /^ +suggested: true\n/m, "");
  project.succeed(["check"]);
  expect(facts(project)).toEqual([unrelated, added, 'SH1002 retired "Stock service is busy" ["SH1003"]']);
});

test("the report reads as a comment, and as annotations on the lines that changed", () => {
  const project = committed();
  project.edit(busy, "true", "false");
  add("SH1003")(project);
  expect(project.run(["diff", "--format", "markdown"]).stdout).toBe(
    "## Error codes\n\n2 changes since `HEAD`: 1 breaking.\n\n### Breaking\n\n- `SH1002` — `retryable`: `true` → `false`\n\n### Added\n\n- `SH1003` — Stock service is overloaded\n",
  );
  const { stdout } = project.run(["diff", "--format", "github", "--root", ".."], { cwd: project.path("content") });
  expect(stdout).toMatch(
    /^::error file=\S*registry\/shop\/codes\/SH1002.yaml,line=4,title=Breaking::SH1002: retryable: true → false/,
  );
  expect(stdout).toMatch(/^::notice file=\S*SH1003.yaml,line=1,title=Added::SH1003: Stock service is overloaded$/m);
});

test("whatever a title holds, it stays text in a comment and on one line in a log", async () => {
  const project = committed();
  const pieces = fc.constantFrom(
    ..."<img> [a](/b) @team #12 ` `a` * _ | \\ ::error:: %0A \u202e www.a.example https://a.example a@b.example".split(
      " ",
    ),
    " ",
  );
  project.write(busy, stringify({ ...parse(project.read(busy)), title: "Other" }));
  const comparison = await diff(loadProject(project.root));
  await fc.assert(
    fc.property(fc.array(pieces, { minLength: 1 }), fc.array(pieces), (from, to) => {
      const changed = {
        ...comparison,
        changes: [{ ...comparison.changes[0], from: from.join(""), to: `\n${to.join("")}` }],
      };
      const tree = parseMarkdown(diffReports.markdown(changed));
      const tags = [...elements(tree)];
      expect(tags.map(({ tagName }) => tagName).filter((tag) => tag !== "code")).toEqual(["h2", "p", "h3", "ul", "li"]);
      const prose = tags.find(({ tagName }) => tagName === "li").children.filter(({ type }) => type === "text");
      expect(prose.map((node) => textOf(node)).join(" ")).not.toMatch(/[@#]\w|\u202e/);
      expect(diffReports.github(changed).split("\n")).toHaveLength(2);
    }),
    { numRuns: 1000 },
  );
});
