import * as z from "zod";
import { FORGES } from "@/ingest/forges/hosts";
import { locate } from "@/ingest/forges/locate";
import { repoName } from "@/lib/changes/repo";
import { UserError } from "@/lib/errors/user-error";
import { day } from "@/lib/reports/fields";
import { readSyncedFeeds } from "@/lib/store/changes/repos";
import type { Store } from "@/lib/store/store";
import { type SyncOptions, type SyncOutcome, syncRepo } from "./sync-repo";

export const syncInput = z.object({
  source: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe("owner/name, a repo's URL or a clone's folder; left out, every repo synced before"),
  forge: z.enum(FORGES).optional().describe("What the host runs, where its name does not say"),
  repo: repoName.optional().describe("A clone's repo, where its origin does not say"),
  since: day.optional().describe("Read no further back than this day, but for open changes"),
});

/** A repo that was synced before may be named as `owner/name`, wherever it is. */
export async function syncChanges(
  store: Store,
  { source, since, ...naming }: z.output<typeof syncInput>,
  options: SyncOptions = {},
): Promise<{ repos: SyncOutcome[] }> {
  const known = (await readSyncedFeeds(store.sql)).filter(
    ({ repo, kind }) =>
      !source || (repo === source.toLowerCase() && kind === (naming.forge ?? kind)),
  );
  const isOnForge = known.some(({ kind }) => kind !== "clone" || source?.startsWith("local/"));
  const locations = source && !isOnForge ? [await locate(source, naming)] : known;
  if (locations.length === 0) throw new UserError("No repo has been synced yet. Name one.");
  const repos = [];
  for (const { repo, kind, address } of locations) {
    repos.push(
      await syncRepo(
        store,
        { repo, kind, address },
        { ...options, since: since ? Date.parse(since) : undefined },
      ),
    );
  }
  return { repos };
}
