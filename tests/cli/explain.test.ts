import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, env, folder } from "../support/project.ts";

const anywhere = folder();

test("one code gives its page, from the bundled catalogs where there is no registry", () => {
  const { status, stdout, stderr } = anywhere.run(["explain", "rc", "5012"]);
  expect(stdout).toMatch(
    /^RC5012: Authentication failed.*Why it happens.*Suggestion.*Example.*\/routecraft\/RC5012\/\n$/s,
  );
  expect([status, stderr]).toEqual([0, "There is no registry/ here, so errdex is using its bundled catalogs.\n"]);
});

test("many codes give a summary, from a pipe or a file", () => {
  const input = "a RC5012\nb egress_denied\nc RC5012\n";
  anywhere.write("app.log", input);
  const text = anywhere.succeed(["explain"], { input });
  expect(text).toContain("On 2 lines, first on line 1: a RC5012");
  expect(text).not.toContain("Why it happens");
  expect(anywhere.succeed(["explain", "--file", "app.log"])).toBe(text);
});

test("--json follows the contract", () => {
  expect(JSON.parse(anywhere.succeed(["explain", "--json", "RC5012 then RC5999"]))).toMatchObject({
    matches: [
      {
        catalog: "routecraft",
        code: "RC5012",
        url: expect.stringMatching(/\/routecraft\/RC5012\/$/),
        certainty: "exact",
        count: 1,
        firstLine: 1,
      },
    ],
    unknown: ["RC5999"],
  });
});

test.each([
  [["all is well"], 1],
  [["RC5999"], 1],
  [["--file", "missing.log"], 2],
  [["--file", "."], 2],
  [["RC5012", "--file", "x"], 2],
  [["--jsno"], 2],
  [["RC5012", "--root", "nowhere"], 2],
])("explain %j exits with %i and no stack trace", (args, code) => {
  const { status, stderr } = anywhere.run(["explain", ...args]);
  expect(status).toBe(code);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("colour is for those who want it, and a log's control characters never get through", () => {
  const input = '\x1b]0;title\x07\x9b2J\u202e {"error":"forbidden","message":"m","\\u001b[2J":1}\n';
  const output = (variables, ...args) =>
    anywhere.succeed(["explain", ...args], { input, env: { ...env, ...variables } });
  const controls = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;
  const coloured = output({ FORCE_COLOR: "1" });
  expect(coloured).toContain("\x1b[1m");
  expect(coloured.replace(/\p{Cc}\[\d+m/gu, "")).not.toMatch(controls);
  expect(output({ FORCE_COLOR: "1", NO_COLOR: "1" })).not.toMatch(controls);
  expect(output({}, "--json")).not.toMatch(controls);
});

test("an edit to the registry is seen at once, cache or no cache", () => {
  const project = folder("format-1");
  expect(project.succeed(["explain", "SH1001"])).toContain("Cart is empty");
  project.edit("registry/shop/codes/SH1001.yaml", "empty", "EMPTY");
  expect(project.succeed(["explain", "SH1001"])).toContain("Cart is EMPTY");
});

test("an edit is seen in a project that lies under a folder named published", () => {
  const parent = folder();
  cpSync(folder("format-1").root, parent.path("published/errors"), { recursive: true });
  const explain = () => parent.succeed(["explain", "SH1001", "--root", "published/errors"]);
  expect(explain()).toContain("Cart is empty");
  parent.edit("published/errors/registry/shop/codes/SH1001.yaml", "empty", "EMPTY");
  expect(explain()).toContain("Cart is EMPTY");
});

test("a large file, read on two threads, gives the same answer as a pipe", () => {
  const input = `${"é all is well\n".repeat(1_000_000)}RC5012\n`.repeat(3).concat("egress_denied");
  anywhere.write("large.log", input);
  const fromFile = anywhere.succeed(["explain", "--json", "--file", "large.log"]);
  expect(JSON.parse(fromFile).matches).toMatchObject([
    { count: 3, firstLine: 1_000_001 },
    { count: 1, firstLine: 3_000_004 },
  ]);
  expect(anywhere.succeed(["explain", "--json"], { input })).toBe(fromFile);
});

test("a line of 150 MB is read within a heap of 64 MB", () => {
  for (let i = 0; i < 150; i++)
    appendFileSync(anywhere.path("big.log"), `${"x ".repeat(500_000)}{"error":"unknown_thing_${i}"} RC5012 `);
  const args = ["--max-old-space-size=64", cli, "explain", "--json", "--file", anywhere.path("big.log")];
  const { stdout } = spawnSync(process.execPath, args, { env, cwd: anywhere.root, encoding: "utf8" });
  expect(JSON.parse(stdout).matches).toMatchObject([{ code: "RC5012", count: 1 }]);
});
