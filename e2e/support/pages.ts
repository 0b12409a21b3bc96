import type { Page } from "playwright/test";
import { PAGE_GROUPS } from "../../components/shell/pages";

export const PAGE_LINKS = PAGE_GROUPS.flat();

/** Runs in the page. */
function timeIfDrawn(): number | false {
  const isDrawn =
    document.title !== "" &&
    document.querySelector('main:not([data-busy="true"]) h1') !== null &&
    !document.querySelector(
      '[aria-label="Loading"], .recharts-responsive-container:not(:has(svg))',
    );
  return isDrawn && performance.now();
}

/** Waits until every report has arrived and is on screen. Gives the time since navigation, in ms. */
export async function drawn(page: Page): Promise<number> {
  for (;;) {
    const time = await (await page.waitForFunction(timeIfDrawn)).jsonValue();
    // The shell hears of a new request only in the next task, so look again after that.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    if (await page.evaluate(timeIfDrawn)) return Number(time);
  }
}

/** The page of the first run, change or pilot that a list shows. */
export function firstDetail(page: Page, path: string): Promise<string | undefined> {
  return page
    .locator(`main a[href^="${path}/"]`)
    .evaluateAll(([link]) => link?.getAttribute("href") ?? undefined);
}

export function stat(page: Page, label: string) {
  return page.locator(`[data-stat="${label}"] p`).first();
}

/** Presses a button of the question with this title, by keyboard, and waits for it to go. */
export async function answer(page: Page, title: string, name: string) {
  const question = page.getByRole("dialog", { name: title });
  await question.getByRole("button", { name, exact: true }).press("Enter");
  await question.waitFor({ state: "detached" });
}
