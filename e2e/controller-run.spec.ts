import { zipSync } from "fflate";
import type { Page } from "playwright/test";
import { writeLogs } from "../demo/agent/logs";
import { controllerRun, SAMPLE_TASK } from "../demo/agent/runs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { ClaudeSession } from "../demo/claude-code/session";
import { formatPercent, formatTokens, formatUsd } from "../lib/format/numbers";
import { expect, test } from "./support/fixtures";
import { drawn, firstDetail, stat } from "./support/pages";
import { reckon, sum } from "./support/reckoning";

const WORKER_ROLES = ["Explorer", "Implementer", "Reviewer", "Remediator"];

const session = new ClaudeSession({ seed: 7, title: SAMPLE_TASK.title });
controllerRun(session.main, SAMPLE_TASK, { rounds: [1, 3, 2] });
const files = session.files();
const expected = reckon(files);
const { total } = expected;

function rowsOf(page: Page, table: string) {
  return page.getByRole("table", { name: table, exact: true }).locator("tbody tr");
}

function partOf(page: Page, name: string) {
  const parts = page.getByRole("figure", { name: "Parts" });
  return parts.getByRole("listitem").filter({ hasText: name });
}

async function expectTotals(page: Page) {
  await expect(stat(page, "Cost")).toHaveText(formatUsd(total.usd));
  await expect(stat(page, "Input-equivalents")).toHaveText(formatTokens(total.inputEquivalents));
  await expect(stat(page, "Calls")).toHaveText(String(total.calls));
}

