import * as z from "zod";
import type { ChangeFacts } from "@/lib/changes/facts";
import { breachesGuardrails } from "@/lib/changes/indicators";
import { isAgentOrigin, ORIGINS } from "@/lib/changes/origin";
import { SCOPES } from "@/lib/changes/scope";
import { type Priced, priced } from "@/lib/changes/summary";
import { TERMS } from "@/lib/changes/terms";
import { defineReport } from "../define";
import { repeatable } from "../fields";
import { headlineOf } from "./headline";
import { listTable } from "./list-table";
import { periodFields, readPeriod, unlinkedSpendOf } from "./period";
import { rowOf } from "./row";

const WARNINGS = {
  failed: (facts: ChangeFacts) => facts.failure !== undefined,
  guardrails: breachesGuardrails,
  outside: (facts: ChangeFacts) => isAgentOrigin(facts.origin) && facts.reachesOutside === true,
  "no-logs": (facts: ChangeFacts) => isAgentOrigin(facts.origin) && !facts.spend,
};

const input = z.object({
  ...periodFields,
  scope: repeatable(z.enum(SCOPES)).describe("Only this scope"),
  origin: repeatable(z.enum(ORIGINS)).describe("Only this origin"),
  state: z.enum(["merged", "closed", "open"]).optional().describe("List only this state"),
  warning: z
    .enum(["failed", "guardrails", "outside", "no-logs"])
    .optional()
    .describe("List only changes with this warning"),
  search: z.string().optional().describe("List only those with this in number, title or author"),
  sort: z
    .enum(["newest", "total", "tokens", ...TERMS])
    .default("newest")
    .describe("Largest first"),
  limit: z.coerce.number().int().min(0).optional().describe("List at most this many"),
});
type Input = z.output<typeof input>;

function isListed({ state, warning, search }: Input): (change: Priced) => boolean {
  const words = search?.toLowerCase().split(/\s+/) ?? [];
  return ({ facts }) => {
    if ((state && facts.state !== state) || (warning && !WARNINGS[warning](facts))) return false;
    if (words.length === 0) return true;
    const text =
      `${facts.key} ${facts.change.title} ${facts.change.author?.login ?? ""}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
}

function rankOf({ facts, cost }: Priced, sort: Input["sort"]): number {
  if (sort === "newest") return facts.endedAt ?? facts.createdAt;
  return sort === "tokens" ? (facts.spend?.usd ?? 0) : cost[sort];
}

export default defineReport({
  summary: "Changes, and the cost per accepted change",
  audience: "member",
  input,
  async run(context, given) {
    const { settings, now } = context;
    const { scope, origin, sort, limit } = given;
    const period = await readPeriod(context, given);
    const isChosen = (facts: ChangeFacts) =>
      (scope.length === 0 || scope.includes(facts.scope)) &&
      (origin.length === 0 || origin.includes(facts.origin));
    const ended = priced(period.ended.filter(isChosen), settings.cost, now);
    const open = priced(period.open.filter(isChosen), settings.cost, now);
    const listed = [...ended, ...open]
      .filter(isListed(given))
      .sort((one, other) => rankOf(other, sort) - rankOf(one, sort));
    const unlinked = await unlinkedSpendOf(context, period.span, given.repo);
    return {
      ...headlineOf(context, ended, open.length, unlinked),
      /** Before the limit. */
      listed: listed.length,
      changes: listed.slice(0, limit).map((change) => rowOf(change, settings.cost)),
    };
  },
  table: (result) => listTable(result),
});
