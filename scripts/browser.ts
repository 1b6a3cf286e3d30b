import { chromium } from "playwright-core";
import { findChromium } from "./chromium.js";

export function launchBrowser() {
  const executablePath = findChromium();
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({ args, ...(executablePath && { executablePath }) });
}
