import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { serve, useBrowser, useHost } from "../support/browser.ts";
import { bundledSite, folder, page as pageText } from "../support/project.ts";

const open = useBrowser();
const host = useHost(bundledSite);
const map = () => `${host.url}openwop/migrations/rfc-0228`;

test("a reviewer finds what collapses onto not_found, and when, and cites the row", async () => {
  const page = await open(`${map()}/?target=not_found`);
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

const ids = (page) => page.locator(".errdex-map tbody tr:visible").evaluateAll((rows) => rows.map(({ id }) => id));
const choose = (page, name, option) => page.getByRole("combobox", { name }).selectOption(option);
const wide = { viewport: { width: 1280, height: 900 } };
const phone = { viewport: { width: 375, height: 700 } };

/** Whether nothing covers the element's first line. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 4, top + 4));
  });

/** Follows each link that carries a number, from the same start, and gives those that open another number of rows. */
const miscounted = (page) =>
  page.evaluate(() => {
    const start = location.href;
    const links = () => [...document.querySelectorAll("a[data-filter]")];
    const wrong = links().flatMap((_, place) => {
      const link = links()[place];
      const name = link.ariaLabel ?? link.textContent;
      const said = Number(link.querySelector("b")?.textContent ?? /(\d+)\)?$/.exec(name)[1]);
      link.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
      const opened = document.querySelectorAll(".errdex-map tbody tr:not([data-off])").length;
      history.replaceState(null, "", start);
      dispatchEvent(new PopStateEvent("popstate"));
      return opened === said ? [] : `${name} opens ${opened}`;
    });
    return links().length ? wrong : ["There is no link."];
  });

test.each(["", "?family=nosql", "?kind=new", "?type=vendor", "?q=retryable", "?target=not_found&q=sql"])(
  "every number equals the rows that it opens, from '%s'",
  async (query) => {
    expect(await miscounted(await open(`${map()}/${query}`))).toEqual([]);
  },
);

const drawn = (page) => page.locator(".errdex-flow text").allTextContents();
const collapsed = (page) =>
  page
    .locator(".errdex-reverse tbody tr:visible")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.id,
        ...[...row.querySelectorAll("[data-row]:not([hidden]) > a")].map((link) => link.text),
      ]),
    );

test("one filter drives the tiles, the totals, the diagram and the reverse view", async () => {
  const page = await open(`${map()}/`);
  const counts = () => page.locator(".errdex-counts b").allTextContents();
  const whole = [await drawn(page), await collapsed(page)];
  expect((await counts()).join()).toBe("19,39,6,4,7,2,2");
  expect(await drawn(await open(`${map()}/`, { javaScriptEnabled: false }))).toEqual(whole[0]);

  await choose(page, "Family", "httpClient");
  expect((await counts()).join()).toBe("2,1,0,0,0,1,1");
  expect(await page.locator("errdex-map-views").innerText()).toContain("2 codes of v1, leading to 3 codes of v2");
  expect((await drawn(page)).join(", ")).toBe(
    "httpClient (2), New code (2), Existing code (1), egress_denied (1), upstream_unavailable (1), validation_error (1)",
  );
  await choose(page, "Kind", "Existing code");
  expect(await collapsed(page)).toEqual([["onto-validation_error", "fetch_failed"]]);
  await choose(page, "Kind", "Undecided");
  expect([await drawn(page), await collapsed(page)]).toEqual([[], []]);
  await page.getByText("Nothing that passes the filters leads to a code.").waitFor();
  await page.getByRole("button", { name: "Clear filters" }).click();
  expect([await drawn(page), await collapsed(page)]).toEqual(whole);
});

test.each([wide, phone])(
  "a link lands on its view under a filter, and a new filter keeps it in sight (%j)",
  async (options) => {
    const page = await open(`${map()}/?family=fs#reverse-view`, options);
    const heading = page.getByRole("heading", { name: "Reverse view" });
    await expect.poll(() => isInSight(heading)).toBe(true);
    for (const family of ["Any", "secrets"]) {
      await choose(page, "Family", family);
      expect(await isInSight(heading)).toBe(true);
    }
    const hidden = await open(`${map()}/?family=cache#onto-not_found`, options);
    await expect.poll(() => isInSight(hidden.locator("#onto-not_found"))).toBe(true);
    expect(await ids(hidden)).toHaveLength(75);
  },
);

