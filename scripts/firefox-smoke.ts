// Tries the bundled site in the Firefox named by FIREFOX_PATH, or else Debian's: a paste, a search, a filter and a forwarded link.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { firefox, type Page } from "playwright-core";
import { staticHost } from "./static-host.ts";

const log = '{"level":"error","err":{"rc":"RC5001"}}\nlevel=error code=rate_limited';

const steps: Record<string, (page: Page, site: string) => Promise<unknown>> = {
  async "a paste"(page, site) {
    await page.goto(site);
    await page.locator("textarea").fill(log);
    for (const keys of ["a", "x"]) await page.keyboard.press(`Control+${keys}`);
    await page.reload();
    await page.locator("textarea").click();
    await page.keyboard.press("Control+v");
    for (const code of ["RC5001", "rate_limited"])
      await page.locator("errdex-lookup [data-result]", { hasText: code }).first().waitFor();
  },
  async "a search"(page, site) {
    await page.goto(`${site}routecraft/RC5001/`);
    await page.getByRole("button", { name: "Search" }).click();
    await page.keyboard.type("range allocation");
    // Only the full-text index has a catalog's tables.
    await page.locator('dialog a[href="/routecraft/ranges/"]').waitFor();
  },
  async "a filter"(page, site) {
    await page.goto(`${site}routecraft/`);
    await page.locator("errdex-filter input[type=search]").fill("RC5012");
    await page.locator("errdex-filter tbody tr", { hasText: "RC1001" }).waitFor({ state: "hidden" });
    await page.locator("errdex-filter tbody tr", { hasText: "RC5012" }).waitFor();
  },
  async "a forwarded link"(page, site) {
    await page.goto(`${site}Routecraft/rc-5012).`, { waitUntil: "commit" });
    await page.locator("h1", { hasText: "Authentication failed" }).waitFor();
  },
};

const dist = mkdtempSync(join(tmpdir(), "errdex-firefox-"));
process.on("exit", () => rmSync(dist, { recursive: true }));
execFileSync(process.execPath, ["bin/errdex.js", "build", "--out", dist], { stdio: "inherit" });

const host = await staticHost(dist);
// This channel drives an unpatched Firefox, over WebDriver BiDi.
const executablePath = process.env.FIREFOX_PATH || "/usr/bin/firefox-esr";
const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
const noEmulation = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
try {
  for (const [name, step] of Object.entries(steps)) {
    const page = await browser.newPage(noEmulation);
    const faults: Error[] = [];
    page.on("pageerror", (error) => faults.push(error));
    await step(page, host.url);
    if (faults.length) throw new AggregateError(faults, `The page threw during ${name}.`);
    console.log(`Firefox ${browser.version()}: ${name} works.`);
  }
} finally {
  await browser.close();
  host.close();
}
