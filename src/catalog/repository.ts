/** The address of a project's folder in its repository, for editing a file and for reading one. */
export interface Repository {
  edit: URL;
  view: URL;
}

/** On GitHub and GitLab, the word between a repository's name and its branch says what is done with a file. */
const action = /^((?:\/[^/]+){2,}?\/)(?:tree|blob|edit)\//;

/** Gitea and Bitbucket say "src", and have no address for editing that is made in the same way. */
const namesBranch = /^(\/[^/]+){2,}\/(tree|blob|edit|src)\/./;

const asFolder = (address: string) => new URL(address.replace(/\/*([?#].*)?$/, "/"));

const withAction = (folder: URL, word: string) => new URL(folder.pathname.replace(action, `$1${word}/`), folder);

export const fileAddress = (folder: URL, file: string) =>
  new URL(file.split("/").map(encodeURIComponent).join("/"), folder);

/** From site.yaml's `repository`. One that names no branch means the top of main. */
export function namedRepository(address: string): Repository {
  const given = asFolder(address.replace(/\.git$/, ""));
  const folder = namesBranch.test(given.pathname)
    ? given
    : new URL(`${given.host.includes("gitlab") ? "-/" : ""}tree/main/`, given);
  return { edit: withAction(folder, "edit"), view: withAction(folder, "blob") };
}

/** From a Starlight site's `editLink.baseUrl`, and the path from that site's root to the project. */
export function hostRepository(baseUrl: string, path: string): Repository {
  const edit = fileAddress(asFolder(baseUrl), `${path || "."}/`);
  return { edit, view: withAction(edit, "blob") };
}
