import type { Call, CallLink, RunTrace, ThreadTrace } from "@/lib/ledger/trace";
import type { WorkEvent } from "./events";
import { type Target, type Targets, targetOfBranch, targetOfCommit } from "./targets";

/** A user's word on a run's calls. */
export interface Correction {
  /** Only calls now linked to this change; empty for unlinked calls, and null for all. */
  replaces: string | null;
  since: number | null;
  until: number | null;
  /** Empty for no change. */
  change: string;
}

export interface Linking {
  targets: Targets;
  events: ReadonlyMap<ThreadTrace, WorkEvent[]>;
  corrections: readonly Correction[];
  isOwn(repo: string): boolean;
}

/** With no target, it stands for a change that has not been imported. */
interface Claim {
  target?: Target;
  rule: CallLink["rule"];
}

/** An unknown commit claims nothing: it was probably amended or rebased into a later one. */
function claimOfEvent({ at, opened, commit = "" }: WorkEvent, { targets, isOwn }: Linking) {
  if (opened) return { target: targets.byKey.get(opened), rule: "created" } satisfies Claim;
  const target = targetOfCommit(targets.byCommit.get(commit) ?? [], at, isOwn);
  return target && ({ target, rule: "commit" } satisfies Claim);
}

/** For each step, the next event's claim. A worker's first event counts where it was dispatched. */
function claimsByEvents(run: RunTrace, linking: Linking): Map<ThreadTrace, (Claim | undefined)[]> {
  const claims = new Map<ThreadTrace, (Claim | undefined)[]>();
  for (const thread of run.threads.toReversed()) {
    const ofSteps = new Array<Claim | undefined>(thread.steps.length).fill(undefined);
    for (const event of linking.events.get(thread) ?? []) {
      const held = ofSteps[event.step];
      if (!held?.target) ofSteps[event.step] = claimOfEvent(event, linking) ?? held;
    }
    for (const { step, workers } of thread.dispatches) {
      for (const worker of workers) ofSteps[step] ??= claims.get(worker)?.[0];
    }
    for (let step = ofSteps.length - 2; step >= 0; step--) ofSteps[step] ??= ofSteps[step + 1];
    claims.set(thread, ofSteps);
  }
  return claims;
}

function claimOfBranch({ setup, at }: Call, { targets, isOwn }: Linking): Claim | undefined {
  const candidates = setup.branch === undefined ? undefined : targets.byBranch.get(setup.branch);
  const target = candidates && targetOfBranch(candidates, at, isOwn);
  return target && { target, rule: "branch" };
}

function corrected(claim: Claim | undefined, { at }: Call, { corrections, targets }: Linking) {
  return corrections.reduce((held, { replaces, since, until, change }): Claim | undefined => {
    const target = targets.byKey.get(change);
    const applies =
      (replaces === null || replaces === (held?.target?.key ?? "")) &&
      at >= (since ?? -Infinity) &&
      at <= (until ?? Infinity) &&
      (target !== undefined || change === "");
    return applies ? { target, rule: "user" } : held;
  }, claim);
}

function setLink(call: Call, claim: Claim | undefined): void {
  call.link = claim?.target && {
    change: claim.target.key,
    rule: claim.rule,
    afterFirstReview: call.at > claim.target.firstReviewAt,
  };
}

/** Sets the `link` of every call of a run. */
export function linkRun(run: RunTrace, linking: Linking): void {
  const byEvents = claimsByEvents(run, linking);
  const dispatchedUnder = new Map<ThreadTrace, Claim | undefined>();
  for (const thread of run.threads) {
    const parent = dispatchedUnder.get(thread);
    const followed: Claim | undefined = parent && { target: parent.target, rule: "dispatch" };
    const claims = thread.steps.map(({ call }, step) => {
      // Workers sent out by one call may each open a change of their own.
      const own = parent?.rule === "branch" ? undefined : byEvents.get(thread)?.[step];
      const isOwnElsewhere = own && (!parent || own.target !== parent.target);
      return claimOfBranch(call, linking) ?? (isOwnElsewhere ? own : followed);
    });
    for (const { step, workers } of thread.dispatches) {
      for (const worker of workers) dispatchedUnder.set(worker, claims[step]);
    }
    for (const [step, { call }] of thread.steps.entries()) {
      setLink(call, corrected(claims[step], call, linking));
    }
    for (const call of thread.asides) {
      const before = thread.steps.findLastIndex((step) => step.call.at <= call.at);
      const claim = claimOfBranch(call, linking) ?? claims[Math.max(0, before)] ?? followed;
      setLink(call, corrected(claim, call, linking));
    }
  }
}
