import { asOf } from "@/lib/changes/as-of";
import type { Change } from "@/lib/changes/change";
import { type ChangeFacts, factsOf, type LinkedSpend, withSpend } from "@/lib/changes/facts";
import type { ChangeSettings } from "@/lib/changes/settings";
import type { Context } from "@/lib/store/context";
import type { Sql, Store } from "@/lib/store/store";
import { readVersion } from "@/lib/store/values";
import { readLinkedSpend } from "./linked-spend";
import { changeOfRow, readChanges } from "./rows";

interface HeldRepo {
  /** The repo's revision, and the settings that its facts were worked out under. */
  stamp: string;
  changes: Map<number, { digest: number; change: Change }>;
  facts: ChangeFacts[];
}

interface Held {
  repos: Map<string, HeldRepo>;
  spend?: { version: number; byChange: Map<string, LinkedSpend> };
}

// On the global object, since the server and its routes are bundled apart and share one store.
const shared = globalThis as { outlayChanges?: WeakMap<Store, Held> };

function heldFor(store: Store): Held {
  shared.outlayChanges ??= new WeakMap();
  const held = shared.outlayChanges.get(store) ?? { repos: new Map() };
  shared.outlayChanges.set(store, held);
  return held;
}

/** Parsing is the slow part, so after a sync only the changes that differ are read again. */
async function loadChanges(sql: Sql, repo: string, held?: HeldRepo): Promise<HeldRepo["changes"]> {
  const query = sql.selectFrom("Change").where("repo", "=", repo).orderBy("number");
  if (!held) {
    const rows = await query.select(["number", "digest", "facts"]).execute();
    return new Map(
      rows.map((row) => [row.number, { digest: row.digest, change: changeOfRow(row) }]),
    );
  }
  const rows = await query.select(["repo", "number", "digest"]).execute();
  const outdated = rows.filter(({ number, digest }) => held.changes.get(number)?.digest !== digest);
  const fresh = new Map(
    [...(await readChanges(sql, outdated)).values()].map((change) => [change.number, change]),
  );
  return new Map(
    rows.map(({ number, digest }) => {
      const change = (fresh.get(number) ?? held.changes.get(number)?.change) as Change;
      return [number, { digest, change }];
    }),
  );
}

async function factsOfRepos(sql: Sql, held: Held, settings: ChangeSettings, only?: string) {
  const revisions = await sql
    .selectFrom("Repo")
    .select(["repo", "revision"])
    .orderBy("repo")
    .execute();
  const lists: ChangeFacts[][] = [];
  for (const { repo, revision } of revisions) {
    if (only !== undefined && repo !== only) continue;
    const stamp = revision + JSON.stringify(settings);
    let heldRepo = held.repos.get(repo);
    if (heldRepo?.stamp !== stamp) {
      const changes = await loadChanges(sql, repo, heldRepo);
      const facts = factsOf(
        Array.from(changes.values(), ({ change }) => change),
        settings,
      );
      heldRepo = { stamp, changes, facts };
      held.repos.set(repo, heldRepo);
    }
    lists.push(heldRepo.facts);
  }
  return ([] as ChangeFacts[]).concat(...lists);
}

async function spendUntil(sql: Sql, held: Held, until: number | undefined) {
  const latest = await sql
    .selectFrom("Slice")
    .select("quarter")
    .orderBy("quarter", "desc")
    .limit(1)
    .executeTakeFirst();
  if (until !== undefined && latest && until < latest.quarter) return readLinkedSpend(sql, until);
  const version = await readVersion(sql);
  if (held.spend?.version === version) return held.spend.byChange;
  const byChange = await readLinkedSpend(sql);
  held.spend = { version, byChange };
  return byChange;
}

/** Changes with their facts and linked spend, by repo and number. The objects are shared: never alter them. */
export function readFacts(
  { store, settings }: Pick<Context, "store" | "settings">,
  which: { repo?: string; asOf?: number } = {},
): Promise<readonly ChangeFacts[]> {
  const held = heldFor(store);
  return store.snapshot(async (sql) => {
    const all = await factsOfRepos(sql, held, settings.changes, which.repo?.toLowerCase());
    if (all.length === 0) return all;
    const spend = await spendUntil(sql, held, which.asOf);
    const known = which.asOf === undefined ? all : asOf(all, which.asOf, settings.changes);
    return known.map((facts) => withSpend(facts, spend.get(facts.key)));
  });
}
