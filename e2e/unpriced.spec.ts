import { join } from "node:path";
import { writeLogs } from "../demo/agent/logs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { expect, test } from "./support/fixtures";
import { drawn, firstDetail, stat } from "./support/pages";
import { pullRequests } from "./support/pull-requests";

function logsIn(home: string, model: string, seed: number): string {
  const folder = join(home, model);
  writeLogs(folder, generateClaudeLogs({ runs: 1, model, seed }).files);
  return folder;
}

test("spend with no price never reads as zero", async ({ page, outlay }) => {
  const changes = pullRequests([{ from: "2026-06-08", weeks: 1, perDay: 1, hours: 5 }]);
  await outlay.json("changes", "import", outlay.write("changes.json", changes));
  await outlay.json("ingest", logsIn(outlay.home, "house-model", 1));
  const main = page.getByRole("main");
  const open = async (path?: string) => {
    await page.goto(outlay.url + path);
    await drawn(page);
  };

  await open("/runs");
  for (const path of [await firstDetail(page, "/runs"), "/", "/spend", "/changes?tab=unlinked"]) {
    await open(path);
    await expect(main, path).toContainText("unknown");
    await expect(main, path).not.toContainText("$0.00");
  }
  await open("/changes");
  await expect(stat(page, "Unlinked spend")).toHaveText("unknown");
  await open("/spend");
  await expect(page.getByRole("radio", { name: "Input-equivalents" })).toBeChecked();
  await open("/finance?tab=budgets");
  await expect(main).toContainText("Dollars leave out models with no price: house-model");

  await outlay.json("ingest", logsIn(outlay.home, "claude-opus-4-8", 2));
  await open("/spend?by=model");
  const chart = page.getByRole("region", { name: "Spend over time" });
  await chart.locator(".recharts-wrapper").hover();
  await expect(chart.locator(".recharts-tooltip-wrapper")).toContainText(/house-model\s*unknown/);
});

test("a price of zero never reads as unknown", async ({ page, outlay }) => {
  const local = { input: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output: 0 };
  const settings = outlay.write("settings.json", JSON.stringify({ prices: { local } }));
  await outlay.json("config", "import", settings);
  await outlay.json("ingest", logsIn(outlay.home, "local", 1));
  await page.goto(`${outlay.url}/runs`);
  await drawn(page);
  for (const path of [await firstDetail(page, "/runs"), "/runs", "/"]) {
    await page.goto(outlay.url + path);
    await drawn(page);
    await expect(page.getByRole("main"), path).toContainText("$0.00");
    await expect(page.getByRole("main"), path).not.toContainText(/unknown|no price/);
  }
  // Only a share of nothing has no value.
  await page.goto(`${outlay.url}/spend?unit=usd`);
  await expect(page.getByRole("row", { name: /^local/ })).toHaveText("local$0.00unknown");
  await expect(page.getByRole("row", { name: /^Bash/ })).toHaveText("Bash$0.00unknown");
});
