import type { Page } from "playwright/test";
import { PAGE_GROUPS } from "../../components/shell/pages";

export const PAGE_LINKS = PAGE_GROUPS.flat();

/** Waits until every report has arrived and is on screen. Gives the time since navigation, in ms. */
export async function drawn(page: Page): Promise<number> {
  const time = await page.waitForFunction(() => {
    const isDrawn =
      document.querySelector('main[data-busy="false"] h1') &&
      !document.querySelector(
        '[aria-label="Loading"], .recharts-responsive-container:not(:has(svg))',
      );
    return isDrawn && performance.now();
  });
  return Number(await time.jsonValue());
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
