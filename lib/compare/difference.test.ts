import { expect, it } from "vitest";
import { seededRandom } from "@/lib/stats/random";
import { differenceOf, relativeDifferenceOf } from "./difference";

it("is a paired t interval for one run of each arm on each task", () => {
  // Differences 1, 2 and 6: mean 3, standard error √(7/3), and t = 4.3027 at 2 degrees.
  const pairs = [
    [10, 11],
    [50, 52],
    [90, 96],
  ].map(([before = 0, after = 0]) => ({ before: [before], after: [after] }));
  const difference = differenceOf(pairs);
  expect(difference?.estimate).toBeCloseTo(3);
  expect(difference?.high).toBeCloseTo(3 + 4.3027 * Math.sqrt(7 / 3), 3);
});

it("is not misled by an arm that drew the easy tasks", () => {
  const blocks = [
    { before: [100], after: [110, 110, 110] },
    { before: [1000, 1000, 1000], after: [1100] },
    { before: [], after: [1] },
  ];
  expect(relativeDifferenceOf(blocks)?.estimate).toBeCloseTo(0.1);
});

it("gives no interval for one run each, and nothing without a shared task", () => {
  expect(differenceOf([{ before: [1], after: [3] }])).toEqual({
    estimate: 2,
    low: null,
    high: null,
    detectable: null,
  });
  expect(differenceOf([{ before: [1, 2], after: [] }])).toBeNull();
});

it("covers the truth 19 times in 20, and shows the detectable difference four times in five", () => {
  const random = seededRandom(1);
  const noise = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const draw = (level: number) => Array.from({ length: 4 }, () => level + noise());
  const trial = (effect: number) =>
    differenceOf(
      [0, 10, 30].map((level) => ({ before: draw(level), after: draw(level + effect) })),
    );
  const plain = Array.from({ length: 600 }, () => trial(0));
  const covered = plain.filter((each) => (each?.low ?? 1) < 0 && (each?.high ?? -1) > 0);
  expect(covered.length / 600).toBeCloseTo(0.95, 1);
  const detectable = plain.reduce((sum, each) => sum + (each?.detectable ?? 0), 0) / 600;
  const shown = plain.filter(() => (trial(detectable)?.low ?? 0) > 0);
  expect(shown.length / 600).toBeCloseTo(0.8, 1);
});
