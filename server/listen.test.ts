import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { listen } from "./listen";

vi.mock("./pages", () => ({
  isDevelopment: false,
  loadPages: async () => (_request, response) => response.end(),
}));

test("a path with a broken escape is refused before it reaches a page", async () => {
  const log = pino({ enabled: false });
  const { url, drain } = await listen({ host: "127.0.0.1", port: 0, log, accounts: false });
  onTestFinished(drain);
  const statusOf = async (path) => (await fetch(url + path)).status;
  const paths = ["/runs/%E0", "/runs/100%", "/runs/100%25", "/runs/%C3%A0", "/runs?search=100%"];
  expect(await Promise.all(paths.map(statusOf))).toEqual([400, 400, 200, 200, 200]);
});
