import { define, part } from "../dom.ts";

/** How far down the window a link's heading is, less the room that it leaves for what sticks above it. */
function depthOf(link: HTMLElement): number {
  const heading = document.getElementById(link.dataset.section ?? "");
  if (!heading) return Infinity;
  return heading.getBoundingClientRect().top - Number.parseFloat(getComputedStyle(heading).scrollMarginTop);
}

/** Marks the link to the section that is being read, and keeps that link in sight. */
define("errdex-contents", (host) => {
  const nav = part(host, "nav");
  const links = [...nav.querySelectorAll("a")];
  let current: HTMLElement | undefined;

  function beingRead() {
    const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    // The last few headings cannot reach the top, so the address says which of them was meant.
    if (atEnd) return links.find((link) => link.hash === location.hash && depthOf(link) > 0) ?? links.at(-1);
    const line = nav.getBoundingClientRect().bottom + nav.offsetHeight;
    return links.findLast((link) => depthOf(link) < line) ?? links[0];
  }

  function mark() {
    const link = beingRead();
    if (!link || link === current) return;
    current?.removeAttribute("aria-current");
    current = link;
    link.ariaCurrent = "location";
    nav.scrollLeft = link.offsetLeft - (nav.clientWidth - link.offsetWidth) / 2;
  }
  addEventListener("scroll", mark, { passive: true });
  addEventListener("hashchange", mark);
  mark();
});
