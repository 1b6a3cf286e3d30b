import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { UserError } from "../diagnostics/user-error.ts";

/**
 * Writes aside and renames, so that the file is the old one or the new one whenever this stops. What a kill leaves
 * aside is hidden, which keeps it out of the registry. A link stays a link, and the mode stays too.
 */
function replaceFile(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const aside = join(dirname(target), `.${basename(target)}.${process.pid}.errdex`);
  try {
    writeFileSync(aside, content);
    if (old) chmodSync(aside, old.mode);
    renameSync(aside, target);
  } catch (error) {
    rmSync(aside, { force: true });
    const cause = (error as Error).message.replace(/, \w+( '.*)?$/, "");
    throw new UserError(`Cannot write ${path} (${cause}), so it is as it was. Put that right, and run this again.`);
  }
}

type Files = Iterable<[name: string, content: () => string | Uint8Array]>;

function writeEach(dir: string, files: Files, write: typeof replaceFile): void {
  const made = new Set<string>();
  for (const [name, content] of files) {
    const path = join(dir, name);
    if (!made.has(dirname(path))) mkdirSync(dirname(path), { recursive: true });
    made.add(dirname(path));
    write(path, content());
  }
}

/** Writes files in a user's project, in order, each whole or not at all. */
export const writeFiles = (dir: string, files: Files) => writeEach(dir, files, replaceFile);

function updateFile(path: string, content: string | Uint8Array): void {
  if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content))) writeFileSync(path, content);
}

/** Writes those files of a build that are not there already. They are no use if it is cut short, so not aside. */
export const updateOutput = (dir: string, files: Files) => writeEach(dir, files, updateFile);

/** No reader ever sees half of a cache, and no other user any of it. */
export function writeCache(file: string, value: unknown): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  replaceFile(file, JSON.stringify(value));
}
