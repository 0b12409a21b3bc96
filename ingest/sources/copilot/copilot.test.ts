import { expect, test } from "vitest";
import { readLogs } from "../testing";
import { eventsFile, sampleEvents, shutdown } from "./testing";

const message = (outputTokens, model = "gpt-5") => [
  "assistant.message",
  { model, content: "Yes.", outputTokens },
];
const billedFor = (...events) => {
  const { calls, tokens } = readLogs(eventsFile(...events)).billed;
  return [calls, tokens.input, tokens.output];
};

test.each([true, false])("a worker shares the file, with usage records: %s", (hasRecords) => {
  const { billed, roles, ledgers, calls, components } = readLogs(
    eventsFile(...sampleEvents(hasRecords)),
  );
  expect(billed).toMatchObject({ calls: 4, tokens: { input: 2600, output: 40 } });
  expect(roles).toEqual([["solo", "reviewer"]]);
  expect(ledgers[0]).toMatchObject({ compactions: 0, project: "shop", repo: "example/shop" });
  expect(calls[0].setup.branch).toBe("fees");
  expect((components.unexplained ?? 0) >= 2520).toBe(!hasRecords);
});

test("totals add up across resumes, and messages after the last still count", () => {
  expect(
    billedFor(message(10), shutdown(100, 10, 1), message(20), shutdown(300, 30, 2), message(5)),
  ).toEqual([3, 300, 35]);
});

test("output counts once when a message names its model differently", () => {
  expect(billedFor(message(10, "auto"), shutdown(100, 10, 1))).toEqual([1, 100, 10]);
});

test("a call before a rewind stays billed, though the totals forget it", () => {
  const rewind = ["session.info", { infoType: "rewind" }];
  expect(billedFor(message(75), rewind, message(110), shutdown(100, 140, 2))).toEqual([
    3, 100, 215,
  ]);
});
