// Tries the bundled site in the Firefox named by FIREFOX_PATH, or else Debian's: a paste, a search, a filter and a forwarded link.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// Playwright drives only its own patched Firefox.
import { launch, type Page } from "puppeteer-core";
import { staticHost } from "./static-host.ts";

const log = '{"level":"error","err":{"rc":"RC5001"}}\nlevel=error code=rate_limited';

const shown = (page: Page, selector: string) => page.waitForSelector(selector, { visible: true });

const steps: Record<string, (page: Page, site: string) => Promise<unknown>> = {
  async "a paste"(page, site) {
    const control = async (key: "a" | "x" | "v") => {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    };
    // The log reaches the clipboard by being cut from a page of its own.
    await page.setContent(`<textarea>${log}</textarea>`);
    await page.click("textarea");
    await control("a");
    await control("x");
    await page.goto(site);
    await page.click("textarea");
    await control("v");
    for (const code of ["RC5001", "rate_limited"]) await shown(page, `[data-matches] a[href$="/${code}/"]`);
  },
  async "a search"(page, site) {
    await page.goto(`${site}routecraft/RC5001/`);
    await page.click("errdex-search > button");
    await page.type("errdex-search input", "range allocation");
    // Only the full-text index has a catalog's tables.
    await shown(page, 'dialog a[href="/routecraft/ranges/"]');
  },
  async "a filter"(page, site) {
    await page.goto(`${site}routecraft/`);
    await page.type("errdex-filter input", "RC5012");
    await page.waitForSelector('tbody a[href$="/RC1001/"]', { hidden: true });
    await shown(page, 'tbody a[href$="/RC5012/"]');
    await page.goto(`${site}openwop/migrations/rfc-0228/`);
    await page.select("[name=family]", "httpClient");
    await shown(page, 'svg a[aria-label="validation_error (1)"]');
  },
  async "a forwarded link"(page, site) {
    await page.goto(site);
    await page.evaluate(() => location.assign("/Routecraft/rc-5012)."));
    await shown(page, "h1 ::-p-text(Authentication failed)");
  },
};

const dist = mkdtempSync(join(tmpdir(), "errdex-firefox-"));
process.on("exit", () => rmSync(dist, { recursive: true }));
execFileSync(process.execPath, ["bin/errdex.js", "build", "--out", dist], { stdio: "inherit" });

const host = await staticHost(dist);
const browser = await launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX_PATH || "/usr/bin/firefox-esr",
});
try {
  for (const [name, step] of Object.entries(steps)) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    await step(page, host.url);
    if (faults.length) throw new AggregateError(faults, `The page threw during ${name}.`);
    console.log(`${await browser.version()}: ${name} works.`);
  }
} finally {
  await browser.close();
  host.close();
}
