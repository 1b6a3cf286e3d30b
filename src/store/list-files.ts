import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** A link to a folder is followed only so many levels down, so that a loop ends. */
export const deepestLink = 3;

/** Every file under `folder`, as sorted forward-slash paths from it. Hidden files and editors' backups are left out. */
export function listFiles(root: string, folder: string): string[] {
  const files: string[] = [];
  const walk = (prefix: string) => {
    for (const item of readdirSync(join(root, folder, prefix), { withFileTypes: true })) {
      if (/^\.|~$|^(Thumbs\.db|desktop\.ini)$/.test(item.name)) continue;
      const linked = item.isSymbolicLink() && prefix.split("/").length <= deepestLink;
      const kind = linked ? statSync(join(root, folder, prefix, item.name), { throwIfNoEntry: false }) : item;
      if (kind?.isDirectory()) walk(`${prefix}${item.name}/`);
      else files.push(prefix + item.name);
    }
  };
  if (existsSync(join(root, folder))) walk("");
  return files.sort();
}
