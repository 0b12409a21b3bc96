import { sum } from "simple-statistics";
import { countOf, formatPercent } from "@/lib/format/numbers";
import { ROLES } from "@/lib/ledger/vocabulary";
import type { Trial } from "./trial";

export interface Warning {
  kind:
    | "one-run"
    | "model"
    | "version"
    | "blocks"
    | "tasks"
    | "shared-run"
    | "unlogged"
    | "unpriced"
    | "missing";
  message: string;
}

export interface ArmTrials {
  name: string;
  trials: Trial[];
}

const MOST_NAMED = 3;
const LEAST_UNLOGGED_GAP = 0.01;

/** What else could explain a difference. The first arm is the baseline. */
export function confoundsOf(arms: readonly ArmTrials[]): Warning[] {
  const [baseline, ...others] = arms;
  const unpriced = arms.flatMap(({ trials }) => trials).filter(({ usd }) => usd === null).length;
  const warnings: (Warning | false)[] = [
    ...arms.map(
      ({ name, trials }): Warning | false =>
        trials.length === 1 && {
          kind: "one-run",
          message: `“${name}” has one run. Two runs of one setup can differ widely, so one shows nothing about the setup.`,
        },
    ),
    ...others.flatMap((arm) =>
      baseline?.trials.length && arm.trials.length
        ? CHECKS.map((check) => check(baseline, arm) ?? (false as const))
        : [],
    ),
    unpriced > 0 && {
      kind: "unpriced",
      message: `Dollars leave out ${countOf(unpriced, "run")} that used a model with no price.`,
    },
  ];
  return warnings.filter((warning) => warning !== false);
}

type Check = (baseline: ArmTrials, arm: ArmTrials) => Warning | undefined;

const models: Check = (baseline, arm) => {
  const differences = ROLES.flatMap((role) => {
    const [first, second] = [baseline, arm].map(({ trials }) =>
      usual(trials.flatMap((trial) => trial.models.get(role) ?? [])),
    );
    return first && second && first !== second ? `${role}: ${first} against ${second}` : [];
  });
  if (differences.length === 0) return undefined;
  return {
    kind: "model",
    message: `“${baseline.name}” and “${arm.name}” differ in model (${differences.join("; ")}).`,
  };
};

const versions: Check = (baseline, arm) => {
  const [first, second] = [baseline, arm].map(({ trials }) =>
    [...new Set(trials.flatMap((trial) => [...trial.versions]))].sort(),
  );
  if (!first?.length || !second?.length || first.join() === second.join()) return undefined;
  return {
    kind: "version",
    message: `“${baseline.name}” and “${arm.name}” differ in agent version (${some(first)} against ${some(second)}).`,
  };
};

const blocks: Check = (baseline, arm) => {
  const order = [...baseline.trials, ...arm.trials].sort((a, b) => a.startedAt - b.startedAt);
  const switches = order.filter((trial, index) => index > 0 && trial.arm !== order[index - 1]?.arm);
  if (order.length < 3 || switches.length > 1) return undefined;
  return {
    kind: "blocks",
    message: `“${baseline.name}” and “${arm.name}” ran one after the other, not interleaved. Whatever else changed meanwhile, such as the work itself, is part of the difference.`,
  };
};

const tasks: Check = (baseline, arm) => {
  const [first, second] = [baseline, arm].map(
    ({ trials }) => new Set(trials.map(({ task }) => task)),
  );
  const all = new Set([...(first ?? []), ...(second ?? [])]);
  const lone = [...all].filter((task) => !first?.has(task) || !second?.has(task));
  if (lone.length === 0) return undefined;
  return {
    kind: "tasks",
    message: `Only one of “${baseline.name}” and “${arm.name}” tried ${some(lone.map((task) => task || "(no task)"))}. Differences leave those runs out.`,
  };
};

const sharedRuns: Check = (baseline, arm) => {
  const runs = new Set(baseline.trials.map(({ run }) => run));
  const shared = new Set(arm.trials.map(({ run }) => run).filter((run) => runs.has(run)));
  if (shared.size === 0) return undefined;
  return {
    kind: "shared-run",
    message: `“${baseline.name}” and “${arm.name}” share ${countOf(shared.size, "run")}. Later calls carry the context of earlier ones, and calls that both arms cover count in both.`,
  };
};

/** An arm that compacts more looks cheaper than it was where compaction calls are not logged. */
const unlogged: Check = (baseline, arm) => {
  const [first = 0, second = 0] = [baseline, arm].map(
    ({ trials }) =>
      sum(trials.map(({ unloggedUsd }) => unloggedUsd)) / sum(trials.map(({ usd }) => usd ?? 0)),
  );
  if (!Number.isFinite(first + second) || Math.abs(first - second) < LEAST_UNLOGGED_GAP)
    return undefined;
  return {
    kind: "unlogged",
    message: `Logs omit some billed work, such as compaction calls: it would add an estimated ${formatPercent(first)} to “${baseline.name}” and ${formatPercent(second)} to “${arm.name}”.`,
  };
};

const CHECKS = [models, versions, blocks, tasks, sharedRuns, unlogged];

/** The models that ran at least a quarter of the time. */
function usual(used: string[]): string {
  const counts = new Map<string, number>();
  for (const model of used) counts.set(model, (counts.get(model) ?? 0) + 1);
  const common = [...counts].filter(([, count]) => count >= used.length / 4);
  return some((common.length > 0 ? common : [...counts]).map(([model]) => model).sort());
}

function some(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
