import type { Page } from "playwright/test";
import { writeLogs } from "../demo/agent/logs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { expect, test } from "./support/fixtures";
import { answer } from "./support/pages";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const juneLogs = (home: string) =>
  writeLogs(home, generateClaudeLogs({ runs: 1, at: Date.parse("2026-06-10") }).files);

test("a price goes only once that is confirmed, also on a phone", async ({ page, outlay }) => {
  const prices = "prices: { vendor/my-model-20260101: { input: 9, output: 0.0001 } }";
  await outlay.json("config", "import", outlay.write("prices.yaml", prices));
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`${outlay.url}/settings?tab=prices`);
  const remove = button(page, /^Remove vendor/);
  await expect(remove).toBeInViewport({ ratio: 1 });
  await remove.click();
  await answer(page, "Remove your price", "Cancel");
  await remove.click();
  await answer(page, "Remove your price", "Remove");
  await expect(card(page, "Your own prices")).toContainText("None yet");
  await expect(card(page, "Your own prices")).toBeFocused();
});

test("the focus follows a rule that moves, and one of two equal rules can go", async ({
  page,
  outlay,
}) => {
  const rules = ["qa", "qa", "docs"].map((agentType) => ({ agentType, role: "reviewer" }));
  await outlay.json(
    "config",
    "import",
    outlay.write("rules.json", JSON.stringify({ roles: { rules } })),
  );
  await page.goto(`${outlay.url}/settings?tab=roles`);
  const rows = page.getByRole("table", { name: "Role rules" }).locator("tbody tr");
  await button(page, "Move rule 3 up").press("Enter");
  await expect(button(page, "Move rule 2 up")).toBeFocused();
  await expect(button(page, "Move rule 2 up")).toBeEnabled();
  await page.keyboard.press("Enter");
  await expect(button(page, "Move rule 1 up")).toBeFocused();
  await expect(rows).toHaveText([/^docs/, /^qa/, /^qa/]);

  await button(page, "Remove rule 2").click();
  await answer(page, "Remove rule 2?", "Remove");
  await expect(rows).toHaveText([/^docs/, /^qa/]);
});

test("a plan and an invoice go once confirmed, and closing a month keeps the keyboard's place", async ({
  page,
  outlay,
}) => {
  await outlay.json("ingest", ...juneLogs(outlay.home));
  const plans =
    "finance: { plans: [{ name: Max, source: claude-code, monthlyPrice: 200, from: 2026-06-01 }] }";
  await outlay.json("config", "import", outlay.write("plans.yaml", plans));
  await page.goto(`${outlay.url}/settings?tab=finance`);
  await button(page, /^Edit Max/).click();
  await button(page, "Remove").click();
  await answer(page, "Remove Max?", "Cancel");
  await button(page, "Remove").click();
  await answer(page, "Remove Max?", "Remove");
  await expect(card(page, "Plans")).toContainText("No plans yet");

  await page.goto(`${outlay.url}/finance?tab=close&month=2026-06`);
  await button(page, "Enter an invoice").click();
  await page.getByLabel("Total").fill("215");
  await button(page, "Save invoice").click();
  await button(page, "Remove the invoice for $215.00").click();
  await answer(page, "Remove the invoice for $215.00?", "Remove");
  await expect(card(page, "Reconciliation")).toBeFocused();

  await button(page, "Close Jun 2026").press("Enter");
  await expect(page.getByText("Jun 2026 is closed")).toBeVisible();
  await expect(page.getByRole("tabpanel")).toBeFocused();
});