test("an uploaded controller run shows its log's figures on Overview, Spend and its page", async ({
  page,
  outlay,
}) => {
  const archive = zipSync(
    Object.fromEntries(files.map(({ path, text }) => [path, Buffer.from(text)])),
  );
  await page.goto(`${outlay.url}/import`);
  await page
    .getByLabel("Choose files")
    .setInputFiles({ name: "logs.zip", mimeType: "application/zip", buffer: Buffer.from(archive) });
  await expect(page.getByTestId("import-result")).toContainText(String(total.calls));

  await page.getByRole("navigation").getByRole("link", { name: "Overview" }).click();
  await expectTotals(page);
  const shown = (amount: number) =>
    `${formatPercent(amount / total.inputEquivalents)} ${formatTokens(amount)}`;
  const briefs = sum(expected.briefs.map(({ inputEquivalents }) => inputEquivalents));
  await expect(partOf(page, "Controller briefs")).toContainText(shown(briefs));
  for (const role of WORKER_ROLES) {
    await expect(partOf(page, role)).toContainText(shown(expected.role(role).inputEquivalents));
  }

  await page.goto(`${outlay.url}/spend?unit=usd`);
  await expectTotals(page);
  const briefsUsd = formatUsd(sum(expected.briefs.map(({ usd }) => usd)));
  await expect(page.getByTitle(/^Briefs, Controller/)).toHaveText(briefsUsd);
  for (const role of ["Controller", ...WORKER_ROLES]) {
    const cell = page.getByTitle(`Total, ${role}`);
    await expect(cell).toHaveText(formatUsd(expected.role(role).usd));
  }

  await page.getByRole("link", { name: SAMPLE_TASK.title }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(SAMPLE_TASK.title);
  await expectTotals(page);
  const controller = expected.role("Controller");
  await expect(page.getByTestId("answer")).toContainText(formatPercent(controller.usd / total.usd));
  await expect(stat(page, "Peak context")).toHaveText(formatTokens(Math.max(...total.contexts)));
  await expect(stat(page, "Workers")).toHaveText(String(total.threads - 1));
  await expect(partOf(page, "Controller briefs")).toContainText(briefsUsd);
  for (const role of WORKER_ROLES) {
    const lane = page.locator(`[data-lane="${role.toLowerCase()}"]`);
    await expect(lane).toContainText(formatUsd(expected.role(role).usd));
    await expect(lane.locator("button")).toHaveCount(expected.role(role).threads);
  }
  await expect(rowsOf(page, "Increments").locator("td:nth-child(4)")).toHaveText(["1", "3", "2"]);
  await expect(stat(page, "Reviews that demanded changes")).toHaveText("50.0%");
  await expect(
    rowsOf(page, "Costliest items").filter({ hasText: "Brief: Implement task 1" }),
  ).toContainText(formatUsd(expected.briefs[1].usd));
  const chart = page.getByRole("slider", { name: "Call" });
  await chart.press("End");
  await expect(chart).toHaveAttribute(
    "aria-valuetext",
    `Call ${controller.calls}, ${formatTokens(controller.contexts.at(-1))} tokens`,
  );
});

test("a link opens given calls, a lane opens a worker, and its role can be overridden", async ({
  page,
  outlay,
}) => {
  writeLogs(`${outlay.home}/logs`, files);
  await outlay.run("ingest", "logs");
  await page.goto(`${outlay.url}/runs/${session.id}?calls=3-5,9#context`);
  const selected = rowsOf(page, "Selected calls").locator("td:first-child");
  await expect(selected).toHaveText(["3", "4", "5", "9"]);
  const chart = page.getByRole("slider", { name: "Call" });
  await drawn(page);
  await expect(chart).toBeInViewport();

  const { x, y, width } = await chart.boundingBox();
  const across = (call: number) => x + ((call - 0.5) / expected.role("Controller").calls) * width;
  await page.mouse.move(across(12), y + 80);
  await page.mouse.down();
  await page.mouse.move(across(10), y + 80);
  await page.mouse.up();
  await expect(selected).toHaveText(["10", "11", "12"]);
  await page.getByRole("button", { name: "Zoom in" }).click();
  await expect(chart).toHaveAttribute("aria-valuemin", "5");

  const name = "Review task 2, round 1";
  const worker = expected.thread(name);
  await page.getByRole("button", { name: "Show all calls" }).click();
  await page.locator("[data-lane]").getByTitle(name).click();
  await expect(page.getByRole("figure", { name: `Context of ${name}` })).toBeVisible();
  await expect(chart).toHaveAttribute("aria-valuemax", String(worker.calls));

  const row = rowsOf(page, "Threads").filter({ hasText: name });
  await expect(row).toContainText("Agent type code-reviewer");
  await row.getByRole("combobox").selectOption("Planner");
  await expect(row).toContainText("Set by a user");
  await expect(partOf(page, "Planner")).toContainText(formatUsd(worker.usd));
  expect((await outlay.json("report", "--role", "planner")).total.usd).toBeCloseTo(worker.usd, 6);
  await row.getByRole("combobox").selectOption("Let the evidence decide");
  await expect(partOf(page, "Planner")).toHaveCount(0);
});

test("Runs sorts, pages and searches every run, and not only those in view", async ({
  page,
  outlay,
}) => {
  writeLogs(`${outlay.home}/logs`, generateClaudeLogs({ runs: 27 }).files);
  await outlay.run("ingest", "logs");
  const { rows } = await outlay.json("report", "--by", "run");
  const cheapest = rows.at(-1);
  await page.goto(`${outlay.url}/runs?range=all`);
  const costs = rowsOf(page, "Runs").locator("td:last-child");
  await expect(costs).toHaveText(rows.slice(0, 25).map(({ usd }) => formatUsd(usd)));
  await page.getByRole("button", { name: "Next page" }).click();
  await expect(costs).toHaveCount(2);
  await page.getByRole("button", { name: "Cost", exact: true }).click();
  await expect(costs.first()).toHaveText(formatUsd(cheapest.usd));

  const csv = await page.getByRole("link", { name: "Export Runs as CSV" }).getAttribute("href");
  const lines = (await (await page.request.get(outlay.url + csv)).text()).trim().split("\n");
  expect(lines).toHaveLength(28);

  await page.getByLabel("Search runs").fill(rows[0].key.slice(0, 8));
  await expect(costs).toHaveText([formatUsd(rows[0].usd)]);
});

test("a run's chart says what its thread cost outside the calls drawn", async ({ page, demo }) => {
  await page.goto(`${demo}/runs`);
  await drawn(page);
  const run = `${demo}${await firstDetail(page, "/runs")}`;
  await page.goto(run);
  await drawn(page);
  await expect(page.locator("#context")).not.toContainText("outside these calls");

  // No generated log has such a cost.
  await page.route("**/api/calls?*", async (route) => {
    const thread = await (await route.fetch()).json();
    await route.fulfill({
      json: { ...thread, outsideWindow: { usd: 1.5, inputEquivalents: 300_000 } },
    });
  });
  await page.reload();
  await expect(page.locator("#context")).toContainText("also has $1.50 outside these calls");
  await page.getByRole("radio", { name: "Input-equivalents" }).click();
  await expect(page.locator("#context")).toContainText("300K input-equivalents outside");
});
