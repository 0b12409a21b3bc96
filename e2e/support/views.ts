import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "playwright/test";
import { drawn } from "./pages";

export const WIDE = { width: 1280, height: 800 };
export const NARROW = { width: 390, height: 800 };

async function seriousViolations(axe: AxeBuilder) {
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

/** Runs in the page. A dialog scrolls apart from it, so each is measured. */
function overflow(): number {
  const boxes = [...document.querySelectorAll('html, [role="dialog"]')];
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
}

/** Checks what is on screen in light, in dark and on a phone. */
export async function checkView(page: Page) {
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
  await expect.soft.poll(() => page.evaluate(overflow), at).toBe(0);
  const narrowRules = ["scrollable-region-focusable", "button-name", "link-name"];
  expect.soft(await seriousViolations(axe().withRules(narrowRules)), `${at}, narrow`).toEqual([]);

  await page.setViewportSize(WIDE);
  await page.emulateMedia({ colorScheme: "light" });
}

export async function checkEveryTab(page: Page) {
  await checkView(page);
  for (const tab of (await page.getByRole("tab").all()).slice(1)) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await checkView(page);
  }
}
