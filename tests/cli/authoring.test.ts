import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { folder, page, repository } from "../support/project.ts";

test("init writes a working catalog, and new adds a code that fails the check until it is written", () => {
  const project = folder();
  project.succeed(["init"]);
  project.succeed(["check"]);
  expect(project.run(["init"]).status).toBe(2);
  expect(project.succeed(["new", "--title", "Disk: full"])).toContain("registry/app/codes/APP1002.yaml");
  expect(project.run(["check"]).stdout).toContain("APP1002.md:1  draft  APP1002 is a draft");
  project.write("content/app/APP1002.md", page());
  project.succeed(["check"]);
});

test("new takes neither a retired number nor anything that exists", () => {
  const project = folder("format-1");
  project.write("content/shop/SH1500.md", "mine");
  const before = project.contents();
  for (const args of [["SH1001"], ["SH1005"], ["SH1500"], ["SH9000"], ["../x"], ["nope"], []]) {
    expect(project.run(["new", ...args]).status).toBeGreaterThan(0);
  }
  expect(project.contents()).toEqual(before);
  expect(project.succeed(["new", "--range", "sh1xxx"])).toContain("SH1006.yaml");
  project.succeed(["new", "--range", "SH2xxx"]);
  expect(project.read("registry/shop/codes/SH2001.yaml")).toContain("owner: billing");
});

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

test("types makes a misspelt code a compile error, gives right links, and says when it is stale", async () => {
  const project = folder("format-1");
  const types = (...args) => project.run(["types", "--out", "codes.ts", ...args]).status;
  expect([types("--check"), types(), types("--check")]).toEqual([1, 0, 0]);
  const { docsUrl, isRetryable } = await import(project.path("codes.ts"));
  expect([docsUrl("SH1001"), isRetryable("SH1001"), isRetryable("SH1002")]).toEqual([
    "https://errors.example/shop/SH1001/",
    false,
    true,
  ]);

  project.write("use.ts", 'import { docsUrl } from "./codes";\ndocsUrl("SH1001");\ndocsUrl("SH1010");');
  const tsc = [`${repository}/node_modules/typescript/bin/tsc`, "--noEmit", "--strict", "use.ts"];
  expect(spawnSync(process.execPath, tsc, { cwd: project.root, encoding: "utf8" }).stdout).toMatch(
    /^use\.ts\(3,9\): error TS2345[^\n]*\n$/,
  );

  project.edit("registry/shop/codes/SH1002.yaml", "retryable: true", "retryable: false");
  expect(types("--check")).toBe(1);
  expect(project.run(["types", "--out", "use.ts"]).stderr).toContain("will not overwrite");
});
