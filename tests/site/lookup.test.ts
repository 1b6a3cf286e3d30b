import { mkdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { useBrowser, useHost } from "../support/browser.ts";
import { bundledSite, folder } from "../support/project.ts";

const open = useBrowser();
const host = useHost(bundledSite);
const log =
  'token=hunter2secret <img src=x onerror="boom()"> RC5019\n{"error":"egress_denied","message":"hunter2secret"}';

const mainText = (page) => () => page.locator("main").innerText();
const violations = async (page) =>
  (await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag22aa"]).analyze()).violations;

/** Drops files from the disk on the page's header, as the system would. */
async function dropOnHeader(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 5, data });
}

test("a log pasted with no click is answered, stays text, and goes nowhere", async () => {
  const page = await open(host.url);
  await page.paste(log);
  await expect.poll(page.matches).toEqual(["egress_denied", "RC5019"]);
  expect(await page.locator("main").innerText()).toMatch(/2 codes found.*`?details.reason`? is required.*<img src=x/s);
  await expect.poll(() => page.evaluate(() => JSON.stringify(history.state))).toContain("RC5019");
  const kept = await page.evaluate(() =>
    JSON.stringify([location.href, history.state, { ...localStorage }, { ...sessionStorage }, document.cookie]),
  );
  expect(kept + page.asked).not.toMatch(/hunter2|pagefind/);
});

