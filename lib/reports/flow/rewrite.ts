import * as z from "zod";
import { GATES, rewriteSentence, weighRewrite } from "@/lib/pilot/rewrite";
import { defineReport } from "../define";
import { repeatable } from "../fields";

const DOLLARS = "Use dollars as a plain number, such as 120000";
const dollars = z.coerce.number(DOLLARS).min(0, DOLLARS).max(1e12, DOLLARS);
const SHARE = "Use a share from 0 to 1, such as 0.1 for 10%";
const share = z.coerce.number(SHARE).min(0, SHARE).max(1, SHARE);

export default defineReport({
  summary: "Whether a rewrite pays, or the system is better modified",
  audience: "member",
  input: z.strictObject({
    maintenanceNow: dollars.describe("Dollars a year to maintain the system as it is"),
    maintenanceAfter: dollars.describe("Dollars a year to maintain it after a rewrite"),
    transitionCost: dollars.describe("Dollars to rewrite and migrate it, the gates included"),
    cutoverProbability: share.describe("The chance that the cutover fails"),
    cutoverLoss: dollars.describe("Dollars lost if it does"),
    monthsToCutover: z.coerce.number().min(0).max(600).default(0).describe("Savings begin then"),
    years: z.coerce.number().int().min(1).max(50).default(5).describe("Years to count, from today"),
    discountRate: share.default(0.1).describe("For each year"),
    funded: repeatable(z.enum(GATES)).describe("A gate that is funded"),
  }),
  run: async (_, input) => weighRewrite(input),
  table: (result) => ({
    lead: `${result.decision === "rewrite" ? "Rewrite" : "Modify"}. ${rewriteSentence(result)}`,
    columns: [
      { title: "Year", format: "count" },
      { title: "Discounted saving", format: "usd" },
      { title: "Saved so far", format: "usd" },
      { title: "Net", format: "usd" },
    ],
    rows: result.years.map(({ year, discounted, savings, net }) => [
      year,
      discounted,
      savings,
      net,
    ]),
  }),
});
