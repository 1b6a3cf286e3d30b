import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { staticHost } from "../../scripts/static-host.ts";
import { englishPhrases, translatorOf } from "../../src/wording/all-phrases.ts";
import { pageWords } from "../../src/wording/lookup-page-words.ts";
import { useBrowser } from "../support/browser.ts";
import { useStarlightSites } from "../support/host.ts";
import { repository } from "../support/project.ts";

const open = useBrowser();
const newSite = useStarlightSites();
const read = (file) => readFileSync(`${repository}/${file}`, "utf8");
let [site, host] = [null, null];

beforeAll(async () => {
  site = newSite();
  site.write("src/content/i18n/fr.json", /```json\n(.*?)```/s.exec(read("docs/plugin.md"))[1]);
  // In this "language", every phrase is marked, and has text that must not become markup.
  const marked = Object.entries(englishPhrases).map(([key, text]) => [key, `«${text}"</script><u>»`]);
  site.write("src/content/i18n/de.json", JSON.stringify(Object.fromEntries(marked)));
  site.configure({
    astro: 'i18n: { defaultLocale: "fr", locales: ["fr", "de"] }',
    starlight: 'editLink: { baseUrl: "https://github.com/acme/manual/edit/main/docs/" }',
    plugins: 'errdex({ root: "errors" })',
  });
  site.build();
  host = await staticHost(site.path("dist"));
});
afterAll(() => host?.close());

test("a French site heads its sections in French, from English headings, and keeps English for the rest", async () => {
  const page = await open(host.url);
  await page.getByRole("link", { name: "Chercher une erreur" }).click();
  await page.locator("textarea").fill("code=SH1001");
  await page.getByText("1 code trouvé.").waitFor();
  await page.getByRole("link", { name: "SH1001 Cart is empty" }).click();
  await page.waitForURL(/SH1001/);
  expect(await page.locator("main h2").allTextContents()).toEqual(
    expect.arrayContaining(["Pourquoi cela arrive", "Que faire", "Exemple", "Related codes"]),
  );
  expect(await page.locator("#why-it-happens").innerText()).toBe("Pourquoi cela arrive");
});

test("a code's page follows the host's edit link, in every locale", async () => {
  for (const locale of ["", "de/"]) {
    const page = await open(`${host.url}${locale}errors/shop/SH1001/`);
    expect(await page.locator("footer a").getAttribute("href")).toBe(
      "https://github.com/acme/manual/edit/main/docs/errors/content/shop/SH1001.md",
    );
  }
});

test("no phrase stays English where it is translated, on any kind of page or in what its scripts write", async () => {
  const phrases = new Set(Object.values(englishPhrases).map((text) => text.toLowerCase()));
  const page = await open(host.url);
  async function expectTranslated() {
    const texts = await page
      .locator(":is(main, nav.sidebar) *")
      .evaluateAll((all) =>
        all.flatMap((node) => [
          ...[...node.childNodes].flatMap((child) => (child.nodeType === 3 ? child.data : [])),
          ...["aria-label", "placeholder", "data-label"].flatMap((name) => node.getAttribute(name) ?? []),
        ]),
      );
    expect(
      texts.filter((text) => phrases.has(text.trim().toLowerCase())),
      page.url(),
    ).toEqual([]);
    expect(await page.locator("u").count()).toBe(0);
  }
  for (const path of [
    "shop/SH1001/",
    "shop/SH1005/",
    "shop/ranges/",
    "shop/retry/",
    "shop/migrations/2.0/",
    "api/ERR_POOL_CLOSED/",
  ]) {
    expect((await page.goto(`${host.url}de/errors/${path}`)).status()).toBe(200);
    await expectTranslated();
  }
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByRole("button", { name: "«Copied" }).waitFor();
  for (const [path, text] of [
    ["shop/?q=no+such+row", "«No row passes"],
    ["?q=SH1001+SH1002", "«2 codes found."],
  ]) {
    await page.goto(`${host.url}de/errors/${path}`);
    await page.getByText(text).waitFor();
    await expectTranslated();
  }
});

test("what errdex says of a retired code, an unknown one and a malformed response is translated too", async () => {
  const page = await open(`${host.url}de/errors/api/ERR_NO_READER/`);
  const said = await page.locator("main").innerText();
  for (const start of ["«In v2 this is", "«with", "«Before", "«After", "«One test for"]) expect(said).toContain(start);
  const log = 'SH1005 SH1999 {"error":"ERR_POOL_CLOSED","details":{"pool":"read"}}';
  await page.goto(`${host.url}de/errors/?q=${encodeURIComponent(log)}`);
  for (const start of ["«In 2.0 this is", "«It lies in", "«With these details", "«The response needs"])
    await page.getByText(start).waitFor();
  await page
    .locator("main input[type=file]")
    .setInputFiles({ name: "a.bin", mimeType: "", buffer: Buffer.from([1, 0, 4]) });
  await page.getByText("«a.bin is not text").waitFor();
  await page.goto(`${host.url}de/errors/shop/migrations/2.0/?q=basket`);
  await page.getByText("«Counted from what passes").waitFor();
  expect(await page.locator("u").count()).toBe(0);
});

test("a plural follows its language's rules, and a key that is no phrase is refused", () => {
  const forms = { one: "{{count}} kod", few: "{{count}} kody", other: "{{count}} kodów" };
  const phrases = Object.fromEntries(
    Object.entries(forms).map(([form, text]) => [`errdex.lookup.found_${form}`, text]),
  );
  const { found } = translatorOf("pl", phrases)(pageWords);
  expect([1, 3, 5].map((count) => found({ count }))).toEqual(["1 kod", "3 kody", "5 kodów"]);
  expect(() => translatorOf("fr", { "errdex.sectoin.why": "x" })).toThrow(/"fr" have errdex.sectoin.why/);
});

test("translations/en.json is up to date", () => {
  expect(JSON.parse(read("translations/en.json"))).toEqual(englishPhrases);
});
