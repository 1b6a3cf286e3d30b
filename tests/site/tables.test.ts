import { expect, test } from "vitest";
import { serve, useBrowser, useHost } from "../support/browser.ts";
import { bundledSite, folder, page as pageText } from "../support/project.ts";

const open = useBrowser();
const host = useHost(bundledSite);
const widths = [
  375, 420, 560, 641, 700, 768, 799, 800, 860, 920, 980, 1024, 1080, 1110, 1152, 1200, 1240, 1280, 1440, 1920,
];

/** Words of code that run over two lines although one would hold them, and anything that sticks out sideways. */
function faultsOfLayout() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const box of document.querySelectorAll(".errdex-fit")) {
    if (box.firstElementChild.scrollWidth > box.clientWidth + 1)
      faults.push(`${box.firstElementChild.className} sticks out`);
  }
  const range = document.createRange();
  for (const code of document.querySelectorAll(".errdex table code")) {
    for (const { 0: word, index } of code.textContent.matchAll(/\w+/g)) {
      range.setStart(code.firstChild, index);
      range.setEnd(code.firstChild, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`${word} is broken`);
    }
  }
  return faults;
}

async function faultsAcrossWidths(page) {
  const faults = [];
  for (const width of widths) {
    await page.setViewportSize({ width, height: 900 });
    faults.push(...(await page.evaluate(faultsOfLayout)).map((fault) => `${width}: ${fault}`));
  }
  await page.setViewportSize({ width: 718, height: 900 });
  await page.emulateMedia({ media: "print" });
  return [...faults, ...(await page.evaluate(faultsOfLayout)).map((fault) => `print: ${fault}`)];
}

test.each([
  "openwop/",
  "routecraft/",
  "openwop/retry/",
  "routecraft/retry/",
  "routecraft/ranges/",
  "openwop/migrations/rfc-0228/",
  "routecraft/migrations/0.5-to-0.6/",
  "openwop/storage_limit_exceeded/",
  "openwop/capability_not_provided/",
  "openwop/not_found/",
  "openwop/guides/errors/",
])("%s breaks no code and fits at every width", async (path) => {
  expect(await faultsAcrossWidths(await open(host.url + path))).toEqual([]);
});

test("the index tells retryable from not retryable, says when nothing matches, and goes Back", async () => {
  const page = await open(`${host.url}routecraft/?retry=yes`);
  const retryable = await page.shownRows();
  await page.goto(`${host.url}routecraft/?q=retryable`);
  expect(await page.shownRows()).toEqual(retryable);
  await page.getByRole("searchbox", { name: "Text" }).fill("not retry");
  expect(await page.shownRows()).toHaveLength(94 - retryable.length);
  await page.getByLabel("Retry").selectOption("Retryable");
  expect(await page.getByRole("alert").innerText()).toContain("No row");
  await page.goBack();
  await page.goBack();
  expect(await page.shownRows()).toEqual(retryable);
  await page.goto(`${host.url}routecraft/?status=429`);
  expect([await page.shownRows(), await page.getByRole("alert").innerText()]).toEqual([
    [],
    "The filter Status has no choice “429”.",
  ]);
});

test("a catalog's own facts are columns and filters, whatever they are called, and still fit", async () => {
  const project = folder();
  const facts = ["copy", "more", "constructor", "exit_code"];
  project.write(
    "registry/x/catalog.yaml",
    `name: X\npattern: .+\nfacts: ${JSON.stringify(facts.map((id) => ({ id, label: `The ${id}` })))}\n`,
  );
  const codes = ["ERR_A_RATHER_LONG_NAME_FOR_AN_ERROR_CODE", "ERR_B"];
  for (const [index, code] of codes.entries()) {
    const values = Object.fromEntries(facts.map((id) => [id, `RESOURCE_EXHAUSTED_${index}`]));
    project.write(
      `registry/x/codes/${code}.yaml`,
      JSON.stringify({ code, title: "It broke", httpStatus: [400, 422], facts: values }),
    );
    project.write(`content/x/${code}.md`, pageText());
  }
  project.succeed(["build"]);
  const { url } = await serve(project.path("dist"));
  const page = await open(url);
  for (const id of facts) {
    await page.goto(`${url}x/?${id}=RESOURCE_EXHAUSTED_1&status=422`);
    expect(await page.shownRows()).toEqual(["ERR_B"]);
  }
  await page.goto(`${url}x/`);
  expect(await faultsAcrossWidths(page)).toEqual([]);
});
