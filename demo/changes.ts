import type { Change, Review } from "@/lib/changes/change";
import { logNormal, seededRandom } from "@/lib/stats/random";
import { DAY, HOUR, MINUTE, startOfDay } from "@/lib/time/zone";
import { Dice } from "./agent/dice";
import type { DemoPlan, WorkItem } from "./plan";
import { SETTLEMENT, STOREFRONT } from "./repos";

/** How a repo's review goes, before the trial or from its start. */
interface Habit {
  /** The median, in working hours. */
  pickupHours: number;
  /** One change in so many is sent back, closed unmerged, or reverted. */
  reworkEvery: number;
  abandonEvery: number;
  revertEvery: number;
  loggedMinutes?: number;
}

const PILOT_BEFORE = { pickupHours: 9, reworkEvery: 2, abandonEvery: 11, revertEvery: 16 };
const PILOT_AFTER = { pickupHours: 3, reworkEvery: 30, abandonEvery: 19, revertEvery: 45 };
const OTHER_BEFORE = { pickupHours: 2.5, reworkEvery: 7, abandonEvery: 15, revertEvery: 40 };
const OTHER_AFTER = { pickupHours: 11, reworkEvery: 3, abandonEvery: 7, revertEvery: 8 };

/** In a flood, a controller's large changes wait longest. */
const LARGE_AFTER = { ...OTHER_AFTER, pickupHours: 70, reworkEvery: 1, loggedMinutes: 240 };

const OPENS = 9 * HOUR;
const CLOSES = 18 * HOUR;
/** Reviewers take up one of the hosted agent's changes this often, however many come. */
const HOSTED_REVIEW_HOURS = 12;

function afterWorkingHours(start: number, hours: number): number {
  let left = hours * HOUR;
  for (let day = start - (start % DAY); ; day += DAY) {
    const from = Math.max(start, day + OPENS);
    const free = new Date(day).getUTCDay() % 6 === 0 ? 0 : Math.max(0, day + CLOSES - from);
    if (left < free) return Math.round(from + left);
    left -= free;
  }
}

function openingOf(item: WorkItem): Change {
  const agent = item.work === "codex" ? "Codex" : "Claude Code";
  return {
    repo: item.repo,
    number: item.number,
    title: item.title,
    author: item.hosted ? { login: "Copilot", isBot: true } : { login: item.person },
    createdAt: item.openedAt,
    headBranch: item.hosted ? `copilot/${item.branch}` : item.branch,
    baseBranch: "main",
    files: item.files,
    agentSignals:
      item.work === "manual" ? undefined : [{ agent, evidence: "a commit's author or trailer" }],
  };
}

/** The whole of its life, also the part that is still to come. */
function lifeOf(item: WorkItem, habit: Habit, pickedUpAt: number): Change {
  const dice = new Dice(item.seed);
  const { people } = item.repo === SETTLEMENT.name ? SETTLEMENT : STOREFRONT;
  const author = { login: dice.pick(people.filter((person) => person !== item.person)) };
  const isEvery = (period: number) => item.number % period === 0;
  const commits = [{ id: item.commit, at: item.openedAt - MINUTE }];
  const reviews: Review[] = [];
  let at = Math.min(pickedUpAt, (item.reworkAt ?? Infinity) - 20 * MINUTE);
  if (item.reworkAt || isEvery(habit.reworkEvery)) {
    reviews.push({ author, state: dice.pick(["changes-requested", "commented"]), at });
    const pushedAt = item.reworkAt
      ? item.reworkAt + 20 * MINUTE
      : afterWorkingHours(at, dice.between(1, 6));
    commits.push({ id: dice.hex(40), at: pushedAt });
    at = afterWorkingHours(pushedAt, habit.pickupHours / 2);
  }
  const isAbandoned = (item.number + 3) % habit.abandonEvery === 0;
  reviews.push({ author, state: isAbandoned ? "commented" : "approved", at });
  const closedAt = afterWorkingHours(at, dice.between(1, 9) / 10);
  const mergedAt = isAbandoned ? undefined : closedAt;
  const isReverted = mergedAt && (item.number + 1) % habit.revertEvery === 0;
  return {
    ...openingOf(item),
    commits,
    reviews,
    reviewMinutes: habit.loggedMinutes,
    requestedReviewers: [author.login],
    closedAt,
    mergedAt,
    revertedAt: isReverted ? afterWorkingHours(closedAt, dice.between(2, 20)) : undefined,
  };
}

function soFar(change: Change, now: number): Change {
  const ifPast = (at?: number) => (at !== undefined && at <= now ? at : undefined);
  return {
    ...change,
    commits: change.commits?.filter(({ at }) => ifPast(at)),
    reviews: change.reviews?.filter(({ at }) => ifPast(at)),
    reviewMinutes: ifPast(change.closedAt) && change.reviewMinutes,
    closedAt: ifPast(change.closedAt),
    mergedAt: ifPast(change.mergedAt),
    revertedAt: ifPast(change.revertedAt),
  };
}

/** The pilot's repo gets quicker in its trial. The other is flooded. */
export function demoChanges(plan: DemoPlan): Change[] {
  const trialStart = startOfDay(plan.trial.from, "UTC");
  let hostedReviewAt = 0;
  return plan.items.map((item) => {
    const flooded = item.work === "controller" ? LARGE_AFTER : OTHER_AFTER;
    const [before, after] =
      item.repo === plan.pilotRepo ? [PILOT_BEFORE, PILOT_AFTER] : [OTHER_BEFORE, flooded];
    const habit = item.openedAt < trialStart ? before : after;
    const hours = habit.pickupHours * logNormal(seededRandom(item.seed + 1), 0.6);
    let pickedUpAt = afterWorkingHours(item.openedAt, hours);
    if (item.hosted) {
      pickedUpAt = Math.max(pickedUpAt, afterWorkingHours(hostedReviewAt, HOSTED_REVIEW_HOURS));
      hostedReviewAt = pickedUpAt;
    }
    return soFar(lifeOf(item, habit, pickedUpAt), plan.now);
  });
}
