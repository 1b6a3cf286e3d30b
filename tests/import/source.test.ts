import { expect, test } from "vitest";
import { importedFrom } from "../support/entries.ts";

const both = { no_stock: { why: "None is left.", httpStatus: 409 }, too_slow: { httpStatus: 504, retryable: true } };

test.each([
  [
    "enum.ts",
    `export enum ErrorCode {
    /** None is left. */
    NoStock = "no_stock",
    TooSlow = "too_slow",
    /** @deprecated */ Slow = TooSlow }
    const STATUS: Record<ErrorCode, number> = { [ErrorCode.NoStock]: 409, [ErrorCode.TooSlow]: 504 };
    export const RETRYABLE = new Set([ErrorCode.TooSlow]);
    throw new Error("this file was run");`,
  ],
  [
    "object.js",
    `const defaults = { timeout: 30, retries: 3 };
    module.exports = Object.freeze({
      no_stock: { status: 409, description: "None " + "is left." },
      "too_slow": { status: 504, retryable: true, message: (ms) => \`gave up after \${ms} ms of waiting\` } });`,
  ],
  [
    "array.ts",
    `export const errors = [{ code: "no_stock", http: 409, cause: "None is left." }, { code: "too_slow", http: 504, transient: true }] as const;`,
  ],
  [
    "calls.js",
    `function define(code, status, retry) {}
    // None is left.
    define("no_stock", 409);
    // It took too long.
    define("too_slow", 504, true);`,
  ],
  [
    "union.ts",
    `type Code =
    /** None is left. */
    | "no_stock"
    | "too_slow";
    function status(code: Code) { switch (code) { case "no_stock": return 409; default: return 504; } }
    const isRetryable = { too_slow: true };`,
  ],
  [
    "errors.go",
    `package errs
    type Code string
    const Version = "1.0"
    const (
      // CodeNoStock: none is left.
      CodeNoStock Code = "no_stock"
      CodeTooSlow Code = "too_slow"
    )
    var statuses = map[Code]int{CodeNoStock: http.StatusConflict, CodeTooSlow: http.StatusGatewayTimeout}
    func (c Code) Retryable() bool { switch c { case CodeTooSlow: return true; default: return false } }`,
  ],
  [
    "error.rs",
    `#[serde(rename_all = "snake_case")]
    pub enum Error {
      /// None is left.
      #[error("no stock of {0} is left")]
      NoStock(String),
      #[serde(rename = "too_slow")]
      Timeout { ms: u32 },
    }
    impl Error {
      fn status(&self) -> StatusCode { match self { Self::NoStock(_) => StatusCode::CONFLICT, Self::Timeout { .. } => StatusCode::GATEWAY_TIMEOUT } }
      fn is_retryable(&self) -> bool { matches!(self, Self::Timeout { .. }) }
    }`,
  ],
  [
    "errors.py",
    `class ErrorCode(Enum):
    NO_STOCK = ("no_stock", 409, False)
    """None is left."""
    TOO_SLOW = ("too_slow", HTTPStatus.GATEWAY_TIMEOUT, True)

    def __init__(self, code, status, retryable): pass`,
  ],
  [
    "classes.py",
    `class NoStock(Base):
    """None is left."""
    code = "no_stock"
    status_code = 409

class TooSlow(Base):
    code = "too_slow"
    status_code = 504
    retryable = True`,
  ],
  [
    "ErrorCode.java",
    `@AllArgsConstructor enum ErrorCode {
    /** None is left. */
    NO_STOCK(HttpStatus.CONFLICT, "no_stock", false),
    TOO_SLOW(HttpStatus.GATEWAY_TIMEOUT, "too_slow", true);
    private final HttpStatus status; private final String code; private final boolean retryable; }`,
  ],
  [
    "Errors.cs",
    `static class Errors {
    /// <summary>None is left.</summary>
    public static readonly Error NoStock = new("no_stock", status: 409);
    public static readonly Error TooSlow = new Error("too_slow", status: 504, retryable: true); }`,
  ],
  [
    "Code.php",
    `<?php enum Code: string {
    /** None is left. */
    case NoStock = 'no_stock';
    case TooSlow = 'too_slow';
    function status() { return match($this) { self::NoStock => 409, self::TooSlow => 504 }; }
    function retryable() { return match($this) { self::TooSlow => true, default => false }; } }`,
  ],
  [
    "errors.rb",
    `ERRORS = {
    no_stock: { status: 409 }, # None is left.
    too_slow: { status: 504, retryable: true } }.freeze`,
  ],
])("%s gives its codes, comments, statuses and retry flags", async (file, text) => {
  const { entries } = await importedFrom({ [file]: text });
  expect([Object.keys(entries), entries]).toMatchObject([["no_stock", "too_slow"], both]);
});

