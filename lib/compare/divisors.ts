/** What a run's cost is divided by, so that runs of different sizes can be compared. */
export const DIVISORS = ["run", "increment", "call"] as const;
export type Divisor = (typeof DIVISORS)[number];
