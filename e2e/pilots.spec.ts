import { expect, expectAccessible, test } from "./support/fixtures";
import { pullRequests } from "./support/pull-requests";

test("a pilot goes from set-up to a verdict, an amendment and a report", async ({
  page,
  outlay,
}) => {
  const history = pullRequests([
    { from: "2026-03-02", weeks: 4, perDay: 2, hours: 30, reviewMinutes: 60 },
    { from: "2026-03-30", weeks: 4, perDay: 2, hours: 6, reviewMinutes: 20 },
  ]);
  await outlay.json("changes", "import", outlay.write("changes.json", history));
  await page.goto(`${outlay.url}/pilots`);
  await page.getByRole("link", { name: "Start the set-up" }).click();
  const next = page.getByRole("button", { name: "Next", exact: true });

  await page.getByLabel("Pilot name").fill("Fees team");
  await expect(page.getByLabel("Repo", { exact: true })).toHaveValue("example/service");
  await page.getByLabel("Frozen paths").fill("src/ledger");
  await next.click();

  await page.getByLabel("Baseline from").fill("2026-03-02");
  await page.getByLabel("Baseline to").fill("2026-03-29");
  await page.getByLabel("Trial from").fill("2026-03-23");
  await page.getByLabel("Trial to").fill("2026-04-26");
  await expect(page.getByText("The trial overlaps the baseline")).toBeVisible();
  await page.getByLabel("Trial from").fill("2026-03-30");
  await expect(
    page.getByText(/40 changes on 20 days. The smallest gains .* \d+% off/),
  ).toBeVisible();
  await expect(page.locator('[data-stat="Median review minutes"]')).toContainText("60");
  await next.click();

  await page.getByLabel("Most lines in a change").fill("50");
  await next.click();

  for (const box of await page.getByLabel("We confirm").all()) await box.check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Create and lock" }).click();
  await expect(page.getByTestId("answer")).toContainText("Expand.");
  await expect(page.locator('[data-criterion="Cycle time"]')).toContainText("-80%");
  await expect(page.getByText("The verdict survives halving and doubling")).toBeVisible();

  await page.getByRole("tab", { name: "Week by week" }).click();
  await expect(page.locator('[data-stat="Too long"]')).toContainText("40");

  await page.getByRole("tab", { name: "Terms" }).click();
  await expect(page.getByRole("region", { name: "Cost assumptions" })).toContainText("$20,000.00");
  await page.getByRole("button", { name: "Amend" }).click();
  await page.getByLabel("Reason").fill("Only the first week counts");
  await page.getByLabel("Trial to").fill("2026-04-05");
  await page.getByRole("button", { name: "Record the amendment" }).click();
  await expect(page.getByText("Trial to: 26 Apr 2026 → 5 Apr 2026")).toBeVisible();

  await page.getByRole("tab", { name: "Decision report" }).click();
  await expect(page.getByTestId("answer")).toContainText("Inconclusive.");
  await expect(page.getByText("Under the original terms: Expand.")).toBeVisible();
  await expect(page.getByText("Changes of over 50 lines: 10.")).toBeVisible();
  const printed = (await page.pdf({ format: "Letter" })).toString("latin1");
  expect(printed.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("typed baseline figures give a comparison and no verdict", async ({ page, outlay }) => {
  await page.goto(`${outlay.url}/pilots?tab=new`);
  const next = page.getByRole("button", { name: "Next", exact: true });
  await page.getByLabel("Pilot name").fill("No history");
  await page.getByLabel("Repo", { exact: true }).fill("example/new");
  await next.click();
  await page.getByLabel("Median pickup (hours)").fill("12");
  await next.click();
  await next.click();
  for (const box of await page.getByLabel("We confirm").all()) await box.check();
  await page.getByRole("button", { name: "Create and lock" }).click();
  await expect(page.getByTestId("answer")).toContainText("No verdict.");
  await expect(page.getByRole("row", { name: /Median pickup/ })).toContainText("12 hunknown");

  await page.getByRole("tab", { name: "Terms" }).click();
  await page.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("button", { name: "Cancel" })).toBeFocused();
  await page.getByRole("button", { name: "Delete the pilot" }).click();
  await expect(page.getByText("No pilots yet")).toBeVisible();
});

test("a rewrite that pays is still refused until five gates are funded", async ({
  page,
  outlay,
}) => {
  await page.goto(`${outlay.url}/pilots?tab=rewrite`);
  const answer = page.getByTestId("answer");
  await expect(answer).toContainText(/^Modify\..*5 gates are not funded/);
  for (const gate of await page.getByRole("checkbox").all()) await gate.check();
  await expect(answer).toContainText(/^Rewrite\./);
  await page.getByLabel("Chance that it fails (%)").fill("50");
  await expect(answer).toContainText(/^Modify\..*does not pay/);
});

test("set-up keeps its input, and returns to the step that was refused", async ({
  page,
  outlay,
}) => {
  const taken = `{ name: Fees, repo: example/new, baselineFigures: { pickupHours: 1 }, trial: { from: 2026-03-30, to: 2026-04-26 } }`;
  await outlay.json("pilot", "create", outlay.write("pilot.yaml", taken));
  await page.goto(`${outlay.url}/pilots?tab=new`);
  const next = page.getByRole("button", { name: "Next", exact: true });
  const create = page.getByRole("button", { name: "Create and lock" });
  const step = page.locator('[aria-current="step"]');
  const refusal = page.getByRole("tabpanel").getByRole("alert");
  await page.getByLabel("Pilot name").fill("Fees");
  await page.getByLabel("Repo", { exact: true }).fill("example/new");
  await next.click();
  await expect(step).toBeFocused();
  await next.click();
  await expect(page.getByLabel("Median cycle time (hours)")).toBeFocused();
  await page.getByLabel("Median pickup (hours)").fill("12");
  await page.getByRole("tab", { name: "Verdicts" }).click();
  await expect(step).toBeHidden();
  await page.getByRole("tab", { name: "Set up a pilot" }).click();
  await next.click();
  await page.getByLabel("Most lines in a change").fill("0");
  await next.click();
  await page.getByLabel("Incident chance, contained").fill("0.04");
  for (const box of await page.getByLabel("We confirm").all()) await box.check();
  await create.click();

  await expect(refusal).toHaveText("Most lines in a change: Use more than 0");
  await expect(page.getByLabel("Most lines in a change")).toBeFocused();
  await page.getByLabel("Most lines in a change").fill("300");
  await next.click();
  await expect(refusal).toHaveCount(0);
  await create.click();

  await expect(refusal).toContainText("There is a pilot named Fees");
  await expect(step).toBeFocused();
  await page.getByLabel("Pilot name").fill("Fees again");
  for (const button of [next, next, next, create]) await button.click();
  await page.getByRole("tab", { name: "Terms" }).click();
  await expect(page.getByRole("region", { name: "Cost assumptions" })).toContainText("0.04%");

  await page.getByRole("button", { name: "Amend" }).click();
  await page.getByLabel("Reason").fill("Last year's incidents");
  await page.getByLabel("Incident chance, wide").fill("2.25");
  await page.getByRole("button", { name: "Record the amendment" }).click();
  await expect(page.getByText("Incident chance, wide (%): 1 → 2.25")).toBeVisible();
});

test("the rewrite calculator refuses in its own words, and adds nothing to the history", async ({
  page,
  outlay,
}) => {
  await page.goto(`${outlay.url}/pilots?tab=rewrite`);
  const visits = () => page.evaluate(() => history.length);
  const before = await visits();
  await page.getByLabel("Chance that it fails (%)").fill("150");
  await expect(page.getByRole("tabpanel").getByRole("alert")).toHaveText(
    "Chance that it fails (%): Use a number from 0 to 100",
  );
  await expect(page).toHaveURL(/cutoverProbability=150/);
  expect(await visits()).toBe(before);
});
