import { define, part } from "./dom.ts";

/** How far down the window a heading is, less the room that it leaves for what sticks above it. */
function depthOf(heading: HTMLElement | null): number {
  if (!heading) return Infinity;
  return heading.getBoundingClientRect().top - Number.parseFloat(getComputedStyle(heading).scrollMarginTop);
}

/** Marks the link to the section that is being read, and keeps that link in sight. */
define("errdex-contents", (host) => {
  const nav = part(host, "nav");
  const links = [...nav.querySelectorAll("a")];
  let current: HTMLElement | undefined;

  function mark() {
    const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const line = atEnd ? innerHeight : nav.getBoundingClientRect().bottom + nav.offsetHeight;
    const link =
      links.findLast(({ dataset }) => depthOf(document.getElementById(dataset.section ?? "")) < line) ?? links[0];
    if (!link || link === current) return;
    current?.removeAttribute("aria-current");
    current = link;
    link.ariaCurrent = "location";
    nav.scrollLeft = link.offsetLeft - (nav.clientWidth - link.offsetWidth) / 2;
  }
  addEventListener("scroll", mark, { passive: true });
  mark();
});
