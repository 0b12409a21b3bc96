// npm run docs:screenshot, after a build: draws the demo's Overview for the README.
import { launchBrowser } from "@/e2e/support/browser";
import { drawn } from "@/e2e/support/pages";
import { scratchMachine } from "@/scripts/product";

const WIDTH = 1360;
const MARGIN = 15;

const machine = scratchMachine();
const browser = await launchBrowser();
try {
  const { url } = await machine.serve("demo", "--no-open");
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 900 } });
  await page.goto(url);
  await drawn(page);
  const chart = await page.getByRole("region", { name: "Spend over time" }).boundingBox();
  if (!chart) throw new Error("Overview has no chart of spend over time");
  await page.setViewportSize({ width: WIDTH, height: Math.round(chart.y + chart.height + MARGIN) });
  await page.screenshot({ path: "docs/images/overview.png", animations: "disabled" });
} finally {
  await browser.close();
  await machine.remove();
}
