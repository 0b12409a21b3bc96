// npm run docs:screenshot, after a build: draws the demo's Overview for the README.
import { launchBrowser } from "@/e2e/support/browser";
import { drawn } from "@/e2e/support/pages";
import { scratchMachine } from "@/scripts/product";

const machine = scratchMachine();
const browser = await launchBrowser();
try {
  const { url } = await machine.serve("demo", "--no-open");
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
  await page.goto(url);
  await drawn(page);
  await page.screenshot({ path: "docs/images/overview.png" });
} finally {
  await browser.close();
  await machine.remove();
}
