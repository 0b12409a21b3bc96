import type { Page, Route } from "playwright/test";
import { expect, test } from "./support/fixtures";
import { answer, drawn } from "./support/pages";
import { pullRequests } from "./support/pull-requests";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

test("a refused form names the field by its label, goes to it and keeps its input", async ({
  page,
  outlay,
}) => {
  await page.goto(`${outlay.url}/finance`);
  await button(page, "Add a plan").click();
  await page.getByLabel("Name").fill("Max");
  await page.getByLabel("Monthly price").fill("200");
  await page.getByLabel("Last day").fill("2020-01-01");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
    "Last day: It ends before it starts",
  );
  await expect(page.getByLabel("Last day")).toBeFocused();
  await expect(page.getByLabel("Last day")).toHaveAttribute("aria-invalid", "true");

  await page.mouse.click(5, 400);
  await expect(page.getByLabel("Name")).toHaveValue("Max");
  await page.keyboard.press("Escape");
  await button(page, "Add a plan").click();
  await expect(page.getByLabel("Name")).toHaveValue("");
  await page.mouse.click(5, 400);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a busy button keeps the focus and sends nothing twice", async ({ page, outlay }) => {
  await page.goto(`${outlay.url}/finance`);
  const sent: Route[] = [];
  await page.route("**/api/finance/set", (route) => void sent.push(route));
  await button(page, "Set a salary").click();
  await page.getByLabel("Yearly salary").fill("90000");
  const save = button(page, "Save");
  await save.press("Enter");
  await expect(save).toBeDisabled();
  await page.keyboard.press("Enter");
  await expect(save).toBeFocused();
  await page.getByLabel("Yearly salary").press("Enter");
  await sent[0]?.continue();
  await expect(button(page, "Change salary")).toBeFocused();
  expect(sent).toHaveLength(1);
});

test("a dialog gives the focus back to its opener, or to the card that held it", async ({
  page,
  outlay,
}) => {
  await page.goto(`${outlay.url}/settings?tab=prices`);
  await button(page, "Add a price").press("Enter");
  await expect(page.getByRole("dialog").getByLabel("Model")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Add a price")).toBeFocused();

  await outlay.json("config", "set", "finance.usdPer.EUR", "1.1");
  await page.goto(`${outlay.url}/finance`);
  await button(page, /^Edit the EUR rate/).press("Enter");
  await button(page, "Remove").press("Enter");
  await answer(page, "Remove this EUR rate?", "Remove");
  await expect(page.getByRole("region", { name: "Currency" })).toBeFocused();
});

test("an edited exchange rate replaces another for the same currency and month", async ({
  page,
  outlay,
}) => {
  const rates = "finance: { monthlyUsdPer: { 2026-06: { EUR: 1.1, GBP: 1.3 } } }";
  await outlay.json("config", "import", outlay.write("rates.yaml", rates));
  await page.goto(`${outlay.url}/finance`);
  await button(page, "Edit the EUR rate for Jun 2026").click();
  await page.getByRole("dialog").getByLabel("Currency").selectOption("GBP");
  await page.getByLabel("US dollars for 1 GBP").fill("1.35");
  await button(page, "Save").click();
  await expect(page.getByRole("table", { name: "Exchange rates" }).locator("tbody tr")).toHaveText([
    "GBPJun 20261.35",
  ]);
});

test("a setting is refused in its own unit, and Reset drops what was refused", async ({
  page,
  outlay,
}) => {
  await outlay.json("config", "set", "cost.incidentProbability.wide", "0.02");
  await page.goto(`${outlay.url}/settings?tab=changes`);
  const chance = page.getByLabel("Incident chance, wide (%)", { exact: true });
  await chance.fill("150");
  await chance.press("Enter");
  await expect(page.getByRole("tabpanel").getByRole("alert")).toHaveText("Use 100 or less");
  await button(page, "Reset Incident chance, wide (%)").click();
  await expect(chance).toHaveValue("1");
});

test("a role rule's buttons fit a phone", async ({ page, outlay }) => {
  const rules = "roles: { rules: [{ agentType: qa-*, role: reviewer }] }";
  await outlay.json("config", "import", outlay.write("rules.yaml", rules));
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`${outlay.url}/settings?tab=roles`);
  await drawn(page);
  await expect(button(page, "Remove rule 1")).toBeInViewport({ ratio: 1 });
});

