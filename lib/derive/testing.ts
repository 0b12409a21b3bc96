import type {
  Block,
  CallEvent,
  EvidenceBatch,
  EvidenceEvent,
  ThreadHeader,
} from "@/lib/ledger/evidence";
import { noTokens, type Tokens } from "@/lib/ledger/tokens";
import type { Role } from "@/lib/ledger/vocabulary";
import { createPriceBook } from "@/lib/prices/book";
import { settingsSchema } from "@/lib/settings/schema";
import { deriveRuns } from "./derive";

/** Three characters make a token on it, and a million input tokens cost $10. */
const MODEL = "test-model";
const PRICES = { input: 10, cacheRead: 1, cacheWrite5m: 12.5, cacheWrite1h: 20, output: 50 };

let serial = 0;
const nextTime = () => Date.UTC(2026, 5, 10) + 1000 * ++serial;

export function block(kind: Block["kind"], tokens: number, more: Partial<Block> = {}): Block {
  return { kind, id: ++serial, characters: 3 * tokens, ...more };
}

export function input(...blocks: Block[]) {
  return { kind: "input", id: ++serial, at: nextTime(), blocks } as const;
}

export function compaction(more: { forced?: boolean; clearedResults?: number[] } = {}) {
  return { kind: "compaction", id: ++serial, at: nextTime(), ...more } as const;
}

export function call(tokens: Partial<Tokens>, blocks: Block[] = [], more: Partial<CallEvent> = {}) {
  const event = { kind: "call", id: `call-${++serial}`, at: nextTime(), setup: 0, blocks } as const;
  return { ...event, tokens: { ...noTokens(), ...tokens }, ...more } satisfies CallEvent;
}

/** A thread named `run/worker` is a worker of `run`. */
export function thread(id: string, events: EvidenceEvent[], header: Partial<ThreadHeader> = {}) {
  const [session = id, worker] = id.split("/");
  return {
    version: 1,
    source: "claude-code",
    session,
    thread: { id, parent: worker && session, ...header },
    position: [events[0]?.at ?? 0, 0],
    setups: [{ model: MODEL }],
    events,
  } satisfies EvidenceBatch;
}

export function derive(batches: EvidenceBatch[], overrides: [string, Role][] = []) {
  const settings = settingsSchema.parse({ prices: { [MODEL]: PRICES } });
  const prices = createPriceBook(settings.prices);
  const family = { source: "claude-code", person: "engineer", batches } as const;
  return deriveRuns(family, { settings, prices, overrides: new Map(overrides) });
}
