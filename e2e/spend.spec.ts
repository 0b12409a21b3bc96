import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeLogs } from "../demo/agent/logs";
import { SAMPLE_TASK, soloRun } from "../demo/agent/runs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { ClaudeSession } from "../demo/claude-code/session";
import { formatCount, formatPercent, formatTokens, formatUsd } from "../lib/format/numbers";
import { expect, test } from "./support/fixtures";
import { stat } from "./support/pages";

test("Overview leads to Spend, where a cell narrows the tools and runs", async ({
  page,
  outlay,
}) => {
  const folder = join(outlay.home, "logs");
  writeLogs(folder, generateClaudeLogs({ runs: 4 }).files);
  await outlay.run("ingest", folder);
  const { total, rows } = await outlay.json("report");
  const briefs = rows.find(({ key }: { key: string }) => key === "controller-briefs");

  await page.goto(outlay.url);
  await expect(stat(page, "Cost")).toHaveText(formatUsd(total.usd));
  const parts = page.getByRole("figure", { name: "Parts" });
  await expect(parts.getByRole("listitem")).toHaveCount(rows.length);
  await expect(parts.getByRole("listitem").first()).toContainText(
    `Controller briefs${formatPercent(briefs.inputEquivalents / total.inputEquivalents)}`,
  );

  await parts.getByRole("link", { name: "Controller briefs" }).click();
  await expect(page).toHaveTitle("Spend · Outlay");
  await expect(stat(page, "Cost")).toHaveText(formatUsd(briefs.usd));
  await page.getByRole("button", { name: "Remove filter Part Controller briefs" }).click();

  const only = ["--role", "reviewer", "--component", "search"];
  const byTool = await outlay.json("report", "--by", "tool", ...only);
  const cell = page.getByTitle(/^Search, Reviewer/);
  await expect(cell).toHaveText(formatTokens(byTool.total.inputEquivalents));
  await page.getByRole("radio", { name: "Tokens added" }).click();
  await expect(cell).toHaveText(formatTokens(byTool.total.addedTokens));
  await page.getByRole("radio", { name: "Dollars" }).click();
  await cell.click();
  await expect(stat(page, "Cost")).toHaveText(formatUsd(byTool.total.usd));

  await expect(page).toHaveURL(/component=search/);
  await page.reload();
  await expect(cell).toHaveAttribute("aria-pressed", "true");
  const [tool] = byTool.rows;
  await expect(page.getByRole("table", { name: "Tools" }).getByRole("row").nth(1)).toContainText(
    `${tool.key}${formatUsd(tool.usd)}`,
  );
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export Tools as CSV" }).click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain(`${tool.key},${tool.usd}`);

  const [run] = (await outlay.json("report", "--by", "run", ...only)).rows;
  const firstRun = page.getByRole("table", { name: "Largest runs" }).getByRole("row").nth(1);
  await expect(firstRun).toContainText(formatUsd(run.usd));
  await firstRun.click();
  await expect(page).toHaveURL(new RegExp(`/runs/${run.key}`));
});

test("new calls appear without a reload, and solo work is split by component", async ({
  page,
  machine,
}) => {
  const { url } = await machine.serve("--no-open");
  await page.goto(url);
  await expect(page.getByText("No agent logs yet")).toBeVisible();
  await expect(page.getByRole("link", { name: "Import logs" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Try the demo" })).toBeVisible();

  const session = new ClaudeSession();
  for (const _turn of [1, 2]) {
    soloRun(session.main, SAMPLE_TASK);
    writeLogs(join(machine.home, ".claude"), session.files());
    await expect(stat(page, "Calls")).toHaveText(formatCount(session.billed.calls));
  }
  await expect(page.getByRole("figure", { name: "Solo by component" })).toContainText("Baseline");
});

test("a log dated in the future is named under the chart, and sets no default day", async ({
  page,
  outlay,
}) => {
  for (const [seed, day] of ["2026-06-20", "2099-01-02"].entries()) {
    const folder = join(outlay.home, day);
    writeLogs(folder, generateClaudeLogs({ runs: 1, seed, at: Date.parse(day) }).files);
    await outlay.json("ingest", folder);
  }
  await page.goto(`${outlay.url}/compare`);
  await page.getByRole("radio", { name: "Before and after a day" }).click();
  await expect(page.getByLabel("First day after")).toHaveValue("2026-06-07");
  await page.goto(`${outlay.url}/finance?tab=close`);
  await expect(page.getByRole("button", { name: "Close Jun 2026" })).toBeVisible();

  await page.goto(outlay.url);
  const chart = page.getByRole("region", { name: "Spend over time" });
  await expect(chart).toContainText("dated after today (2 Jan 2099)");
  await expect(chart).toContainText("per day");
  await chart.getByRole("button", { name: "Show those days" }).click();
  const { total } = await outlay.json("report", "--since", "2099-01-01");
  await expect(stat(page, "Cost")).toHaveText(formatUsd(total.usd));
});

test("a range with no calls offers a wider one", async ({ page, demo }) => {
  await page.goto(`${demo}?since=2020-01-01&until=2020-01-31`);
  await page.getByRole("button", { name: "Show all time" }).click();
  await expect(page.getByRole("figure", { name: "Parts" })).toBeVisible();
  await expect(page).toHaveURL(/range=all/);
  await page.goBack();
  await expect(page.getByText("No calls in this range")).toBeVisible();
});
