import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { packageFile } from "../../src/package.ts";
import { filesUnder } from "../../src/store/manifest.ts";
import { groupBy } from "../../src/text/group-by.ts";
import { launchBrowser } from "../browser.ts";
import { staticHost } from "../static-host.ts";
import { codeAt, errdexProject } from "./corpus.ts";
import { logOf } from "./logs.ts";
import { errdex, median, row, scratch, seconds, table } from "./measure.ts";

async function onSite(dist: string, work: (page: Page, url: string) => Promise<void>): Promise<void> {
  const [host, browser] = await Promise.all([staticHost(dist), launchBrowser()]);
  try {
    const page = await browser.newPage();
    await page.goto(host.url, { waitUntil: "networkidle" });
    await work(page, host.url);
  } finally {
    await browser.close();
    host.close();
  }
}

async function medianOf(time: () => Promise<number>): Promise<number> {
  const times = [];
  for (let run = 0; run < 5; run++) times.push(await time());
  return median(times);
}

function bundledSite(): string {
  seconds(errdex("build", "--out", join(scratch, "bundled")), packageFile(""));
  return join(scratch, "bundled");
}

/** Pastes into the home page, and gives the milliseconds to the answer and the codes of the results, in order. */
function ask(page: Page, text: string) {
  return page.evaluate(async (text) => {
    const field = document.querySelector("textarea") as HTMLTextAreaElement;
    const results = document.querySelector("errdex-lookup .errdex-results") as HTMLElement;
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    const start = performance.now();
    if (field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }))) {
      field.value = text;
      field.dispatchEvent(new Event("input"));
    }
    do await new Promise((resolve) => setTimeout(resolve));
    while (results.ariaBusy);
    const codes = (list: string) =>
      [...results.querySelectorAll(`[aria-label="${list}"] [data-result]`)].map(
        (link) => link.querySelector("code")?.textContent ?? "",
      );
    return { ms: performance.now() - start, matches: codes("Matches"), related: codes("Related pages") };
  }, text);
}

/** The whole input given to Pagefind, on the same index. */
function askPagefind(page: Page, text: string): Promise<string[]> {
  return page.evaluate(
    async ([text, module]) => {
      const { results } = await (await import(String(module))).search(text);
      const top = results
        .slice(0, 3)
        .map(async (result: { data(): Promise<{ meta: { code?: string } }> }) => (await result.data()).meta.code);
      return Promise.all(top);
    },
    [text, "/pagefind/pagefind.js"],
  );
}

interface Case {
  kind: string;
  input: string;
  expect: string[];
}

export async function accuracy(): Promise<void> {
  const cases: Case[] = JSON.parse(readFileSync(process.env.CASES ?? packageFile("scripts/bench/cases.json"), "utf8"));
  table("Lookup accuracy", "Kind", "Cases", "errdex, first", "errdex, top three", "Pagefind alone, first");
  const misses: string[] = [];
  await onSite(bundledSite(), async (page) => {
    for (const [kind, group] of groupBy(cases, ({ kind }) => kind)) {
      const totals = { first: 0, three: 0, alone: 0 };
      for (const { input, expect } of group) {
        const { matches, related } = await ask(page, input);
        const found = /symptom|message/.test(kind) ? [...matches, ...related] : matches;
        const right = (codes: string[], top: number) =>
          Number(expect.length ? codes.slice(0, top).some((code) => expect.includes(code)) : !codes.length);
        totals.first += right(found, 1);
        totals.three += right(found, 3);
        totals.alone += right(await askPagefind(page, input), 1);
        if (!right(found, 1))
          misses.push(`${kind}: ${JSON.stringify(input.slice(0, 300))} gave [${found.slice(0, 3)}], not [${expect}]`);
      }
      const share = (count: number) => `${count} (${Math.round((100 * count) / group.length)}%)`;
      row(kind, String(group.length), share(totals.first), share(totals.three), share(totals.alone));
    }
  });
  if (process.env.MISSES) console.log(misses.join("\n"));
}

/** Lighthouse's mobile settings: a processor at a quarter of its speed, on slow 4G. */
const phone = { rate: 4, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8, offline: false };

/** A copy of a site with every file gzipped, as a real host would send it. */
function gzipped(dist: string): string {
  const copy = `${dist}-gzipped`;
  cpSync(dist, copy, { recursive: true });
  for (const name of filesUnder(dist)) writeFileSync(join(copy, name), gzipSync(readFileSync(join(dist, name))));
  return copy;
}

/** Median times on a phone with an empty cache, for a paste as soon as the page takes one and for one that can wait. */
async function onPhone(dist: string, text: string): Promise<void> {
  const headers = { "Content-Encoding": "gzip" };
  const [host, browser] = await Promise.all([staticHost(gzipped(dist), "/", { headers }), launchBrowser()]);
  async function firstPaste(waitUntil: "domcontentloaded" | "networkidle") {
    const page = await browser.newPage({ viewport: { width: 375, height: 700 }, isMobile: true });
    const session = await page.context().newCDPSession(page);
    const { rate, ...network } = phone;
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    await session.send("Network.emulateNetworkConditions", network);
    await page.goto(host.url, { waitUntil });
    const { ms } = await ask(page, text);
    const sinceRequest = await page.evaluate(() => performance.now());
    await page.close();
    return waitUntil === "networkidle" ? ms : sinceRequest;
  }
  try {
    row(
      "On a phone, from asking for the page to the first answer",
      "bundled",
      await medianOf(() => firstPaste("domcontentloaded")),
    );
    row(
      "On a phone, the first paste once the page has loaded",
      "bundled",
      await medianOf(() => firstPaste("networkidle")),
    );
  } finally {
    await browser.close();
    host.close();
  }
}

export async function browser(): Promise<void> {
  table("In the browser", "Work", "Codes", "Time (ms)");
  const paste = (page: Page, text: string) => medianOf(async () => (await ask(page, text)).ms);
  const lines = `${logOf(40_000).split("\n").slice(0, 200).join("\n")} ${codeAt(1)}`;
  const bundled = bundledSite();
  await onPhone(bundled, lines);
  await onSite(bundled, async (page) => {
    row("The first 200-line paste", "bundled", (await ask(page, lines)).ms);
    row("A 5 MB paste", "bundled", await paste(page, logOf(5e6)));
  });

  const big = join(scratch, "errdex-20000");
  if (!existsSync(join(big, "dist"))) seconds(errdex("build"), errdexProject(20000));
  await onSite(join(big, "dist"), async (page, url) => {
    const timed = async (work: () => Promise<unknown>) => {
      const start = performance.now();
      await work();
      await page.evaluate(() => new Promise(requestAnimationFrame));
      return performance.now() - start;
    };
    row("A 200-line paste", "20000", await paste(page, lines));
    row("A typo", "20000", await paste(page, "XB10001"));
    row("A symptom", "20000", await paste(page, "port already in use on startup"));
    row("Opening a code's page", "20000", await timed(() => page.goto(`${url}big/${codeAt(9)}/`)));
    row("Opening the index", "20000", await timed(() => page.goto(`${url}big/`)));
    row("Filtering the index", "20000", await timed(() => page.locator("[name=q]").fill("token")));
    row("Sorting the index", "20000", await timed(() => page.locator("[data-sort]").nth(1).click()));
  });
}
