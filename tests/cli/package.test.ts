import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { delimiter } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { serve, useBrowser } from "../support/browser.ts";
import { crawl } from "../support/crawl.ts";
import { folder, repository } from "../support/project.ts";

const open = useBrowser();
const user = folder();
// The machine's own Node, not the one that set-up linked for this checkout.
const PATH = process.env.PATH.split(delimiter)
  .filter((path) => !path.includes("node_modules"))
  .join(delimiter);
const own = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_ENV|VITEST|BASE_URL|MODE|DEV|PROD|SSR)/.test(name),
  ),
);
const options = {
  cwd: user.root,
  env: { ...own, PATH, ASTRO_TELEMETRY_DISABLED: "1" },
  encoding: "utf8",
  stdio: "pipe",
};
const npx = (...args) => execFileSync("npx", args, options);

beforeAll(() => {
  const tarball = execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", user.root], {
    ...options,
    cwd: repository,
  });
  user.write("package.json", '{ "type": "module" }');
  execFileSync(
    "npm",
    ["install", "--prefer-offline", `./${tarball.trim().split("\n").at(-1)}`, "astro", "@astrojs/starlight"],
    options,
  );
});

test("the installed package explains and builds its bundled catalogs, then takes a CSV to a searchable site", async () => {
  const installed = user.contents("node_modules/errdex");
  expect(npx("errdex", "explain", "RC5012")).toContain("Authentication failed");
  npx("errdex", "build", "--out", "bundled");
  expect(user.read("bundled/routecraft/RC5012/index.html")).toContain("Authentication failed");

  user.write(
    "codes.csv",
    "Code;Title;Why;Suggestion;Example\nauth.tokenExpired;Token expired;The session outlived its token.;Sign in again.;GET /me",
  );
  npx("errdex", "import", "codes.csv", "--catalog", "web");
  npx("errdex", "build");
  const host = await serve(user.path("dist"));
  const page = await open(`${host.url}?q=session+outlived`);
  await expect.poll(page.related).toEqual(["auth.tokenExpired"]);
  expect((await crawl(host.url)).dead).toEqual([]);
  expect(user.contents("node_modules/errdex")).toEqual(installed);
});

test("the plugin adds the pages, the lookup and the check to a Starlight site", async () => {
  cpSync(`${repository}/tests/fixtures/starlight-site`, user.root, { recursive: true });
  cpSync(`${repository}/tests/fixtures/format-1`, user.path("errors"), { recursive: true });
  const build = () => spawnSync(process.execPath, ["node_modules/astro/bin/astro.mjs", "build"], options);
  expect(build()).toMatchObject({ status: 0 });

  const host = await serve(user.path("built"), "/manual/");
  const { dead, paths } = await crawl(host.url);
  expect(dead).toEqual([]);
  expect(paths).toEqual(
    expect.arrayContaining(["/manual/fr/", "/manual/help/errors/shop/SH1001/", "/manual/help/errors/shop/codes.json"]),
  );

  const page = await open(host.url);
  await page.getByRole("link", { name: "Look up an error" }).click();
  await page.locator("textarea").fill("code=SH1001");
  await page.getByRole("link", { name: "SH1001 Cart is empty" }).click();
  expect(await page.getByRole("link", { name: "Welcome" }).count()).toBe(1);
  await page.getByRole("button", { name: "Search" }).click();
  await page.keyboard.type("marmalade");
  await page.getByRole("dialog").getByRole("link", { name: "Welcome" }).click();
  await expect.poll(page.path).toBe("/manual/");
  await page.goto(`${host.url}help/errors/sh-1002`);
  await expect.poll(page.path).toBe("/manual/help/errors/shop/SH1002/");

  user.remove("errors/content/shop/SH1001.md");
  const failed = build();
  expect([failed.status, failed.stderr]).toEqual([1, expect.stringContaining("SH1001 has no page.")]);
  expect((await fetch(`${host.url}help/errors/shop/SH1001/`)).status).toBe(200);
});
