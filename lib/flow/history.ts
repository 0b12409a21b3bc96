import type { ChangeFacts } from "@/lib/changes/facts";
import { divergenceAt, trafficOf } from "./divergence";
import { type Reading, readingOf } from "./gate";
import { reviewersAt, rosterOf } from "./reviewers";
import type { Rules } from "./settings";
import { idleFrom, queueAt } from "./standing";

/** A repo's review history, ready to be read at any instant. */
export function historyOf(changes: readonly ChangeFacts[], rules: Rules, whole = changes) {
  const traffic = trafficOf(changes, rules, whole);
  const roster = rosterOf(changes);

  function readingAt(at: number, candidates = changes): Reading {
    const queue = queueAt(candidates, at, rules);
    return readingOf(queue, divergenceAt(traffic, at), reviewersAt(roster, at).length, rules);
  }

  /** At ascending instants. Each looks only at the changes that can still count by then. */
  function readingsAt(instants: readonly number[]): Reading[] {
    const first = instants[0] ?? Infinity;
    const coming = changes
      .filter((facts) => facts.startedAt !== undefined && (facts.endedAt ?? Infinity) > first)
      .map((facts) => ({
        facts,
        from: facts.startedAt ?? Infinity,
        until: Math.min(facts.endedAt ?? Infinity, idleFrom(facts, Infinity, rules)),
      }))
      .sort((one, other) => other.from - one.from);
    let present: typeof coming = [];
    return instants.map((at) => {
      const arrived = coming.splice(coming.findLastIndex(({ from }) => from > at) + 1);
      present = present.concat(arrived).filter(({ until }) => until > at);
      const candidates = present.map(({ facts }) => facts);
      return readingAt(at, candidates);
    });
  }

  return { traffic, roster, readingAt, readingsAt };
}
