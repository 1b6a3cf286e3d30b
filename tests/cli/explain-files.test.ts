import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { oddProject } from "../support/lookup.ts";
import { folder } from "../support/project.ts";

const here = folder();
const json = (...args) => JSON.parse(here.succeed(["explain", "--json", ...args]));
const log = "Ж all is well\nboom RC5012\n";
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
here.write("app.log", log);
here.write("quiet.log", "all is well\n");

test("UTF-16 that PowerShell has added to a long UTF-8 log is read too", () => {
  here.write(
    "mixed",
    Buffer.concat([Buffer.from("all is well\n".repeat(1000)), Buffer.from("boom RC5012\r\n", "utf16le")]),
  );
  expect(json("mixed").matches).toMatchObject([{ code: "RC5012", firstLine: 1001 }]);
});

test.each([
  ["gzip", gzipSync(log)],
  ["gzip in two members", Buffer.concat([gzipSync("Ж all is well\n"), gzipSync("boom RC5012\n")])],
  ["UTF-8 with a BOM", `\uFEFF${log}`],
  ["UTF-16", utf16(log)],
  ["big-endian UTF-16", utf16(log).swap16()],
  ["gzipped UTF-16", gzipSync(utf16(log))],
  ["a log that was truncated under its writer", "\0".repeat(100_000) + log],
  ["CR line ends", log.replaceAll("\n", "\r")],
  ["CRLF line ends", log.replaceAll("\n", "\r\n")],
])("%s is read, from a file and from a pipe", (_, bytes) => {
  here.write("saved", bytes);
  const expected = json("--file", "app.log");
  expect(expected.matches).toMatchObject([{ code: "RC5012", firstLine: 2 }]);
  expect(json("saved")).toEqual(expected);
  expect(JSON.parse(here.succeed(["explain", "--json"], { input: bytes }))).toEqual(expected);
});

test("several files are all read, and each match names those that have it", () => {
  here.write("old.log.1.gz", gzipSync("RC5012\nRC5019\nRC5012"));
  const { matches } = json("--file", "app.log", "--file", "quiet.log", "--file", "old.log.1.gz");
  expect(matches).toMatchObject([
    {
      code: "RC5012",
      count: 3,
      firstLine: 2,
      files: [
        { file: "app.log", count: 1, firstLine: 2 },
        { file: "old.log.1.gz", count: 2, firstLine: 1, lastLine: 3 },
      ],
    },
    { code: "RC5019", firstLine: 2, files: [{ file: "old.log.1.gz" }] },
  ]);
  expect(here.succeed(["explain", "quiet.log", "app.log"])).toContain("Only on line 2 of app.log");
});

test.each([
  ["a.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "a.png is not text"],
  ["bare.log", Buffer.from(log, "utf16le"), "bare.log is not text"],
  ["cut.gz", gzipSync(log.repeat(99)).subarray(0, 40), "cut.gz is a damaged or unfinished gzip file"],
  ["logs/a.log", log, "Cannot read logs (EISDIR). It is a folder", "logs"],
  ["other.log", log, "Cannot read missing.log (ENOENT)", "missing.log"],
])("%s is refused by name, never taken for a log with no codes", (file, bytes, message, given = file) => {
  here.write(file, bytes);
  for (const args of [[given], ["quiet.log", given]])
    expect(here.run(["explain", ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
});

test("an empty file is called that, and so is a file that was taken for a word", () => {
  here.write("empty.log", "");
  expect(here.run(["explain", "empty.log"]).stderr).toContain("empty.log is empty.");
  expect(here.run(["explain", "what", "about", "app.log"]).stderr).toContain("app.log was taken as a word");
});

test.each(["/var/log/nothere", "app.log.2026-01-01", "my app.log"])(
  "a mistyped path, %s, is said not to be there",
  (path) => {
    expect(here.run(["explain", path]).stderr).toContain(`There is no file ${path}`);
  },
);

test("a code wins over a file of its name, and a page with a gap prints no empty line", () => {
  const project = oddProject();
  project.write("retry", "E100 and CARD_EXPIRED");
  expect(project.succeed(["explain", "retry"])).toContain("Page of retry-code");
  expect(project.succeed(["explain", "./retry"])).toContain("[Odd]\n  The cause of CARD_EXPIRED is known.\n");
});

test("a description gets related pages, which are no match", () => {
  const { status, stdout } = here.run(["explain", "port already in use on startup"]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^No known error code found\.\s+Related pages:\s+RC5019/),
  ]);
});
