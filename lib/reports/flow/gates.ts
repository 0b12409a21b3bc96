import * as z from "zod";
import { type GateAnswer, gateStateOf } from "@/lib/flow/state";
import { readRepos } from "@/lib/store/changes/repos";
import { defineReport } from "../define";
import { subjectOf } from "./subject";

const URGENCY = ["pause", "go", "unknown"];

export default defineReport({
  summary: "The gate of every repo, the paused ones first",
  audience: "member",
  input: z.strictObject({}),
  async run(context) {
    const gates: GateAnswer[] = [];
    for (const repo of await readRepos(context.store.sql)) {
      gates.push(gateStateOf(await subjectOf(context, repo)));
    }
    gates.sort(
      (one, other) =>
        URGENCY.indexOf(one.decision) - URGENCY.indexOf(other.decision) ||
        other.divergence.arrivals - one.divergence.arrivals,
    );
    return { gates, hasWebhook: !context.isDemo && Boolean(process.env.OUTLAY_GATE_WEBHOOK) };
  },
});
