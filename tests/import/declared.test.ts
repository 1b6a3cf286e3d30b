import { expect, test } from "vitest";
import { serve, useBrowser } from "../support/browser.ts";
import { entriesOf } from "../support/entries.ts";
import { folder, page } from "../support/project.ts";

const open = useBrowser();
const docs =
  "# Errors\n\n## E100: No file\n\nIt is not there.\n\n**Fix:** Make it.\n\n## E101: Locked\n\nAnother has it.\n";
const source = `pub enum Kind { User, System }
pub enum Code {
    /// The file is missing.
    NoFile = 100,
    Locked = 101,
}
impl Code {
    fn status(&self) -> u16 { match self { Code::NoFile => 404, _ => 409 } }
}
`;

function adopted(...order) {
  const project = folder();
  project.write("docs/errors.md", docs);
  project.write("src/error.rs", source);
  for (const args of order.length ? order : [["docs/errors.md"], ["src/error.rs"]])
    project.succeed(["import", ...args, "--catalog", "app"]);
  return project;
}

const problems = (project, options) =>
  JSON.parse(project.run(["check", "--format", "json"], options).stdout).diagnostics.map(
    ({ file, line, rule }) => `${file}:${line} ${rule}`,
  );

test("docs and an enum become a site in three commands, and a page leaves out what it lacks", async () => {
  const project = adopted();
  expect(project.read("registry/app/catalog.yaml")).toContain("declared:\n  - { file: src/error.rs, name: Code }");
  expect(project.succeed(["check"])).toBe(
    "2 codes: 2 explained, 1 with a suggestion, 0 with an example. 0 problems.\n",
  );
  project.succeed(["build"]);
  const tab = await open(`${(await serve(project.path("dist"))).url}app/E101/`);
  expect([
    await tab.locator("main h2").allTextContents(),
    await tab.locator(".errdex-badge").allTextContents(),
  ]).toEqual([["Why it happens"], ["HTTP 409"]]);

  project.edit("src/error.rs", "}\nimpl", "    Full = 102,\n}\nimpl");
  expect(project.run(["build"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("src/error.rs:6  undocumented  E102 is declared"),
  });
});

test("the other order gives the docs their place, and keeps the comment", () => {
  const project = adopted(["src/error.rs", "--name", "Code", "--prefix", "E"], ["docs/errors.md"]);
  expect(entriesOf(project).E100).toMatchObject({
    title: "No file",
    why: "It is not there.\n\nThe file is missing.",
    suggestion: "Make it.",
    gaps: ["example"],
  });
  expect(problems(project)).toEqual([]);
});

test.each([
  ["a code that went", "    Locked = 101,\n", "", ["registry/app/codes/E101.yaml:1 undeclared"]],
  ["a value twice", "}\nimpl", "    Busy = 101,\n}\nimpl", ["src/error.rs:6 declared-twice"]],
  ["another status", "404", "410", ["src/error.rs:4 declared-differs"]],
  [
    "a retry flag",
    "impl Code {",
    "impl Code {\n fn retryable(&self) -> bool { matches!(self, Code::Locked) }",
    ["src/error.rs:4 declared-differs", "src/error.rs:5 declared-differs"],
  ],
  ["a value that is worked out", "}\nimpl", "    Odd = 1 << 7,\n}\nimpl", ["src/error.rs:6 declared-unreadable"]],
  ["a renamed declaration", /Code/g, "Errno", ["registry/app/catalog.yaml:5 declared-unreadable"]],
  ["a reordering", "NoFile = 100,\n    Locked = 101", "Locked = 101,\n    NoFile = 100", []],
])("the check names %s", (_, from, to, expected) => {
  const project = adopted();
  project.edit("src/error.rs", from, to);
  expect(problems(project)).toEqual(expected);
});

test("sync brings facts over and starts complete pages; it overwrites no prose and deletes nothing", () => {
  const project = adopted();
  project.edit("src/error.rs", "404", "410");
  project.edit("src/error.rs", "    Locked = 101,", "    /// The disk is full.\n    DiskFull = 1020,");
  project.write("content/app/E100.md", page("My own words."));
  const kept = [project.read("content/app/E100.md"), project.read("content/app/E101.md")];
  expect(project.succeed(["sync"], { cwd: project.path("src") })).toMatch(
    /E100: httpStatus was 404, and is 410.*E101 is no longer declared.*migrations/s,
  );
  expect([project.read("content/app/E100.md"), project.read("content/app/E101.md")]).toEqual(kept);
  expect(entriesOf(project)).toMatchObject({
    E100: { gaps: [] },
    E1020: { title: "Disk full", why: "The disk is full.", suggestion: "TODO", gaps: [] },
  });
  expect(problems(project, { cwd: project.path("src") })).toEqual([
    "../content/app/E1020.md:5 empty-section",
    "../content/app/E1020.md:9 empty-section",
    "../registry/app/codes/E101.yaml:1 undeclared",
  ]);
  const synced = project.contents();
  project.succeed(["sync"]);
  project.succeed(["import", "src/error.rs", "--catalog", "app"]);
  expect(project.contents()).toEqual(synced);
});

test("a table can be declared, and a declared file that is gone is a problem", () => {
  const project = folder();
  project.write("codes.csv", 'code,why,retry\nA1,"Two\nlines.",yes\nA2,It broke.,no');
  project.succeed(["import", "codes.csv", "--catalog", "app", "--declare"]);
  project.edit("codes.csv", ",no", ",yes");
  expect(problems(project)).toEqual(["codes.csv:4 declared-differs"]);
  project.remove("codes.csv");
  expect([problems(project), project.run(["sync"]).status]).toEqual([
    ["registry/app/catalog.yaml:5 declared-unreadable"],
    2,
  ]);
});

test("codes are taken as they are, and a link made from one arrives", async () => {
  const project = folder();
  const codes = [
    "auth/user-not-found",
    "InvalidParameter:Value",
    "retry",
    "index",
    "TIMEOUT",
    "Timeout",
    "nul",
    "../up",
    "0x80070005",
  ];
  const rows = codes.map(
    (code) =>
      `${code},It broke.,yes,"400, 403",${code === "nul" ? "fatal" : "low"},${code === "nul" ? "Gone soon." : ""}`,
  );
  project.write("codes.csv", ["code,why,retry,status,severity,deprecated", ...rows].join("\n"));
  project.succeed(["import", "codes.csv", "--catalog", "app"]);
  project.succeed(["build"]);
  const { url } = await serve(project.path("dist"));
  const tab = await open(`${url}app/?severity=fatal&status=403`);
  await expect.poll(tab.shownRows).toEqual(["nul"]);
  for (const code of codes) {
    await tab.goto(`${url}app/${encodeURIComponent(code)}`, { waitUntil: "commit" });
    await expect
      .poll(
        () =>
          tab
            .locator("h1 code")
            .innerText({ timeout: 500 })
            .catch(() => ""),
        { message: code },
      )
      .toBe(code);
  }
  expect(await tab.locator("main").innerText()).toMatch(
    /HTTP 400\s+HTTP 403\s+Severity: low.*2147942405 or -2147024891/s,
  );
  expect(JSON.parse(project.read("dist/app/codes.json")).codes.find(({ code }) => code === "nul")).toMatchObject({
    url: "/app/nul-code/",
    httpStatus: 400,
    httpStatuses: [400, 403],
    deprecated: { note: "Gone soon." },
  });
  project.succeed(["types", "--out", "codes.ts"]);
  expect((await import(project.path("codes.ts"))).docsUrl("Timeout")).toBe("/app/Timeout-2/");

  project.remove("registry/app/codes/Timeout-2.yaml");
  project.remove("content/app/Timeout-2.md");
  project.write(
    "registry/app/migrations/2.yaml",
    'name: Two\ntitle: Two\nfrom: "1"\nto: "2"\nrows: [{ code: Timeout, title: Slow, meant: It was slow., outcomes: [{ kind: removed }] }]',
  );
  expect([problems(project), entriesOf(project).Timeout.slug]).toEqual([[], "Timeout-2"]);
});
