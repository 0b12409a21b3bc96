import { expect, it } from "vitest";
import { overlayOf } from "./overlay";

const entry = (id, input) => ({ id, cost: { input, output: 9, cacheRead: 0.1, cacheWrite: 0 } });
const overlay = (models, rest = {}) =>
  overlayOf({
    files: [{ api: models }],
    wanted: /^gpt-/,
    library: [{ names: ["gpt-1.5"], periods: [] }],
    previous: [],
    today: "2027-02-01",
    ...rest,
  });

it("adds only chat models that the library lacks", () => {
  const found = overlay({
    "chat:gpt-1-5": entry("gpt-1-5", 1),
    "chat:gpt-2": entry("gpt-2", 2),
    "decisions:gpt-2": entry("gpt-2", 7),
  });
  expect(found).toEqual([
    {
      names: ["gpt-2"],
      snapshots: true,
      periods: [{ input: 2, cacheRead: 0.1, output: 9, perThousandSearches: 10 }],
    },
  ]);
});

it("keeps retired models, and dates a new price", () => {
  const previous = overlay({ "chat:gpt-2": entry("gpt-2", 2), "chat:gpt-3": entry("gpt-3", 3) });
  const changed = { "chat:gpt-3": entry("gpt-3", 1) };
  const next = overlay(changed, { previous });
  expect(next.map(({ periods }) => periods.map(({ from, input }) => [from, input]))).toEqual([
    [[undefined, 2]],
    [
      [undefined, 3],
      ["2027-02-01", 1],
    ],
  ]);
  expect(overlay(changed, { previous: next })).toEqual(next);
});