test("filters match one outcome, and a row is under each of its families", async () => {
  const page = await open(`${map()}/?kind=new&target=not_found`);
  expect(await ids(page)).toEqual([]);
  expect(await page.getByRole("alert").innerText()).toBe("No row passes all of these filters.");
  await page.goto(`${map()}/?family=nosql`);
  expect(await ids(page)).toEqual(["datasource_not_found", "datasource_access_denied", "nosql_filter_rejected"]);
  await page.goto(`${map()}/?family=httpClient&type=code&q=retryable`);
  expect(await ids(page)).toEqual(["fetch_failed"]);
  expect(await page.locator("[data-match]").innerText()).toContain("upstream_unavailable");
  await choose(page, "Target", "validation_error");
  expect(await ids(page)).toEqual([]);
  await page.goto(`${map()}/?family=secret`);
  expect([await ids(page), await page.getByRole("alert").innerText()]).toEqual([
    [],
    "The filter Family has no choice “secret”.",
  ]);
  await page.getByRole("button", { name: "Clear filters" }).click();
  expect(await ids(page)).toHaveLength(75);
});

test("reload, Back and a link to a row all agree with the address", async () => {
  const page = await open(`${map()}/#file_not_found`, wide);
  await choose(page, "Family", "secrets");
  await page.reload();
  expect(await ids(page)).toHaveLength(5);
  await page.getByRole("link", { name: "Totals and diagram" }).click();
  await page.getByRole("link", { name: "Existing code to credential_not_found: 3" }).press("Enter");
  expect(await isInSight(page.locator("#secret_not_found"))).toBe(true);
  await page.goBack();
  await expect.poll(() => isInSight(page.locator(".errdex-flow figcaption"))).toBe(true);
  await page.getByRole("link", { name: "credential_not_found (3)" }).click();
  const chosen = await ids(page);
  expect(chosen).toHaveLength(3);
  await page.locator("#q1").getByRole("link", { name: "path_outside_sandbox" }).last().click();
  await expect.poll(() => isInSight(page.locator("#path_outside_sandbox"))).toBe(true);
  await page.goBack();
  expect(await ids(page)).toEqual(chosen);
  await page.getByRole("searchbox", { name: "Text" }).pressSequentially("no such ");
  await page.goBack();
  await page.goBack();
  expect(await ids(page)).toHaveLength(5);
});

async function download(page, format) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: format, exact: true }).click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}

test("a download holds the rows on screen, as the whole file has them", async () => {
  const page = await open(`${map()}/`);
  const whole = await download(page, "CSV");
  await choose(page, "Family", "secrets");
  expect(await page.locator(".errdex-downloads").innerText()).toContain("Download these 5 rows");
  expect((await download(page, "CSV")).trimEnd().split("\n")).toEqual(
    whole.split("\n").filter((line, index) => !index || line.startsWith("secret_")),
  );
  const { filter, rows } = JSON.parse(await download(page, "JSON"));
  expect([filter, rows.map(({ code }) => code)]).toEqual([{ family: "secrets" }, await ids(page)]);
  await page.goto(`${host.url}routecraft/?group=shell&sort=-code`);
  expect(JSON.parse(await download(page, "JSON")).codes.map(({ code }) => code)).toEqual(await page.shownRows());
});

test("the filters and the first rows are on the first screen", async () => {
  const page = await open(`${map()}/`, wide);
  expect(await isInSight(page.locator("#fs_permission_denied"))).toBe(true);
});

