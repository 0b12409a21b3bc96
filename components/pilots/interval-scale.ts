import type { Criterion } from "@/lib/pilot/rule";

/** The least and most that half of the axis spans: logarithms of ratios, and differences of rates. */
const REACH = { 1: [Math.log(2), Math.log(12)], 0: [0.1, 1] } as const;
const PADDING = 1.1;

/**
 * Gives each value its place from 0 to 100. No change is in the middle, and criteria of one kind
 * share a scale, on which a halving is as long as a doubling.
 */
export function intervalScale(criteria: readonly Criterion[], unchanged: 0 | 1) {
  const offsetOf = (value: number) => (unchanged === 1 ? Math.log(value) : value);
  const values = criteria
    .filter((criterion) => criterion.unchanged === unchanged)
    .flatMap(({ interval, threshold }) => [
      threshold,
      interval?.low ?? unchanged,
      interval?.high ?? unchanged,
    ]);
  const [least, most] = REACH[unchanged];
  const reach = Math.min(
    most,
    Math.max(least, ...values.map((value) => Math.abs(offsetOf(value)))),
  );
  return (value: number) =>
    Math.min(100, Math.max(0, 50 + (50 * offsetOf(value)) / (reach * PADDING)));
}
