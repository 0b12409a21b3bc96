import type { Page } from "playwright/test";
import { writeLogs } from "../demo/agent/logs";
import { generateClaudeLogs } from "../demo/claude-code/generate";
import { PASSWORD, teamAt } from "../scripts/team";
import { expect, test } from "./support/fixtures";
import { checkView, NARROW, WIDE } from "./support/views";

/** With no place to break, as a long name or address has none. */
const LONG_NAME = "a_colleague_from_the_platform_engineering_team";

async function openAs(page: Page, cookie: string, url: string) {
  const [name, value] = cookie.split("=");
  await page.context().addCookies([{ name, value, url: new URL(url).origin }]);
  await page.goto(url);
}

/** A table may scroll sideways, but then a row's action or button is out of sight. */
async function expectWholeOnPhone(page: Page, name: string) {
  await page.setViewportSize(NARROW);
  const { x, width } = await page.getByRole("table", { name }).boundingBox();
  expect(x + width, name).toBeLessThanOrEqual(NARROW.width);
  await page.setViewportSize(WIDE);
}

test.use({ viewport: WIDE });

test("the team's pages are accessible and fit a phone, for a visitor and each role", async ({
  page,
  machine,
}) => {
  await machine.json("ingest", ...writeLogs(machine.home, generateClaudeLogs({ runs: 1 }).files));
  const server = await machine.serve("serve", "--accounts");
  const { url } = server;
  const dialog = page.getByRole("dialog");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();

  await page.goto(await server.printed(/http\S+\/join#\S+/));
  await checkView(page);

  const team = await teamAt(server);
  const member = await team.join(LONG_NAME, "member");
  const finance = await team.join("finance", "finance");
  await team.tokenOf(member);

  await page.goto(url);
  await page.getByLabel("Email address").fill("admin@example.com");
  await page.getByLabel("Password").fill(`not ${PASSWORD}`);
  await press("Sign in");
  await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
  await checkView(page);

  await openAs(page, team.admin, `${url}/team`);
  await press("Invite");
  await dialog.getByLabel("Email address").fill(`${LONG_NAME}_2@example.com`);
  await press("Create link");
  await expect(dialog).toContainText("It works once");
  await checkView(page);
  await press("Close");
  await checkView(page);
  await expectWholeOnPhone(page, "People");
  await expectWholeOnPhone(page, "Audit log");

  await openAs(page, member, `${url}/account`);
  await checkView(page);
  await expectWholeOnPhone(page, "Tokens");
  await press("Revoke");
  await checkView(page);
  await page.goto(`${url}/settings`);
  await checkView(page);
  for (const name of ["General", "Prices", "Roles", "Changes"]) {
    await page.getByRole("tab", { name }).click();
    const panel = page.getByRole("tabpanel", { name });
    await expect(panel.getByRole("heading").first()).toBeVisible();
    await expect(panel.locator("input:enabled, select:enabled")).toHaveCount(0);
    await expect(panel.getByRole("button", { name: /^(Add|Reset|Weigh) / })).toHaveCount(0);
  }

  await openAs(page, finance, `${url}/account`);
  await press("New token");
  await checkView(page);
  for (const path of ["/finance", "/spend"]) {
    await page.goto(url + path);
    await checkView(page);
  }
});
