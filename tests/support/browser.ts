import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser } from "../../scripts/browser.ts";
import { staticHost } from "../../scripts/static-host.ts";

/** Gives `open`, which opens a URL in a fresh page. The test fails if that page throws or asks a third party. */
export function useBrowser() {
  let browser = null;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  return async function open(url, options = {}) {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    const page = await context.newPage();
    const [faults, requests] = [[], []];
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("request", (request) => requests.push(request.url() + (request.postData() ?? "")));
    onTestFinished(async () => {
      await context.close();
      expect([...faults, ...requests.filter((request) => !request.startsWith(new URL(url).origin))]).toEqual([]);
    });
    await page.goto(url);
    const titles = (name) => page.getByRole("list", { name }).locator("[data-result] code").allTextContents();
    return Object.assign(page, {
      asked: requests,
      matches: () => titles("Matches"),
      related: () => titles("Related pages"),
      clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
      path: () => new URL(page.url()).pathname,
      shownRows: () => page.locator(".errdex-filters + * tbody tr:visible th code").allTextContents(),
      async paste(text) {
        await page.evaluate((text) => navigator.clipboard.writeText(text), text);
        await page.keyboard.press("Control+v");
      },
    });
  };
}

/** Serves a built site for all the tests of a file. */
export function useHost(dir) {
  const host = {};
  beforeAll(async () => void Object.assign(host, await staticHost(dir)));
  afterAll(() => host.close());
  return host;
}

export async function serve(dir, base, habits) {
  const host = await staticHost(dir, base, habits);
  onTestFinished(host.close);
  return host;
}
