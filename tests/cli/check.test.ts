import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, page } from "../support/project.ts";

test("all problems come at once, as text, JSON or GitHub annotations", () => {
  const project = folder("format-1");
  project.remove("content/shop/SH1001.md");
  project.edit("registry/api/codes/ERR_POOL_CLOSED.yaml", "503", "high");
  const [text, json, github] = ["text", "json", "github"].map((format) => project.run(["check", "--format", format]));
  expect([text.status, json.status, github.status]).toEqual([1, 1, 1]);
  expect(text.stdout).toMatch(/2 problems\.\n$/);
  expect(JSON.parse(json.stdout).diagnostics[1]).toEqual({
    file: "registry/shop/codes/SH1001.yaml",
    line: 1,
    rule: "undocumented",
    message: "SH1001 has no page.",
    fix: "Write content/shop/SH1001.md with the sections Why it happens, Suggestion and Example.",
  });
  expect(github.stdout.split("\n")[1]).toContain(
    "::error file=registry/shop/codes/SH1001.yaml,line=1,title=undocumented::SH1001 has no page.%0AWrite",
  );
});

test.each(["explain", "check", "build", "dev", "init", "new", "import", "sync", "scan", "types"])(
  "%s --help has an example",
  (command) => {
    expect(folder().succeed([command, "--help"])).toMatch(new RegExp(`Example:\\n.*errdex ${command}`));
  },
);

const url = "content/node/ERR_INVALID_URL.md";

test("Node's own errors are raised by their failing examples, and not by the repaired ones", () => {
  const project = folder("node-errors");
  const before = project.contents();
  expect(project.run(["check", "--run-examples"])).toMatchObject({ status: 0, stderr: "Ran 6 examples.\n" });
  expect(project.contents()).toEqual(before);
});

test.each([
  [
    "raises another error",
    'new URL("/docs");',
    "null.x; // ERR_INVALID_URL",
    "does not raise ERR_INVALID_URL. It printed: TypeError",
  ],
  [
    "raises a longer code",
    'new URL("/docs");',
    '(await import("node:url")).fileURLToPath("https://example.com");',
    "does not raise ERR_INVALID_URL.",
  ],
  ["succeeds", 'new URL("/docs");', "1;", "The failing example succeeds"],
  ["is not repaired", ', "https://example.com"', "", "The repaired example fails."],
  ["never ends", 'new URL("/docs");', "setInterval(() => {}, 50);", "did not finish within 4 s."],
])("an example that %s fails the run", (_, from, to, message) => {
  const project = folder("node-errors");
  project.edit(url, from, to);
  project.edit("registry/node/catalog.yaml", "timeout: 20", "timeout: 4");
  expect(project.run(["check", "--run-examples"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(message),
  });
});

test("a plain check or build runs nothing", () => {
  const project = folder("node-errors");
  project.edit(
    url,
    'new URL("/docs");',
    `(await import("node:fs")).writeFileSync(${JSON.stringify(project.path("ran"))}, "");`,
  );
  project.succeed(["check"]);
  project.succeed(["build"]);
  expect(existsSync(project.path("ran"))).toBe(false);
});

test.each([
  ["ts", "("],
  ["ts", "!"],
  ["tsx", "<a>"],
  ["json", "["],
])("a %s example that nests 20,000 times in %s is a problem, not a crash", (lang, opening) => {
  const project = folder("format-1");
  project.write(
    "content/api/ERR_POOL_CLOSED.md",
    page("a b", "c d", `\`\`\`${lang}\nx = ${opening.repeat(20_000)}\n\`\`\``),
  );
  expect(project.run(["check"])).toMatchObject({
    status: 1,
    stderr: "",
    stdout: expect.stringContaining("example-syntax"),
  });
});

test("many problems print as the first few and a count of each rule, and the last line says how complete it is", () => {
  const project = folder("format-1");
  expect(project.succeed(["check"])).toBe("3 codes, with no gaps. 0 problems.\n");
  for (let n = 1100; n < 1130; n++) project.write(`registry/shop/codes/SH${n}.yaml`, `code: SH${n}\ntitle: T`);
  project.write("content/shop/SH1999.md", page());
  const listed = (...args) => project.run(["check", ...args]).stdout.match(/has no page/g).length;
  expect([listed(), listed("--all"), listed("--format", "json")]).toEqual([10, 30, 30]);
  expect(project.run(["check"]).stdout).toMatch(
    /check --all.*\n +1 {2}orphan-page\n +30 {2}undocumented\n\n33 codes: 3 explained, 3 with a suggestion, 3 with an example\. 31 problems\.\n$/,
  );
});
