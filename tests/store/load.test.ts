import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { jsonSchemas } from "../../src/catalog/schemas/json-schemas.ts";
import { check } from "../../src/check/check.ts";
import { loadProject } from "../../src/store/load.ts";
import { cli, env, folder, page, repository } from "../support/project.ts";

const summary = (root) =>
  loadProject(root).catalogs.flatMap(({ entries }) =>
    [...entries.values()].map(({ origin: _, page, retired, absorbs: __, ...facts }) => ({
      ...facts,
      row: retired?.row,
      sections: page.sections,
    })),
  );

test("a project in format 1 opens whole", () => {
  const entries = summary(folder("format-1").root);
  expect(entries.map(({ code }) => code)).toEqual(["ERR_POOL_CLOSED", "ERR_NO_READER", "SH1001", "SH1002", "SH1005"]);
  expect(entries[0]).toMatchObject({ since: "2.10", httpStatus: 503, addedBy: "API v2" });
  expect(entries[3]).toMatchObject({ owner: "checkout", related: ["SH1001"], retryNote: "Only for reads." });
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a BOM", (text) => `\uFEFF${text}`],
  ["no last line end", (text) => text.trimEnd()],
  [
    "headings in another case, with a colon",
    (text) => text.replace(/^## .*/gm, (heading) => `${heading.toUpperCase()}:`),
  ],
])("files saved with %s read the same", async (_, resave) => {
  const project = folder("format-1");
  const clean = summary(project.root);
  for (const file of Object.keys(project.contents())) project.write(file, resave(project.read(file)));
  expect(await check(loadProject(project.root))).toEqual([]);
  expect(summary(project.root)).toEqual(clean);
});

test.each(["01008", "2202E", "1e3", "0x1F", "1.10", "-32600"])(
  "the code %s stays as typed, even unquoted",
  async (code) => {
    const project = folder();
    project.write("registry/db/catalog.yaml", "name: DB\npattern: .+");
    project.write(`registry/db/codes/${code}.yaml`, `code: ${code}\ntitle: T`);
    project.write(`content/db/${code}.md`, page());
    expect(await check(loadProject(project.root))).toEqual([]);
    expect(summary(project.root)[0].code).toBe(code);
  },
);

test("any damage to any file gives diagnostics, never an exception", async () => {
  const project = folder("format-1");
  const files = Object.entries(project.contents()).filter(([, text]) => text);
  const junk = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(
      "\t",
      ": ",
      "*x",
      "&a [*a]",
      "!!binary ",
      "```",
      "\n---\n",
      "[",
      "{",
      '"',
      "\0",
      "<!--",
      "__proto__: 1\n",
      "null",
      "\n- ",
    ),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...files),
      fc.nat(),
      fc.nat(30),
      junk,
      async ([file, text], place, cut, inserted) => {
        const at = place % text.length;
        project.write(file, text.slice(0, at) + inserted + text.slice(at + cut));
        const diagnostics = await check(loadProject(project.root));
        project.write(file, text);
        for (const { file, line, message, fix } of diagnostics)
          expect(file && message && fix && line).toBeGreaterThan(0);
      },
    ),
    { numRuns: Math.max(500, fc.readConfigureGlobal().numRuns) },
  );
});

const laughs = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`).join("\n");
const code = "registry/shop/codes/SH1002.yaml";

test.each([
  ["a huge file", code, "#".repeat(30e6), "the limit is 1 MB"],
  ["an alias bomb", code, `a0: &a0 [x]\n${laughs}`, "at most 100 aliases"],
  ["an alias of itself", code, "related: &a [*a]", "nests more than 32 levels"],
  ["deep brackets", code, `a: ${"[".repeat(400_000)}`, "nests more than 32 levels"],
  ["deep lists", code, `${"- ".repeat(400_000)}x`, "nests more than 32 levels"],
  [
    "deep indentation",
    code,
    Array.from({ length: 1300 }, (_, i) => `${" ".repeat(i)}a:`).join("\n"),
    "nests more than 32 levels",
  ],
  ["very many keys", code, Array.from({ length: 90_000 }, (_, i) => `k${i}: 1`).join("\n"), "unknown-key"],
  ["deep quotes", "content/shop/SH1002.md", page(`${">".repeat(200_000)} x`), "nests more than 64 levels"],
])("%s is refused within 256 MB and a time limit", (_, file, text, message) => {
  const project = folder("format-1");
  project.write(file, text);
  const options = { cwd: project.root, env, encoding: "utf8", timeout: 30_000, maxBuffer: 1e8 };
  const { status, stdout } = spawnSync(process.execPath, ["--max-old-space-size=256", cli, "check"], options);
  expect(stdout.slice(0, 2000)).toContain(message);
  expect(status).toBe(1);
});

test("more codes than the limit are refused before any is read", () => {
  const project = folder("format-1");
  for (let i = 0; i < 50_000; i++) project.write(`registry/shop/codes/${i}.yaml`, "");
  expect(loadProject(project.root).diagnostics.map(({ message }) => message)).toEqual([
    "The registry has 50003 codes; the limit is 50000.",
  ]);
});

test.each(jsonSchemas())("schemas/%s is up to date (npm run schemas)", (name, text) => {
  expect(readFileSync(`${repository}/schemas/${name}`, "utf8")).toBe(text);
});
