import * as fc from "fast-check";
import { expect, test } from "vitest";
import { check } from "../../src/check/check.ts";
import { importCodes } from "../../src/import/import-codes.ts";
import { loadProject } from "../../src/store/load.ts";
import { importedFrom } from "../support/entries.ts";

const ticks = "```";
const headings = `# Errors

Read this first.

| Kind | Meaning |
| --- | --- |
| Fatal | It stops. |

## Input (E1xx)

<a id="e100"></a>

### E100: No such file
**Retryable**: No
**HTTP status:** 404 Not Found
**Owner:** storage

<!-- YAML
added: v1.2.0
-->

The path leads nowhere[^1]. See [the guide][guide] and [the next](#e101-locked).

**Common causes:**
- A typo in <path>

**How to fix:**
- Check the path.

---

### \`E101\` - Locked

#### Cause

Another process has it.

#### Solution

Wait.

#### Example

${ticks}ts
open(<file>, ???)
${ticks}

## Using codes

### JavaScript/TypeScript

### \`error.code\`

[guide]: ../guide.md#paths
[^1]: Links count too.
`;

const passes = async (project) => expect(await check(loadProject(project.root))).toEqual([]);

test("a heading per code: labels and sub-headings land in their sections and facts, and the rest is named", async () => {
  const { entries, project, result } = await importedFrom(
    { "errors.md": headings },
    { oldUrl: "https://old.example/docs/ref/errors.html" },
  );
  expect(entries).toMatchObject({
    E100: {
      ...{
        title: "No such file",
        group: "Input (E1xx)",
        retryable: false,
        httpStatus: 404,
        since: "v1.2.0",
        gaps: ["example"],
      },
      why: "The path leads nowhere (Links count too.). See [the guide](https://old.example/docs/guide.html#paths) and [the next](/app/E101/).\n\n**Common causes:**\n\n- A typo in \\<path>\n\n**Owner:** storage",
      suggestion: "- Check the path.",
      example: undefined,
    },
    E101: {
      title: "Locked",
      why: "Another process has it.",
      suggestion: "Wait.",
      example: `${ticks}ts unchecked\nopen(<file>, ???)\n${ticks}`,
      gaps: [],
    },
  });
  expect(Object.keys(entries)).toEqual(["E100", "E101"]);
  expect([result.alias, result.codes.skipped]).toEqual([
    "/docs/ref/errors",
    [expect.stringContaining('"Errors"'), expect.stringContaining("line 5")],
  ]);
  await passes(project);
});

test.each([
  ["CRLF and a BOM", `\uFEFF${headings.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${headings}`, "utf16le")],
])("a page saved with %s reads the same, and without an address a link to the old site is text", async (_, saved) => {
  const [clean, other] = [await importedFrom({ "errors.md": headings }), await importedFrom({ "errors.md": saved })];
  expect(other.project.contents("content")).toEqual(clean.project.contents("content"));
  expect(clean.entries.E100.why).toContain("See the guide and [the next](/app/E101/).");
});

test.each([
  ["Error 21614: Not a mobile", "Error 21615: No", { 21614: { title: "Not a mobile" } }],
  ["No such file (E100)", "Locked (E101)", { E100: { title: "No such file" } }],
  [
    "`not_found` (404)",
    "`retry`",
    { not_found: { httpStatus: 404, title: "Not found" }, retry: { slug: "retry-code" } },
  ],
  ["404 NOT_FOUND", "409 TAKEN_BY_OTHER", { NOT_FOUND: { httpStatus: 404 } }],
  ["auth/user-not-found", "auth/too-many", { "auth/user-not-found": { slug: "auth-user-not-found" } }],
  [
    "1. ER_DUP_ENTRY (1062) {#dup}",
    "2. ER_NO_TABLE (1146)",
    { ER_DUP_ENTRY: { aliases: ["1062"], title: "Dup entry" } },
  ],
  [
    "1. NotAdmin (Code: 1)",
    "2. Unauthorized (Code: 2)",
    { NotAdmin: { aliases: ["1"] }, Unauthorized: { aliases: ["2"] } },
  ],
  ["Exit code 1: Failed", "Exit code 2: Misused", { 1: { title: "Failed" }, 2: {} }],
  ["CardDeclined", "Timeout", { CardDeclined: { title: "Card declined" }, Timeout: {} }],
])("the headings %s and %s are codes", async (first, second, expected) => {
  const { entries } = await importedFrom({
    "errors.md": `# Errors\n\n## ${first}\n\nIt broke.\n\n## ${second}\n\nIt did too.\n\n## Overview\n\nText.`,
  });
  expect(entries).toMatchObject(expected);
  expect(Object.keys(entries)).toHaveLength(2);
});

