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
    .option("--root <folder>", "the folder that holds registry/ and content/ (default: the nearest one, from here up)")
    .addHelpText("after", `\nExample:\n  ${example}`)
    .action(async (...args) => {
      const { run } = await import(`./commands/${name}.js`);
      process.exitCode = await run(...args);
    });
}

const format = () =>
  new Option("--format <format>", "how to report").choices(["text", "json", "github"]).default("text");
const collect = (value: string, all: string[] = []) => [...all, value];
const from = () =>
  new Option("--from <site>", "use the codes of a built site, by its URL or folder; may be repeated").argParser(
    collect,
  );

command("explain [text-or-files...]", "explain a code, or every code in a log", "kubectl logs my-pod | errdex explain")
  .option("--file <file>", "read the log from a file; may be repeated (default: standard input)", collect)
  .option("--follow", "keep reading, and explain each code when it is first seen")
  .addOption(from())
  .option("--json", "print JSON");

command(
  "mcp",
  "serve the lookup to a coding assistant, over standard input and output",
  "errdex mcp --from https://errors.example.com",
).addOption(from());

command(
  "diff [base]",
  "list what has changed since a git revision (default: HEAD) or a built site",
  "errdex diff origin/main --format markdown",
)
  .addOption(
    new Option("--format <format>", "how to report").choices(["text", "json", "markdown", "github"]).default("text"),
  )
  .option("--all", "in Markdown, list every change, not only the first 50 of each kind")
  .option("--accept <why>", "record the breaking changes as accepted, in registry/accepted.yaml")
  .option("--draft <name>", "write a migration with this name for the codes that went");

command("check", "report every problem in the registry and the content", "errdex check --format github")
  .addOption(format())
  .option("--all", "list every problem, not only the first few of each rule")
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
  "import <file-or-folder>",
  "bring in codes from docs, source code or a table",
  "errdex import docs/errors.md --catalog app",
)
  .requiredOption("--catalog <id>", "the catalog to fill; it is created if need be")
  .option("--name <identifier>", "the declaration or the heading to read, if the file has several")
  .option(
    "--map <field=column>",
    "read a field from another column or heading; a|b falls back on b; may be repeated",
    collect,
  )
  .option("--prefix <text>", "put this before every code, such as TS for 2345")
  .option("--pattern <regexp>", "read any other format: each match is a code, and named groups are its fields")
  .option("--old-url <url>", "where the page was published: its links lead there, and its #anchors forward")
  .option("--skip <code>", "leave this code out; may be repeated", collect)
  .option("--skip-undocumented", "leave out, and name, the codes that nothing explains")
  .option("--declare", "hold the registry to this table from now on, as it is held to a source file");

command("sync", "bring the registry up to date with the files that declare its codes", "errdex sync").option(
  "--catalog <id>",
  "this catalog only",
);

command("scan <paths...>", "check the codes in source files against the registry", "errdex scan src --unused")
  .addOption(format())
  .option("--all", "list every problem, not only the first few of each rule")
  .option("--catalog <id>", "look for this catalog's codes only")
  .option("--ignore <glob>", "leave these paths out; may be repeated", collect)
  .option("--allow <name>", "a name that is no code; * stands for anything; may be repeated", collect)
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
