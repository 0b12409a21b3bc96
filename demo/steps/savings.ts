import type { Tag } from "@/lib/compare/tag";
import { writeTags } from "@/lib/store/savings/tags";
import { addDays, startOfDay } from "@/lib/time/zone";
import { Dice } from "../agent/dice";
import type { DemoStep } from "./step";

const DAYS_BEFORE = 21;

/** Tags the pilot repo's controllers on both sides of the day on which their setup changed. */
export const seedSavings: DemoStep = async (store, plan) => {
  const since = startOfDay(addDays(plan.setupChangedOn, -DAYS_BEFORE), "UTC");
  const tags = plan.items
    .filter(
      ({ repo, work, startedAt }) =>
        repo === plan.pilotRepo && work === "controller" && startedAt >= since,
    )
    .map(({ run, lean, rounds, seed }): Tag => {
      const dice = new Dice(seed);
      return {
        arm: lean ? "lean" : "usual",
        run,
        thread: "",
        firstCall: 0,
        lastCall: 0,
        task: rounds.length > 3 ? "long plan" : "short plan",
        phase: "",
        passed: dice.chance(0.85),
        scores: { quality: dice.between(3, 5) },
      };
    });
  await store.write((transaction) => writeTags(transaction, tags));
};
