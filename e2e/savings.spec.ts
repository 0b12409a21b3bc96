import { pathToFileURL } from "node:url";
import { writeLogs } from "../demo/agent/logs";
import { controllerRun, SAMPLE_TASK } from "../demo/agent/runs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { ClaudeSession } from "../demo/claude-code/session";
import { formatUsd } from "../lib/format/numbers";
import { expect, test } from "./support/fixtures";
import { stat } from "./support/pages";

test.beforeEach(async ({ outlay }) => {
  const session = new ClaudeSession({ title: "Retry fees" });
  controllerRun(session.main, SAMPLE_TASK, { rounds: [1, 3, 2, 1, 1, 2] });
  await outlay.json("ingest", ...writeLogs(`${outlay.home}/logs`, session.files()));
});

test("levers combine on the page as they do in the terminal", async ({ page, outlay }) => {
  const projected = async (...levers: string[]) => {
    const replay = await outlay.json("whatif", ...levers.flatMap((lever) => ["--lever", lever]));
    await expect(page.locator('[data-stat="Projected"]')).toContainText(
      formatUsd(replay.projectedUsd),
    );
  };
  await page.goto(`${outlay.url}/savings?range=all&lever=none`);
  await expect(page.getByTestId("answer")).toContainText("Change this first");
  await projected();

  await page.getByRole("checkbox", { name: "Briefs by reference" }).check();
  await page.getByRole("checkbox", { name: "Compact at increments" }).check();
  await expect(page).toHaveURL(/lever=compact-at-increments/);
  await page.reload();
  await projected("briefs-by-reference", "compact-at-increments");
  await expect(page.locator('[data-stat="Typical turn"]')).toContainText(/It was .* tokens/);
  const chart = page.getByRole("figure", { name: "The projected window over the actual one" });
  await expect(chart.locator(".recharts-area-curve")).toHaveCount(2);

  await page.getByRole("button", { name: "Size or model" }).click();
  await page.getByRole("combobox", { name: "Model" }).fill("sonet");
  await page.getByRole("button", { name: "Add model" }).click();
  await expect(page.getByText('There is no price for the model "sonet"')).toBeVisible();
  await page.getByRole("button", { name: "Remove Reviewer on sonet" }).click();
  await expect(page.getByText("There is no price")).toBeHidden();
});

test("over 50,000 calls, the levers are ranked but replayed only when asked", async ({
  page,
  outlay,
}) => {
  const ranking = await (await fetch(`${outlay.url}/api/levers`)).json();
  await page.route(/\/api\/levers(\?|$)/, (route) =>
    route.fulfill({ json: { ...ranking, calls: 50_001 } }),
  );
  const replays: string[] = [];
  page.on("request", (request) => {
    if (request.url().includes("/api/whatif")) replays.push(request.url());
  });
  const projection = page.getByRole("region", { name: "Projection" });
  const ticked = page
    .getByRole("table", { name: "Levers" })
    .getByRole("checkbox", { checked: true });

  await page.goto(`${outlay.url}/savings?range=all`);
  await expect(page.getByTestId("answer")).toContainText("Change this first");
  await expect(projection).toContainText("Replaying 50,001 calls");
  // The findings are asked for after the ranking, as a replay would have been.
  await expect(page.getByRole("table", { name: "Findings", exact: true })).toBeVisible();
  await expect(ticked).toHaveCount(0);
  expect(replays).toEqual([]);

  await projection.getByRole("button", { name: "Replay the best lever" }).click();
  await expect(page).toHaveURL(/lever=/);
  const levers = new URL(page.url()).searchParams.getAll("lever");
  const replay = await outlay.json("whatif", ...levers.flatMap((lever) => ["--lever", lever]));
  expect(levers[0]).toBe(ranking.levers[0].lever);
  await expect(stat(page, "Projected")).toHaveText(formatUsd(replay.projectedUsd));
  await expect(ticked).toHaveCount(levers.length);
});

test("a finding leads to its remedy, its replay and its calls", async ({ page, outlay }) => {
  await page.goto(`${outlay.url}/savings?range=all`);
  await page.getByRole("button", { name: "Review loops", exact: true }).click();
  const card = page.getByRole("region", { name: "Review loops" });
  await expect(card).toContainText("After two rounds, stop");
  await card.getByRole("button", { name: "Replay" }).click();
  await expect(page.getByRole("checkbox", { name: "Scoped reviews" })).toBeChecked();
  await expect(page).toHaveURL(/lever=scoped-reviews/);

  await card.getByRole("link", { name: /controller, calls .* \(3 rounds\)/ }).click();
  await expect(page).toHaveURL(/\/runs\/.*calls=\d+-\d+/);
  await expect(page.getByRole("table", { name: "Findings" })).toContainText(
    "1 increment took three rounds",
  );
});

test("the controller study is on Spend, and exports as one file", async ({ page, outlay }) => {
  await page.goto(`${outlay.url}/spend?range=all`);
  const study = page.getByRole("region", { name: "Controller study" });
  await expect(study.locator('[data-stat="Reviewers per implementer"]')).toContainText("1.67");
  const download = page.waitForEvent("download");
  await study.getByRole("link", { name: "Export report" }).click();
  const file = `${outlay.home}/study.html`;
  await (await download).saveAs(file);
  const sent = await page.context().newPage();
  await sent.goto(pathToFileURL(file).href);
  await expect(sent.getByRole("img", { name: "Peak context against run length" })).toBeVisible();
  await expect(sent.getByRole("row", { name: /Review loops .* Retry fees/ })).toBeVisible();
});

test("a terminal lists twenty findings unless told otherwise, and JSON holds them all", async ({
  machine,
}) => {
  const { files } = generateClaudeLogs({ runs: 40 });
  await machine.json("ingest", ...writeLogs(`${machine.home}/more-logs`, files));
  const { count, findings } = await machine.json("findings");
  expect(findings).toHaveLength(count);
  expect((await machine.run("findings")).stdout).toContain(`The 20 largest of ${count} findings`);
  expect((await machine.run("findings", "--limit", "21")).stdout).toContain("The 21 largest of");
});
