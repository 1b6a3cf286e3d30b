import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { useBrowser, useHost } from "../support/browser.ts";
import { bundledSite } from "../support/project.ts";

const open = useBrowser();
const host = useHost(bundledSite);
const map = () => `${host.url}openwop/migrations/rfc-0228`;

test("a reviewer finds what collapses onto not_found, and when, and cites the row", async () => {
  const page = await open(`${map()}/?family=cache`);
  const reverse = page.locator("#onto-not_found");
  expect(await reverse.innerText()).toMatch(/file_not_found.*no_active_deployment when /s);
  await reverse.getByRole("button").click();
  expect(await page.clipboard()).toContain(`(${map()}/#onto-not_found) ← \`file_not_found\`; `);
  await reverse.getByRole("link", { name: "no_active_deployment" }).click();
  await page.locator("#no_active_deployment").getByRole("button").click();
  expect(await page.clipboard()).toMatch(
    new RegExp(
      `^\\[RFC 0228: \`no_active_deployment\`\\]\\(${map()}/#no_active_deployment\\) → \`validation_error\` when .*; \`not_found\` with \`details.service: "agents"\` when `,
    ),
  );
});

test("a band of the diagram filters the table, and the URL keeps the filter", async () => {
  const page = await open(`${map()}/`);
  await page.getByRole("link", { name: "sql to result value: 1" }).press("Enter");
  await page.reload();
  expect(await page.shownRows()).toEqual(["sql_transaction_aborted"]);
  await page.goto(`${map()}/?target=credential_not_found&q=expired`);
  expect(await page.shownRows()).toEqual(["secret_expired"]);
});

test("it prints dark on white, even from the dark theme", async () => {
  const page = await open(`${map()}/`, { colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  const fill = await page
    .locator(".errdex-flow text")
    .first()
    .evaluate((text) => getComputedStyle(text).fill);
  expect(Math.max(...fill.match(/\d+/g).map(Number))).toBeLessThan(80);
});

test("every row and every outcome is there without JavaScript, and in the downloads", async () => {
  const page = await open(`${map()}/`, { javaScriptEnabled: false });
  const { rows } = await (await fetch(`${map()}.json`)).json();
  const lines = parse(await (await fetch(`${map()}.csv`)).text(), { columns: true, bom: true });
  expect(await page.locator(".errdex-map tbody tr:visible").count()).toBe(75);
  expect(rows.filter((row) => !row.unnamed && row.outcomes.length > 1)).toHaveLength(9);
  expect(await page.locator(".errdex-outcome").count()).toBe(lines.length);
  expect(lines.filter(({ code }) => code === "fetch_failed")).toMatchObject([
    { httpStatus: "502", retryable: "true" },
    { httpStatus: "400", retryable: "false" },
  ]);
  expect(await page.locator("#speech_synthesis_failed").innerText()).toMatch(
    /Existing code \(E\).*Undecided.*not a registered code/s,
  );
  expect(await page.locator("a", { hasText: "provider_error" }).count()).toBe(0);
});
