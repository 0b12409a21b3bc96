import { writeLogs } from "@/demo/agent/logs";
import { generateClaudeLogs } from "@/demo/claude-code/generate";
import { withScratch } from "@/ingest/files/scratch";
import { readLogFile } from "@/ingest/sources/read-file";
import { storeReads } from "@/ingest/store-reads";
import { updateLedger } from "@/ingest/update-ledger";
import { type DerivedSession, deriveLedger } from "@/ingest/work/derive-job";
import { addTo } from "@/lib/collections/groups";
import type { EvidenceBatch } from "@/lib/ledger/evidence";
import { seededRandom } from "@/lib/stats/random";
import { type PackedSession, packBatch } from "@/lib/store/evidence/pack";
import { indexDays } from "@/lib/store/ledger/index-days";
import { sumLevers } from "@/lib/store/savings/sum-levers";
import type { Store } from "@/lib/store/store";
import { currentTracer } from "@/lib/store/tracer";
import { DAY } from "@/lib/time/zone";

const TEMPLATES = 24;
const CALLS_PER_WRITE = 10_000;
const PROJECTS = 12;
const MODELS = ["claude-opus-4-8", "claude-opus-4-8", "claude-sonnet-4-6", "claude-haiku-4-5"];

export interface LedgerSize {
  calls: number;
  people?: number;
  /** The runs are spread over this many days before `until`. */
  days?: number;
  until?: number;
}

/** The evidence of generated runs, one list of batches for each. */
export function templateRuns(): Promise<EvidenceBatch[][]> {
  return withScratch(async (scratch) => {
    const runs = new Map<string, EvidenceBatch[]>();
    const logs = generateClaudeLogs({ runs: TEMPLATES }).files;
    for (const path of writeLogs(scratch(), logs).filter((name) => name.endsWith(".jsonl"))) {
      readLogFile(path, null, (batch) => addTo(runs, batch.session, batch));
    }
    return [...runs.values()];
  });
}

/** Run `copy` is in repo `example/project-(copy % 12)`, on branch `change-(copy)`. */
export function copyOfRun(run: EvidenceBatch[], copy: number, at: number): EvidenceBatch[] {
  const fresh = (id: string) => `${copy}-${id}`;
  const first = run.flatMap(({ events }) => events).find(({ kind }) => kind === "call");
  const shift = at - (first?.at ?? 0);
  const project = `project-${copy % PROJECTS}`;
  const model = MODELS[Math.floor(copy / TEMPLATES) % MODELS.length] ?? "";
  return run.map(({ thread, ...batch }) => ({
    ...batch,
    session: fresh(batch.session),
    thread: {
      ...thread,
      id: fresh(thread.id),
      parent: thread.parent && fresh(thread.parent),
      project,
      repo: `example/${project}`,
    },
    setups: batch.setups.map((setup) => ({ ...setup, model, branch: `change-${copy}` })),
    events: batch.events.map((event) =>
      event.kind === "call"
        ? { ...event, id: fresh(event.id), at: event.at + shift }
        : { ...event, at: event.at + shift },
    ),
  }));
}

/** Fills a store with evidence and its ledger, as imports beside a server would, without writing the logs. */
export async function fillLedger(store: Store, size: LedgerSize): Promise<void> {
  const { calls, people = 1, days = 365, until = Date.now() } = size;
  await updateLedger(store);
  const templates = await templateRuns();
  const tracer = await currentTracer(store.sql);
  const random = seededRandom(1);
  const waiting = new Map<string, DerivedSession[]>();
  const write = async () => {
    for (const [person, sessions] of waiting) {
      const read = { files: [], sessions, inputsVersion: tracer.inputsVersion };
      await store.write((transaction) => storeReads(transaction, person, [read], new Map()));
    }
    waiting.clear();
  };

  for (let copy = 0, made = 0, written = 0; made < calls; copy++) {
    const at = Math.floor(until - DAY * (0.25 + days * (1 - made / calls)));
    const batches = copyOfRun(templates[copy % TEMPLATES] ?? [], copy, at);
    const person = `engineer-${1 + Math.floor(random() * people)}`;
    const sessions = new Map<string, PackedSession>();
    for (const batch of batches) {
      packBatch(sessions, batch);
      made += batch.events.filter(({ kind }) => kind === "call").length;
    }
    const alone = await deriveLedger(tracer, { source: "claude-code", person, batches });
    for (const packed of sessions.values()) addTo(waiting, person, { packed, alone });
    if (made - written < CALLS_PER_WRITE * Math.sqrt(people)) continue;
    await write();
    written = made;
  }
  await write();
  await updateLedger(store);
  await indexDays(store);
  await sumLevers(store);
}
