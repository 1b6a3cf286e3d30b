import { describe, expect, test } from "vitest";
import { check } from "../../src/check/check.ts";
import { reporters } from "../../src/diagnostics/reporters.ts";
import { loadProject } from "../../src/store/load.ts";
import { folder, page } from "../support/project.ts";

const code = "registry/shop/codes/SH1002.yaml";
const prose = "content/shop/SH1002.md";
const catalog = "registry/shop/catalog.yaml";
const migration = "registry/api/migrations/v2.yaml";
const wire = "content/api/ERR_POOL_CLOSED.md";
const outcome = "      - { kind: new, target: ERR_POOL_CLOSED, details: { pool: read } }\n";
const row = (outcomes) => `${outcome}  - code: ERR_OLD\n    title: Old\n    meant: Old.\n    outcomes: ${outcomes}\n`;

const edit = (file, from, to) => (project) => project.edit(file, from, to);
const write = (file, text) => (project) => project.write(file, text);
const add =
  (id, name, extra = "") =>
  (project) => {
    project.write(`registry/${id}/codes/${name}.yaml`, `code: ${name}\ntitle: New\n${extra}`);
    project.write(`content/${id}/${name}.md`, page());
  };
const both =
  (...changes) =>
  (project) => {
    for (const change of changes) change(project);
  };
const unlinked = edit("content/shop/SH1001.md", "#example", "");
const anyPattern = edit("registry/api/catalog.yaml", "ERR_[A-Z_]+", "\\w+");

async function report(change) {
  const project = folder("format-1");
  change(project);
  return reporters.text(await check(loadProject(project.root)));
}

