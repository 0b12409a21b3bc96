import { LARGEST_RATIO } from "@/lib/pilot/labels";
import type { Criterion } from "@/lib/pilot/rule";

/** The least that half of the axis spans: a difference of rates, and the logarithm of a ratio. */
const LEAST_REACH = [0.1, Math.log(2)] as const;
const PADDING = 1.15;

/** Each value's place from 0 to 100. No change is in the middle, and a halving is as long as a doubling. */
export function intervalScale({ unchanged, threshold, strictInterval }: Criterion) {
  const offsetOf = (value: number) =>
    unchanged === 1 ? Math.log(Math.max(1 / LARGEST_RATIO, value)) : value;
  const values = [threshold, strictInterval?.low ?? unchanged, strictInterval?.high ?? unchanged];
  const reach = Math.max(
    LEAST_REACH[unchanged],
    ...values.map((value) => Math.abs(offsetOf(value))),
  );
  return (value: number) => 50 + (50 * offsetOf(value)) / (reach * PADDING);
}