test("tables of codes are read, among other tables", async () => {
  const { entries, project } = await importedFrom({
    "errors.md": `# Reference

| Field | Description |
| - | - |
| \`error_code\` | The code. |

| Status code | Meaning |
| - | - |
| 404 | Missing. |

## Code catalogue

### Auth

| Code | HTTP | Description | Fix | Retryable | Raised by |
| - | - | - | - | - | - |
| [\`BAD_TOKEN\`](#bad) | 401, 403 | It is \`a\\|b\`.<br>Or old. | Sign in. | ✅ | gateway |
| **Limits** | | | | | |
| \`TIMEOUT\` | — | Too slow. | — | no | |

### I/O

<table><tr><th>Error</th><th>Code</th><th>Cause</th></tr>
<tr><td><code>NO_STOCK</code></td><td>409</td><td>None is <b>left</b>.</td></tr></table>`,
  });
  expect(entries).toMatchObject({
    BAD_TOKEN: {
      group: "Auth",
      httpStatuses: [401, 403],
      retryable: true,
      why: "It is `a|b`.\n\nOr old.\n\n**Raised by:** gateway",
      suggestion: "Sign in.",
    },
    NO_STOCK: { group: "I/O", httpStatus: 409, why: "None is **left**." },
    TIMEOUT: { group: "Limits", retryable: false, gaps: ["suggestion", "example"] },
  });
  expect(Object.keys(entries)).toHaveLength(3);
  await passes(project);
});

test("layout markup stays behind, and its words come along", async () => {
  const { entries, project } = await importedFrom({
    "errors.mdx": `---
title: Errors
---
import { Tab, Tabs } from "@/ui";

## AB100
Route is invalid

**Why it happens**  
It has no <Source> step. {/* a note */}

<Callout type="warn" title="Careful">
    The order matters.
</Callout>

:::tip[Also]
Names count.
:::

!!! note "And"
    Case counts.

- **Fix:** Add a source.

**Example**

<Tabs items={["a", { b: 1 > 0 }]}>
  <Tab>
    ${ticks}html
    <div>
      <b>kept</b>
    </div>
    ${ticks}
  </Tab>
</Tabs>

## AB101

<details>

It is folded away.

</details>`,
  });
  expect(entries.AB100).toMatchObject({
    title: "Route is invalid",
    suggestion: "Add a source.",
    example: `${ticks}html\n<div>\n  <b>kept</b>\n</div>\n${ticks}`,
  });
  expect(entries.AB100.why.replace(/\s+/g, " ")).toBe(
    "It has no \\<Source> step. **Careful** The order matters. **Also** Names count. **And** Case counts.",
  );
  expect(entries.AB101.why).toBe("It is folded away.");
  await passes(project);
});

test("a list of codes is read where there is nothing else", async () => {
  const { entries } = await importedFrom({
    "errors.md":
      "# Errors\n\n- `EACCES` (Permission denied): It is not yours.\n- **ENOENT**: It is not there.\n- Note: more may come.",
  });
  expect(Object.values(entries).map(({ code, title, why }) => [code, title, why])).toEqual([
    ["EACCES", "Permission denied", "It is not yours."],
    ["ENOENT", "It is not there", "It is not there."],
  ]);
});

