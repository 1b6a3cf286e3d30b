import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { serve, useBrowser } from "../support/browser.ts";
import { crawl } from "../support/crawl.ts";
import { asStarlightSite, shellEnv, startServer } from "../support/host.ts";
import { folder, repository } from "../support/project.ts";

const open = useBrowser();
const [npmUser, pnpmUser] = [folder(), folder()];
// The machine's own Node, not the one that set-up linked for this checkout.
const PATH = process.env.PATH.split(delimiter)
  .filter((path) => !path.includes("node_modules"))
  .join(delimiter);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env: { ...shellEnv, PATH }, encoding: "utf8", stdio: "pipe" });
const npx = (...args) => run(npmUser.root, "npx", ...args);
const pnpm = (...args) => run(pnpmUser.root, join(repository, "node_modules/.bin/pnpm"), ...args);

beforeAll(() => {
  const packed = run(repository, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", npmUser.root);
  const tarball = npmUser.path(packed.trim().split("\n").at(-1));
  for (const user of [npmUser, pnpmUser]) user.write("package.json", '{ "type": "module" }');
  run(npmUser.root, "npm", "install", "--prefer-offline", tarball);
  // The oldest that errdex says it works with.
  pnpm("add", "--prefer-offline", "--ignore-scripts", tarball, "astro@7.2.10", "@astrojs/starlight@0.42.0");
});

async function expectSearchableSite(user, errdex) {
  user.write(
    "codes.csv",
    "Code;Title;Why;Suggestion;Example\nauth.tokenExpired;Token expired;The session outlived its token.;Sign in again.;GET /me",
  );
  errdex("import", "codes.csv", "--catalog", "web");
  errdex("build");
  const host = await serve(user.path("dist"));
  const page = await open(`${host.url}?q=session+outlived`);
  await expect.poll(page.related).toEqual(["auth.tokenExpired"]);
  expect(await page.locator("header").evaluate((node) => getComputedStyle(node).position)).toBe("fixed");
  expect((await crawl(host.url)).dead).toEqual([]);

  const url = await startServer(["node_modules/errdex/bin/errdex.js", "dev", "--port", "0"], { cwd: user.root });
  const draft = await open(`${url}?q=auth.tokenExpired`);
  await expect.poll(() => draft.matches().catch(() => [])).toEqual(["auth.tokenExpired"]);
}

test("after one npm install, it explains and builds its bundled catalogs, then takes a CSV to a searchable site", async () => {
  const installed = npmUser.contents("node_modules/errdex");
  expect(npx("errdex", "explain", "RC5012")).toContain("Authentication failed");
  npx("errdex", "build", "--out", "bundled");
  expect(npmUser.read("bundled/routecraft/RC5012/index.html")).toContain("Authentication failed");
  await expectSearchableSite(npmUser, (...args) => npx("errdex", ...args));
  expect(npmUser.contents("node_modules/errdex")).toEqual(installed);
});

test("it still builds on an Astro that no longer knows the flag for incremental builds", () => {
  for (const name of ["base", "defaults"]) {
    const file = `node_modules/astro/dist/core/config/schemas/${name}.js`;
    npmUser.write(file, npmUser.read(file).replaceAll("incrementalBuild", "renamedFlag"));
  }
  npx("errdex", "build", "--out", "later");
  expect(npmUser.read("later/web/auth.tokenExpired/index.html")).toContain("Token expired");
});

test("under pnpm, it takes a CSV to a searchable site", () =>
  expectSearchableSite(pnpmUser, (...args) => pnpm("exec", "errdex", ...args)));

test("under pnpm, the plugin uses its host's older Starlight, and the host may have its dialog", async () => {
  const site = asStarlightSite(pnpmUser);
  const copies = readdirSync(site.path("node_modules/.pnpm")).filter((name) =>
    /^(astro|@astrojs\+starlight)@/.test(name),
  );
  expect(copies).toHaveLength(2);
  site.configure({
    astro: 'base: "/manual", outDir: "built"',
    starlight: 'components: { Search: "errdex/overrides/Search.astro" }',
    plugins: 'errdex({ root: "errors", path: "help/errors" })',
  });
  site.build();
  const host = await serve(site.path("built"), "/manual/");
  expect((await crawl(host.url)).dead).toEqual([]);

  const page = await open(host.url);
  await page.getByRole("button", { name: "Search" }).click();
  await page.keyboard.type("code=SH1001");
  await page.getByRole("link", { name: "SH1001 Cart is empty" }).click();
  await page.getByRole("button", { name: "Search" }).click();
  await page.keyboard.type("marmalade");
  await page.getByRole("dialog").getByRole("link", { name: "Welcome" }).click();
  await expect.poll(page.path).toBe("/manual/");
});
