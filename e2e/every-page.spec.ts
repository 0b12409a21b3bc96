import type { Page } from "playwright/test";
import { expect, test } from "./support/fixtures";
import { drawn, firstDetail, PAGE_LINKS } from "./support/pages";
import { checkEveryTab, WIDE } from "./support/views";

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
  // It does the work of all the tests above.
  test.slow();
  for (const { path } of PAGE_LINKS) await checkPage(page, outlay.url, path);
});