test("a folder with a file or a folder per code", async () => {
  const { entries, project, result } = await importedFrom({
    "errors/index.md": "# All errors",
    "errors/getting-started.md": "# Getting started\n\nHello.",
    "errors/types/hs-100/index.md":
      "---\ntitle: 'HS-100: No instance'\nsummary: There is no instance.\nseverity: error\nintroduced: 9.10\nweight: 2\n---\nSee [the other](../../HS-200.md).",
    "errors/types/hs-100/one/index.md": "---\ntitle: A class\n---\nIt fails.\n\n## Output\n\nText.",
    "errors/types/hs-100/one/after/A.hs": "good",
    "errors/types/hs-100/one/before/A.hs": "bad",
    "errors/HS-200.md": "# Clash\n\nTwo names clash.\n\n## Fix\n\nRename one.",
  });
  expect(entries).toMatchObject({
    "HS-100": {
      ...{ title: "No instance", group: "Types", since: "9.10", facts: { severity: "error" }, gaps: ["suggestion"] },
      why: "There is no instance.\n\nSee [the other](/app/HS-200/).",
      example: `### A class\n\nIt fails.\n\n#### Output\n\nText.\n\n${ticks}hs fails title="A.hs"\nbad\n${ticks}\n\n${ticks}hs fixed title="A.hs"\ngood\n${ticks}`,
    },
    "HS-200": { title: "Clash", why: "Two names clash.", suggestion: "Rename one." },
  });
  expect(result.codes.skipped.join(" ")).toMatch(/getting-started.md, index.md.*weight/);
  await passes(project);
});

test.each([
  [
    "README.md",
    "# Tool\n\n## Install\n\n## API\n\n### `createThing`\n\nMakes one.\n\n### `tool.run`\n\nRuns.\n\n## Options\n\n| Name | Description |\n|-|-|\n| `MAX_SIZE` | How big. |\n| `LOG_LEVEL` | How loud. |",
  ],
  ["CHANGELOG.md", "# Changelog\n\n## 1.2.0\n\nFixed.\n\n## v1.1\n\nAdded.\n\n## 2026-01-02\n\nBegun."],
])("%s has no codes, and is refused", async (file, text) => {
  await expect(importedFrom({ [file]: text })).rejects.toThrow("holds nothing that looks like error codes");
});

test("no word under a code is lost, the result passes the check, and importing again changes nothing", async () => {
  const forms = [
    (word) => `${word} here.`,
    (word) => `**Cause:** ${word}`,
    (word) => `**Fix**\n${word}`,
    (word) => `**Odd label:** ${word}`,
    (word) => `Retryable: No, ${word}`,
    (word) => `**Status:** 400 when ${word}`,
    (word) => `#### Example\n\n${ticks}ts\n${word} (\n${ticks}`,
    (word) => `#### ${word} notes`,
    (word) => `- **Solution:** ${word}\n- more`,
    (word) => `> [!NOTE]\n> ${word}`,
    (word) => `| a | b |\n| - | - |\n| ${word} | c |`,
    (word) => `<div>\n  [${word}](/old/page)\n</div>`,
    (word) => `**Message:** ${word}`,
  ];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...forms), { maxLength: 6 }), async (chosen) => {
      const words = chosen.map((_, place) => `word${"abcdef"[place]}`);
      const text = `## E100: Broken\n\nIt broke.\n\n${chosen.map((form, place) => form(words[place])).join("\n\n")}`;
      const { project } = await importedFrom({ "errors.md": text });
      const written = { ...project.contents("registry"), ...project.contents("content") };
      expect(words.filter((word) => !Object.values(written).join().includes(word))).toEqual([]);
      await passes(project);
      const before = project.contents();
      await importCodes(project.root, project.root, "errors.md", { catalog: "app" });
      expect(project.contents()).toEqual(before);
    }),
  );
});

