import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { scan } from "../../src/scan/scan.ts";
import { loadProject } from "../../src/store/load.ts";
import { importedFrom } from "../support/entries.ts";
import { folder } from "../support/project.ts";

test("scan fails on unregistered codes, reports retired ones, lists unused ones, and honours .gitignore", () => {
  const project = folder("format-1");
  project.write(".gitignore", "generated/\n");
  project.write("src/generated/a.js", 'throw "SH1777";');
  project.write("src/a.py", 'x = 1\nraise ShopError("SH1010")\nraise ShopError("SH1001")');
  project.write("src/b.go", 'if code == "SH1005" { return errors.New("ERR_POOL_CLOSD") }');
  project.succeed(["types", "--out", "src/codes.ts"]);
  const scan = (...args) => {
    const { status, stdout } = project.run(["scan", ...args, "--format", "json"]);
    return [
      status,
      ...JSON.parse(stdout).diagnostics.map(({ file, line, message, fix }) => `${file}:${line} ${message} ${fix}`),
    ];
  };
  const expected = [
    1,
    expect.stringContaining("src/a.py:2 SH1010 is not in the Shop catalog. Did you mean SH1001?"),
    "src/b.go:1 SH1005 is retired. In 2.0 it is SH1001.",
    expect.stringContaining("src/b.go:1 ERR_POOL_CLOSD is not in the API catalog."),
  ];
  expect([scan("src"), scan(".")]).toEqual([expected, expected]);

  project.remove("src/a.py");
  project.write("src/b.go", '"SH1005", "SH1001", codes.ERR_POOL_CLOSED');
  expect(scan("src", "--unused")).toEqual([0, expected[2], expect.stringContaining("Nothing scanned uses SH1002.")]);
  expect(scan("src", "--strict")[0]).toBe(1);
});

test.each([
  ["APP1001 APP1002", "raise errors.APP1073()", "APP1073"],
  ["1001 2001", 'throw new AppError("1077"); sleep(1078); res.code = 2000;', "1077"],
  ["01008 2202E", 'if (err.code === "23599") retry();', "23599"],
  ["E1 E2 E10", 'fail("E7")', "E7"],
  ["bad_one worse_one", 'throw new ApiError(404, "bad_two"); const code = some_value;', "bad_two"],
])("among the codes %s, scan finds the unknown in: %s", (codes, source, unknown) => {
  const project = folder();
  project.write(
    "t.csv",
    `code,title\n${codes
      .split(" ")
      .map((code) => `${code},T`)
      .join("\n")}`,
  );
  project.succeed(["import", "t.csv", "--catalog", "c"]);
  project.write("a.js", source);
  expect(project.run(["scan", "a.js"]).stdout).toMatch(
    new RegExp(`^a.js:1  unregistered  ${unknown} .*1 problem.\n$`, "s"),
  );
});

test("scan is the migration tool for a pack that uses old names", () => {
  const pack = folder();
  pack.write(
    "index.mjs",
    'const error = some_value;\nif (e.code === "secret_quota_exhausted") throw new PackError("made_up_code");',
  );
  const { stdout } = pack.run(["scan", ".", "--catalog", "openwop"]);
  expect(stdout).toContain(
    'index.mjs:2  retired  secret_quota_exhausted is retired.\n  In v2 it is rate_limited with details.service: "secrets".',
  );
  expect(stdout).toMatch(/made_up_code is not in.*1 problem, 1 warning\./s);
});

const enumFile =
  'export enum ErrorType {\n  CARD_EXPIRED = "card_expired",\n  Declined = "card_declined",\n  Unused = "never_raised",\n}';

async function scanned(text, options = {}) {
  const { project } = await importedFrom({ "errors.ts": enumFile });
  project.write("src/a.txt", text);
  const { diagnostics } = await scan(loadProject(project.root), ["."], { cwd: project.root, ...options });
  return diagnostics.map(({ message }) => message);
}

test.each([
  'errs.New("odd_one")',
  'apperr.Wrap(err, "odd_one")',
  'Err(ApiError::new("odd_one"))',
  'raise Declined(\n  "odd_one",',
  "return paymentError(402, 'odd_one')",
  '&Error{Code: "odd_one"}',
  '{ "error_code": "odd_one" }',
  'if (e.errorCode !== "odd_one")',
  Buffer.from('\uFEFFthrow "odd_one"', "utf16le"),
])("%s uses a code", async (text) => {
  expect(await scanned(text)).toEqual(["odd_one is not in the App catalog."]);
});

test.each([
  'setError("email_address", {})',
  'logger.error("request_failed", e)',
  'log.Error("request_failed")',
  '{ language_code: "en_us", countryCode: "en_gb" }',
  'onError("some_event")',
  'throw new E("odd_one") // errdex-ignore',
  '# errdex-ignore-next-line\nraise E("odd_one")',
])("%s does not", async (text) => {
  expect(await scanned(text)).toEqual([]);
});

test("paths and names can be ignored", async () => {
  const text = 'fail("odd_one")';
  const ways = [{ ignore: ["src"] }, { ignore: ["*.txt"] }, { ignore: ["src/**/a.*"] }, { allow: ["odd_*"] }];
  for (const options of ways) expect(await scanned(text, options)).toEqual([]);
});

test("a use of the declared constant counts, and the declaration itself does not", async () => {
  expect(await scanned("ErrorType.CARD_EXPIRED; ErrorType.Declined; Unused", { unused: true })).toEqual([
    "Nothing scanned uses never_raised.",
  ]);
});

test("links are followed, nothing read is no pass, and annotations keep the project's folder", () => {
  const [project, outside] = [folder("format-1"), folder()];
  outside.write("lib/a.js", 'throw "SH1777";');
  outside.write("src/logo.png", "\0");
  const run = (...args) => outside.run(["scan", "src", "--root", project.root, ...args]);
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("no text file to scan") });
  symlinkSync("../lib", outside.path("src/lib"));
  symlinkSync("..", outside.path("lib/loop"));
  symlinkSync("gone", outside.path("src/dead.js"));
  expect(run().stdout).toMatch(/^src\/dead.js:1 {2}unread.*src\/lib\/a.js:1 {2}unregistered.*1 problem, 1 warning/s);
  expect(run("--unused", "--format", "github").stdout).toMatch(
    /::warning file=\.\.\/project-\w+\/registry\/shop\/codes\/SH1001.yaml/,
  );
  expect(outside.run(["scan", "src"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("There is no registry/"),
  });
});
