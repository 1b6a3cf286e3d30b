import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { serve } from "../support/browser.ts";
import { crawl } from "../support/crawl.ts";
import { shellEnv, startServer, useStarlightSites } from "../support/host.ts";
import { page, repository } from "../support/project.ts";

const newSite = useStarlightSites();

test("a server renders the host's pages on demand, with no registry beside it, and DocSearch keeps its place", async () => {
  const site = newSite();
  site.edit("src/pages/pricing.astro", ";\n---", ";\nexport const prerender = false;\n---");
  site.edit("errors/content/shop/SH1001.md", "## Example", "[Prices](/pricing/)\n\n## Example");
  site.write("src/content/docs/errors/policy.md", "---\ntitle: Policy\nteam: docs\n---\nWe number them.");
  site.configure({
    imports: 'import node from "@astrojs/node"; import docSearch from "@astrojs/starlight-docsearch";',
    astro: 'adapter: node({ mode: "standalone" })',
    starlight: "prerender: false, pagefind: false",
    plugins: 'errdex({ root: "errors" }), docSearch({ appId: "a", apiKey: "b", indexName: "c" })',
  });
  site.build();
  site.remove("errors");
  const env = { ...shellEnv, HOST: "127.0.0.1", PORT: "0" };
  const url = await startServer(["dist/server/entry.mjs"], { cwd: site.root, env });
  for (const [path, status, text] of [
    ["/pricing/", 200, /Look up an error.*It is free/s],
    ["/guides/setup/", 200, /Unpack the jar/],
    ["/errors/policy/", 200, /We number them/],
    ["/errors/shop/SH1001/", 200, /<sl-doc-search.*Cart is empty/s],
    ["/errors/shop/sh-1001/", 404, /Nothing is kept here.*errdex-forward/s],
  ]) {
    const response = await fetch(new URL(path, url));
    expect([path, response.status, await response.text()]).toEqual([path, status, expect.stringMatching(text)]);
  }
});

function withCatalogsAtRoot() {
  const site = newSite();
  cpSync(site.path("errors"), site.root, { recursive: true });
  return site;
}

/** The list of plugins in a recipe of the guide. */
function recipe(heading) {
  const [, section] = readFileSync(`${repository}/docs/plugin.md`, "utf8").split(`### ${heading}\n`);
  return /plugins: \[\n(.*?)\n\],\n```/s.exec(section)[1];
}

test("the recipe for starlight-sidebar-topics gives the codes a topic, and leaves the others as they were", () => {
  const site = withCatalogsAtRoot();
  site.remove("src/pages");
  site.remove("src/content/docs/ja");
  site.edit("src/content/docs/index.md", "team:", "template: splash\nteam:");
  site.configure({
    imports: 'import starlightSidebarTopics from "starlight-sidebar-topics";',
    starlight: 'locales: { root: { label: "English", lang: "en" }, fr: { label: "Français" } }',
    plugins: recipe("starlight-sidebar-topics"),
  });
  site.build();
  expect(site.read("dist/guides/setup/index.html")).not.toContain("Look up an error");
  for (const path of ["errors", "errors/shop/SH1001", "fr/errors/shop/SH1001"])
    expect(site.read(`dist/${path}/index.html`)).toMatch(/starlight-sidebar-topics-current.*Errors.*All codes/s);
});

test("the recipe for starlight-links-validator passes a link to a code, and fails one to no code", () => {
  const site = withCatalogsAtRoot();
  site.edit(
    "src/content/docs/index.md",
    "marmalade.",
    "[this](/errors/shop/SH1001/#example), [that](/errors/shop/SH9999/).",
  );
  site.configure({
    imports: 'import { existsSync } from "node:fs"; import starlightLinksValidator from "starlight-links-validator";',
    plugins: recipe("starlight-links-validator"),
  });
  const { status, output } = site.tryBuild();
  expect([status, output.match(/\/errors\/shop\/SH\d+\/(?!index)/g)]).toEqual([1, ["/errors/shop/SH9999/"]]);
});

test("a site with no root locale has the codes in each locale and at the root, in dev and when built", async () => {
  const site = newSite();
  site.remove("src/pages");
  site.remove("src/content/docs");
  site.write("src/content/docs/en/index.md", "---\ntitle: Welcome\nteam: docs\n---");
  site.write("src/content/docs/en/setup.md", "---\ntitle: Setup\nteam: docs\n---");
  site.configure({
    starlight:
      'defaultLocale: "en", locales: { en: { label: "English" }, fr: { label: "Français" } }, sidebar: ["setup"]',
    plugins: 'errdex({ root: "errors" })',
  });
  site.build();
  const { dead, paths } = await crawl(`${(await serve(site.path("dist"))).url}errors/`);
  expect([dead, paths]).toEqual([[], expect.arrayContaining(["/errors/shop/SH1001/", "/fr/errors/shop/SH1001/"])]);

  // With no cache, dev has to start its workers.
  site.remove("node_modules/.astro");
  const url = await site.dev();
  const status = async (path) => (await fetch(new URL(path, url))).status;
  for (const path of [
    "/en/setup/",
    "/errors/",
    "/errors/shop/SH1001/",
    "/fr/errors/shop/SH1001/",
    "/fr/errors/lookup.json",
  ])
    expect([path, await status(path)]).toEqual([path, 200]);
  site.write("errors/content/shop/SH1003.md", page());
  site.write("errors/registry/shop/codes/SH1003.yaml", "code: SH1003\ntitle: New");
  await expect.poll(() => status("/fr/errors/shop/SH1003/")).toBe(200);
});