test.describe("in Tokyo", () => {
  test.use({ timezoneId: "Asia/Tokyo" });

  test("an incident lies between the merge and now, and its dialog opens on the field", async ({
    page,
    outlay,
  }) => {
    const history = pullRequests([{ from: "2026-03-02", weeks: 1, perDay: 1, hours: 10 }]);
    await outlay.json("changes", "import", outlay.write("changes.json", history));
    await page.goto(`${outlay.url}/changes/one?change=example/service%231`);
    await button(page, "Incidents").click();
    const began = page.getByLabel("Began");
    await expect(began).toHaveAttribute("min", "2026-03-03T01:00");
    await began.fill("2206-03-04T10:00");
    await button(page, "Add").click();
    await expect(began).toBeFocused();
    await began.fill("2026-03-04T10:00");
    await button(page, "Add").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await button(page, "Incidents").click();
    await expect(button(page, "Remove Incident")).toHaveCount(1);
    await expect(began).toBeFocused();
  });
});

test("a file of changes is tried again without losing the keyboard's place", async ({
  page,
  outlay,
}) => {
  await page.goto(`${outlay.url}/import`);
  const file = outlay.write("changes.csv", "number,Created at\n1,2026-03-04\n");
  await page.getByLabel("Choose a file of changes").setInputFiles(file);
  await page.getByLabel("Repo", { exact: true }).fill("acme/api");
  await page.getByLabel("Time zone").fill("London");
  const again = button(page, "Import again");
  await again.press("Enter");
  await expect(page.getByText(/^Time zone: Use a time zone/)).toBeVisible();
  await page.getByLabel("Time zone").fill("Europe/London");
  await again.press("Enter");
  await expect(page.getByText("1 change added")).toBeVisible();
  await expect(again).toBeFocused();
});

test("closing the cost assumptions saves the value being typed", async ({ page, outlay }) => {
  const history = pullRequests([{ from: "2026-03-02", weeks: 1, perDay: 1, hours: 10 }]);
  await outlay.json("changes", "import", outlay.write("changes.json", history));
  await page.goto(`${outlay.url}/changes?since=2026-03-01&until=2026-03-31`);
  const rate = page.getByLabel("Hourly rate ($)", { exact: true });
  const ways = { 90: () => page.keyboard.press("Escape"), 95: () => page.mouse.click(5, 400) };
  await button(page, "Edit assumptions").first().click();
  for (const [typed, close] of Object.entries(ways)) {
    await rate.fill(typed);
    await close();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await button(page, "Edit assumptions").first().click();
    await expect(rate).toHaveValue(typed);
  }
});

test("a file chooser keeps the focus while its file is sent", async ({ page, outlay }) => {
  await page.goto(`${outlay.url}/settings`);
  const sent: Route[] = [];
  await page.route("**/api/config/import", (route) => void sent.push(route));
  const chooser = page.getByLabel("Choose a settings file");
  await chooser.focus();
  await chooser.setInputFiles(outlay.write("zone.yaml", "timeZone: Asia/Tokyo"));
  await expect(chooser).toBeDisabled();
  await expect.poll(() => sent.length).toBe(1);
  await sent[0]?.continue();
  await expect(page.getByText("Changed timeZone.")).toBeVisible();
  await expect(chooser).toBeFocused();
});

test("the phone's menu gives the focus to its button as it folds", async ({ page, outlay }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(outlay.url);
  await button(page, "Menu").click();
  await page.getByRole("navigation").getByRole("link", { name: "Flow" }).press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Flow");
  await expect(button(page, "Menu")).toBeFocused();
});

test("a project shows the repo that was named for it, over one that Outlay learnt", async ({
  page,
  machine,
}) => {
  const { url } = await machine.serve("demo", "--no-open");
  await page.goto(`${url}/changes?tab=unlinked&range=all`);
  const picker = page.getByLabel("Repo of settlement");
  const choose = async (label: string) => {
    const saved = page.waitForResponse("**/api/config/set");
    await picker.selectOption({ label });
    await saved;
    await drawn(page);
  };
  await expect(picker).toHaveValue("example/settlement");
  await picker.focus();
  await choose("example/storefront");
  await expect(picker).toBeFocused();
  await page.reload();
  await expect(picker).toHaveValue("example/storefront");
  await choose("Let Outlay tell");
  await expect(picker).toHaveValue("example/settlement");
});
