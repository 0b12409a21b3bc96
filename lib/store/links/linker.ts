import { botTest } from "@/lib/changes/accounts";
import type { ChangeSettings } from "@/lib/changes/settings";
import type { Family } from "@/lib/ledger/family";
import type { RunTrace } from "@/lib/ledger/trace";
import type { RunCue } from "@/lib/links/cues";
import { eventReader } from "@/lib/links/events";
import { linkRun } from "@/lib/links/link-run";
import { repoTest } from "@/lib/links/places";
import { sight } from "@/lib/links/run-cues";
import type { Sql } from "@/lib/store/store";
import { readCorrections } from "./corrections";
import { readLearntRepos } from "./settle";
import { readTargets } from "./targets";

/** Returns a function that sets each call's `link`, and gives the cues to store with the ledger. */
export async function createLinker(sql: Sql, settings: ChangeSettings) {
  const hasChanges = await sql.selectFrom("Repo").select("repo").limit(1).executeTakeFirst();
  const allCorrections = await readCorrections(sql);
  const learnt = await readLearntRepos(sql);
  const isBot = botTest(settings.bots);
  return async (family: Family, runs: readonly RunTrace[]): Promise<RunCue[]> => {
    const eventsOf = eventReader(family.batches);
    const sighted = runs.map((run) => {
      const corrections = allCorrections.get(run.id) ?? [];
      return { run, corrections, ...sight(run, eventsOf, corrections, settings.defaultBranches) };
    });
    const cues = sighted.flatMap((each) => each.cues);
    const targets = hasChanges && (await readTargets(sql, cues, isBot));
    if (!targets?.byKey.size) return cues;
    for (const { run, corrections, events, openedIn } of sighted) {
      const isOwn = repoTest(run, learnt, settings.projects, openedIn);
      linkRun(run, { targets, events, corrections, isOwn });
    }
    return cues;
  };
}
