import { addDays, DAY, HOUR, MINUTE, startOfDay } from "@/lib/time/zone";
import { Dice } from "./agent/dice";
import { type DemoRepo, SETTLEMENT, STOREFRONT, VERBS } from "./repos";

const DAYS = 112;
const LONG_PLAN = [1, 2, 1, 1, 3, 1, 2, 1, 1, 2, 1, 1];
const CLAUDE_WAYS = ["controller", "controller", "solo", "solo", "solo"] as const;
const CODEX_WAYS = ["codex", "codex", "solo"] as const;

export interface Period {
  /** Inclusive days in UTC. */
  from: string;
  to: string;
}

/** One change, as its author made it. What became of it in review is for the flow step to say. */
export interface WorkItem {
  repo: string;
  number: number;
  title: string;
  branch: string;
  person: string;
  /** How it was written. Only `manual` work has no logs. */
  work: "controller" | "solo" | "codex" | "manual";
  /** A hosted agent opened it. That leaves no logs either, so its `work` is `manual`. */
  hosted?: boolean;
  /** Seeds its logs. */
  seed: number;
  /** The id of its run, if it has one. */
  run: string;
  /** A controller's review rounds in each increment. */
  rounds: number[];
  /** A controller's setup: briefs by reference, compaction at increments and cheaper reviewers. */
  lean: boolean;
  files: { path: string; additions: number; deletions: number }[];
  commit: string;
  startedAt: number;
  /** When the run, or the person, opened the change. */
  openedAt: number;
  /** The agent goes back to the branch for ten minutes, to answer a human review before this. */
  reworkAt?: number;
}

export interface DemoPlan {
  now: number;
  /** The first day. */
  since: string;
  people: string[];
  /** The pilot's repo, where agents write a third of the changes before the trial and most in it. */
  pilotRepo: string;
  baseline: Period;
  trial: Period;
  /** From this day on, the pilot repo's controllers are lean. */
  setupChangedOn: string;
  /** In order of `openedAt`, all before `now`. */
  items: WorkItem[];
}

/** The same `now` always gives the same plan. */
export function demoPlan(now: number): DemoPlan {
  const today = new Date(now).toISOString().slice(0, 10);
  const daysAgo = (days: number) => addDays(today, -days);
  const plan: DemoPlan = {
    now,
    since: daysAgo(DAYS),
    people: [...SETTLEMENT.people, ...STOREFRONT.people],
    pilotRepo: SETTLEMENT.name,
    baseline: { from: daysAgo(77), to: daysAgo(50) },
    trial: { from: daysAgo(49), to: daysAgo(22) },
    setupChangedOn: daysAgo(14),
    items: [],
  };
  plan.items = [SETTLEMENT, STOREFRONT].flatMap((repo) => itemsOf(repo, plan));
  plan.items.sort((one, other) => one.openedAt - other.openedAt);
  stretchOneRun(plan);
  return plan;
}

/** The last controller before the setup changed works through a long plan, and never compacts. */
function stretchOneRun({ items, pilotRepo }: DemoPlan): void {
  const item = items.findLast(
    ({ work, repo, lean }) => work === "controller" && repo === pilotRepo && !lean,
  );
  if (!item) return;
  item.rounds = LONG_PLAN;
  item.startedAt = item.openedAt - runMinutes(LONG_PLAN) * MINUTE;
}

function runMinutes(rounds: number[]): number {
  return 14 + 5 * rounds.reduce((sum, count) => sum + count, 0);
}

/** The start of each working day of the plan. */
export function workingDays({ since }: DemoPlan): number[] {
  const first = startOfDay(since, "UTC");
  const days = Array.from({ length: DAYS + 1 }, (_, index) => first + index * DAY);
  return days.filter((day) => new Date(day).getUTCDay() % 6 !== 0);
}

function itemsOf(repo: DemoRepo, plan: DemoPlan): WorkItem[] {
  const dice = new Dice(repo.firstNumber);
  const items = workingDays(plan).flatMap((day) => {
    const count = Math.floor(repo.pace + dice.between(-40, 140) / 100);
    return Array.from({ length: count }, () => itemOn(day, repo, plan, dice));
  });
  return [...items, ...hostedItemsOf(repo, plan)]
    .filter(({ openedAt }) => openedAt < plan.now - 10 * MINUTE)
    .sort((one, other) => one.openedAt - other.openedAt)
    .map((item, index) => {
      const number = repo.firstNumber + index;
      return { ...item, number, branch: `${number}-${item.branch}` };
    });
}

/** The other repo tries a hosted agent now and then, and a week into the trial lets it loose. */
function hostedItemsOf(repo: DemoRepo, plan: DemoPlan): WorkItem[] {
  if (repo.name === plan.pilotRepo) return [];
  const dice = new Dice(repo.firstNumber + 1);
  const floodFrom = startOfDay(addDays(plan.trial.from, 7), "UTC");
  return workingDays(plan).flatMap((day, index) =>
    Array.from({ length: day < floodFrom ? index % 2 : 3 }, () => ({
      ...itemOn(day, repo, plan, dice),
      work: "manual" as const,
      hosted: true,
      rounds: [],
      reworkAt: undefined,
    })),
  );
}

function itemOn(day: number, repo: DemoRepo, plan: DemoPlan, dice: Dice): WorkItem {
  const isPilot = repo.name === plan.pilotRepo;
  const agentShare = isPilot && day < startOfDay(plan.trial.from, "UTC") ? 0.33 : 0.85;
  const person = dice.pick(repo.people);
  const ways = person === "engineer-5" ? CODEX_WAYS : CLAUDE_WAYS;
  const work = dice.chance(agentShare) ? dice.pick<WorkItem["work"]>(ways) : "manual";
  const increments = work === "controller" ? dice.between(2, 6) : 0;
  const rounds = Array.from({ length: increments }, () => dice.pick([1, 1, 1, 2, 2, 3]));
  const [subject, module] = dice.pick(repo.subjects);
  const slug = subject.replaceAll(" ", "-");
  const paths = ["", "-rules", "-types"]
    .slice(0, dice.between(1, 3))
    .map((end) => `${module}/${slug}${end}.ts`);
  if (dice.chance(increments > 3 ? 0.6 : 0.2))
    paths.push(`${dice.pick(repo.subjects)[1]}/index.ts`);
  paths.push(`${module}/${slug}.test.ts`);
  const startedAt = day + dice.between(8 * 60, 15 * 60) * MINUTE;
  const openedAt = startedAt + runMinutes(rounds) * MINUTE;
  const reworkAt = openedAt + (new Date(day).getUTCDay() === 5 ? 3 : 1) * DAY + HOUR;
  const isReworked = dice.chance(0.22) && work !== "manual" && reworkAt < plan.now - HOUR;
  return {
    repo: repo.name,
    number: 0,
    title: `${dice.pick(VERBS)} ${subject}`,
    branch: slug,
    person,
    work,
    seed: dice.between(1, 2 ** 24),
    run: dice.uuid(),
    rounds,
    lean: isPilot && day >= startOfDay(plan.setupChangedOn, "UTC"),
    files: paths.map((path) => ({
      path,
      additions: dice.around(28 + 9 * increments),
      deletions: dice.around(9),
    })),
    commit: dice.hex(40),
    startedAt,
    openedAt,
    reworkAt: isReworked ? reworkAt : undefined,
  };
}
