import { mean } from "simple-statistics";
import type { Tokens } from "@/lib/ledger/tokens";
import { countedCalls, type RunTape, type TapeCall } from "@/lib/replay/tape";
import { median } from "@/lib/stats/quantiles";
import { figuresOf, type RunFigures } from "@/lib/study/run-figures";
import { activityOf } from "./activity";
import type { Tag } from "./tag";

/** Where a trial belongs. A null phase is all of the task. */
export interface Placing {
  arm: string;
  task: string;
  phase: string | null;
}

/** One observation: all that one run did for one arm and task. Its parts are not independent. */
export interface Trial extends Placing {
  run: string;
  startedAt: number;
  calls: number;
  /** Null when any of its calls is unpriced. */
  usd: number | null;
  unloggedUsd: number;
  inputEquivalents: number;
  nonCachedTokens: number;
  activeMs: number;
  increments: number;
  compactions: number;
  mainContext: number | null;
  passed: boolean | null;
  scores: Record<string, number>;
  /** The model that each role mainly used. */
  models: Map<string, string>;
  versions: Set<string>;
  figures: RunFigures;
  /** Its cost under the levers that are being checked. */
  projected?: { usd: number; inputEquivalents: number };
}

type Outcome = Pick<Tag, "passed" | "scores">;

/** Undefined when the tape has no call that counts. */
export function trialOf(
  tape: RunTape,
  { arm, task, phase }: Placing,
  outcomes: readonly Outcome[],
  weights: Tokens,
): Trial | undefined {
  const calls: TapeCall[] = [];
  const versions = new Set<string>();
  for (const thread of tape.threads) {
    for (const call of countedCalls(thread)) {
      calls.push(call);
      if (call.setup.agentVersion) versions.add(call.setup.agentVersion);
    }
  }
  if (calls.length === 0) return undefined;
  const total = activityOf(tape, weights);
  const figures = figuresOf(tape);
  const main = tape.threads.find((thread) => thread.main)?.calls ?? [];
  const verdicts = outcomes.flatMap(({ passed }) => passed ?? []);
  return {
    arm,
    task,
    phase,
    run: tape.id,
    startedAt: calls.reduce((first, { at }) => Math.min(first, at), Number.POSITIVE_INFINITY),
    calls: calls.reduce((sum, call) => sum + call.requests, 0),
    usd: calls.every(({ priced }) => priced) ? total.usd : null,
    unloggedUsd: calls.reduce((sum, call) => sum + call.unloggedUsd, 0),
    inputEquivalents: total.inputEquivalents,
    nonCachedTokens: total.nonCachedTokens,
    activeMs: total.activeMs,
    increments: figures.controller?.increments.length ?? 0,
    compactions: calls.filter(({ compacted }) => compacted).length,
    mainContext: median(main.filter(({ counted }) => counted).map(({ context }) => context)),
    passed: verdicts.length > 0 ? verdicts.every(Boolean) : null,
    scores: meanScores(outcomes),
    models: modelsByRole(tape),
    versions,
    figures,
    projected: undefined,
  };
}

function meanScores(outcomes: readonly Outcome[]): Record<string, number> {
  const scores = new Map<string, number[]>();
  for (const [name, score] of outcomes.flatMap((outcome) => Object.entries(outcome.scores))) {
    scores.set(name, [...(scores.get(name) ?? []), score]);
  }
  return Object.fromEntries([...scores].map(([name, values]) => [name, mean(values)]));
}

function modelsByRole(tape: RunTape): Map<string, string> {
  const models = new Map<string, string>();
  // A thread's middle call stands for it, and a role's longest thread for the role.
  for (const { role, calls } of tape.threads.toSorted((a, b) => a.calls.length - b.calls.length)) {
    const counted = calls.filter((call) => call.counted);
    const model = counted[counted.length >> 1]?.setup.model;
    if (model && role !== "overhead") models.set(role, model);
  }
  return models;
}
