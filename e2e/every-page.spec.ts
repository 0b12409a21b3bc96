import AxeBuilder from "@axe-core/playwright";
import type { Page } from "playwright/test";
import { expect, test } from "./support/fixtures";
import { drawn, firstDetail, PAGE_LINKS } from "./support/pages";

const WIDE = { width: 1280, height: 800 };
const NARROW = { width: 390, height: 800 };

async function seriousViolations(axe: AxeBuilder) {
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

async function checkView(page: Page) {
  await drawn(page);
  const at = page.url();
  const axe = () =>
    new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  expect
    .soft(await page.locator("main").innerText(), at)
    .not.toMatch(/NaN|undefined|\[object|could not be drawn/);
  expect.soft(await seriousViolations(axe()), `${at}, light`).toEqual([]);

  await page.emulateMedia({ colorScheme: "dark" });
  expect
    .soft(await seriousViolations(axe().withRules("color-contrast")), `${at}, dark`)
    .toEqual([]);

  await page.setViewportSize(NARROW);
  await expect.soft
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), {
      message: at,
      timeout: 5000,
    })
    .toBeLessThanOrEqual(NARROW.width);
  const narrowRules = ["scrollable-region-focusable", "button-name", "link-name"];
  expect.soft(await seriousViolations(axe().withRules(narrowRules)), `${at}, narrow`).toEqual([]);

  await page.setViewportSize(WIDE);
  await page.emulateMedia({ colorScheme: "light" });
}

async function checkEveryTab(page: Page) {
  await checkView(page);
  for (const tab of (await page.getByRole("tab").all()).slice(1)) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await checkView(page);
  }
}

/** The fixtures fail any test in which a page throws or asks another host. */
async function checkPage(page: Page, url: string, path: string) {
  const errors: string[] = [];
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
  });
  await page.goto(new URL(path, url).href);
  await drawn(page);
  const detail = await firstDetail(page, path);
  await checkEveryTab(page);
  if (detail) {
    await page.goto(new URL(detail, url).href);
    await checkEveryTab(page);
  }
  expect.soft(errors, path).toEqual([]);
}

test.use({ viewport: WIDE });

for (const { path, label } of PAGE_LINKS) {
  test(`${label} is accessible, fits a phone and logs no error on the demo`, async ({
    page,
    demo,
  }) => {
    await checkPage(page, demo, path);
  });
}

test("so is every page of an empty store", async ({ page, outlay }) => {
  for (const { path } of PAGE_LINKS) await checkPage(page, outlay.url, path);
});
