import { join } from "node:path";
import ExcelJS from "exceljs";
import type { Page, Route } from "playwright/test";
import { writeLogs } from "../demo/agent/logs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { expect, expectAccessible, test } from "./support/fixtures";
import { drawn } from "./support/pages";

function logsIn(home: string, seed: number, day: string): string {
  const folder = join(home, `logs-${seed}`);
  writeLogs(folder, generateClaudeLogs({ runs: 2, seed, at: Date.parse(day) }).files);
  return folder;
}

async function save(page: Page, button = "Save") {
  await page.getByRole("dialog").getByRole("button", { name: button, exact: true }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  // A dialog can go with the first report to come back, while the next form needs another.
  await drawn(page);
}

test("finance goes from entering a plan to a closed month and its export", async ({
  page,
  outlay,
}) => {
  await outlay.json("ingest", logsIn(outlay.home, 1, "2026-06-10"));
  const paid = page.locator('[data-stat="Paid"]');
  await page.goto(`${outlay.url}/finance?month=2026-06`);
  await expect(paid).toContainText("assumed");

  await page.getByRole("button", { name: "Claude Code: On a plan" }).click();
  await page.getByLabel("Preset").selectOption("Claude Max 20x");
  await page.getByLabel("Currency").selectOption("GBP");
  await expectAccessible(page);
  await save(page);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("no exchange rate for GBP");
  await page.getByRole("button", { name: "Change currency" }).click();
  await page.getByRole("dialog").getByLabel("Currency").selectOption("GBP");
  await page.getByLabel("US dollars for 1 GBP").fill("1.25");
  await save(page);
  await expect(paid).toContainText("£200.00");
  await expect(paid).not.toContainText("assumed");

  await page.getByRole("tab", { name: "Allocation" }).click();
  await page.getByRole("radio", { name: "Model" }).click();
  const byModel = page.getByRole("table", { name: "Allocation by model" });
  await expect(byModel.locator("tbody tr")).toHaveText([/^claude-opus-4-8£[\d.]+£200\.00/]);

  await page.getByRole("tab", { name: "Close" }).click();
  await page.getByRole("button", { name: "Enter an invoice" }).click();
  await page.getByLabel("Total").fill("215");
  await save(page, "Save invoice");
  await expect(page.getByRole("table", { name: "Reconciliation" })).toContainText("£15.00");
  await expect(page.getByRole("table", { name: "Logs of each seat" })).toContainText("10 Jun 2026");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Close Jun 2026" }).click();
  await expect(page.getByText("Jun 2026 is closed")).toBeVisible();

  await expect(page.getByTestId("answer")).toContainText("closed");
  const frozen = await page.getByTestId("answer").innerText();
  await outlay.json("ingest", logsIn(outlay.home, 2, "2026-06-20"));
  await expect(page.getByRole("table", { name: "Adjustments" })).toBeVisible();
  await expect(page.getByTestId("answer")).toHaveText(frozen);

  await page.getByRole("button", { name: "Export", exact: true }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Excel workbook" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("outlay-2026-06.xlsx");
  const workbook = await new ExcelJS.Workbook().xlsx.readFile(await download.path());
  const row = workbook.getWorksheet("Statement")?.getRow(2);
  expect([1, 2, 4].map((column) => row?.getCell(column).value)).toEqual([
    "Jun 2026",
    "Closed",
    200,
  ]);

  await page.getByRole("button", { name: "Print" }).click();
  await expect(page.frameLocator("iframe").locator("body")).toContainText("1 GBP = 1.25 USD");

  await page.getByRole("button", { name: "Reopen", exact: true }).click();
  await page.getByLabel("Reason").fill("Late logs");
  await save(page, "Reopen");
  await expect(page.getByRole("table", { name: "Closings" })).toContainText("Late logs");
  await expect(page.getByTestId("answer")).not.toHaveText(frozen);
});

test("a client's budget set on the page makes the command's check fail", async ({
  page,
  outlay,
}) => {
  await outlay.json("ingest", logsIn(outlay.home, 1, "2026-06-10"));
  const check = () => outlay.run("finance", "--month", "2026-06", "--check");
  await page.goto(`${outlay.url}/finance?month=2026-06&tab=allocation&role=reviewer`);
  // Other pages pass their filters on. Finance heeds none, so its links must not either.
  await expect(page.getByRole("link", { name: "settlement" })).toHaveAttribute(
    "href",
    "/spend?since=2026-06-01&until=2026-06-30&project=settlement",
  );
  await page.getByRole("button", { name: "Add a group" }).click();
  await page.getByLabel("Name").fill("Acme");
  await page.getByLabel("Projects").fill("*");
  await save(page);
  await expect(page.getByRole("table", { name: "Allocation by client" })).toContainText("Acme");

  await page.getByRole("tab", { name: "Budgets" }).click();
  await page.getByRole("button", { name: "Add a budget" }).click();
  await page.getByLabel("Monthly limit").fill("1000");
  await page.getByRole("dialog").getByLabel("Client or cost centre").selectOption("Acme");
  await save(page);
  expect((await check()).code).toBe(0);

  await page.getByRole("button", { name: "Edit the budget" }).click();
  await page.getByLabel("Monthly limit").fill("0.5");
  await save(page);
  await expect(page.getByRole("table", { name: "Spend against budgets" })).toContainText(
    "Exceeded",
  );
  expect(await check()).toMatchObject({ code: 1, stdout: expect.stringContaining("Exceeded") });
});

test("the checklist shows nothing of another month while it loads", async ({ page, outlay }) => {
  await outlay.json(
    "ingest",
    logsIn(outlay.home, 1, "2026-06-10"),
    logsIn(outlay.home, 2, "2026-07-10"),
  );
  await page.goto(`${outlay.url}/finance?month=2026-06&tab=close`);
  const checklist = page.getByRole("region", { name: "Before you close" });
  await expect(checklist).toContainText("10 Jun 2026");

  const held = new Promise<Route>((hold) => page.route("**/api/finance/checklist?*", hold));
  await page.evaluate(() => history.pushState(null, "", "?month=2026-07&tab=close"));
  await expect(checklist.getByRole("button", { name: "Close Jul 2026" })).toBeDisabled();
  await expect(checklist).not.toContainText("Jun 2026");
  await (await held).continue();
  await expect(checklist).toContainText("10 Jul 2026");
});
