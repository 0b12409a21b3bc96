import { quantile as select } from "simple-statistics";

/** Interpolates as R and NumPy do. With no values there is no answer, which is not zero. */
export function quantile(values: readonly number[], share: number): number | null {
  if (values.length === 0) return null;
  return select(values as number[], share);
}

export function median(values: readonly number[]): number | null {
  return quantile(values, 0.5);
}
