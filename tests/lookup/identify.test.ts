import { expect, test } from "vitest";
import { lookupOf } from "../support/lookup.ts";
import { folder } from "../support/project.ts";

const { identify } = lookupOf();
const found = (text) => identify(text).matches.map(({ code, certainty }) => `${code} ${certainty}`);

test.each([
  ...[
    "RC5012",
    "rc-5012",
    "rc 5012",
    "5012",
    "[rc5012]:",
    "what is rc 5012?",
    "https://docs.example/errors#rc-5012",
  ].map((text) => [text, "RC5012 exact"]),
  ...["egressDenied", "EGRESS_DENIED", "egress denied", "ErrEgressDenied", "ErrorCode.EGRESS_DENIED"].map((text) => [
    text,
    "egress_denied exact",
  ]),
  ["<error>forbidden</error>", "forbidden exact"],
  ["cli: HTTP 403 forbidden: No.", "forbidden exact"],
  ["map[error:forbidden message:nope]", "forbidden exact"],
  ["Service Unavailable", "service_unavailable guess"],
  ["egres_denied", "egress_denied guess"],
  ["RC5O19", "RC5019 guess"],
  ["CR5025", "RC5025 guess"],
  ["circut breaker", "RC5025 guess"],
  ["budget.exhausted", "budget_exhausted guess"],
  ['Step "to" exceeded its 800ms timeout', "RC5011 message"],
  ['{"msg":"Step \\"to\\" exceeded its 800ms timeout"}', "RC5011 message"],
  ['Step "sh" exceeded its 800ms timeout and was killed', "OS1003 message"],
  ["Failed to run /app/r.ts: Missing from step", "RC2002 message"],
  ["RoutecraftError: Missing from step", "RC2002 message"],
])("%s is %s", (text, expected) => {
  expect(found(text)).toEqual([expected]);
});

test.each([
  "user_not_found_count",
  "integrity sha512-9fQ+rc5012/Xk7==",
  "<title>403 Forbidden</title>",
  '{"status":403,"error":"Forbidden"}',
  'pods is forbidden: User "x" cannot list',
  "Program.cs(9,17): error CS1002: ; expected",
  "CS1002",
  "RFC 5023",
  "ARC5012",
  "NotFoundException",
  "run.failed",
  "event: budget.exhausted\n",
  "Listening on port 5012",
  "bash: ./run: Permission denied",
  "rpc error: code = NOT_FOUND",
  "stats ok=3 not_found=0",
  "GET /not_found.html 200",
  "failed with RC50011 on the second try\nat main",
  "see example.com",
  "GET /not_found",
  "we put a rate_limiter in front of it and now list the ValidationErrors",
  "GET /egress_denied 200",
  "run_timeout = 30",
  "run_timeout := 30",
  '{"run_timeout": "30s", "egress_denied": false}',
  "start --run_timeout 30",
  "sleep $run_timeout\n.",
  'egress_denied{route="a"} 3',
  "reading C:\\logs\\egress_denied\\today",
  "limits:\n  run_timeout: 30\n",
  '{"service":"shop","code":"order_created","message":"ok"}',
  '{"level":"info","error":"nothing_to_do"}',
])("%s matches nothing", (text) => {
  expect(identify(text)).toMatchObject({ matches: [], unknown: [], notes: [] });
});

test("a longer number is never taken for a shorter code", () => {
  expect(found("RC50011")).toEqual(["RC5011 guess", "RC5001 guess"]);
});

test("an unregistered code is unknown, with its range's owner, and a vendor code is named as one", () => {
  expect(identify("rc 5999")).toMatchObject({
    matches: [],
    unknown: ["RC5999"],
    notes: [expect.stringContaining("@routecraft/routecraft owns")],
  });
  expect(identify('{"error":"acme.quota_hit"}')).toMatchObject({
    matches: [],
    notes: [expect.stringContaining("is a vendor code")],
  });
});

test("a typed vendor code is named as one, and details that fit two old codes name both", () => {
  expect(identify("acme.quota_blown").notes).toEqual([expect.stringContaining("is a vendor code")]);
  expect(identify("code=not_found service=sql").matches[0].was).toEqual([
    "datasource_not_found",
    "datasource_access_denied",
  ]);
});

test("each code comes once, with its lines and the first in context", () => {
  const [match, ...rest] = identify("ok\n\x1b[31mRC5012\x1b[0m and RC5012\nok\nrc=RC5012").matches;
  expect(match).toMatchObject({
    count: 2,
    firstLine: 2,
    retryable: false,
    excerpt: { before: "", match: "RC5012", after: " and RC5012" },
  });
  expect(rest).toEqual([]);
});