test.each([wide, phone])("the filters stay in reach, and the contents say where you are (%j)", async (options) => {
  const page = await open(`${map()}/#content_too_long`, options);
  const contents = page.getByRole("navigation", { name: "On this page" });
  expect(await isInSight(page.locator("#content_too_long"))).toBe(true);
  expect(await isInSight(page.getByRole("searchbox", { name: "Text" }))).toBe(true);
  for (const name of [
    "Totals and diagram",
    "Reverse view",
    "Questions",
    "About the RFC",
    "What it does not cover",
    "Dispositions",
  ]) {
    await contents.getByRole("link", { name }).click();
    await expect.poll(() => contents.locator("[aria-current]").innerText()).toBe(name);
    expect(await isInSight(page.getByRole("heading", { name }))).toBe(true);
  }
});

test("tabbing through the contents leaves the page where it is", async () => {
  const page = await open(`${map()}/#questions`, wide);
  const before = await page.evaluate(() => scrollY);
  await page.getByRole("navigation", { name: "On this page" }).getByRole("link").first().focus();
  for (let step = 0; step < 10; step++) await page.keyboard.press("Tab");
  expect(await page.evaluate(() => scrollY)).toBe(before);
});

test("on a phone the diagram gives way to a list that a thumb can use", async () => {
  const page = await open(`${map()}/`, phone);
  const links = page.locator(".errdex-flow a:visible");
  expect(Math.min(...(await links.evaluateAll((all) => all.map((link) => link.getBoundingClientRect().height))))).toBe(
    44,
  );
  await links.getByText("storage_limit_exceeded").click();
  expect(await ids(page)).toHaveLength(9);
  expect(await isInSight(page.locator("#file_too_large"))).toBe(true);
});

test.each([
  ["?target=not_found&kind=existing", { ...wide, colorScheme: "dark" }],
  ["?family=nowhere", wide],
  ["?family=mcp", phone],
])("filtered by %s, it meets WCAG 2.2 AA", async (query, options) => {
  const page = await open(`${map()}/${query}`, options);
  const { violations } = await new AxeBuilder({ page })
    .withTags(["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
});

test("a code that always comes to one target is outright, and one that keeps its name says what changed", async () => {
  const page = await open(`${map()}/`);
  expect(await page.locator("#onto-not_found [data-label=Outright]").innerText()).toContain("datasource_not_found");
  expect(await page.locator("#onto-not_found [data-label='On a condition']").innerText()).not.toContain(
    "datasource_not_found",
  );
  await page.goto(`${host.url}openwop/eval_gate_unmet/`);
  expect(await page.locator(".errdex-aside").innerText()).toMatch(/^RFC 0228: .*from 403 to 422/);
  expect(await page.locator("#old-names").count()).toBe(0);
});

test("a map of odd codes, numbered versions and rows with no family holds together", async () => {
  const project = folder();
  const odd = ["auth/user not found", "a(b)#100%", "Überlauf"];
  const yaml = (file, facts) => project.write(`registry/x/${file}.yaml`, stringify(facts));
  yaml("catalog", { name: "X", pattern: ".+" });
  for (const code of ["A1", "A2"]) {
    yaml(`codes/${code}`, { code, title: "Kept" });
    project.write(`content/x/${code}.md`, pageText());
  }
  const fates = [{ kind: "existing", target: "A1" }, { kind: "elsewhere", target: "A2" }, { kind: "removed" }];
  const rows = odd.map((code, index) => ({
    code,
    title: "Old",
    meant: "It broke.",
    group: index ? undefined : "a&b",
    outcomes: [fates[index]],
  }));
  yaml("migrations/m", {
    name: "Two",
    title: "Fewer",
    from: "1.0",
    to: "2.0",
    groups: [{ id: "a&b", title: "A and B" }],
    rows,
  });
  project.succeed(["build"]);
  const { url } = await serve(project.path("dist"));
  const page = await open(`${url}x/migrations/m/`);
  expect(await page.locator("main").innerText()).toContain("3 codes of 1.0, leading to 2 codes of 2.0.");
  expect(await miscounted(page)).toEqual([]);
  for (const row of JSON.parse(project.read("dist/x/migrations/m.json")).rows) {
    await page.goto(`${url}x/migrations/m/?q=nothing#${row.url.split("#")[1]}`);
    expect([await page.locator("tr:target").getAttribute("id"), await ids(page)]).toEqual([row.code, odd]);
  }
});
