import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "playwright/test";
import { scratchMachine } from "../../scripts/product";
import { drawn } from "./pages";

export { expect };

/** The demo is generated up to the present, so on the real clock no two runs would see the same. */
const DEMO_CLOCK = { NODE_OPTIONS: `--import=${new URL("./set-clock.js", import.meta.url)}` };

type Machine = ReturnType<typeof scratchMachine>;

export const test = base.extend<
  { machine: Machine; outlay: Machine & { url: string } },
  { demo: string }
>({
  /** The command line, on an empty home. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  machine: async ({}, use) => {
    const machine = scratchMachine();
    await use(machine);
    await machine.remove();
  },

  /** The same with `outlay serve` running at `url`. */
  outlay: async ({ machine }, use) => {
    const { url } = await machine.serve("serve");
    await use({ ...machine, url });
  },

  /** The address of one `outlay demo` that all tests share, so they must only read it. */
  demo: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const machine = scratchMachine(DEMO_CLOCK);
      await use((await machine.serve("demo", "--no-open")).url);
      await machine.remove();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  context: async ({ context }, use) => {
    const faults: string[] = [];
    await context.route(
      ({ protocol, hostname }) =>
        protocol !== "file:" && hostname !== "127.0.0.1" && hostname !== "localhost",
      (route) => {
        faults.push(`A request left loopback: ${route.request().url()}`);
        return route.abort();
      },
    );
    context.on("weberror", (error) => faults.push(`A page threw: ${error.error().message}`));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page: Page) {
  await drawn(page);
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}
