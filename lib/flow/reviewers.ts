import { type BotTest, plainLogin } from "@/lib/changes/accounts";
import type { ChangeFacts } from "@/lib/changes/facts";
import { remember } from "@/lib/collections/remember";
import { DAY } from "@/lib/time/zone";
import type { Rules } from "./settings";
import type { Standing } from "./standing";
import { type Tally, tallyOf } from "./tally";

export const REVIEWER_DAYS = 30;

/** Each human's reviews, by login. */
export type Roster = Map<string, Tally>;

export interface ReviewerLoad {
  login: string;
  /** Queued changes that they have reviewed or been asked to. */
  queued: number;
  overdue: number;
  overLimit: boolean;
  recentReviews: number;
}

export function rosterOf(changes: readonly ChangeFacts[]): Roster {
  const reviews = new Map<string, number[]>();
  const reviewsOf = remember((login) => {
    const instants = reviews.get(plainLogin(login)) ?? [];
    reviews.set(plainLogin(login), instants);
    return instants;
  });
  for (const facts of changes) {
    for (const { author, at } of facts.reviews) {
      if (author.login) reviewsOf(author.login).push(at);
    }
  }
  return new Map([...reviews].map(([login, instants]) => [login, tallyOf(instants, (at) => at)]));
}

function recentOf(reviews: Tally | undefined, at: number): number {
  return reviews ? reviews.upTo(at) - reviews.upTo(at - REVIEWER_DAYS * DAY) : 0;
}

export function reviewersAt(roster: Roster, at: number): string[] {
  const reviewers: string[] = [];
  for (const [login, reviews] of roster) {
    if (recentOf(reviews, at) > 0) reviewers.push(login);
  }
  return reviewers;
}

/** Requests carry no date, so they hold only from the change's last update. */
export function holdersOf({ change, reviews }: ChangeFacts, at: number, isBot: BotTest): string[] {
  const updatedAt = change.updatedAt ?? change.closedAt ?? change.createdAt;
  const asked = updatedAt <= at ? (change.requestedReviewers ?? []) : [];
  const logins = [
    ...reviews.filter((review) => review.at <= at).map((review) => review.author.login),
    ...asked.filter((login) => !isBot({ login })),
  ];
  return [...new Set(logins.filter(Boolean).map(plainLogin))];
}

/** Busiest first. A change with two reviewers is a load on both. */
export function reviewerLoads(
  queue: readonly Standing[],
  { roster, at, rules, isBot }: { roster: Roster; at: number; rules: Rules; isBot: BotTest },
): { loads: ReviewerLoad[]; unassigned: number } {
  const held = new Map(reviewersAt(roster, at).map((login) => [login, { queued: 0, overdue: 0 }]));
  let unassigned = 0;
  for (const standing of queue.filter(({ counts }) => counts)) {
    const holders = holdersOf(standing.facts, at, isBot);
    if (holders.length === 0) unassigned++;
    for (const login of holders) {
      const { queued = 0, overdue = 0 } = held.get(login) ?? {};
      held.set(login, { queued: queued + 1, overdue: overdue + Number(standing.overdue) });
    }
  }
  const loads = [...held].map(([login, load]) => ({
    login,
    ...load,
    overLimit: load.queued > rules.wipPerReviewer,
    recentReviews: recentOf(roster.get(login), at),
  }));
  loads.sort((one, other) => other.queued - one.queued || other.recentReviews - one.recentReviews);
  return { loads, unassigned };
}