test.each([
  [
    "a.go",
    "package a\ntype Errno int\nconst (\n ErrOK Errno = iota + 1000\n ErrFull\n _\n ErrGone\n)",
    { 1001: { title: "Full" }, 1003: { title: "Gone" } },
  ],
  [
    "a.h",
    "#define ER_DUP_ENTRY 1062 /* It is there. */\n#define ER_NO_TABLE 0x47A",
    { 1062: { aliases: ["ER_DUP_ENTRY"], why: "It is there." }, "0x47A": {} },
  ],
  [
    "a.cs",
    'enum E { None, [Description("It is full.")] Full, [Obsolete("Use Full.")] Filled }',
    { Filled: { deprecated: { note: "Use Full." } }, Full: { why: "It is full." } },
  ],
  [
    "a.ts",
    "enum E { NotFound = 404, Conflict = 409 }",
    { Conflict: { httpStatus: 409 }, NotFound: { httpStatus: 404 } },
  ],
  [
    "a.py",
    "class E(StrEnum):\n  # Auth\n  BAD_KEY = auto()\n  OLD_KEY = auto()\n  # Cart\n  EMPTY = auto()\n  FULL = auto()",
    { bad_key: { group: "Auth", why: "TODO" }, empty: {}, full: { group: "Cart" }, old_key: {} },
  ],
  [
    "b.js",
    'class A extends E { constructor() { this.code = "X_A" } }\nclass B extends E { constructor() { this.code = "X_B" } }',
    { X_A: {}, X_B: {} },
  ],
  [
    "b.cs",
    "enum E {\n/// <summary>ER_DUP</summary>\nDup = 1062,\n//nolint\nGone = 1063 }",
    { 1062: { aliases: ["ER_DUP"], why: "TODO" }, 1063: { why: "TODO" } },
  ],
  ["b.py", 'ErrorType = Literal["a_b", "c_d"]', { a_b: {}, c_d: {} }],
])("%s: numbers, names and headings are told apart", async (file, text, expected) => {
  const { entries } = await importedFrom({ [file]: text });
  expect([Object.keys(entries).sort(), entries]).toMatchObject([Object.keys(expected).sort(), expected]);
});

test("several declarations are listed for --name", async () => {
  const files = { "a.ts": 'enum Level { Low, High }\nenum Code { A = "a_1", B = "b_1" }' };
  await expect(importedFrom(files)).rejects.toThrow(
    /Choose one:\n {2}--name Level {2}\(line 1: Low, High\)\n {2}--name Code /,
  );
  await expect(importedFrom(files, { name: "Cod" })).rejects.toThrow('declares no codes as "Cod"');
  expect(Object.keys((await importedFrom(files, { name: "Code" })).entries)).toEqual(["a_1", "b_1"]);
});

test.each([
  ["a.ts", "export const port = 8080;\nexport const options = { retries: 3, debug: true };", {}, "declares no codes"],
  ["a.rs", "enum Code { A, B C D ( }", {}, "a.rs:1 does not parse"],
  ["a.txt", "nothing", { pattern: "E\\d+" }, "The pattern finds no code"],
  ["a.txt", "E1", { pattern: "(" }, "is not valid"],
])("%s with %j is refused", async (file, text, options, message) => {
  await expect(importedFrom({ [file]: text }, options)).rejects.toThrow(message);
});

test("any other format is read by a pattern", async () => {
  const pattern = "^Section: (?<group>.*)|^(?<code>\\w{5}) +(?<name>\\w+) +(?<description>.*)";
  const { entries } = await importedFrom(
    {
      "codes.txt":
        "# A list\nSection: Data\n2202E  bad_subscript  It is out of range.\n23505  unique_violation  It is there.",
    },
    { pattern },
  );
  expect(entries).toMatchObject({
    "2202E": { title: "Bad subscript", group: "Data", aliases: ["bad_subscript"], why: "It is out of range." },
    23505: {},
  });
});