test("a code may be stated under a heading in words, or be its anchor; code that ends an explanation is the example", async () => {
  const stated = await importedFrom({
    "errors.md": `## Bad token\n\n**Code:** \`AUTH_1\`\n\nIt is old:\n\n${ticks}sh\nlogin\n${ticks}\n\n## Retries\n\nWait.`,
  });
  expect(Object.values(stated.entries)).toMatchObject([
    { code: "AUTH_1", title: "Bad token", why: "It is old:", example: `${ticks}sh\nlogin\n${ticks}` },
  ]);

  const topics = [
    "No model {#no-model}",
    "`make_model` fields {#bad-fields}",
    "Not defined {#undefined}",
    "Two keys {#keys}",
    "No type {#type}",
  ];
  const anchored = { "errors.md": topics.map((topic) => `## ${topic}\n\nIt broke.`).join("\n\n") };
  await expect(importedFrom(anchored)).rejects.toThrow("--map code=anchor");
  expect((await importedFrom(anchored, { map: ["code=anchor"] })).entries["no-model"]).toMatchObject({
    title: "No model",
    why: "It broke.",
  });
});

test("numbers that only look like statuses are codes, a range is none, and notes on a code come along", async () => {
  const table = (from) =>
    `| Code | Name |\n|-|-|\n${[0, 1, 2, 3].map((n) => `| ${from + n} | \`NAME_${from + n}_X1\` |`).join("\n")}`;
  const { entries } = await importedFrom({
    "errors.md": `## Regions (213-216)\n\n${table(213)}\n\n- Code 213: It is read-only.\n\n## Keys (410-413)\n\n${table(410)}\n| not a code | x |`,
  });
  expect(Object.keys(entries)).toEqual(["213", "214", "215", "216", "410", "411", "412", "413"]);
  expect(entries[213]).toMatchObject({
    why: "It is read-only.",
    aliases: ["NAME_213_X1"],
    group: "Regions (213-216)",
    httpStatuses: [],
  });
});

test("a table in another language is read by what its columns hold", async () => {
  const { entries } = await importedFrom({
    "errors.md": "## JSON-RPC codes\n\n| 错误码 | 说明 |\n|-|-|\n| AUTH_001 | 登录状态已经过期 |\n| AUTH_002 | 无 |",
  });
  expect(Object.values(entries).map(({ code, why }) => [code, why])).toEqual([
    ["AUTH_001", "登录状态已经过期"],
    ["AUTH_002", "TODO"],
  ]);
});

test("in a folder, a page that is titled with its own name is a code, though that be a plain word", async () => {
  const page = (name) => [`errors/${name}.md`, `---\ntitle: ${name}\n---\nIt broke.`];
  const files = Object.fromEntries([
    ...["no_session", "forbidden"].map(page),
    ["errors/overview.md", "# Errors\n\n- `requestId`: Which request."],
  ]);
  expect(Object.keys((await importedFrom(files)).entries)).toEqual(["forbidden", "no_session"]);
});

