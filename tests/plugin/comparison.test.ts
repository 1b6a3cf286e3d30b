import { cpSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { staticHost } from "../../scripts/static-host.ts";
import { useBrowser } from "../support/browser.ts";
import { crawl } from "../support/crawl.ts";
import { useStarlightSites } from "../support/host.ts";
import { repository } from "../support/project.ts";

const open = useBrowser();
const newSite = useStarlightSites();
let site = null;
let [plain, guest] = [null, null];

const links = [
  "/pricing/",
  "/fr/guides/setup/",
  "/manual/guides/setup/#flags",
  "/help/errors/shop/SH1002/",
  "/manual/help/errors/shop/SH1002/",
  "/shop/SH1002/",
  "/",
  "/help/errors/",
];

beforeAll(async () => {
  site = newSite();
  for (let number = 1; number <= 12; number++) {
    site.write(
      `src/content/docs/recipes/${number}.md`,
      `---\ntitle: Jam ${number}\nteam: docs\n---\n${"Quince. ".repeat(number)}`,
    );
  }
  cpSync(`${repository}/tests/fixtures/node-errors`, site.path("node"), { recursive: true });
  site.edit(
    "errors/content/shop/SH1001.md",
    "## Example",
    `${links.map((link) => `[see](${link})`).join(" ")}\n\n## Example`,
  );
  site.edit("errors/registry/shop/codes/SH1001.yaml", "checkout button", "trolley button");
  const serve = (outDir, plugins) => {
    site.configure({
      astro: `site: "https://docs.example", base: "/manual", outDir: "${outDir}", experimental: { parallelPrerender: { workers: 2 } }`,
      starlight: `pagefind: { index: { includeCharacters: "=-" } },
        locales: { root: { label: "English", lang: "en" }, fr: { label: "Français" }, ja: { label: "日本語" } }`,
      plugins,
    });
    site.build();
    return staticHost(site.path(outDir), "/manual/");
  };
  plain = await serve("plain", "");
  guest = await serve(
    "guest",
    'errdex({ root: "errors", path: "help/errors" }), errdex({ root: "node", path: "runtime" })',
  );
});
afterAll(() => [plain, guest].map((host) => host?.close()));

test("each of the host's pages is as it was, but for the end of its sidebar", () => {
  const pages = Object.entries(site.contents("plain")).filter(([file]) => file.endsWith(".html"));
  const split = (file, html) => {
    const [before, sidebar = "", after = ""] = html
      .replace(/<link rel="stylesheet"[^>]*>/g, file === "404.html" ? "" : "$&")
      .replace(/\/_astro\/[^"]+/g, "")
      .replace(/data-hash="\w*"/, "")
      .replace(/<\/html>.*/s, "")
      .split(/<ul class="top-level|<\/sl-sidebar-state-persist>/);
    return { rest: before + after, links: sidebar.match(/href="[^"]*"/g) ?? [] };
  };
  const built = site.contents("guest");
  expect(pages.map(([file]) => file)).toEqual(
    expect.arrayContaining(["404.html", "pricing/index.html", "fr/index.html"]),
  );
  for (const [file, html] of pages) {
    const [was, is] = [split(file, html), split(file, built[file])];
    expect(is.rest, file).toBe(was.rest);
    expect(is.links.filter((link) => !/help\/errors|runtime/.test(link))).toEqual(was.links);
  }
});

async function search(url, query) {
  const page = await open(url);
  await page.locator("[data-open-modal]").click();
  await page.locator("dialog input").fill(query);
  await page
    .locator(".pagefind-ui__message")
    .filter({ hasText: query })
    .filter({ hasText: /\d+ (r|件)|\d+件/ })
    .waitFor();
  const more = page.locator(".pagefind-ui__button");
  while (await more.count()) await more.click();
  await expect.poll(() => page.locator(".pagefind-ui__loading").count()).toBe(0);
  return {
    links: await page.locator("dialog a").evaluateAll((all) => all.map((link) => link.getAttribute("href"))),
    excerpts: await page.locator(".pagefind-ui__result-excerpt").allTextContents(),
  };
}

test.each([
  ["", "--mode=strict", "/manual/guides/setup/#flags"],
  ["ja/", "設定", "/manual/ja/"],
  ["", "quince", "/manual/recipes/1/"],
])("the host's search from /%s finds %s as it did", async (locale, query, link) => {
  const found = await search(guest.url + locale, query);
  expect(found).toEqual(await search(plain.url + locale, query));
  expect(found.links).toContain(link);
});

test.each([
  { locale: "", query: "SH1002", page: "help/errors/shop/SH1002/" },
  { locale: "", query: "trolley", page: "help/errors/shop/SH1001/" },
  { locale: "", query: "ERR_INVALID_URL", page: "runtime/node/ERR_INVALID_URL/" },
  { locale: "fr/", query: "nothing in the cart", page: "help/errors/shop/SH1001/" },
  { locale: "ja/", query: "cart", page: "help/errors/shop/SH1001/" },
])("the host's search finds a code by $query, in the reader's locale", async ({ locale, query, page }) => {
  const { links, excerpts } = await search(guest.url + locale, query);
  expect([links[0], excerpts.join().includes("Copy")]).toEqual([`/manual/${locale}${page}`, false]);
});

test("no link is dead, in any locale, and those on a code's page and its twin lead where their author meant", async () => {
  // Starlight's own language picker offers /fr/pricing/, with or without errdex.
  expect((await crawl(guest.url)).dead.filter((link) => !link.endsWith("from /manual/pricing/"))).toEqual([]);
  const code = "/manual/help/errors/shop/SH1002/";
  const meant = [
    "/manual/pricing/",
    "/manual/fr/guides/setup/",
    links[2],
    code,
    code,
    code,
    "/manual/",
    "/manual/help/errors/",
  ];
  const found = (file, pattern) => site.read(`guest/help/errors/shop/${file}`).match(pattern);
  expect(found("SH1001/index.html", /[^"]*(?=">see<)/g).filter(Boolean)).toEqual(meant);
  expect(found("SH1001.md", /(?<=\[see]\(https:\/\/docs.example)[^)]*/g)).toEqual(meant);
});

test("the lookup keeps a reader in their locale, and a code's title is the largest heading", async () => {
  const page = await open(`${guest.url}fr/`);
  await page.locator('a[href="/manual/fr/help/errors/"]').click();
  await page.locator("textarea").fill("nothing in the cart");
  await expect.poll(page.related).toContain("SH1001");
  await page.locator("textarea").fill("code=SH1002");
  await page
    .locator("errdex-lookup")
    .getByRole("link", { name: /^SH1002/ })
    .first()
    .click();
  await expect.poll(page.path).toBe("/manual/fr/help/errors/shop/SH1002/");
  const size = (tag) =>
    page
      .locator(`main ${tag}`)
      .first()
      .evaluate((node) => parseFloat(getComputedStyle(node).fontSize));
  expect(await size("h1")).toBeGreaterThan(await size("h2"));
});

test("the host's 404 page forwards other spellings under errdex's paths, and is only itself elsewhere", async () => {
  const page = await open(`${guest.url}no/such/page`);
  expect(await page.locator("main").innerText()).toContain("Nothing is kept here.");
  expect(page.asked.filter((url) => url.includes("lookup.json"))).toEqual([]);
  for (const [typed, path] of [
    ["help/errors/sh-1002", "help/errors/shop/SH1002/"],
    ["fr/runtime/err_invalid_url", "fr/runtime/node/ERR_INVALID_URL/"],
  ]) {
    await page.goto(guest.url + typed, { waitUntil: "commit" });
    await expect.poll(page.path).toBe(`/manual/${path}`);
  }
  await page.goto(`${guest.url}help/errors/shop/SH1003`);
  await page
    .locator("main")
    .getByRole("link", { name: /^SH1002/ })
    .waitFor();
});

test("`errdex check` leaves links to the host's pages to the host's build, and still judges those to codes", () => {
  const check = () => site.run(["check", "--root", "errors"]);
  expect(check().status).toBe(0);
  site.edit("errors/content/shop/SH1001.md", "(/shop/SH1002/)", "(/shop/SH9999/)");
  expect(check().stdout).toContain("/shop/SH9999/ leads nowhere");
});
