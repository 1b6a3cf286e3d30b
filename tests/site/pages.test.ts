import { expect, test } from "vitest";
import { loadProject } from "../../src/store/load.ts";
import { useBrowser, useHost } from "../support/browser.ts";
import { bundledSite, repository } from "../support/project.ts";

const open = useBrowser();
const host = useHost(bundledSite);
const get = async (path) => (await fetch(host.url + path)).text();

test("a code's page has its facts, its sections, its links and its copy buttons", async () => {
  const page = await open(`${host.url}routecraft/RC5012/`);
  expect(await page.title()).toBe("RC5012: Authentication failed | errdex");
  expect(await page.locator("main h2").allTextContents()).toEqual([
    "Why it happens",
    "Suggestion",
    "Example",
    "Related codes",
  ]);
  expect(await page.locator(".errdex-facts .errdex-badge").allTextContents()).toEqual([
    "Not retryable",
    "Adapter",
    "@routecraft/routecraft",
  ]);
  expect(await page.locator("[name=description]").getAttribute("content")).toContain("no signed-in caller");
  expect(await page.locator("main p a", { hasText: "RC5015" }).getAttribute("href")).toBe("/routecraft/RC5015/");

  await page.getByRole("button", { name: "Copy link" }).click();
  expect(await page.clipboard()).toBe(page.url());
  await page.getByRole("button", { name: "Copy code" }).first().click();
  expect(await get("routecraft/RC5012.md")).toContain(`\`\`\`ts fails\n${await page.clipboard()}\n\`\`\``);
});

test("code is highlighted in both themes", async () => {
  const colours = [];
  for (const colorScheme of ["light", "dark"]) {
    const page = await open(`${host.url}routecraft/RC5012/`, { colorScheme });
    for (const part of ["pre", "pre span"])
      colours.push(
        await page
          .locator(part)
          .first()
          .evaluate((node) => getComputedStyle(node).color),
      );
  }
  expect(new Set(colours).size).toBe(4);
});

test("a code's page loads no lookup data or search code until it is asked for", async () => {
  const page = await open(`${host.url}routecraft/RC5012/`);
  await page.waitForLoadState("networkidle");
  const lookupRequests = () => page.asked.filter((url) => /lookup\.json|pagefind|answer|load-lookup/.test(url));
  expect(lookupRequests()).toEqual([]);
  await page.keyboard.press("Control+k");
  await expect.poll(lookupRequests).not.toEqual([]);
});

test("retired and reused codes tell a reader with an old log what they meant", async () => {
  expect(await get("routecraft/RC5027/")).toMatch(/Retired.*href="\/routecraft\/AI1003\/"/s);
  expect(await get("routecraft/RC5025/")).toMatch(/Agent block resolution failed.*href="\/routecraft\/AI1001\/"/s);
});

test("the index filters and sorts, and the URL keeps both", async () => {
  const page = await open(`${host.url}routecraft/`);
  await page.getByLabel("Retry").selectOption("Retryable");
  expect(await page.shownRows()).toHaveLength(11);
  await page.getByRole("searchbox", { name: "Text" }).fill("timed out");
  expect(await page.shownRows()).toEqual(["OS1003"]);
  await page.getByRole("button", { name: "Clear filters" }).click();
  await page.getByLabel("Group").selectOption("Shell");
  await page.getByRole("button", { name: "Code" }).dblclick();
  await page.reload();
  expect([new URL(page.url()).search, await page.shownRows()]).toEqual([
    "?group=shell&sort=-code",
    ["OS1004", "OS1003", "OS1002", "OS1001"],
  ]);
  await page.goto(`${host.url}routecraft/?q=rc-5012`);
  expect(await page.shownRows()).toEqual(["RC5012"]);
  await page.goto(`${host.url}openwop/?status=429`);
  expect(await page.shownRows()).toEqual(["rate_limited"]);
});

test("an index opens in its catalog's own order, with retired codes last", async () => {
  const page = await open(`${host.url}routecraft/`);
  const rows = await page.shownRows();
  expect([rows[0], rows[69], rows[90], rows.at(-1)]).toEqual(["RC1001", "AI1001", "OS1001", "RC5027"]);
  await page.goto(`${host.url}openwop/`);
  const groups = await page.locator("tbody tr td:nth-child(3)").allTextContents();
  const listed = loadProject(repository).catalogs[0].groups.map(({ title }) => title);
  expect(groups.filter((group, place) => group !== groups[place - 1])).toEqual([...listed, "Retired"]);
});

test("the site has a robots.txt, and a preview image that each page names", async () => {
  expect(await get("robots.txt")).toContain("Allow: /");
  expect(await get("routecraft/RC5012/")).toContain('<meta property="og:image" content="/preview.png"');
  expect((await get("preview.png")).slice(1, 4)).toBe("PNG");
});

test("the range and retry tables follow from the registry", async () => {
  const page = await open(`${host.url}routecraft/ranges/`, { javaScriptEnabled: false });
  const row = (text) => page.locator("tbody tr", { hasText: text }).first().innerText();
  expect(await row("RC5xxx")).toMatch(/60 of 1,000, and 1 retired.*RC5005–RC5009.*RC5069$/s);
  expect(await row("RC5xxx")).toMatch(/@routecraft\/routecraft.*Taken elsewhere: RC5067–RC5068/s);
  expect([await row("AI1xxx"), await row("AI2xxx")].map((text) => text.slice(-6))).toEqual(["AI1021", "AI2005"]);
  expect(await row("AI3xxx")).toMatch(/@routecraft\/ai.*Reserved.*0 of 1,000.*AI3001/s);
  await page.goto(`${host.url}routecraft/retry/`);
  expect(await row("Remote instance unreachable")).toMatch(/RC5062.*connection/s);
  await page.goto(`${host.url}openwop/retry/#not-retryable`);
  expect(await page.locator("h2:target").innerText()).toMatch(/^Not retryable \d+$/);
  expect(await page.locator("main h2:not([id])").count()).toBe(0);
  expect(await row("run_already_active")).toMatch(/409.*Always/s);
});

test("codes.json and llms.txt list every code", async () => {
  const { codes } = JSON.parse(await get("openwop/codes.json"));
  expect(codes.filter(({ retired }) => !retired)).toHaveLength(127);
  expect(codes.find(({ code }) => code === "ssrf_blocked")).toMatchObject({
    retired: true,
    retryable: null,
    httpStatus: null,
    replacedBy: ["egress_denied"],
  });
  const listed = await get("llms.txt");
  expect(codes.filter(({ code }) => !listed.includes(`/openwop/${code}.md)`))).toEqual([]);
});
