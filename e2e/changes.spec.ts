import { join } from "node:path";
import { commit, implement, openChange } from "../demo/agent/habits";
import { writeLogs } from "../demo/agent/logs";
import { ClaudeSession } from "../demo/claude-code/session";
import { formatUsd } from "../lib/format/numbers";
import { repoIn } from "../scripts/git-repo";
import { expect, expectAccessible, test } from "./support/fixtures";
import { stat } from "./support/pages";

const TABLE = `Repo;Number;Title;State;Created at;Merged at;Closed at;Branch;Files;Additions;Review minutes
example/settlement;1;Add a <b>retry</b> fee;merged;10/06/2026 10:00;12/06/2026 10:00;;fees;src/fees/retry.ts;100;40
example/settlement;2;Round rates;closed;10/06/2026 12:00;;11/06/2026 12:00;rates;src/rates/round.ts;50;20
example/settlement;3;No date;merged;soon;;;;;;
`;

function logs() {
  const session = new ClaudeSession({ branch: "fees", title: "Fees, then rates" });
  session.main.prompt("Add a fee. ");
  implement(session.main, ["src/fees/retry.ts"]);
  commit(session.main, "a".repeat(40));
  openChange(session.main, "example/settlement", 1);
  session.main.branch = "main";
  implement(session.main, ["src/rates/round.ts"]);
  return session.files();
}

test("from logs and a CSV to the cost per accepted change", async ({ page, outlay }) => {
  await page.goto(new URL("/changes", outlay.url).href);
  await page.getByRole("link", { name: "Import changes" }).click();
  await page.getByLabel("Choose files").setInputFiles(writeLogs(join(outlay.home, "logs"), logs()));
  await expect(page.getByTestId("import-result")).toBeVisible();

  await page
    .getByLabel("Choose a file of changes")
    .setInputFiles(outlay.write("changes.csv", TABLE));
  await expect(page.getByText("could be read two ways")).toBeVisible();
  await page.getByLabel("Dates").selectOption("day-first");
  await page.getByRole("button", { name: "Import again" }).click();
  await expect(page.getByTestId("changes-result")).toContainText(
    /2 changes added.*line 4: createdAt/,
  );
  await page.getByRole("link", { name: "See changes" }).click();

  // An hour of review, three days of delay and one contained change's risk.
  const assumed = 150 + 3 * 50 + 20;
  const { usd } = (await outlay.json("report")).total;
  const { unlinkedUsd } = await outlay.json("changes", "list");
  expect(unlinkedUsd).toBeGreaterThan(0);
  await expect(stat(page, "Token cost")).toHaveText(formatUsd(usd - unlinkedUsd));
  await expect(stat(page, "Loaded cost")).toHaveText(formatUsd(usd - unlinkedUsd + assumed));
  await expect(page.getByRole("table", { name: "Abandoned work" })).toContainText("Round rates");

  await page.getByRole("tab", { name: "Unlinked spend" }).click();
  await expect(page.getByRole("table", { name: "Unlinked runs" })).toContainText("edited 1 file");
  await page.getByRole("button", { name: "Link", exact: true }).click();
  await page.getByRole("radio", { name: /Round rates/ }).check();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Link" }).click();
  await expect(page.getByText("No unlinked spend")).toBeVisible();

  await page.getByRole("tab", { name: "Cost" }).click();
  await page.getByRole("button", { name: "Edit assumptions" }).click();
  await page.getByLabel("Hourly rate").fill("60");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Saved");
  await page.keyboard.press("Escape");
  await expect(stat(page, "Loaded cost")).toHaveText(formatUsd(usd + assumed - 90));

  await page.getByRole("link", { name: "Add a <b>retry</b> fee" }).click();
  await expect(page.getByRole("table", { name: "Linked runs" })).toContainText("on its branch");
  await page.getByRole("button", { name: "Log minutes" }).click();
  await page.getByLabel("Review minutes").fill("15");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row", { name: /15 min logged/ })).toContainText("$15.00");
});

test("a clone is synced from the page, and checked from the command line", async ({
  page,
  outlay,
}) => {
  const { git, commit } = repoIn(outlay.home);
  commit("Start", { ".gitignore": "/data\n", "fee.test.js": "expect(fee).toBe(1);\n" });
  commit("Add a fee (#1)", { "fee.js": "export const fee = 1;\n" });
  await page.goto(new URL("/import", outlay.url).href);
  await page.getByLabel("Repo or clone").fill(outlay.home);
  await page.getByRole("button", { name: "Sync", exact: true }).click();
  await expect(page.getByTestId("changes-result")).toContainText(
    /1 change added.*review times are unknown/,
  );
  await expect(page.getByRole("table", { name: "Repos" })).toContainText("just now");

  git("switch", "--create", "weaken");
  expect((await outlay.run("check")).code).toBe(0);
  commit("Drop the test", { "fee.test.js": null });
  const { code, stdout } = await outlay.run("check", "--markdown");
  expect([code, stdout]).toEqual([
    1,
    expect.stringContaining("- Assertion removed: `fee.test.js:1`"),
  ]);
  expect((await outlay.run("check", "--contract", "missing.yaml")).code).toBe(2);
});