test("the samples and ?q= lead to answers", async () => {
  const page = await open(`${host.url}?q=RC5012`);
  await expect.poll(page.matches).toEqual(["RC5012"]);
  expect(await page.locator(".errdex-excerpt").count()).toBe(0);
  await page.getByRole("button", { name: "A JSON log" }).click();
  await expect.poll(page.matches).toEqual(["RC5004", "RC5001"]);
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

test("files dropped anywhere are all read, and what is not read is named", async () => {
  const page = await open(host.url);
  const disk = folder();
  disk.write("a.log.gz", gzipSync("ok\rboom RC5012"));
  disk.write("b.log", Buffer.from("\uFEFFЖ RC5019", "utf16le"));
  disk.write("c.png", Buffer.from("89504e470d0a1a0a0000000d", "hex"));
  disk.write("d.gz", gzipSync("RC5012".repeat(99)).subarray(0, 20));
  disk.write("empty.log", "");
  mkdirSync(disk.path("logs"));
  await dropOnHeader(page, ["a.log.gz", "b.log", "c.png"].map(disk.path));
  const answer = /c\.png is not text.*line 2 of a\.log\.gz.*line 1 of b\.log/s;
  await expect.poll(mainText(page)).toMatch(answer);
  await page.waitForFunction(() => history.state?.errdex);
  await page.reload();
  await expect.poll(mainText(page)).toMatch(answer);
  for (const [name, message] of [
    ["empty.log", "empty.log is empty."],
    ["logs", "logs cannot be read. If it is a folder"],
    ["d.gz", "d.gz is a damaged"],
  ]) {
    await dropOnHeader(page, [disk.path(name)]);
    await expect.poll(mainText(page)).toContain(message);
  }
});

test("a long log shows where each code is, can be copied, and its codes come back after Back and a reload", async () => {
  const page = await open(host.url);
  const quiet = "all is well, hunter2\n".repeat(49);
  await page.paste(`RC5012 hunter2\n${quiet}RC5012\n${quiet.trim()}`);
  const where = "On 2 lines, first on line 1, last on line 51";
  const marks = () =>
    page.locator(".errdex-strip i").evaluateAll((all) => all.map(({ style }) => style.insetInlineStart));
  await expect.poll(marks).toEqual(["0%", "50%"]);
  expect(await violations(page)).toEqual([]);
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect.poll(page.clipboard).toContain(`- [\`RC5012\`](${host.url}routecraft/RC5012/): Authentication failed`);
  expect(await page.clipboard()).toContain(where);
  expect(await page.clipboard()).not.toContain("hunter2");

  await page.locator("[data-result]").click();
  await expect.poll(page.path).toBe("/routecraft/RC5012/");
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect.poll(mainText(page)).toContain(where);
    expect([await marks(), await page.locator("textarea").inputValue()]).toEqual([["0%", "50%"], ""]);
  }
});

/** Scripts are named by their hash, so one is told by what it says. */
const scriptWith = (text) => (url) =>
  url.pathname.endsWith(".js") && readFileSync(bundledSite + url.pathname, "utf8").includes(text);

test.each([
  ["script", scriptWith("DecompressionStream"), "script could not be loaded"],
  ["matcher", scriptWith("Upgrade errdex"), "script could not be loaded"],
  ["data", /lookup\.json/, "list of codes could not be loaded"],
])("a failed load of the lookup's %s is said, and tried again", async (_, url, message) => {
  const page = await open(`${host.url}routecraft/`);
  await page.route(url, (route) => route.abort());
  await page.goto(host.url);
  await page.locator("textarea").fill("RC5012");
  await expect.poll(mainText(page)).toContain(message);
  expect(await violations(page)).toEqual([]);
  await page.unroute(url);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect.poll(page.matches).toEqual(["RC5012"]);
});

test("without Pagefind the dialog keeps its answer, says what is missing, and tries again", async () => {
  const page = await open(`${host.url}routecraft/`);
  await page.route(/pagefind/, (route) => route.abort());
  await page.keyboard.press("Control+k");
  await page.keyboard.type("RC5012");
  await expect
    .poll(() => page.getByRole("dialog").innerText())
    .toMatch(/1 code found.*RC5012.*Full-text search could not/s);
  await page.unroute(/pagefind/);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect.poll(page.related).toContain("RC5015");
});

test("where WebAssembly is forbidden, a match is topped by no failure", async () => {
  const page = await open(host.url);
  // Pagefind leaves its own failure to start unhandled.
  page.removeAllListeners("pageerror");
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), "content-security-policy": "script-src 'self' 'unsafe-inline'" };
    await route.fulfill({ response, headers });
  });
  await page.reload();
  await page.locator("textarea").fill("port already in use on startup");
  await expect.poll(page.related).toContain("RC5019");
  await page.keyboard.press("Control+k");
  await page.keyboard.type("RC5012");
  await expect
    .poll(() => page.getByRole("dialog").innerText())
    .toMatch(/1 code found.*RC5012.*Full-text search could not/s);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("Enter pressed while the lookup loads is honoured, and never opens a guess", async () => {
  const page = await open(`${host.url}routecraft/`);
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route(/lookup\.json/, (route) => held.then(() => route.continue()));
  await page.keyboard.press("Control+k");
  await page.keyboard.type("RC5019\n");
  await expect.poll(() => page.getByRole("dialog").innerText()).toContain("Loading the lookup");
  release();
  await page.waitForURL("**/RC5019/");

  await page.keyboard.press("Control+k");
  for (const text of ["egres_denied", "job_not_found"]) {
    await page.getByRole("searchbox").fill(text);
    await page.keyboard.press("Enter");
    await page.locator("dialog .errdex-results:not([aria-busy]) [data-result]").first().waitFor();
    await page.keyboard.press("Enter");
  }
  expect(page.asked.filter((url) => url.includes("/openwop/"))).toEqual([]);
});

test.each([
  ["Caps Lock", { key: "K", code: "KeyK" }, 1],
  ["a Cyrillic layout", { key: "л", code: "KeyK" }, 1],
  ["Dvorak's K", { key: "k", code: "KeyV" }, 1],
  ["Dvorak's T", { key: "t", code: "KeyK" }, 0],
])("Ctrl K with %s", async (_, key, dialogs) => {
  const page = await open(host.url);
  await page.locator("body").dispatchEvent("keydown", { ...key, ctrlKey: true });
  expect(await page.getByRole("dialog").count()).toBe(dialogs);
});
