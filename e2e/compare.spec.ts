import { writeLogs } from "../demo/agent/logs";
import { controllerRun, SAMPLE_TASK } from "../demo/agent/runs";
import { ClaudeSession } from "../demo/claude-code/session";
import { expect, test } from "./support/fixtures";

// A run a day from 10 June. From the 14th on, controllers are lean and reviewers are cheaper.
const sessions = Array.from({ length: 8 }, (_, day) => {
  const session = new ClaudeSession({
    seed: day + 1,
    at: Date.UTC(2026, 5, 10 + day, 9),
    title: `Day ${day}`,
  });
  const lean = { lean: true, reviewerModel: "claude-haiku-4-5" };
  controllerRun(session.main, SAMPLE_TASK, { rounds: [2, 2, 2, 2, 2, 2], ...(day >= 4 && lean) });
  session.main.compact(false);
  session.main.call({ text: 50 });
  return session;
});

test.beforeEach(async ({ outlay }) => {
  writeLogs(
    `${outlay.home}/logs`,
    sessions.flatMap((session) => session.files()),
  );
  await outlay.json("ingest", `${outlay.home}/logs`);
});

test("before and after a day shows whether the projected saving came", async ({ page, outlay }) => {
  await page.goto(`${outlay.url}/compare`);
  await expect(page.getByText("Nothing is tagged")).toBeVisible();
  await page.getByRole("radio", { name: "Before and after a day" }).click();
  await page.getByLabel("First day after").fill("2026-06-14");
  await expect(page.getByTestId("answer")).toContainText(/“after” used .* fewer .* per increment/);
  await expect(page.getByText("not interleaved")).toBeVisible();
  await expect(page.getByText("differ in model (reviewer:")).toBeVisible();
  await expect(page.locator(".recharts-scatter-line")).toHaveCount(8);
  await expect(page.locator("[data-compaction]").first()).toBeVisible();

  await page.getByRole("checkbox", { name: /Briefs by reference/ }).check();
  await expect(page.getByText("The saving came", { exact: true })).toBeVisible();
});

test("runs are tagged by filter, by hand, from a file and on their page", async ({
  page,
  outlay,
}) => {
  await page.goto(`${outlay.url}/compare`);
  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: "Tag runs" }).click();
  await dialog.getByLabel("To", { exact: true }).fill("2026-06-13");
  await dialog.getByLabel("Arm").fill("usual");
  await dialog.getByRole("button", { name: "Tag all 4 runs" }).click();
  await expect(page.getByText("“usual” is the only arm")).toBeVisible();

  await page.getByRole("button", { name: "Tag runs" }).click();
  await dialog.getByRole("checkbox", { name: /Day 4/ }).check();
  await dialog.getByLabel("Arm").fill("lean");
  await dialog.getByRole("button", { name: "Tag 1 run" }).click();
  await expect(page.getByText("“lean” has one run")).toBeVisible();

  const rows = sessions
    .slice(5, 7)
    .map(({ id }, index) => `${id};Lean;${index ? "pass" : "fail"};3,5`);
  const file = outlay.write(
    "arms.csv",
    ["Run;Arm;Outcome;Quality", ...rows, "gone;lean;pass;1"].join("\n"),
  );
  await page.getByRole("button", { name: "Import tags" }).click();
  await dialog.getByLabel("Choose a file").setInputFiles(file);
  await expect(dialog).toContainText("Saved 2 tags in “lean”.");
  await expect(dialog).toContainText('Skipped line 4: There is no run "gone"');
  await dialog.getByRole("button", { name: "Close" }).click();
  const measures = page.getByRole("table", { name: "Side by side" });
  await expect(measures.getByRole("row", { name: /Pass rate/ })).toContainText(
    "50.0% (9.5% to 90.5%)",
  );

  await page.goto(`${outlay.url}/runs/${sessions[7]?.id}?calls=2-9`);
  await page.getByRole("button", { name: "Add tag" }).click();
  await dialog.getByLabel("Arm").fill("lean");
  await dialog.getByRole("button", { name: "Save tag" }).click();
  await expect(page.getByRole("table", { name: "Tags" })).toContainText("calls 2-9");
  await page.getByRole("button", { name: "Remove tag" }).click();
  await expect(page.getByRole("table", { name: "Tags" })).toBeHidden();
});
