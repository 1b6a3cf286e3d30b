import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { filesUnder } from "../../src/store/manifest.ts";
import { serve, useBrowser } from "../support/browser.ts";
import { crawl } from "../support/crawl.ts";
import { bundledSite, folder, repository } from "../support/project.ts";

const open = useBrowser();
const project = folder("format-1");
const [policy] = /^default-src.*/m.exec(readFileSync(`${repository}/docs/deploying.md`, "utf8"));

beforeAll(() => {
  const links =
    '[a](/shop/SH1002/ "Busy") [b](SH1002.md#example) [c][d] [![e](/cart.svg)](/) `[f](/g)`\n\n[d]: </help/api/>';
  project.edit("content/shop/SH1001.md", "## Example", `Café → ${links}\n\n## Example`);
  project.write("public/cart.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>');
  project.succeed(["build", "--base", "/help"]);
});

test.each([
  ["drops names that start with an underscore", { rename: (path) => (/(^|\/)[_.]/.test(path) ? "dropped" : path) }],
  ["lower-cases its paths", { rename: (path) => path.toLowerCase(), redirect: (path) => path.toLowerCase() }],
  ["strips trailing slashes", { redirect: (path) => path.replace(/\/$/, "") }],
  ["sends the guide's Content-Security-Policy", { headers: { "Content-Security-Policy": policy } }],
])("the default output works on a host that %s", async (_, habits) => {
  const { url } = await serve(project.path("dist"), "/help/", habits);
  expect((await crawl(url)).dead).toEqual([]);
  const page = await open(`${url}?q=sh-1002`);
  const complaints = [];
  page.on("console", (message) => /Content.Security/i.test(message.text()) && complaints.push(message.text()));
  await expect.poll(page.matches).toEqual(["SH1002"]);

  await page.goto(`${url}shop/?q=busy`);
  await expect.poll(page.shownRows).toEqual(["SH1002"]);
  await page.goto(`${url}shop/sh-1001.`, { waitUntil: "commit" });
  await page.getByRole("heading", { name: "Cart is empty" }).waitFor();
  await page.waitForLoadState();
  expect(await page.locator("header").evaluate((node) => getComputedStyle(node).position)).toBe("fixed");
  await page.getByRole("button", { name: "Search" }).click();
  await page.keyboard.type("reading");
  await page.getByRole("dialog").locator('a[href="/help/api/guides/reading/"]').waitFor();
  expect(complaints).toEqual([]);
});

test("a Markdown twin reads right with no charset, and its links have the base", async () => {
  const { url } = await serve(project.path("dist"), "/help/");
  const site = "https://errors.example/help";
  const text = await (await open(`${url}shop/SH1001.md`)).locator("body").innerText();
  expect(text).toContain(
    `Café → [a](${site}/shop/SH1002/ "Busy") [b](${site}/shop/SH1002/#example) [c][d] [![e](${site}/cart.svg)](${site}/) \`[f](/g)\`\n\n[d]: ${site}/api/`,
  );
  expect(project.read("dist/shop/SH1002.md")).toMatch(/^# SH1002/);
});

test("the output tells GitHub Pages to serve it as it is, and has three files a code", () => {
  const files = [...filesUnder(project.path("dist"))];
  expect(files).toContain(".nojekyll");
  const bundled = [...filesUnder(bundledSite)];
  expect(Math.round((bundled.length - files.length) / (317 - 5))).toBe(3);
});

test("with no public address, this repository's site claims none", () => {
  const claims = [...filesUnder(bundledSite)].filter(
    (file) =>
      /sitemap|opensearch/.test(file) || /:4321|rel="canonical"/.test(readFileSync(`${bundledSite}/${file}`, "utf8")),
  );
  expect(claims).toEqual([]);
});
