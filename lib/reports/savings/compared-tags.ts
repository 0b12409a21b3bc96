import { knownLabel } from "@/lib/compare/arms";
import type { Tag } from "@/lib/compare/tag";
import { UserError } from "@/lib/errors/user-error";
import type { SpendFilter } from "@/lib/ledger/spend";
import { readRunLabels, readRunStarts } from "@/lib/store/savings/chosen-runs";
import { readTags } from "@/lib/store/savings/tags";
import type { Sql } from "@/lib/store/store";
import { startOfDay } from "@/lib/time/zone";

/** The first arm is the baseline. */
export interface ComparedTags {
  arms: string[];
  tags: Tag[];
  /** Tagged runs that are not in the store. */
  missingRuns: number;
}

const MOST_ARMS = 12;

/** Each run goes by the day on which it started. */
export async function tagsAround(
  sql: Sql,
  filter: SpendFilter,
  day: string,
): Promise<ComparedTags> {
  const start = startOfDay(day, filter.zone);
  const whole = {
    thread: "",
    firstCall: 0,
    lastCall: 0,
    task: "",
    phase: "",
    passed: null,
    scores: {},
  };
  const tags = (await readRunStarts(sql, filter)).map(({ id, startedAt }) => ({
    ...whole,
    run: id,
    arm: startedAt < start ? "before" : "after",
  }));
  return { arms: ["before", "after"], tags, missingRuns: 0 };
}

/** The arms that were named, else all of them in the order in which they first ran. */
export async function storedTags(
  sql: Sql,
  chosen: { arm: string[]; task: string[]; phase: string[] },
): Promise<ComparedTags> {
  const all = await readTags(sql);
  const wanted = (["arm", "task", "phase"] as const).map((what) => ({
    what,
    names: [...new Set(chosen[what].map((typed) => knownLabel(all, what, typed)))],
  }));
  const named = wanted[0]?.names ?? [];
  // One arm alone names the baseline for all the others.
  const limits = wanted.filter(({ what, names }) => names.length > (what === "arm" ? 1 : 0));
  const tags = all.filter((tag) => limits.every(({ what, names }) => names.includes(tag[what])));
  const runs = [...new Set(tags.map(({ run }) => run))];
  const labels = await readRunLabels(sql, runs);
  const startOf = ({ run }: Tag) => labels.get(run)?.startedAt ?? Number.MAX_SAFE_INTEGER;
  const inOrder = tags.toSorted((a, b) => startOf(a) - startOf(b) || a.firstCall - b.firstCall);
  const arms = [...new Set([...named, ...inOrder.map(({ arm }) => arm)])];
  if (arms.length > MOST_ARMS) {
    throw new UserError(
      `Choose at most ${MOST_ARMS} of these arms: ${arms.slice(0, 40).join(", ")}`,
    );
  }
  return { arms, tags, missingRuns: runs.length - labels.size };
}