test.each([
  [
    "small numbers, with a title below or beside",
    "## 1\n### The map is broken\nIt is no JSON.\n## 2 — Late\nToo late.\n## 3\n> Gone\n\nIt went.\n## 4\nFour.",
    { 1: { title: "The map is broken", why: "It is no JSON." }, 2: { title: "Late" }, 3: { title: "Gone" }, 4: {} },
  ],
  [
    "numbered steps beside codes",
    "## E100\nOne.\n## E101\nTwo.\n## What to try\n### 1 - Wait\nA while.\n### 2 - Ask\nAnyone.",
    { E100: {}, E101: {} },
  ],
  [
    "codes that are each spelled their own way",
    "## auth/no-user\nOne.\n## `Bad:Value`\nTwo.\n## `retry`\nThree.\n## `card_expired`\nFour.",
    { "Bad:Value": {}, "auth/no-user": {}, card_expired: {}, retry: {} },
  ],
  [
    "names after statuses",
    "## 403 -- `no_key`\nOne.\n## 403 -- `old_key`\nTwo.",
    { no_key: { httpStatus: 403 }, old_key: {} },
  ],
  [
    "statuses, one of them twice",
    "## 200 OK\nFine.\n## 401: No key\nThere is none.\n## 401: Old key\nIt expired.\n## 404: Gone\nIt went.",
    { 401: { title: "No key", why: "There is none.\n\n### Old key\n\nIt expired." }, 404: {} },
  ],
  [
    "statuses over tables",
    "## 1. Input (400/422)\nBad input.\n\n| Code | Meaning |\n| - | - |\n| NO_NAME | No name. |\n\n## 404 Not Found\nMissing.\n\n| Code | Meaning |\n| - | - |\n| NO_USER | No user. |",
    { NO_NAME: { group: "Input (400/422)" }, NO_USER: { group: "404 Not Found" } },
  ],
  [
    "classes that state their code",
    "## Class: `SlowError`\nToo slow.\n\n* `code` {string} Always `'X_SLOW'`.\n## Class: `GoneError`\nIt went.\n\n* `code` {string} Always `'X_GONE'`.",
    { X_GONE: {}, X_SLOW: { title: "SlowError" } },
  ],
  [
    "members of an enum",
    "| Code | Definition | Caller action | :mag: |\n| - | - | - | - |\n| `ErrorCode.NO_NAME` | Nameless. | Give one. | :x: |",
    { NO_NAME: { why: "Nameless.", suggestion: "Give one." } },
  ],
  [
    "a row for each cause",
    "| Upstream condition | Stable API code |\n| - | - |\n| No signer. | BAD_CALL |\n| No fee. | BAD_CALL |\n| Busy. | TOO_MANY |",
    { BAD_CALL: { why: "No signer.\n\nNo fee." }, TOO_MANY: {} },
  ],
  [
    "a table that maps them to another protocol's",
    "## E100\nOne.\n## E101\nTwo.\n## Mapping\n| Ours | RPC Code |\n| - | - |\n| E100 | -32004 |\n| E1xx | -32005 |",
    { E100: { aliases: ["-32004"] }, E101: {} },
  ],
  [
    "labels in another language",
    "## E100\n**说明**：参数无效\n\n**HTTP 状态码**: 400\n\n**处理建议**: 检查参数\n## E101\n- **Status:** 404\n- **Problema:** Não existe o recurso.\n- **Ação:** Verifique bem o nome.",
    { E100: { why: "参数无效", httpStatus: 400, suggestion: "检查参数" }, E101: { httpStatus: 404 } },
  ],
  [
    "a message beside the title",
    "## E100: Late\nToo slow.\n\n**Error:** the clock ran out\n## E101: Gone\nIt went.",
    { E100: { title: "Late", why: "Too slow.\n\n**Error:** the clock ran out" }, E101: {} },
  ],
  [
    "a facts table under a title",
    "## AB100\n### The name is taken\n| Topic | Value |\n| - | - |\n| Severity | Error |\n| Category | Names |\n\n### Description\nIt is in use.",
    { AB100: { title: "The name is taken", group: "Names", facts: { severity: "Error" }, why: "It is in use." } },
  ],
  [
    "an HTML table with Markdown in it",
    "<table><tr><th>Error Code / <br/> Version</th><th>Description</th></tr>\n<tr><td>\n\n###### `NO_NAME`\n\nSince v2.1\n\n</td><td>\n\nNo name.\n\nNone at all.\n\n</td></tr></table>",
    { NO_NAME: { since: "v2.1", title: "No name", why: "No name.\n\nNone at all." } },
  ],
  [
    "a bare list",
    "## Errors\n- `NO_NAME`\n- `NO_USER`\n\nRead:\n\n- `error.message`",
    { NO_NAME: { why: "TODO" }, NO_USER: {} },
  ],
])("a page of %s", async (_, text, expected) => {
  const { entries } = await importedFrom({ "errors.md": `# Errors\n\n${text}\n` });
  expect([Object.keys(entries).sort(), entries]).toMatchObject([Object.keys(expected), expected]);
});

const tableOf = (header, ...rows) =>
  `| ${header} |\n|${" - |".repeat(header.split("|").length)}\n${rows.map((row) => `| ${row} |\n`).join("")}\n`;
const six = tableOf("Code | Meaning", ...[..."ABCDEF"].map((letter) => `NO_${letter} | There is none.`));
const sixCodes = [..."ABCDEF"].map((letter) => `NO_${letter}`);

