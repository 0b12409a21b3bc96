import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
const ON_WINDOWS = "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe";

/** CHROMIUM_PATH, else an installed Chromium or Chrome, else the one that Playwright fetched. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const candidates = [...onPath, ON_MACOS, ON_WINDOWS, chromium.executablePath()];
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path));
}
