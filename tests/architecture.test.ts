import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { listFiles } from "../src/store/list-files.ts";
import { repository } from "./support/project.ts";

const sources = listFiles(repository, "src").map((file) => ({
  file,
  text: readFileSync(`${repository}/src/${file}`, "utf8"),
}));
const layers = {
  text: 0,
  diagnostics: 1,
  catalog: 2,
  wording: 3,
  store: 4,
  lookup: 4,
  examples: 4,
  import: 5,
  authoring: 5,
  check: 6,
  diff: 6,
  scan: 6,
  site: 7,
  cli: 8,
};

test("imports run one way, from the commands down to the model", () => {
  const upward = sources.flatMap(({ file, text }) =>
    [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, path]) => [file, posix.join(posix.dirname(file), path)])
      .filter((pair) => {
        const [from, to] = pair.map((path) => path.split("/")[0]);
        return from !== to && layers[to] >= layers[from];
      }),
  );
  expect(upward).toEqual([]);
});

test("the source knows no catalog by name", () => {
  expect(
    sources.filter(({ text }) => /routecraft|openwop|\bRC\d|details\.service/i.test(text)).map(({ file }) => file),
  ).toEqual([]);
});

const matching = (folders, pattern) =>
  sources.filter(({ file, text }) => folders.test(file) && pattern.test(text)).map(({ file }) => file);

test("every folder has its place in that order", () => {
  const folders = new Set(sources.flatMap(({ file }) => file.split("/").slice(0, -1)[0] ?? []));
  expect([...folders].filter((name) => !(name in layers))).toEqual([]);
});

test("the model, the wording and the lookup touch no disk, so they run in a browser", () => {
  expect(matching(/^(text|diagnostics|catalog|wording|lookup|site\/browser)\//, /from "node:/)).toEqual([]);
});

test("only the commands print, exit or change folder", () => {
  expect(matching(/^(?!cli\/)/, /console\.|process\.(exit\b|chdir|stdout|stderr)/)).toEqual([]);
});

test("the bridge into Vite is read in one place", () => {
  expect(matching(/^(?!site\/bridge)/, /handedOverSite/)).toEqual(["site/vite/page-data.ts"]);
});

test("no two files share a name, but for commands and rules, which are named after what they act on", () => {
  const names = sources
    .filter(({ file }) => !/^(cli\/commands|check\/rules)\//.test(file))
    .map(({ file }) => posix.basename(file));
  expect(names.filter((name, place) => names.indexOf(name) !== place)).toEqual([]);
});

test("no two modules export the same name, but for the commands' run", () => {
  const names = sources
    .filter(({ file }) => file.endsWith(".ts") && !file.startsWith("cli/commands/"))
    .flatMap(({ text }) => text.match(/(?<=^export (async )?(const|function\*?|interface|type|class) )\w+/gm) ?? []);
  expect(names.filter((name, place) => names.indexOf(name) !== place)).toEqual([]);
});