describe.each([
  [
    "pages",
    [
      [
        "no page",
        (p) => p.remove(prose),
        `${code}:1  undocumented  SH1002 has no page.\n  Write ${prose} with the sections Why it happens, Suggestion and Example.`,
      ],
      [
        "a missing section",
        edit(prose, "## Suggestion", ""),
        `${prose}:1  missing-section  SH1002 has no section "Suggestion".`,
      ],
      ["a misspelt heading", edit(prose, "## Suggestion", "**Suggestions**"), `${prose}:5  missing-section`],
      [
        "a section at another level",
        edit(prose, "## Suggestion", "### Suggestion"),
        'Write its heading as "## Suggestion".',
      ],
      [
        "a heading that is only inside a code block",
        write(prose, page("It broke.\n\n```text\n## Suggestion\nx\n```").replace("## Suggestion\n\nMend it.", "")),
        "missing-section",
      ],
      ["a section twice", write(prose, `${page()}\n## Suggestion\n\nAgain.`), 'SH1002 has "Suggestion" twice.'],
      [
        "an empty section",
        write(prose, page("")),
        `${prose}:1  empty-section  The section "Why it happens" of SH1002 is empty.`,
      ],
      ["a section with only a comment", write(prose, page("<!-- later\n\nmore -->")), "is empty."],
      ["a section with only a subheading", write(prose, page("### Causes")), "is empty."],
      ...[
        "TODO",
        "todo: write this",
        "**TBD**",
        "- TODO\n- TODO",
        "...",
        "N/A",
        "Coming soon.",
        "Lorem ipsum dolor",
        ...[
          "To do",
          "T.B.D.",
          "Not documented yet",
          "Work in progress",
          "Documentation coming soon.",
          "null",
          "#REF!",
          "<br>",
        ],
        ...[
          "This error is not yet documented. More details to follow.",
          "No description available",
          "TODO:\n\n- ask the team",
        ],
        `TODO: ${"ask the payments team what this really means, and\n".repeat(8)}then write it down.`,
        "Pass the file's real path with `--config`.",
        "Say what to do about it, the most likely fix first.",
      ].map((text) => [
        `the placeholder ${JSON.stringify(text)}`,
        write(prose, page("It broke.", text)),
        `${prose}:5  empty-section  The section "Suggestion" of SH1002 is only a placeholder.`,
      ]),
      [
        "an Example with no code block",
        write(prose, page("a b", "c d", "Call it `twice`.")),
        `${prose}:9  no-example  The Example of SH1002 has no code block`,
      ],
      [
        "an Example whose block is a placeholder",
        write(prose, page("a b", "c d", "See:\n\n```ts\n// TODO\n```")),
        "no-example",
      ],
      [
        "a page with no entry",
        write("content/shop/SH1003.md", page()),
        "content/shop/SH1003.md:1  orphan-page  The page SH1003 has no registry entry.",
      ],
      ["a page in no catalog", write("content/shp/SH1003.md", page()), 'There is no catalog "shp".'],
      [
        "a page for a retired code",
        write("content/shop/SH1005.md", page()),
        "a retired code's page is made from its migration row",
      ],
      ["a gap that has been filled", edit(code, "group: cart", "gaps: [example]"), `${code}:3  filled-gap`],
      [
        "a gap whose section holds filler",
        both(edit(code, "group: cart", "gaps: [suggestion]"), write(prose, page("It broke.", "N/A"))),
        "Write it, or delete its heading too.",
      ],
      [
        "no explanation, whatever the gaps",
        both(edit(code, "group: cart", "gaps: [suggestion, example]"), write(prose, "## Why it happens\n"), unlinked),
        'The section "Why it happens" of SH1002 is empty.',
      ],
      ["the explanation as a gap", edit(code, "group: cart", "gaps: [why]"), "must be suggestion or example"],
      ["a guide with no title", write("content/api/guides/more.md", "Text."), "The guide has no title."],
    ],
  ],
  [
    "YAML",
    [
      ["invalid YAML", edit(code, "title: Stock", "title: a: Stock"), `${code}:2  invalid-yaml  Invalid YAML:`],
      ["a key twice", edit(code, "group: cart", "group: cart\ngroup: cart"), `${code}:4  invalid-yaml`],
      [
        "a wrong type",
        edit(code, "retryable: true", "retryable: maybe"),
        `${code}:4  invalid-value  retryable must be true or false, not "maybe".`,
      ],
      ["a missing key", edit(code, /title.*/, ""), "title is missing."],
      [
        "an unknown key",
        edit(code, "retryable", "retriable"),
        `${code}:4  unknown-key  Unknown key "retriable".\n  Did you mean retryable?`,
      ],
      [
        "an unknown key deep down",
        edit(catalog, "reserved:", "reservd:"),
        `${catalog}:13  unknown-key  Unknown key "reservd".\n  Did you mean reserved?`,
      ],
      [
        "a pattern that is no regular expression",
        edit(catalog, "SH\\d{4}", "SH("),
        "which is not a valid regular expression",
      ],
      ["a later format", edit(catalog, "format: 1", "format: 2"), "a later format needs a later errdex"],
      [
        "a file that would not be read",
        write("registry/shop/codes/SH1003.json", "{}"),
        "errdex would not read this file.",
      ],
      [
        "text that is not UTF-8",
        write(prose, Buffer.from(page("Café"), "latin1")),
        `${prose}:1  encoding  The file is not UTF-8 text.`,
      ],
    ],
  ],
  [
    "codes",
    [
      [
        "a code that does not fit the pattern",
        add("api", "OOPS"),
        "OOPS does not fit the catalog's pattern ERR_[A-Z_]+.",
      ],
      [
        "a code in no range",
        add("shop", "SH3001"),
        "registry/shop/codes/SH3001.yaml:1  unclaimed-range  SH3001 lies in no claimed range.",
      ],
      [
        "a code in another owner's range",
        add("shop", "SH2001"),
        "SH2001 belongs to checkout, but lies in SH2xxx, which billing owns.",
      ],
      [
        "a code defined twice",
        write("registry/shop/codes/SH1003.yaml", "code: SH1001\ntitle: Copy"),
        "SH1003.yaml:1  duplicate-code  SH1001 is defined twice: registry/shop/codes/SH1001.yaml has it too.",
      ],
      [
        "codes that differ by case",
        both(anyPattern, add("api", "err_no_reader")),
        "Keep the code, and name its files err_no_reader-2.yaml and err_no_reader-2.md.",
      ],
      [
        "a code whose file has the name of a route",
        both(
          anyPattern,
          add("api", "Retry-code"),
          (p) => p.remove("registry/api/codes/Retry-code.yaml"),
          write("registry/api/codes/Retry.yaml", "code: Retry\ntitle: New"),
        ),
        "Rename the file to Retry-code.yaml",
      ],
      ["an alias that is a route", edit(catalog, "/docs/errors", "/api"), "The alias /api would collide"],
      [
        "ranges that overlap",
        edit(catalog, "from: SH2000", "from: SH1900"),
        `${catalog}:13  range-overlap  The range SH1900–SH2999 overlaps SH1xxx.`,
      ],
      [
        "an unknown group",
        edit(code, "group: cart", "group: crat"),
        'The catalog has no group "crat".\n  Did you mean cart?',
      ],
      [
        "a related code that leads nowhere",
        edit(code, "group: cart", "related: [SH1010]"),
        `${code}:3  related  The related code SH1010 does not exist.`,
      ],
      [
        "a published code that has vanished",
        write("registry/shop/published/SH1003", ""),
        "registry/shop/published/SH1003:1  vanished  SH1003 was published, and is gone from the registry.\n  Restore it, or retire it",
      ],
      [
        "a retired code used again",
        add("shop", "SH1005"),
        "SH1005 was retired by registry/shop/migrations/2.0.yaml, and is used again.",
      ],
    ],
  ],
  [
    "links and examples",
    [
      [
        "a dead link",
        write(prose, page("See [it](/shop/SH1999/).")),
        `${prose}:3  dead-link  The link /shop/SH1999/ leads nowhere.`,
      ],
      [
        "a dead relative link",
        write(prose, page("See [it][x].\n\n[x]: ../SH1999/")),
        "The link ../SH1999/ leads nowhere.",
      ],
      [
        "a dead anchor",
        write(prose, page("See [it](/shop/SH1001/#nope).")),
        "names an anchor that the page does not have.",
      ],
      [
        "a link that runs code",
        write(prose, page("See [it](javascript:alert(1)).")),
        "is not one that a page may have.",
      ],
      [
        "JSON that does not parse",
        edit(prose, "null", "nil"),
        `${prose}:12  example-syntax  This JSON example does not parse`,
      ],
      [
        "TypeScript that does not parse",
        write(prose, page("a b", "c d", "```ts\nok();\nconst = 1;\n```")),
        `${prose}:13  example-syntax  This TypeScript example does not parse`,
      ],
    ],
  ],
  [
    "the envelope",
    [
      [
        "another status",
        edit(wire, "503 Service", "500 Service"),
        "The status is 500, but `ERR_POOL_CLOSED` is registered with 503.",
      ],
      ["no retry header", edit(wire, "Retry-After: 5\n", ""), "needs a Retry-After header."],
      [
        "retry timing in details",
        edit(wire, '"pool"', '"retryAfter": 5, "pool"'),
        "`details.retryAfter` is not allowed; retry timing belongs in the Retry-After header.",
      ],
      ["details that the schema refuses", edit(wire, '"read"', '"other"'), "`details.pool` does not fit its schema"],
      ["a required detail left out", edit(wire, '"pool": "read"', ""), "`details.pool` is required."],
      [
        "a field of its own",
        edit(wire, '"message"', '"status": 503, "message"'),
        "The response may not have a field `status`.",
      ],
      ["a fault beside a comment", edit(wire, '"read"', '"other" /* new */'), "`details.pool` does not fit its schema"],
      ["no message", edit(wire, '"message": "Shut.", ', ""), "The response needs a `message`."],
      ["the code in another field", edit(wire, '"error"', '"code"'), "must hold the code, as text, in `error`."],
      ["an old code, unmarked", edit(wire, "ERR_POOL_CLOSED", "ERR_NO_READER"), "`ERR_NO_READER` is a retired code."],
      ["an unregistered code", edit(wire, "ERR_POOL_CLOSED", "ERR_OTHER"), "`ERR_OTHER` is not a registered code."],
    ],
  ],
  [
    "migrations",
    [
      [
        "a row with no outcome",
        edit(migration, outcome, row("[]")),
        `${migration}:13  no-outcome  ERR_OLD has no outcome.`,
      ],
      [
        "a code listed twice",
        edit(migration, outcome, row("[{ kind: removed }]").replace("ERR_OLD", "ERR_NO_READER")),
        "ERR_NO_READER is listed twice.",
      ],
      [
        "several outcomes without conditions",
        edit(migration, outcome, row("[{ kind: value, when: it works }, { kind: removed }]")),
        "ERR_OLD has several outcomes, and this one has no condition.",
      ],
      [
        "a target that leads nowhere",
        edit(migration, outcome, row("[{ kind: existing, target: ERR_POOL_CLOSE }]")),
        "ERR_OLD leads to ERR_POOL_CLOSE, which is not a registered code.\n  Did you mean ERR_POOL_CLOSED?",
      ],
      [
        "a new outcome whose target is not added",
        edit(migration, /adds:\n.*\n/, ""),
        "leads to the new code ERR_POOL_CLOSED, which this migration does not add.",
      ],
      [
        "an added code that no row leads to",
        edit(migration, outcome, "      - { kind: removed }\n"),
        `${migration}:6  unused-add  ERR_POOL_CLOSED is added, but no row leads to it.`,
      ],
      [
        "details that the target refuses",
        edit(migration, "pool: read", "pool: 3"),
        "ERR_POOL_CLOSED refuses the details given for ERR_NO_READER.",
      ],
    ],
  ],
])("%s", (_, cases) => {
  test.each(cases)("fails on %s, and on nothing else", async (_, change, message) => {
    const text = await report(change);
    expect(text).toContain(message);
    expect(text).toMatch(/\n1 problem\.$/);
  });
});