test.each([
  ["a lone heading that only looks like a code", `## ERROR_TABLE\nIt is in errors.ts.\n## List\n${six}`, sixCodes],
  [
    "a group that is spelled as a code",
    `## INPUT\nBad input.\n\n${six}## NOT_FOUND\nIt is gone.\n\n${tableOf("Code | Meaning", "NO_USER | No user.")}`,
    [...sixCodes, "NO_USER"],
  ],
  [
    "numbers that could be exit codes",
    `## One\n${tableOf("Code | Meaning", "101 | One.", "102 | Two.")}## Two\n${tableOf("Code | Meaning", "121 | Three.")}## Exit codes\n${tableOf("Code | Meaning", "2 | Usage.")}`,
    ["101", "102", "121"],
  ],
  [
    "other tables in another script",
    tableOf("번호 | 영역", "01 | Users", "02 | Posts") +
      tableOf("날짜 | 변경", "2020-01-XX | 처음") +
      tableOf("코드 | 설명", "AB001 | 없음"),
    ["AB001"],
  ],
  [
    "classes",
    tableOf("Class | Status | When", "GoneError | 404 | It went.", "KeyError | 401 | No key."),
    ["GoneError", "KeyError"],
  ],
  ["statuses of success", tableOf("Code | Status", "200 | OK", "201 | Created") + six, sixCodes],
  [
    "codes that are mostly one word",
    "## `busy`\nIt is.\n## `gone`\nIt is.\n## `no_key`\nNone.",
    ["busy", "gone", "no_key"],
  ],
  ["classes beside codes", tableOf("Type | When", "GoneError | It went.", "KeyError | No key.") + six, sixCodes],
  [
    "a long name that ends as a block does",
    tableOf("Code | Meaning", "APP_ERR_REPLY_IS_NOT_2XX | No."),
    ["APP_ERR_REPLY_IS_NOT_2XX"],
  ],
])("a page with %s gives only its codes", async (_, text, codes) => {
  const { entries } = await importedFrom({ "errors.md": `# Errors\n\n${text}` });
  expect(Object.keys(entries).sort()).toEqual(codes);
});

test("a row for a family of codes is named as left out", async () => {
  const { entries, result } = await importedFrom({
    "errors.md": tableOf("Code | Meaning", "NO_USER | No user.", "`FAILED_TO_*` | Any failure."),
  });
  expect(Object.keys(entries)).toEqual(["NO_USER"]);
  expect(result.codes.skipped).toContain("Left out, as it names no one code: the row at line 4.");
});

test("what Troubleshooting says of a listed code is its suggestion", async () => {
  const { entries } = await importedFrom({ "errors.md": `${six}## Troubleshooting\n### NO_A\nMake one.\n` });
  expect(entries.NO_A).toMatchObject({ why: "There is none.", suggestion: "Make one." });
});

test("a retry strategy and an HTTP equivalent are facts", async () => {
  const page = tableOf("Code | Meaning | Retry strategy | HTTP equivalent", "NO_A | None. | No retry | 400");
  expect((await importedFrom({ "errors.md": page })).entries.NO_A).toMatchObject({ retryable: false, httpStatus: 400 });
});

test("a title comes from a code's other name, not from its sample", async () => {
  const { entries } = await importedFrom({
    "errors.md": `## AB-001: OLD_KEY\n${ticks}ts\nconst a = 1;\n${ticks}\nIt expired.\n`,
  });
  expect(entries["AB-001"].title).toBe("Old key");
});

test("parts that number their own errors are imported one at a time", async () => {
  const part = (name, first, second) =>
    `## ${name}\n${tableOf("Code | Name | Meaning", `1 | ${first} | One.`, `2 | ${second} | Two.`)}`;
  const files = { "errors.md": part("Bank", "NoFunds", "NoAccount") + part("Shop", "NoStock", "NoCart") };
  await expect(importedFrom(files)).rejects.toThrow(/1 is under "Bank" \(errors.md:4\).*--name/);
  await expect(importedFrom(files, { name: "Post" })).rejects.toThrow('errors.md has no heading "Post"');
  const { entries } = await importedFrom(files, { name: "Shop" });
  expect(Object.values(entries).map(({ title }) => title)).toEqual(["No stock", "No cart"]);
});
