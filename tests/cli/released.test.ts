import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { folder, repository } from "../support/project.ts";

test("the registry and the content of the first release build whole, and unchanged", () => {
  const project = folder();
  // Made by: git archive --format=tar.gz 36d16e8 registry content
  execFileSync("tar", ["-xzf", `${repository}/tests/fixtures/catalogs-36d16e8.tar.gz`], { cwd: project.root });
  const sources = () => [project.contents("registry"), project.contents("content")];
  const [registry, content] = sources();
  project.succeed(["build"]);
  expect(sources()).toEqual([registry, content]);

  const site = project.contents("dist");
  const published = Object.keys(registry).flatMap((file) =>
    file.includes("/published/") ? file.replace("published/", "") : [],
  );
  const written = Object.keys(content).map((file) => file.replace(/(\/index)?\.md$/, ""));
  expect([published.length, written.length]).toEqual([290, 228]);
  expect([...published, ...written].filter((route) => !site[`${route}/index.html`])).toEqual([]);

  const wordsIn = (text) => new Set(text.match(/[A-Za-z]{4,}/g));
  const lost = Object.values(content).flatMap((markdown, place) => {
    const shown = wordsIn(site[`${written[place]}/index.html`]);
    return [...wordsIn(markdown.replace(/^```.*/gm, ""))]
      .filter((word) => !shown.has(word))
      .map((word) => `${written[place]}: ${word}`);
  });
  expect(lost).toEqual([]);
});
