export interface Interval {
  estimate: number;
  low: number;
  high: number;
}

/** Two-sided. One end of a 90% interval is a one-sided 95% bound, and of a 98% interval a 99% one. */
export type Confidence = 0.9 | 0.95 | 0.98;

/** How many standard errors of a normal estimate each interval reaches on either side. */
export const NORMAL_REACH: Record<Confidence, number> = {
  0.9: 1.644853627,
  0.95: 1.959963985,
  0.98: 2.326347874,
};
