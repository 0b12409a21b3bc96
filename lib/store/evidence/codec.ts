import type { Block, CallEvent, EvidenceBatch, EvidenceEvent } from "@/lib/ledger/evidence";

// A stored event is a list of its values, which takes under half the room that named fields do.
// The order is stored for good: a new field goes at the end.

/** Names each field, so that none can be added to the evidence and forgotten here. */
type Every<Shape> = Shape extends unknown
  ? { [Name in keyof Required<Shape>]: Shape[Name] }
  : never;

type BlockRow = ReturnType<typeof blockRow>;
type EventRow = ReturnType<typeof eventRow>;

function trimmed<Row extends readonly unknown[]>(row: Row): Row {
  let length = row.length;
  while (row[length - 1] === undefined) length--;
  return row.slice(0, length) as unknown as Row;
}

function blockRow(block: Block) {
  const { kind, id, characters, digest, tool, action, path, range, failed, opaque } = block;
  const { opening, commits, opensChange, commitIds, change, dispatch, worker } = block;
  // biome-ignore format: the usual fields, then the rare ones
  return trimmed([
    kind, id, characters, digest, tool, action, path, range, failed, opaque,
    opening, commits, opensChange, commitIds, change, dispatch, worker,
  ] as const);
}

function blockOf(row: BlockRow): Every<Block> {
  return {
    kind: row[0],
    id: row[1],
    characters: row[2],
    digest: row[3] ?? undefined,
    tool: row[4] ?? undefined,
    action: row[5] ?? undefined,
    path: row[6] ?? undefined,
    range: row[7] ?? undefined,
    failed: row[8] ?? undefined,
    opaque: row[9] ?? undefined,
    opening: row[10] ?? undefined,
    commits: row[11] ?? undefined,
    opensChange: row[12] ?? undefined,
    commitIds: row[13] ?? undefined,
    change: row[14] ?? undefined,
    dispatch: row[15] ?? undefined,
    worker: row[16] ?? undefined,
  };
}

function callRow(call: CallEvent) {
  const { id, at, blocks, setup, request, unfinished, reasoningTokens } = call;
  const { input, cacheRead, cacheWrite5m, cacheWrite1h, output } = call.tokens;
  // biome-ignore format: the usual fields, then the rare ones
  return trimmed([
    "call", id, at, blocks.map(blockRow), setup,
    input, cacheRead, cacheWrite5m, cacheWrite1h, output, request, unfinished, reasoningTokens,
    call.nested, call.copied, call.context, call.webSearches, call.aside, call.requests,
  ] as const);
}

function callOf(row: ReturnType<typeof callRow>): Every<CallEvent> {
  return {
    kind: "call",
    id: row[1],
    at: row[2],
    blocks: row[3].map(blockOf),
    setup: row[4],
    tokens: {
      input: row[5],
      cacheRead: row[6],
      cacheWrite5m: row[7],
      cacheWrite1h: row[8],
      output: row[9],
    },
    request: row[10] ?? undefined,
    unfinished: row[11] ?? undefined,
    reasoningTokens: row[12] ?? undefined,
    nested: row[13] ?? undefined,
    copied: row[14] ?? undefined,
    context: row[15] ?? undefined,
    webSearches: row[16] ?? undefined,
    aside: row[17] ?? undefined,
    requests: row[18] ?? undefined,
  };
}

function eventRow(event: EvidenceEvent) {
  if (event.kind === "call") return callRow(event);
  const { id, at } = event;
  return event.kind === "input"
    ? trimmed(["input", id, at, event.blocks.map(blockRow), event.parent, event.nested] as const)
    : trimmed(["compaction", id, at, event.forced, event.billed, event.clearedResults] as const);
}

function eventOf(row: EventRow): Every<EvidenceEvent> {
  if (row[0] === "call") return callOf(row);
  if (row[0] === "input") {
    return {
      kind: "input",
      id: row[1],
      at: row[2],
      blocks: row[3].map(blockOf),
      parent: row[4] ?? undefined,
      nested: row[5] ?? undefined,
    };
  }
  const [kind, id, at] = row;
  const [forced, billed] = [row[3] ?? undefined, row[4] ?? undefined];
  return { kind, id, at, forced, billed, clearedResults: row[5] };
}

export function encodeBatch(batch: EvidenceBatch): string {
  return JSON.stringify({ ...batch, events: batch.events.map(eventRow) });
}

export function decodeBatch(text: string): EvidenceBatch {
  const batch: Omit<EvidenceBatch, "events"> & { events: EventRow[] } = JSON.parse(text);
  return { ...batch, events: batch.events.map(eventOf) };
}
