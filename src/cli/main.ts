import { Command, CommanderError, Option } from "commander";
import { UserError } from "../diagnostics/user-error.ts";
import { version } from "../package.ts";
import { printable } from "../text/printable.ts";

const program = new Command("errdex")
  .description("A checked, searchable documentation site for error codes.")
  .version(version)
  .exitOverride()
  .showHelpAfterError("Run it with --help for its options and an example.")
  .addHelpText("after", "\nExample:\n  errdex init && errdex dev");

/** Each command's module is loaded only when it runs, which keeps `explain` quick. */
function command(usage: string, description: string, example: string): Command {
  const name = usage.replace(/ .*/, "");
  return program
    .command(usage)
    .description(description)
    .option("--root <folder>", "the folder that holds registry/ and content/ (default: the current one)")
    .addHelpText("after", `\nExample:\n  ${example}`)
    .action(async (...args) => {
      const { run } = await import(`./commands/${name}.js`);
      process.exitCode = await run(...args);
    });
}

const format = () =>
  new Option("--format <format>", "how to report").choices(["text", "json", "github"]).default("text");
const collect = (value: string, all: string[] = []) => [...all, value];

command("explain [text...]", "explain a code, or every code in a log", "kubectl logs my-pod | errdex explain")
  .option("--file <file>", "read the log from a file (default: standard input)")
  .option("--json", "print JSON");

command("check", "report every problem in the registry and the content", "errdex check --format github")
  .addOption(format())
  .option("--run-examples", "also run the examples, with the command that their catalog names");

command("build", "check, then build the site", "errdex build --site https://example.com --base /errors")
  .option("--out <folder>", "where the site goes (default: dist)")
  .option("--site <url>", "where it will be published (default: url in registry/site.yaml)")
  .option("--base <path>", "the path that it is served under (default: the path of that URL)");

command("dev", "serve the site, and show each edit at once", "errdex dev --port 3000").option(
  "--port <number>",
  "the port to listen on",
  "4321",
);

command("init", "write a small working catalog", "errdex init --root docs/errors");

command(
  "new [code]",
  "start a code: the one named, or the next free one in a range",
  'errdex new --range APP1xxx --title "Disk is full"',
)
  .option("--catalog <id>", "the catalog, if there are several")
  .option("--range <range>", "the range, such as APP1xxx, if there are several")
  .option("--title <title>", "what went wrong, in a few words")
  .option("--group <id>", "one of the catalog's groups");

command(
  "import <file>",
  "bring in a CSV or JSON table of codes",
  'errdex import codes.csv --catalog shop --map "title=Error name"',
)
  .requiredOption("--catalog <id>", "the catalog to fill; it is created if need be")
  .option("--map <field=column>", "read a field from a column of another name; may be repeated", collect)
  .option("--prefix <text>", "put this before every code, such as TS for 2345");

command("scan <paths...>", "check the codes in source files against the registry", "errdex scan src --unused")
  .addOption(format())
  .option("--catalog <id>", "look for this catalog's codes only")
  .option("--unused", "also list the registered codes that nothing uses")
  .option("--strict", "fail on retired and unused codes too");

command("types", "write a TypeScript module of the codes", "errdex types --out src/error-codes.ts --check")
  .option("--catalog <id>", "this catalog's codes only")
  .option("--out <file>", "where it goes (default: standard output)")
  .option("--site <url>", "where the site is published (default: url in registry/site.yaml)")
  .option("--check", "write nothing, and fail if the file is stale");

// A reader such as `head` may stop early; that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? process.exitCode : 1),
);

try {
  await program.parseAsync();
} catch (error) {
  const refusedBySystem = error instanceof Error && "syscall" in error;
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
  else if (error instanceof UserError || refusedBySystem) {
    console.error(printable(error.message));
    process.exitCode = error instanceof UserError ? error.exitCode : 2;
  } else throw error;
}
