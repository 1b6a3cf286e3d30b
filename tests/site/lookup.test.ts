import { expect, test } from "vitest";
import { useBrowser, useHost } from "../support/browser.ts";
import { bundledSite } from "../support/project.ts";

const open = useBrowser();
const host = useHost(bundledSite);
const log =
  'token=hunter2secret <img src=x onerror="boom()"> RC5019\n{"error":"egress_denied","message":"hunter2secret"}';

test("a pasted log is answered, stays text, and goes nowhere", async () => {
  const page = await open(host.url);
  await page.locator("textarea").focus();
  await page.paste(log);
  await expect.poll(page.matches).toEqual(["egress_denied", "RC5019"]);
  expect(await page.locator("main").innerText()).toMatch(/2 codes found.*`?details.reason`? is required.*<img src=x/s);
  const kept = await page.evaluate(() =>
    JSON.stringify([location.href, history.state, { ...localStorage }, { ...sessionStorage }, document.cookie]),
  );
  expect(kept + page.asked).not.toMatch(/hunter2|pagefind/);
});

test("the samples, ?q= and the browser's search engine entry all lead to answers", async () => {
  const page = await open(`${host.url}?q=RC5012`);
  await expect.poll(page.matches).toEqual(["RC5012"]);
  await page.getByRole("button", { name: "A JSON log" }).click();
  await expect.poll(page.matches).toEqual(["RC5004", "RC5001"]);
  const description = await fetch(host.origin + (await page.locator("[rel=search]").getAttribute("href")));
  expect(await description.text()).toContain("/?q={searchTerms}");
});

test("a symptom is answered though no page has all its words; nonsense and unknown codes are not", async () => {
  const page = await open(host.url);
  const ask = async (text) => {
    await page.locator("textarea").fill(text);
    await page.locator("main .errdex-results:not([aria-busy])").waitFor({ state: "attached" });
    return page.related();
  };
  expect((await ask("port already in use on startup, giraffe"))[0]).toBe("RC5019");
  expect([await ask("xqzzyw"), await ask("RC5999")]).toEqual([[], []]);
  expect(await page.locator("main").innerText()).toContain("RC5999 is unknown");
});

test("a dropped file is read, up to 20 MB", async () => {
  const page = await open(host.url);
  const drop = async (lines) => {
    const dataTransfer = await page.evaluateHandle((lines) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([`${"all is well here\n".repeat(lines)}rc=OS1002`], "app.log"));
      return transfer;
    }, lines);
    await page.locator("textarea").dispatchEvent("drop", { dataTransfer });
  };
  await drop(300_000);
  await expect.poll(() => page.locator("main").innerText()).toMatch(/OS1002.*line 300001/s);
  await drop(1_300_000);
  await expect.poll(() => page.locator("main").innerText()).toMatch(/over 20 MB.*errdex explain --file/);
});

test("the search dialog puts codes above pages, takes a log, and works by keyboard", async () => {
  const page = await open(`${host.url}openwop/not_found/`);
  await page.keyboard.press("Control+k");
  await page.paste(log);
  await expect.poll(page.matches).toEqual(["egress_denied", "RC5019"]);
  await page.keyboard.press("Escape");
  expect(await page.getByRole("dialog").count()).toBe(0);

  await page.keyboard.press("Control+k");
  await page.keyboard.type("RC5012");
  await expect.poll(page.related).toContain("RC5015");
  expect(await page.matches()).toEqual(["RC5012"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect.poll(page.path).toBe("/routecraft/RC5012/");
});
