import { addTo } from "@/lib/collections/groups";
import { stepsOf } from "@/lib/context/steps";
import type { Family } from "@/lib/ledger/family";
import type { LoggedThread } from "@/lib/ledger/logged";
import { sumOf } from "@/lib/ledger/tokens";
import type { Call, Dispatch, RunTrace, ThreadTrace } from "@/lib/ledger/trace";
import type { Role } from "@/lib/ledger/vocabulary";
import type { PriceBook } from "@/lib/prices/price-book";
import { incrementsOf } from "@/lib/roles/increments";
import { workerRole } from "@/lib/roles/worker-role";
import type { Settings } from "@/lib/settings/schema";
import { billCalls } from "./billing";
import { matchDispatches, type Sent } from "./dispatches";
import { type RoleInputs, roleOfMain, roleOfWorker } from "./roles";
import { runsOf } from "./tree";
import { uniteThreads } from "./unite";
import { estimateUnlogged } from "./unlogged";

export interface DeriveInputs {
  settings: Pick<Settings, "roles" | "context">;
  prices: PriceBook;
  /** By thread id. */
  overrides: ReadonlyMap<string, Role>;
}

type Traces = ReadonlyMap<LoggedThread, ThreadTrace>;

function dispatchesOf(trace: ThreadTrace, sent: Sent[], traces: Traces, inputs: RoleInputs) {
  const stepOf = new Map(trace.steps.map(({ call }, index) => [call, index]));
  return sent.map(({ call, block, facts, workers: logged }): Dispatch => {
    const workers = logged.flatMap((worker) => traces.get(worker) ?? []);
    const worded = workerRole(inputs.rules, block.dispatch ?? {});
    // A worker that was resumed for other work keeps the role that it began with.
    const isResumed = (workers[0]?.steps[0]?.call.at ?? call.at) < call.at;
    const follows = workers.length === 1 && !(isResumed && worded.role !== "other");
    const { role, decidedBy } = (follows && workers[0]) || worded;
    const { lastCallTokens } = facts;
    return { role, decidedBy, step: stepOf.get(call) ?? 0, block, workers, lastCallTokens };
  });
}

function compactionCallTimes(threads: readonly LoggedThread[]) {
  const times = new Map<string | undefined, number[]>();
  for (const { header, calls } of threads) {
    const at = calls.at(-1)?.at;
    if (at && header.overhead && header.agentType === "compaction") addTo(times, header.parent, at);
  }
  return times;
}

function isPaid({ billed, foreign }: Call): boolean {
  return billed || foreign === true;
}

/** Works out every run of a family, call by call. It reads nothing but its arguments. */
export function deriveRuns(family: Family, { settings, prices, overrides }: DeriveInputs) {
  const { source, person } = family;
  const threads = uniteThreads(family.batches);
  billCalls(threads, family, prices);
  const { dispatches, dispatchOf } = matchDispatches(threads);
  const members = runsOf(threads, dispatchOf);
  const roleInputs = { rules: settings.roles.rules, overrides };

  const traces = new Map<LoggedThread, ThreadTrace>();
  const baselines = new Map<string | undefined, number | undefined>();
  const isFork = ({ header }: LoggedThread) => Number(header.forkOf !== undefined);
  for (const thread of [...members.values()].flat().sort((a, b) => isFork(a) - isFork(b))) {
    const { header, calls } = thread;
    const parentBaseline = header.forkOf ? baselines.get(header.forkOf) : undefined;
    const steps = stepsOf(thread, { source, parentBaseline, ...settings.context });
    const baseline = steps[0]?.entered.find(({ component }) => component === "baseline");
    baselines.set(header.id, baseline?.tokens);
    const isMain = header.parent === undefined;
    const { role, decidedBy } = isMain
      ? roleOfMain(thread, [], roleInputs)
      : roleOfWorker(thread, dispatchOf.get(thread), roleInputs);
    const partial = calls.some(({ nested }) => nested);
    const asides = calls.filter(({ aside, tokens }) => aside && sumOf(tokens) > 0);
    traces.set(thread, {
      role,
      decidedBy,
      header,
      partial,
      steps,
      asides,
      dispatches: [],
      increments: [],
    });
  }

  const sentBy = new Map<LoggedThread, Sent[]>();
  for (const sent of dispatches) addTo(sentBy, sent.thread, sent);
  const compactedAt = compactionCallTimes(threads);
  for (const [thread, trace] of traces) {
    const sent = sentBy.get(thread);
    if (sent) trace.dispatches = dispatchesOf(trace, sent, traces, roleInputs);
    if (sent && trace.header.parent === undefined) {
      Object.assign(trace, roleOfMain(thread, trace.dispatches, roleInputs));
    }
    if (trace.role === "controller") trace.increments = incrementsOf(trace);
    estimateUnlogged(thread, trace, compactedAt.get(trace.header.id) ?? []);
  }

  return [...members]
    .filter(([, own]) => own.some(({ calls }) => calls.some(isPaid)))
    .map(([id, own]): RunTrace => {
      const headers = own.map(({ header }) => header);
      return {
        id,
        source,
        person,
        project: headers.find(({ project }) => project)?.project ?? "unknown",
        repo: headers.find(({ repo }) => repo)?.repo,
        title: headers[0]?.title,
        threads: own.flatMap((thread) => traces.get(thread) ?? []),
      };
    });
}
