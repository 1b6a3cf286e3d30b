import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { listFiles } from "../src/catalog/files.ts";
import { repository } from "./support/project.ts";

const sources = listFiles(repository, "src").map((file) => ({
  file,
  text: readFileSync(`${repository}/src/${file}`, "utf8"),
}));
const layers = { catalog: 0, check: 1, lookup: 1, site: 2, cli: 3 };

test("imports run one way: catalog, then check and lookup, then site, then cli", () => {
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
