import { join } from "node:path";
import { writeLogs } from "../demo/agent/logs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { formatTokens, formatUsd } from "../lib/format/numbers";
import { contextOf, sumOf } from "../lib/ledger/tokens";
import { expect, test } from "./support/fixtures";
import { stat } from "./support/pages";

test("a price, weights and a role rule change past figures", async ({ page, outlay }) => {
  const { files, billed } = generateClaudeLogs({ runs: 1, model: "house-model-1.5" });
  writeLogs(join(outlay.home, "logs"), files);
  await outlay.run("ingest", "logs");
  const open = (name: string) => page.getByRole("navigation").getByRole("link", { name }).click();
  await page.goto(outlay.url);
  await expect(stat(page, "Cost")).toHaveText("unknown");

  await page.getByRole("link", { name: "Add prices" }).click();
  await page.getByRole("button", { name: "Add a price for house-model-1.5" }).click();
  await page.getByLabel("Uncached input").fill("2");
  await page.getByRole("dialog").getByLabel("Output").fill("10");
  await page.getByRole("button", { name: "Save price" }).click();
  await expect(page.getByRole("table", { name: "Your own prices" })).toContainText(
    "house-model-1.5",
  );
  await page.getByRole("button", { name: "Add a price", exact: true }).click();
  await page.getByRole("dialog").getByLabel("Model").fill("house-model-1.5");
  await expect(page.getByRole("button", { name: "Replace price" })).toBeVisible();
  await page.keyboard.press("Escape");

  await page.getByRole("tab", { name: "Roles" }).click();
  await page.getByRole("button", { name: "Add a rule" }).click();
  await page.getByRole("button", { name: "Save rule" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await page.getByLabel("Agent type is").fill("code-*");
  await page.getByRole("dialog").getByLabel("Role").selectOption("Planner");
  await page.getByRole("button", { name: "Save rule" }).click();
  await expect(page.getByRole("table", { name: "Role rules" })).toContainText("code-*");

  await page.getByRole("tab", { name: "General" }).click();
  const weights = "weights: { cacheRead: 1, cacheWrite5m: 1, cacheWrite1h: 1 }";
  await page
    .getByLabel("Choose a settings file")
    .setInputFiles(outlay.write("weights.yaml", weights));
  await expect(page.getByLabel("Cache read", { exact: true })).toHaveValue("1");
  const output = page.getByLabel("Output", { exact: true });
  await output.fill("-1");
  await output.press("Enter");
  await expect(page.getByRole("tabpanel").getByRole("alert")).toBeVisible();
  await output.fill("1");
  await output.press("Enter");
  await expect(page.getByRole("button", { name: "Reset Output" })).toBeVisible();
  await page.getByLabel("Time zone", { exact: true }).selectOption("Asia/Tokyo");
  await expect(page.getByText("Days in Asia/Tokyo")).toBeVisible();

  await open("Overview");
  const usd = (contextOf(billed.tokens) * 2 + billed.tokens.output * 10) / 1e6;
  await expect(stat(page, "Cost")).toHaveText(formatUsd(usd));
  await expect(stat(page, "Input-equivalents")).toHaveText(formatTokens(sumOf(billed.tokens)));
  const parts = page.getByRole("figure", { name: "Parts" });
  await expect(parts).toContainText("Planner");
  await expect(parts).not.toContainText("Reviewer");
});

test("weighing every cache write alike keeps the other weights", async ({ page, outlay }) => {
  const weights = "weights: { output: 7, cacheWrite5m: 3 }";
  await outlay.json("config", "import", outlay.write("weights.yaml", weights));
  await page.goto(`${outlay.url}/settings`);
  const weight = (label: string) => page.getByLabel(label, { exact: true });
  await page.getByRole("button", { name: "Weigh every cache write at 1.25" }).click();
  await expect(weight("Cache write, 1 h")).toHaveValue("1.25");
  await expect(weight("Cache write, 5 min")).toHaveValue("1.25");
  await expect(weight("Output")).toHaveValue("7");

  const defaults = page.getByRole("button", { name: "Use the defaults" });
  await defaults.press("Enter");
  await expect(weight("Output")).toHaveValue("5");
  await expect(defaults).toBeFocused();
});
