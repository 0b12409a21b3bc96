import { chromium } from "playwright";
import config from "../../playwright.config";

/** The browser of the tests, for scripts and benchmarks. */
export function launchBrowser() {
  return chromium.launch(config.use?.launchOptions);
}
