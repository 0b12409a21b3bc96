import * as z from "zod";

const tokens = (fallback: number) => z.int().nonnegative().default(fallback);

export const replaySettings = z.strictObject({
  pointerTokens: tokens(50).describe("What stands for a brief that is passed by reference"),
  summaryTokens: tokens(4_000).describe("The summary that a reset writes"),
  planTokens: tokens(8_000).describe("The plan that is read again after a reset"),
  leastResetTokens: tokens(20_000).describe("A reset that would free less than this is skipped"),
  searchReportTokens: tokens(1_500).describe("What a worker returns from a run of searches"),
  leastSearchTokens: tokens(10_000).describe("A smaller run of searches stays in the main thread"),
});
export type ReplaySettings = z.output<typeof replaySettings>;
