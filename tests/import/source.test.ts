import { expect, test } from "vitest";
import { checkDeclared } from "../../src/check/rules/declared.ts";
import { importCodes } from "../../src/import/import-codes.ts";
import { loadProject } from "../../src/store/load.ts";
import { importedFrom } from "../support/entries.ts";
import { folder } from "../support/project.ts";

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
    "macro.rs",
    `macro_rules! codes { ($($name:ident, $status:ident);*) => { #[serde(rename_all = "snake_case")] enum Code { $($name),* } } }
    codes! {
      /// None is left.
      NoStock, CONFLICT, retryable: false;
      TooSlow, StatusCode::GATEWAY_TIMEOUT, retryable: true
    }`,
  ],
  [
    "factories.ts",
    `/** None is left. */
    export function noStock(message: string) { return make({ status: 409, code: "no_stock", message }); }
    export const tooSlow = () => make({ status: 504, code: "too_slow", retryable: true });
    export function alsoSlow() { return make({ status: 504, code: "too_slow" }); }`,
  ],
  [
    "subclasses.ts",
    `/** None is left. */
    export class NoStock extends Base { constructor(item: string) { super(item, "no_stock", 409); } }
    export class TooSlow extends Base {
      constructor(code) { super(); this.code = code ?? "too_slow"; this.status = 504; this.retryable = true; } }
    export class Other extends Base { constructor(code) { super(); this.code = code ? \`x_\${code}\` : undefined; } }`,
  ],
  [
    "values.py",
    `class Code(Enum):
    A = "no_stock"
    B = "too_slow"
DESCRIPTIONS = {Code.A.value: "None is left."}
STATUS = {Code.A.value: 409, Code.B.value: 504}
RETRYABLE = {Code.B.value}`,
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
  [
    "c.cs",
    `class Rules { const string Area = "Usage";
    static Rule A = new("AB001", "It is unused", "{0} is not used", Area, true);
    static Rule B = new("AB002", "It is late", "{0} is used too late", Area, true, help: Url("AB002")); }`,
    { AB001: { title: "It is unused", messages: ["is not used"], why: "TODO" }, AB002: {} },
  ],
  [
    "c.js",
    'const mark = Symbol("mark"), A_B = "A_B", C_D = "C_D", MESSAGE_LONG = "MESSAGE_LONG", GONE = "GONE";',
    { A_B: {}, C_D: {}, GONE: {}, MESSAGE_LONG: {} },
  ],
  [
    "c.py",
    'BAD_CALL = ErrorCode("bad-call", "A call is wrong")\nMISC = ErrorCode("misc", "Anything else at all")',
    { "bad-call": {}, misc: {} },
  ],
  [
    "c.ts",
    "const codes = {\n BAD_BODY: -32600, // 400\n CRASHED: -32603, // 500\n OVER_LOAD: -32603, // 503\n};",
    { "-32600": { aliases: ["BAD_BODY"], httpStatus: 400 }, "-32603": { httpStatus: 500 } },
  ],
  [
    "e.ts",
    'const ErrorCodes = { AUTH: { OLD: "A001", BAD: "A002" }, CART: { EMPTY: "C001" } };',
    { A001: { group: "AUTH", title: "Old" }, A002: {}, C001: { group: "CART" } },
  ],
  [
    "a.java",
    'class Codes { static final String PREFIX = "APP-"; static final String A = PREFIX + "01", B = PREFIX + "02"; }',
    { "APP-01": {}, "APP-02": {} },
  ],
  [
    "d.cs",
    "class Codes { const int Base = 1000; const int A = Base + 1; const int B = A + 1; }",
    { 1001: {}, 1002: {} },
  ],
  [
    "e.cs",
    `static class Errors {
    static class User { static Error Gone => new("User.Gone", "It went."); static Error Taken(string n) => new("User.Taken", $"{n} is taken."); }
    static class Order { static readonly Error Empty = new("Order.Empty", "It is empty."); } }`,
    { "Order.Empty": {}, "User.Gone": {}, "User.Taken": {} },
  ],
  [
    "d.py",
    'class A(E):\n  def __init__(self): super().__init__(code="x_a")\nclass B(E):\n  def __init__(self): super().__init__(error_code="x_b")',
    { x_a: {}, x_b: {} },
  ],
  ["d.ts", 'type ErrorCode = Theirs | "a_b" | "c_d";', { a_b: {}, c_d: {} }],
  [
    "b.go",
    'package a\ntype Code string\nconst (\n NoError Code = ""\n A Code = "a_b"\n B Code = "c_d"\n)',
    { a_b: {}, c_d: {} },
  ],
  ["b.py", 'ErrorType = Literal["a_b", "c_d"]', { a_b: {}, c_d: {} }],
])("%s: numbers, names and headings are told apart", async (file, text, expected) => {
  const { entries } = await importedFrom({ [file]: text });
  expect([Object.keys(entries).sort(), entries]).toMatchObject([Object.keys(expected).sort(), expected]);
});

test("several declarations are listed for --name", async () => {
  const files = { "a.ts": 'enum Level { Low, High }\nenum Kind { A = "a_1", B = "b_1" }' };
  await expect(importedFrom(files)).rejects.toThrow(
    /Choose one:\n {2}--name Level {2}\(line 1: Low, High\)\n {2}--name Kind /,
  );
  await expect(importedFrom(files, { name: "Kin" })).rejects.toThrow('declares no codes as "Kin"');
  expect(Object.keys((await importedFrom(files, { name: "Kind" })).entries)).toEqual(["a_1", "b_1"]);
});

