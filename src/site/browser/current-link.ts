const sidebar = document.getElementById("starlight__sidebar");
const link = sidebar?.querySelector("[aria-current=page]");

// On a phone the sidebar has no size until its menu is opened.
if (sidebar && link) {
  new ResizeObserver(() => {
    const [frame, { top, bottom }] = [sidebar.getBoundingClientRect(), link.getBoundingClientRect()];
    if (top < frame.top || bottom > frame.bottom) sidebar.scrollTop += top - frame.top - frame.height / 2;
  }).observe(sidebar);
}
