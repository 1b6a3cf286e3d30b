import { appendFileSync, renameSync } from "node:fs";
import { expect, test } from "vitest";
import { folder } from "../support/project.ts";
import { start } from "../support/running.ts";

const eventsOf = (text) => text.split("\n").slice(0, -1).map(JSON.parse);

test("a stream is answered as it comes, repeats are quiet, and Ctrl-C gives the summary", async () => {
  const { child, ended, stdout } = start(folder(), ["explain", "--follow"]);
  child.stdin.write("ok\nboom RC5012\n");
  await expect.poll(stdout).toContain("Only on line 2: boom RC5012");
  child.stdin.write("RC5012 again\nNo direct channel for endpoint x\nand, with no line end, RC5019");
  await expect.poll(stdout).toMatch(/RC5004.*RC5019|RC5019.*RC5004/s);
  expect(stdout().match(/^RC5012/gm)).toHaveLength(1);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/In all:.*On 2 lines, first on line 2/s),
  });
});

test("a file is followed through a rename and a truncation, as one object a line", async () => {
  const project = folder();
  const file = project.path("app.log");
  project.write("app.log", "RC5012\n");
  const { child, ended, stdout } = start(project, ["explain", "--follow", "--json", "app.log"]);
  const seen = (code) => expect.poll(() => eventsOf(stdout()).map((event) => event.code)).toContain(code);
  await seen("RC5012");
  renameSync(file, `${file}.1`);
  appendFileSync(`${file}.1`, "the last words RC5019");
  project.write("app.log", "RC5012 RC5999\n");
  await seen("RC5999");
  project.write("app.log", "OS1002 is in a file that was emptied and has outgrown its old size\n");
  await seen("OS1002");
  child.kill("SIGINT");
  const events = eventsOf((await ended).stdout);
  expect(events.map(({ event }) => event).sort()).toEqual(["match", "match", "match", "summary", "unknown"]);
  expect(events.at(-1).matches.map(({ code, count }) => [code, count])).toEqual([
    ["RC5012", 2],
    ["RC5019", 1],
    ["OS1002", 1],
  ]);
});

test("a stream that ends needs no Ctrl-C, and a file that is not there is refused", () => {
  const project = folder();
  const events = eventsOf(project.succeed(["explain", "--follow", "--json"], { input: "a RC5012" }));
  expect(events).toMatchObject([{ event: "match", code: "RC5012" }, { event: "summary" }]);
  project.write("a.log", "");
  expect(project.run(["explain", "--follow", "a.log", "b.log"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Cannot read b.log"),
  });
});

test("a plain pipe gives its summary on Ctrl-C", async () => {
  const { child, ended } = start(folder(), ["explain", "--json"]);
  // More than a pipe holds, so the first line has been read once this is written.
  await new Promise((resolve) => child.stdin.write(`RC5012\n${"all is well\n".repeat(200_000)}`, resolve));
  child.kill("SIGINT");
  const { status, stdout, stderr } = await ended;
  expect([status, JSON.parse(stdout).matches[0].code, stderr]).toEqual([
    130,
    "RC5012",
    expect.stringContaining("Interrupted"),
  ]);
});
