import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { listFiles } from "../../src/store/list-files.ts";
import { repository } from "../support/project.ts";

/** What errdex relies on that Astro and Starlight do not promise to keep, and the file of theirs that has it. */
const hooks = [
  // Lets errdex's pages lack frontmatter that the host requires of its own.
  ["virtual:starlight/collection-config", "@astrojs/starlight/dist/utils/starlight-page.js"],
  // The host's 404 page, which errdex's wraps.
  ["@astrojs/starlight/routes/static/404.astro", "@astrojs/starlight/dist/index.js"],
  // Makes a rebuild quicker, and is set only if Astro knows it.
  ["incrementalBuild", "astro/dist/core/config/schemas/base.js"],
];

test.each(hooks)("%s is still in %s", (name, file) => {
  expect(readFileSync(`${repository}/node_modules/${file}`, "utf8")).toContain(name);
});

test("errdex uses no other private module, event or flag", () => {
  const pattern =
    /(?<=")(virtual:(?!errdex)|astro\/(dist|runtime)|@astrojs\/starlight\/(dist|internal|routes|utils))[^"]*|(?<=(send|on)\(")astro:[^"]*|(?<=experimental: \{ )\w+/g;
  const used = listFiles(repository, "src").flatMap(
    (file) => readFileSync(`${repository}/src/${file}`, "utf8").match(pattern) ?? [],
  );
  expect(new Set(used)).toEqual(new Set(hooks.map(([name]) => name)));
});
