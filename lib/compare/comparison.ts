import { sum } from "simple-statistics";
import { type Study, studyOf } from "@/lib/study/study";
import type { CurvePoint } from "./activity";
import { type ArmTrials, confoundsOf, type Warning } from "./confounds";
import type { Divisor } from "./divisors";
import { type Group, rowsOf } from "./group";
import { checkLevers, type LeverCheck } from "./lever-check";
import type { Trial } from "./trial";

export interface Arm {
  name: string;
  runs: number;
  calls: number;
  inputEquivalents: number;
  /** Null when any of its calls is unpriced. */
  usd: number | null;
  study: Study;
  /** Of its latest runs. They start empty, because few of all the trials are drawn. */
  curves: { run: string; name: string; task: string; points: CurvePoint[] }[];
}

export interface Comparison {
  /** The first is the baseline. */
  arms: Arm[];
  /** What the headline and the check of levers divide a run's cost by. */
  per: Divisor;
  /** All tasks together, then each task, and each phase. */
  groups: Group[];
  leverChecks: LeverCheck[];
  warnings: Warning[];
}

const MOST_CURVES = 12;

export function compareArms(
  names: readonly string[],
  trials: readonly Trial[],
  options: { per?: Divisor; sameWork: boolean },
): Comparison {
  const whole = trials.filter(({ phase }) => phase === null);
  const arms = names.map((name) => ({ name, trials: whole.filter(({ arm }) => arm === name) }));
  const [baseline, ...others] = arms;
  const per = options.per ?? (options.sameWork ? "run" : fairDivisor(arms));
  const replayed = baseline?.trials.some(({ projected }) => projected);
  return {
    arms: arms.map(armOf),
    per,
    groups: groupsOf(names, trials),
    leverChecks: baseline && replayed ? others.map((arm) => checkLevers(baseline, arm, per)) : [],
    warnings: confoundsOf(arms),
  };
}

/** Runs of different work differ in size, which an increment evens out best where most have one. */
function fairDivisor(arms: ArmTrials[]): Divisor {
  const mostlyControllers = ({ trials }: ArmTrials) =>
    trials.filter(({ increments }) => increments > 0).length > trials.length / 2;
  return arms.every(mostlyControllers) ? "increment" : "call";
}

function armOf({ name, trials }: ArmTrials): Arm {
  const costs = trials.flatMap(({ usd }) => usd ?? []);
  const latest = trials.toSorted((a, b) => a.startedAt - b.startedAt).slice(-MOST_CURVES);
  return {
    name,
    runs: trials.length,
    calls: sum(trials.map(({ calls }) => calls)),
    inputEquivalents: sum(trials.map(({ inputEquivalents }) => inputEquivalents)),
    usd: costs.length === trials.length ? sum(costs) : null,
    study: { ...studyOf(trials.map(({ figures }) => figures)), points: [] },
    curves: latest.map(({ run, figures, task }) => ({
      run,
      name: figures.name,
      task,
      points: [],
    })),
  };
}

function groupsOf(names: readonly string[], trials: readonly Trial[]): Group[] {
  const severalTasks = new Set(trials.map(({ task }) => task)).size > 1;
  const groups = new Map<string, { task: string | null; phase: string | null; own: Trial[] }>();
  for (const trial of trials) {
    for (const task of severalTasks ? [null, trial.task] : [null]) {
      const key = JSON.stringify([task, trial.phase]);
      const group = groups.get(key) ?? { task, phase: trial.phase, own: [] };
      groups.set(key, group);
      group.own.push(trial);
    }
  }
  return [...groups.values()]
    .sort((a, b) => inOrder(a.task, b.task) || inOrder(a.phase, b.phase))
    .map(({ task, phase, own }) => ({ task, phase, rows: rowsOf(names, own) }));
}

function inOrder(first: string | null, second: string | null): number {
  if (first === null || second === null) return Number(second === null) - Number(first === null);
  return first.localeCompare(second, "en", { numeric: true });
}