test.each([
  ["a.ts", "export const port = 8080;\nexport const options = { retries: 3, debug: true };", {}, "declares no codes"],
  [
    "b.ts",
    "function toError(s) { switch (s) { case 400: return new A(); case 404: return new B(); } }",
    {},
    "declares no codes",
  ],
  ["a.rs", "enum Code { A, B C D ( }", {}, "a.rs:1 does not parse"],
  ["a.txt", "nothing", { pattern: "E\\d+" }, "The pattern finds no code"],
  ["a.txt", "E1", { pattern: "(" }, "is not valid"],
])("%s with %j is refused", async (file, text, options, message) => {
  await expect(importedFrom({ [file]: text }, options)).rejects.toThrow(message);
});

const docs = "| Code | Meaning |\n| - | - |\n| a_1 | One. |\n| b_1 | Two. |\n| c_1 | Three. |";

/** Imports the docs and then the source, and gives what the check finds. */
async function driftOf(file, text, options = {}) {
  const project = folder();
  project.write("errors.md", docs);
  project.write(file, text);
  await importCodes(project.root, project.root, "errors.md", { catalog: "app" });
  await importCodes(project.root, project.root, file, { catalog: "app", ...options });
  return (await checkDeclared(loadProject(project.root))).map(({ message }) => message);
}

test.each([
  ["a.ts", 'enum Level { Low, High }\nenum A { A = "a_1", B = "b_1" }\nenum B { C = "c_1" }'],
  [
    "a.rs",
    `enum Code { A, B, C }
    impl Code {
      fn parse(s: &str) -> Code { match s { "a_1" => Code::A, "b_1" => Code::B, "c_1" => Code::C } }
      fn as_str(&self) -> &str { match self { Code::A => "a_1", Code::B => "b_1", Code::C => "c_1" } } }`,
  ],
])("%s: declarations that share the codes, or repeat them, are no drift", async (file, text) => {
  expect(await driftOf(file, text)).toEqual([]);
});

test("a declaration with none of the documented codes is read only by name", async () => {
  const text = 'enum ErrorKind { Input = "input", Server = "server" }';
  await expect(driftOf("a.ts", text)).rejects.toThrow(/none of the codes of app.*give --name ErrorKind/);
  expect(await driftOf("a.ts", text, { name: "ErrorKind" })).toHaveLength(3);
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

test.each([
  ["a.cs", 'class Codes { const string A = "a_1"; const string b_1 = nameof(b_1); const string C = "c_1"; }', []],
  [
    "a.rs",
    `enum Failure { A, B, AlsoB, C(Io) }
    impl Failure { fn respond(&self) -> Reply { match self {
      Self::A => (StatusCode::NOT_FOUND, "a_1"),
      Self::B | Self::AlsoB => (StatusCode::CONFLICT, "b_1"),
      Self::C(e) => { log!("it broke: {e}"); (StatusCode::GONE, "c_1") } } } }`,
    [],
  ],
  ["a.ts", 'enum Code { a_1 = "a_1", b_1 = "b_1", c_1 = "c_2" }', ["c_1 is not declared in a.ts."]],
  [
    "a.py",
    'class Code(Enum):\n  A = "a_1"\n  B = "b_1"\n  C = "c_1"\n  D = f"{area}_1"',
    ["errdex cannot tell which code D stands for."],
  ],
  [
    "b.ts",
    `const A = code("a_1"), B = code("b_1"), C = code("c_1");
    const FAMILY = codeFamily("bad_1"), KEY = FAMILY.createCode("key");`,
    ["errdex cannot tell which code FAMILY stands for.", "errdex cannot tell which code KEY stands for."],
  ],
])("%s is held to the values that it prints: %s", async (file, text, drift) => {
  expect(await driftOf(file, text)).toEqual(drift);
});

test("with no catalog, the enum of codes is chosen, less its None", async () => {
  const { entries } = await importedFrom({
    "a.cs": "enum Severity { Low, High }\nenum ErrorCode { None = 0, Late = 101, Gone = 102 }",
  });
  expect(Object.keys(entries)).toEqual(["101", "102"]);
});

/** Imports the docs and then the source, and gives the second import. */
async function afterDocs(page, file, text) {
  const { project } = await importedFrom({ "errors.md": page, [file]: text });
  return { result: await importCodes(project.root, project.root, file, { catalog: "app" }), project };
}

test("where the docs go by classes, the classes are the declaration", async () => {
  const { result } = await afterDocs(
    "| Class | When |\n| - | - |\n| GoneError | It went. |\n| SlowError | It is late. |",
    "a.py",
    "class AppError(Exception): pass\nclass GoneError(AppError):\n  status = 410\nclass BusyError(AppError): pass",
  );
  expect(result).toMatchObject({ added: ["BusyError"], undeclared: ["SlowError"] });
  expect(result.codes.rows[0]).toMatchObject({ code: "GoneError", httpStatuses: [410] });
});

test("a name that has moved to another number is reported", async () => {
  const { result } = await afterDocs(
    "## 101: No key\nNone.\n## 102: Old key\nOld.",
    "a.ts",
    "enum Code { BadKey = 101, NoKey = 102 }",
  );
  expect(result.misnamed).toEqual(["NoKey is 102 here, and 101 there"]);
});

test("numbers that an import made aliases do not become the codes", async () => {
  const { project } = await afterDocs(
    docs,
    "a.ts",
    "const CODES = { a_1: 101, b_1: 102, c_1: 103, d_1: 104, e_1: 104 };",
  );
  expect(await checkDeclared(loadProject(project.root))).toEqual([]);
});
