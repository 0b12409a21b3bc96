import { execFileSync } from "node:child_process";
import { findChromium } from "../../e2e/support/chromium";

if (!findChromium()) {
  console.log(
    "No Chromium or Chrome was found, so Playwright will fetch one. CHROMIUM_PATH names your own.",
  );
  execFileSync(
    process.execPath,
    ["node_modules/playwright/cli.js", "install", "--no-shell", "chromium"],
    { stdio: "inherit" },
  );
}
