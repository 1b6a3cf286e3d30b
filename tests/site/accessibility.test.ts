import { AxeBuilder } from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { useBrowser, useHost } from "../support/browser.ts";
import { bundledSite } from "../support/project.ts";

const open = useBrowser();
const host = useHost(bundledSite);
const envelope = encodeURIComponent('RC5999 {"error":"forbidden","details":{"service":"fs"}}');

const kinds = [
  ["the home page", ""],
  ["an answer", `?q=${envelope}`, (page) => page.locator("[data-result]").first().waitFor()],
  [
    "the search dialog",
    "routecraft/RC5012/",
    async (page) => {
      await page.keyboard.press("Control+k");
      await page.keyboard.type("egres denied");
      await page.locator("[aria-label='Related pages'] li").first().waitFor();
    },
  ],
  ["a code with many messages", "routecraft/RC5001/", (page) => page.getByText(/^\d+ more$/).click()],
  ["a reused code", "routecraft/RC5025/"],
  ["a code with details and old names", "openwop/storage_limit_exceeded/"],
  ["a retired code", "openwop/secret_revoked/"],
  ["an index", "openwop/"],
  ["the ranges", "routecraft/ranges/"],
  ["a retry table", "openwop/retry/"],
  ["the disposition map", "openwop/migrations/rfc-0228/"],
  ["a small migration", "routecraft/migrations/0.5-to-0.6/"],
  ["a guide", "openwop/guides/errors/"],
  ["the 404 page", "routecraft/RC5067/", (page) => page.locator("[data-result]").first().waitFor()],
];

describe.each([
  ["light", 1280],
  ["dark", 1280],
  ["light", 375],
])("%s, %i px", (colorScheme, width) => {
  test.each(kinds.map(([name, path, ready]) => [name, path, ready]))(
    "%s meets WCAG 2.2 AA, and nothing is clipped",
    async (_, path, ready) => {
      const page = await open(host.url + path, { colorScheme, viewport: { width, height: 900 } });
      await ready?.(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
      const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
      expect(
        violations.map(
          ({ id, nodes }) => `${id}: ${nodes.length} like ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`,
        ),
      ).toEqual([]);
    },
  );
});
