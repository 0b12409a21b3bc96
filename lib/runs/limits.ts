import { SOURCE_TERMS } from "@/lib/format/labels";
import { countOf } from "@/lib/format/numbers";
import { sourceLimits } from "@/lib/format/source-limits";
import { sumOf } from "@/lib/ledger/tokens";
import type { Call, RunTrace } from "@/lib/ledger/trace";
import { callsOf } from "./cost";

/** What this run's logs cannot show, in sentences. */
export function limitsOf({ threads, source }: RunTrace): string[] {
  const { label } = SOURCE_TERMS[source];
  const calls = threads.flatMap(callsOf);
  const count = (test: (call: Call) => unknown) => calls.filter(test).length;
  const copies = count(({ billed, foreign, tokens }) => !billed && !foreign && sumOf(tokens) > 0);
  const foreign = count((call) => call.foreign);
  const unfinished = count((call) => call.billed && call.unfinished);
  const partial = threads.filter((thread) => thread.partial).length;
  const missing = threads
    .flatMap(({ dispatches }) => dispatches)
    .filter(({ workers }) => workers.length === 0).length;
  const hasTotals = count(({ aside }) => aside === "total") > 0;
  const hasSteps = threads.some(({ steps }) => steps.length > 0);
  return [
    threads.every(({ header }) => header.parent !== undefined) &&
      "The main thread's log is missing, so only its workers are counted.",
    missing > 0 &&
      `${countOf(missing, "worker")} left no log. The unlogged estimate holds at most the last call of each.`,
    hasTotals &&
      `${label} logged totals in place of ${hasSteps ? "some" : "single"} calls. They are counted, but have no context to draw or split.`,
    threads.some(({ header, steps }) => header.contentless && steps.length > 0) &&
      `${label} logged no content, so the context is unexplained and cannot be split into components.`,
    partial > 0 &&
      `Calls of ${countOf(partial, "worker")} are known only from the parent's log, which leaves some out.`,
    unfinished > 0 &&
      `The output count of ${countOf(unfinished, "call")} was never finalised, so the logged cost is too low.`,
    foreign > 0 &&
      `Another person sent ${countOf(foreign, "call")} of this run first, and has that cost.`,
    copies > 0 &&
      `${countOf(copies, "call")} copied from elsewhere ${copies === 1 ? "fills" : "fill"} the context here, and ${copies === 1 ? "is" : "are"} billed where first made.`,
    ...sourceLimits([source]),
  ].filter((limit) => limit !== false);
}
