import * as z from "zod";
import { SOURCES } from "@/lib/ledger/vocabulary";
import { amount, currency, day, fraction, month, name } from "./fields";
import { describeOverlap } from "./plans";

const aboveZero = amount.positive("Use a number above zero");
const ownCurrency = currency.optional().describe("By default the reporting currency");

const inOrder = ({ from, to }: { from?: string; to?: string }) => !from || !to || from <= to;
const REVERSED = { path: ["to"], message: "It ends before it starts" };

const plan = z
  .strictObject({
    name,
    source: z.enum(SOURCES),
    monthlyPrice: amount.nonnegative("Use zero or more").describe("For one seat"),
    currency: currency.optional().describe("It may be left out only when reporting in dollars"),
    seats: z.int().min(1).max(1e6).default(1),
    from: day,
    to: day.optional().describe("The last day, inclusive"),
    person: name.optional().describe("By default everyone"),
    projects: z.array(name).default([]).describe("By default all"),
  })
  .refine(inOrder, REVERSED);

const group = z.strictObject({
  name,
  projects: z.array(name).min(1, "Name a project").describe("Names, or patterns such as acme-*"),
});

const budget = z
  .strictObject({
    amount: aboveZero.describe("For each month"),
    currency: ownCurrency,
    of: z.enum(["paid", "apiEquivalent"]).default("paid"),
    group: name.optional().describe("By default all spend"),
    from: month.optional(),
    to: month.optional(),
  })
  .refine(inOrder, REVERSED);

const rates = z
  .record(currency, aboveZero, {
    error: ({ code }) => (code === "invalid_key" ? "Use a currency code such as GBP" : undefined),
  })
  .refine(({ USD = 1 }) => USD === 1, "Give dollars per unit of the other currency, as GBP: 1.35");

export const financeSettings = z
  .strictObject({
    currency: currency.default("USD").describe("The currency of statements"),
    usdPer: rates.default({}).describe("Dollars per unit of each other currency"),
    monthlyUsdPer: z.record(month, rates).default({}).describe("Rates that hold for one month"),
    plans: z.array(plan).max(5000).default([]),
    apiDiscount: z
      .partialRecord(z.enum(SOURCES), fraction)
      .default({})
      .describe("The sources that are billed by the token outside plans, each with its discount"),
    groups: z.array(group).default([]).describe("Clients or cost centres; the first match counts"),
    budgets: z.array(budget).default([]),
    salary: z
      .strictObject({ annual: aboveZero, currency: ownCurrency })
      .optional()
      .describe("What a typical engineer earns"),
  })
  .superRefine(({ currency, plans, groups, budgets }, context) => {
    // Providers list dollars and bill in local money, so a bare price could be either.
    const bare = plans.find((each) => !each.currency && currency !== "USD");
    if (bare) {
      const message = `Is the price of ${bare.name} in ${currency} or USD? Give the plan a currency`;
      context.addIssue({ code: "custom", path: ["plans"], message });
    }
    const overlap = describeOverlap(plans);
    if (overlap) context.addIssue({ code: "custom", path: ["plans"], message: overlap });
    for (const { group } of budgets) {
      if (group === undefined || groups.some(({ name }) => name === group)) continue;
      const message = `A budget is for ${group}, but no group has that name. Change or remove the budget`;
      context.addIssue({ code: "custom", path: ["budgets"], message });
    }
  });

export type FinanceSettings = z.output<typeof financeSettings>;
export type Budget = z.output<typeof budget>;
export type Group = z.output<typeof group>;
