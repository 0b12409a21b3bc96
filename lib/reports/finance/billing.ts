import * as z from "zod";
import { groupFinder } from "@/lib/finance/groups";
import { splitIntoMonths } from "@/lib/finance/periods";
import { SOURCES } from "@/lib/ledger/vocabulary";
import { sumSpend } from "@/lib/store/spend";
import { daysIn, monthOf } from "@/lib/time/zone";
import { defineReport } from "../define";
import { zoneOf } from "../fields";
import { readActivity } from "./range";

const distinct = (names: string[]) => [...new Set(names)].filter(Boolean).sort();

/** It needs no exchange rate, so the page can still put right what stops a statement. */
export default defineReport({
  summary: "How each source is billed, with the people, projects and months to choose from",
  audience: "finance",
  input: z.strictObject({}),
  async run(context) {
    const { sql } = context.store;
    const settings = context.settings.finance;
    const zone = zoneOf(context);
    const today = daysIn(zone)(context.now);
    const activity = await readActivity({ sql, settings: context.settings, zone, today });
    const spend = await sumSpend(sql, ["month", "source", "person", "project"], { zone });
    const bySource = Map.groupBy(spend, ({ source }) => source);
    const groupOf = groupFinder(settings.groups);
    const sources = SOURCES.map((source) => {
      const used = bySource.get(source) ?? [];
      const hasPlan = settings.plans.some((plan) => plan.source === source);
      return {
        source,
        firstMonth: used[0]?.month ?? null,
        people: distinct(used.map(({ person }) => person)),
        isAnswered: hasPlan || settings.apiDiscount[source] !== undefined,
      };
    });
    return {
      settings,
      sources: sources.filter(({ firstMonth, isAnswered }) => firstMonth || isAnswered),
      projects: distinct(spend.map(({ project }) => project)).map((name) => ({
        name,
        group: groupOf(name),
      })),
      months: splitIntoMonths(activity).map(({ since }) => monthOf(since)),
    };
  },
});