test.each([
  ["the project as it is", () => {}],
  ["a reused code that says so", add("shop", "SH1005", "reused: true")],
  ["a code of another owner in that owner's range", add("shop", "SH2001", "owner: billing")],
  [
    "a wrong answer marked as one",
    both(edit(wire, "503 Service", "500 Service"), edit(wire, "```http", "```http wrong")),
  ],
  ["prose that only mentions a to-do", write(prose, page("The todo list is full.", "None of the items can be added."))],
  [
    "a link to a page of the site that hosts the plugin",
    both(write("src/content/docs/guides/setup.mdx", "x"), write(prose, page("See [it](/guides/setup/)."))),
  ],
  ...[
    "Todo lists can hold at most 100 items.",
    "WIP limit reached for this column.",
    "To do this, sign in.",
    "Unknown error.",
  ].map((text) => [text, write(prose, page(text, text))]),
  ...[
    ["ts", "if (!user) return null;"],
    ["ts", "{ retries: 3, timeout: 5 }"],
    ["ts", "retries: 3,\ntimeout: 5,"],
    ["ts", ".cache({...})\n.to(...)"],
    ["ts", "async load(id: string): Promise<User> {\n  ...\n}"],
    ["ts", "const a = { b: 1, ... };\nconst c = ...;\nf(a, ...rest, ...);"],
    ["ts fails", "const = 1;"],
    ["json", '// sent\n{ "a": 1 /* one */ }'],
    ["json", '{ "a": ..., "b": [1, ...], ... }'],
    ["json", '{"a":1}\n{"a":2}\n...'],
    ["json", '"a": { "b": 1 },'],
    ["json fails", "{'a': 1}"],
  ].map(([info, code]) => [
    `the ${info} example ${code}`,
    write(prose, page("a b", "c d", `\`\`\`${info}\n${code}\n\`\`\``)),
  ]),
  ["an envelope with parts left out", edit(wire, /"message".*/, "... }")],
  [
    "listed gaps",
    both(
      edit(code, "group: cart", "gaps: [suggestion, example]"),
      write(prose, "## Why it happens\n\nIt broke."),
      unlinked,
    ),
  ],
  ["a key with nothing after it", edit(code, "group: cart", "related:")],
])("passes %s", async (_, change) => {
  expect(await report(change)).toBe("0 problems.");
});
