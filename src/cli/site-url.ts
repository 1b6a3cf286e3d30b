import { UserError } from "../diagnostics/user-error.ts";

export function assertSiteUrl(url: string | undefined): void {
  if (url === undefined || (/^https?:\/\//.test(url) && URL.canParse(url))) return;
  throw new UserError(`--site must be a full URL, such as https://example.com, not "${url}".`);
}