/** Each text with its matches, best first. All are exact unless they say otherwise. */
const rankings = {
  "a field above a mention": ['see RC5044 too {"rc":"RC5045"}', "RC5045, RC5044"],
  "a field above a quoted source line": ['if (e.rc === "RC5013") x;\n rc: "RC2002"', "RC2002, RC5013"],
  "the cause above its wrapper": ["rc: 'RC5001',\n [cause]: { rc: 'RC5004' }", "RC5004, RC5001"],
  "the cause's message above its wrapper": ["[RC5001] No direct channel for endpoint x", "RC5004 message, RC5001"],
  "a wrapper above a code that it only mentions": ['{"rc":"RC5001","message":"it may be RC5010"}', "RC5001, RC5010"],
  "a cause's field above its wrapper": ['{"rc":"RC5001","causeRc":"RC5004"}', "RC5004, RC5001"],
  "a distinctive code above a common word": ["error=not_found\nrc=RC5004", "RC5004, not_found"],
  "a message on an error line above a common word": [
    "error=not_found\nERROR No direct channel for endpoint x",
    "RC5004 message, not_found",
  ],
  "a common word above what its own line mentions": [
    "ERROR code=not_found was secret_revoked",
    "not_found, secret_revoked",
  ],
};

test.each(Object.entries(rankings))("it ranks %s", (_, [text, expected]) => {
  expect(found(text).join(", ").replaceAll(" exact", "")).toBe(expected);
});

test.each([
  ['{"level":30}', '{"level":50}'],
  ["[info]", "\x1b[31mERROR\x1b[0m"],
  ["10:00:00 INF", "10:00:00 ERR"],
  ["debug:", "error:"],
  ["2026-01-01T10:00:00.000Z\tinfo\t", "2026-01-01T10:00:00.000Z\terror\t"],
])("a code's field after %j ranks below a mention after %j", (quiet, loud) => {
  expect(found(`${quiet} code=egress_denied\n${loud} saw RC5004`)).toEqual(["RC5004 exact", "egress_denied exact"]);
});

test("text that hides its code says where the code is", () => {
  expect(identify("WopError: This run is not paused.").notes).toEqual([expect.stringContaining("err.envelope.error")]);
});

test("an old name gives its replacement, and a reused number its old meaning", () => {
  expect(identify("code=fetch_failed").matches[0]).toMatchObject({
    retired: true,
    replacedBy: ["upstream_unavailable", "validation_error"],
  });
  expect(identify("RC5025").matches[0].notes[0]).toContain("AI1001");
});

const escaped = { error: "forbidden", message: "No {x}.", details: { service: "fs", reason: "path-outside-sandbox" } };

test.each([
  JSON.stringify(escaped, null, 2),
  JSON.stringify({ log: JSON.stringify({ body: JSON.stringify(escaped) }) }),
  "{'error': 'forbidden', 'message': 'No.', 'details': {'service': 'fs', 'reason': 'path-outside-sandbox', 'x': None}}",
  "envelope: {\n error: 'forbidden',\n message: 'No.',\n details: { service: 'fs', reason: 'path-outside-sandbox' }\n}",
  "code=forbidden service=fs reason=path-outside-sandbox",
])("details narrow %s to its cause", (text) => {
  expect(identify(text).matches[0]).toMatchObject({ code: "forbidden", was: ["path_outside_sandbox"], faults: [] });
});

test.each([
  [
    'HTTP/2 501\r\nx: y\r\n\r\n{"error":"capability_not_provided","message":"m"}',
    ["The status is 501, but `capability_not_provided` is registered with 422."],
  ],
  [
    '{"error":"rate_limited","message":"m","details":{"retryAfter":5}}',
    [expect.stringContaining("`details.retryAfter` is not allowed")],
  ],
  [
    'HTTP/1.1 429 Too Many\nx: y\n\n{"error":"rate_limited","message":"m"}',
    ["A `rate_limited` response needs a Retry-After header."],
  ],
  ['HTTP/1.1 200 OK\n\n{"results":[{"error":{"error":"run_terminal","message":"m"}}]}', []],
  ['{"level":"error","time":1,"code":"egress_denied","msg":"a log record, not an envelope"}', []],
  ['{"level":"info","error":"not_found"}', []],
  ['{"code":"not_found","path":"/favicon.ico"}', []],
])("the faults of %j", (text, faults) => {
  expect(identify(text).matches[0].faults).toEqual(faults);
});

test("codes of any kind are found where codes go, and not in ordinary text", () => {
  const project = folder();
  const codes = [
    "01008",
    "2202E",
    "SNYK-CLI-0000",
    "2FA_CONFIRM_WAIT_X",
    "auth.tokenExpired",
    "timeout",
    "ENOENT",
    "E1",
  ];
  project.write("codes.csv", `code,title\n${codes.map((code) => `${code},T`).join("\n")}`);
  project.succeed(["import", "codes.csv", "--catalog", "mixed"]);
  const mixed = (text) =>
    lookupOf(project.root)
      .identify(text)
      .matches.map(({ code }) => code);
  for (const code of codes) expect([mixed(code), mixed(`x\n{"code":"${code}"}`)]).toEqual([[code], [code]]);
  expect(mixed("SQLSTATE[01008]: warning")).toEqual(["01008"]);
  expect(mixed("app[01008]: the timeout of job 01008 is E1 or so\n")).toEqual([]);
});
