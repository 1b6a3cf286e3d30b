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

test("new skips the numbers that are taken elsewhere, and the check refuses a code that has one", () => {
  const project = folder("format-1");
  const catalog = "registry/shop/catalog.yaml";
  project.edit(catalog, "lookup:", "taken: [SH1008, { from: SH1006, to: SH1007 }, SH1500]\nlookup:");
  expect(project.run(["new", "SH1500"]).stderr).toContain("SH1500 is taken elsewhere.");
  expect(project.succeed(["new", "--range", "SH1xxx"])).toContain("SH1009.yaml");
  project.edit(catalog, "SH1500]", "SH1002]");
  expect(project.run(["check"]).stdout).toContain("SH1002.yaml:1  taken  SH1002 is listed as taken elsewhere.");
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
