import * as z from "zod";
import { changeKey } from "@/lib/changes/change";
import { reviewMinutesOf } from "@/lib/changes/effort";
import { eventsOf } from "@/lib/changes/events";
import { spendText } from "@/lib/changes/known-spend";
import { STATE_LABELS } from "@/lib/changes/labels";
import { partsOf } from "@/lib/changes/parts";
import { changeReference } from "@/lib/changes/repo";
import { riskOf } from "@/lib/changes/risk-drivers";
import { costOf } from "@/lib/changes/terms";
import { cycleTimeOf, pickupOf } from "@/lib/changes/timeline";
import { UserError } from "@/lib/errors/user-error";
import { evidenceText } from "@/lib/links/evidence";
import { readFacts } from "@/lib/store/changes/facts";
import { readLinks } from "@/lib/store/links/spend";
import { isoOf } from "@/lib/time/zone";
import { defineReport } from "../define";
import { linkGroups, rolesOf } from "./link-groups";
import { rowOf } from "./row";

export default defineReport({
  summary: "One change: its six terms, its timeline, its runs and what drives its risk",
  audience: "member",
  input: z.object({ change: changeReference.describe("owner/name#12, or its URL") }),
  async run(context, input) {
    const { settings, now } = context;
    const key = changeKey(input.change);
    const facts = (await readFacts(context, input.change)).find((each) => each.key === key);
    if (!facts) throw new UserError(`There is no change ${key}`, "not-found");
    const { change } = facts;
    const links = await readLinks(context.store.sql, { change: key });
    const runs = linkGroups(links, "run");
    const work = runs.map((run) => ({
      at: run.since,
      kind: "work" as const,
      text: `An agent run worked on it, for ${spendText(run)}`,
    }));
    return {
      ...rowOf({ facts, cost: costOf(facts, settings.cost, now) }, settings.cost),
      branch: change.headBranch ?? null,
      agent: facts.agent ?? null,
      originEvidence: facts.originEvidence ?? null,
      scopeReason: facts.scopeReason ?? null,
      parts: partsOf(facts, settings.cost, now),
      unpricedCalls: facts.spend?.unpricedCalls ?? 0,
      unloggedUsd: facts.spend?.unloggedUsd ?? 0,
      pickupMs: pickupOf(facts) ?? null,
      cycleTimeMs: cycleTimeOf(facts) ?? null,
      reviewers: facts.reviewsKnown ? facts.firstReadings : null,
      botReviews: facts.botReviews,
      reviewMinutes: reviewMinutesOf(facts, settings.cost) ?? null,
      logged: {
        reviewMinutes: change.reviewMinutes ?? null,
        reworkMinutes: change.reworkMinutes ?? null,
        authorMinutes: change.authorMinutes ?? null,
      },
      incidents: (change.incidents ?? []).map(({ at, label }) => ({ at: isoOf(at), label })),
      timeline: eventsOf(facts, settings.changes, work).map((each) => ({
        ...each,
        at: isoOf(each.at),
      })),
      changedFiles: change.changedFiles ?? change.files?.length ?? null,
      modules: facts.modules ?? null,
      ...riskOf(facts, settings.changes, settings.cost),
      guardrails: change.guardrails ?? null,
      roles: rolesOf(links),
      runs: runs.map(
        ({ run, title, project, person, usd, calls, unpricedCalls, since, evidence, roles }) => {
          return {
            run,
            title,
            project,
            person,
            usd,
            calls,
            unpricedCalls,
            startedAt: isoOf(since),
            evidence,
            roles,
          };
        },
      ),
    };
  },
  table: (change) => ({
    lead: `${change.key} ${change.title}\n${STATE_LABELS[change.state]}; ${change.origin}; scope ${change.scope}${change.scopeReason ? ` (${change.scopeReason})` : ""}.`,
    columns: [
      { title: "Term", format: "text" },
      { title: "Cost", format: "usd", addsUp: true },
      { title: "Basis", format: "text" },
      { title: "From", format: "text" },
    ],
    rows: change.parts.map(({ label, usd, basis, working }) => [
      label,
      usd,
      usd === null ? "" : basis,
      working,
    ]),
    total: ["Total", change.cost.total, "", ""],
    notes: [
      ...change.drivers.map(({ name, level, facts }) => `${name} (${level}): ${facts.join(" ")}`),
      ...change.runs.map((row) => `Run ${row.run}: ${spendText(row)}; ${evidenceText(row)}.`),
    ],
  }),
});
