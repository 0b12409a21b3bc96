import { type Tokens, weigh } from "@/lib/ledger/tokens";
import { addCost, noCost } from "@/lib/replay/cost";
import type { Levers } from "@/lib/replay/levers";
import { type ReplayInputs, replayThread } from "@/lib/replay/replay-thread";
import type { RunTape } from "@/lib/replay/tape";
import { type Tag, taggedPart } from "./tag";
import { type Placing, type Trial, trialOf } from "./trial";

export interface TrialInputs {
  weights: Tokens;
  /** Applies the report's filter to a tagged part. */
  narrow(tape: RunTape): RunTape;
  /** The levers to hold one arm's runs against. */
  check?: { arm: string; levers: Levers; inputs: ReplayInputs };
}

/** A run's trials: one for each arm and task that it is tagged with, and one for each phase. */
export function trialsOf(tape: RunTape, tags: readonly Tag[], given: TrialInputs): Trial[] {
  const groups = new Map<string, { placing: Placing; own: Tag[] }>();
  for (const tag of tags) {
    for (const phase of tag.phase ? [null, tag.phase] : [null]) {
      const placing = { arm: tag.arm, task: tag.task, phase };
      const key = JSON.stringify(placing);
      const group = groups.get(key) ?? { placing, own: [] };
      groups.set(key, group);
      group.own.push(tag);
    }
  }
  const { weights, narrow, check } = given;
  return [...groups.values()].flatMap(({ placing, own }) => {
    const part = narrow(taggedPart(tape, own));
    const trial = trialOf(part, placing, own, weights);
    if (!trial || check?.arm !== placing.arm || placing.phase !== null) return trial ?? [];
    const sum = noCost();
    for (const thread of part.threads) {
      const { cost } = replayThread(thread, check.levers, check.inputs);
      addCost(sum, cost.tokens, cost.usd);
    }
    trial.projected = { usd: sum.usd, inputEquivalents: weigh(sum.tokens, weights) };
    return trial;
  });
}
