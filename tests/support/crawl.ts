/** Follows every link, script, style and image from `start`, and lists those that lead nowhere. */
export async function crawl(start) {
  const { origin } = new URL(start);
  const bodies = new Map();
  const dead = [];
  const queue = [[new URL(start), "the start"]];
  for (const [url, from] of queue) {
    if (!bodies.has(url.pathname)) {
      const response = await fetch(origin + url.pathname);
      const body = response.ok ? await response.text() : undefined;
      bodies.set(url.pathname, body);
      const html = response.headers.get("content-type").includes("html") ? (body ?? "") : "";
      for (const [, href] of html.matchAll(/<\w[^<>]* (?:href="|src="|value="(?=\/))([^"]*)"/g)) {
        const next = new URL(href.replaceAll("&amp;", "&"), origin + url.pathname);
        if (next.origin === origin) queue.push([next, url.pathname]);
      }
    }
    const body = bodies.get(url.pathname);
    if (body === undefined || (url.hash && !body.includes(` id="${url.hash.slice(1)}"`))) {
      dead.push(`${url.pathname}${url.hash}, from ${from}`);
    }
  }
  return { dead, paths: [...bodies.keys()] };
}
