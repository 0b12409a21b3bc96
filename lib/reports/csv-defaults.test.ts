import { expect, test } from "vitest";
import { reports } from ".";

test.each(Object.keys(reports))(
  "the CSV of %s is not cut short by a default limit",
  async (name) => {
    const { input, csvDefaults } = (await reports[name]()).default;
    const limit = input.shape.limit?.parse(csvDefaults?.limit);
    expect(!limit || limit >= 100_000).toBe(true);
  },
);
