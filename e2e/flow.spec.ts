import { expect, test } from "./support/fixtures";
import { pullRequests } from "./support/pull-requests";

test("a lead spots a divergence, and finds when it began", async ({ page, outlay }) => {
  const history = pullRequests([
    { from: "2026-03-02", weeks: 4, perDay: 2, hours: 3 },
    { from: "2026-03-30", weeks: 2, perDay: 4, hours: null, author: "Copilot" },
  ]);
  await page.goto(`${outlay.url}/flow`);
  await expect(page.getByText("No review queue to show")).toBeVisible();
  await outlay.json("changes", "import", outlay.write("changes.json", history));

  await page.getByRole("button", { name: "Show as of 10 Apr 2026" }).click();
  const answer = page.getByTestId("answer");
  await expect(answer).toContainText("Review is falling behind");
  await expect(answer).toContainText("40 changes arrived and 0 left");
  await expect(page.getByText("Pause: hold new agent work on example/service.")).toBeVisible();
  await expect(page.getByText("Divergence, shaded red: 2 Apr – 10 Apr 2026.")).toBeVisible();
  const diagram = page.getByRole("figure", { name: "Cumulative flow diagram" });
  await expect(diagram.locator(".recharts-reference-area-rect")).toHaveCount(1);
  await expect(page.getByRole("table", { name: "Review next" })).toContainText("Fast path");
  expect((await outlay.run("gate", "--as-of", "2026-04-11")).code).toBe(1);

  await page.getByLabel("Origin").selectOption("no-signal");
  await expect(answer).toContainText("0 changes arrived");
  await expect(diagram.locator(".recharts-reference-area-rect")).toHaveCount(0);

  await page.getByLabel("As of").fill("2026-03-27");
  await expect(answer).toContainText("Review is keeping up");
  await expect(page.getByText("Go: review of example/service is within its limits.")).toBeVisible();
});
