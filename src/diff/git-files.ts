import { UserError } from "../diagnostics/user-error.ts";
import { deepestLink } from "../store/list-files.ts";
import { git } from "./git.ts";

/** A file, a folder or a link of a commit, by its path from the project's folder. */
export interface GitFile {
  mode: string;
  id: string;
  path: string;
}

const modes = { file: "100644", folder: "040000", link: "120000", submodule: "160000" };

const wouldBeRead = ({ path }: GitFile) => /(\/|^)[^./]+$|\.(ya?ml|md)$/i.test(path);

async function list(root: string, args: string[], under = ""): Promise<GitFile[]> {
  const listing = await git(root, ["ls-tree", "-r", "-z", ...args]);
  return [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)/g)]
    .map(([, mode = "", id = "", path]) => ({ mode, id, path: under + path }))
    .filter(({ path }) => !path.includes("/."));
}

/** What each link led to in that commit. One that led out of the commit stays a link. */
async function follow(root: string, commit: string, links: GitFile[]): Promise<GitFile[]> {
  const input = links.map(({ path }) => `${commit}:./${path}\n`).join("");
  const output = await git(root, ["cat-file", "--batch-check", "--follow-symlinks"], { input });
  const answers = [...output.matchAll(/^(?:(\w+) (blob|tree) \d+|\w+ \d+\n.*|.+)$/gm)];
  return links.map((link, place) => {
    const [, id, type] = answers[place] ?? [];
    return id ? { ...link, id, mode: type === "tree" ? modes.folder : modes.file } : link;
  });
}

/** The files under some folders of a commit, with links followed as the loader follows them on a disk. */
export async function filesAt(root: string, revision: string, commit: string, folders: string[]): Promise<GitFile[]> {
  async function withoutLinks(items: GitFile[]): Promise<GitFile[]> {
    const links = items.filter(({ mode }) => mode === modes.link);
    const found = items.filter(({ mode }) => mode !== modes.link);
    for (const item of links.length ? await follow(root, commit, links) : []) {
      if (item.mode !== modes.folder) found.push(item);
      else if (item.path.split("/").length <= deepestLink + 1) {
        found.push(...(await withoutLinks(await list(root, ["--full-tree", item.id], `${item.path}/`))));
      }
    }
    return found;
  }

  const items = await withoutLinks(await list(root, [commit, ...folders]));
  const isElsewhere = ({ mode }: GitFile) => mode === modes.link || mode === modes.submodule;
  const lost = items.filter(isElsewhere).find(wouldBeRead);
  if (lost) {
    const what = lost.mode === modes.link ? "a link to something that the commit does not hold" : "a submodule";
    throw new UserError(`At ${revision}, ${lost.path} is ${what}, so diff cannot read it. Compare with a built site.`);
  }
  return items.filter((item) => !isElsewhere(item));
}
