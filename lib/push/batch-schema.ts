import * as z from "zod";
import {
  type Block,
  type CallEvent,
  type CompactionEvent,
  type DispatchFacts,
  EVIDENCE_VERSION,
  type EvidenceBatch,
  type InputEvent,
  type Setup,
  type ThreadHeader,
  TOOL_NAME,
  type WorkerFacts,
} from "@/lib/ledger/evidence";
import type { Tokens } from "@/lib/ledger/tokens";
import { ROLES, SOURCES } from "@/lib/ledger/vocabulary";

/** A field that is added to the evidence fails to compile until it is checked here too. */
type Shape<Checked> = { [Field in keyof Required<Checked>]: z.ZodType<Checked[Field]> };

const LATEST_TIME = Date.UTC(9999, 0);

const text = z.string().max(4096);
/**
 * Rows are found by these. A database would store either fault as another character, and
 * PostgreSQL refuses a key of over 2,704 bytes, which holds several names.
 */
const nameOf = (mostBytes: number) =>
  text
    .regex(/^[^\0\p{Cs}]*$/u, "Must hold no NUL and no half of a surrogate pair")
    .refine((value) => Buffer.byteLength(value) <= mostBytes, `Must be at most ${mostBytes} bytes`);
const name = nameOf(600);
const longName = nameOf(800);
const id = name.min(1);
const count = z.int().min(0).max(1e12);
const time = z.int().min(0).max(LATEST_TIME);
const digest = z.int();
const flag = z.boolean().optional();
const opening = z.enum(ROLES).optional();

const tokens = z.strictObject({
  input: count,
  cacheRead: count,
  cacheWrite5m: count,
  cacheWrite1h: count,
  output: count,
} satisfies Shape<Tokens>);

const dispatch = z.strictObject({
  agentType: text.optional(),
  description: text.optional(),
  opening,
  briefDigest: digest.optional(),
  briefCharacters: count.optional(),
  namedPaths: z.array(text).optional(),
} satisfies Shape<DispatchFacts>);

const worker = z.strictObject({
  thread: text.optional(),
  group: text.optional(),
  lastCallTokens: count.optional(),
  launched: flag,
} satisfies Shape<WorkerFacts>);

const block = z.strictObject({
  kind: z.enum([
    "text",
    "thinking",
    "tool-use",
    "prompt",
    "injected",
    "tool-result",
    "report",
    "summary",
  ]),
  id: digest,
  characters: z.number().min(0).max(1e12),
  opaque: flag,
  tool: z.string().regex(TOOL_NAME, "Must be a tool's name").optional(),
  action: z.enum(["dispatch", "task-list", "read", "search", "edit", "write"]).optional(),
  path: text.optional(),
  range: text.optional(),
  digest: digest.optional(),
  failed: flag,
  commits: flag,
  opensChange: flag,
  commitIds: z.array(z.string().regex(/^[0-9a-f]{7,64}$/)).optional(),
  change: z.strictObject({ repo: longName, number: count }).optional(),
  dispatch: dispatch.optional(),
  worker: worker.optional(),
  opening,
} satisfies Shape<Block>);

const call = z.strictObject({
  kind: z.literal("call"),
  id: text,
  request: text.optional(),
  at: time,
  setup: count,
  tokens,
  blocks: z.array(block),
  unfinished: flag,
  context: count.optional(),
  reasoningTokens: count.optional(),
  webSearches: count.optional(),
  aside: z.enum(["advisor", "overhead", "total"]).optional(),
  requests: count.max(100_000).optional(),
  nested: flag,
  copied: flag,
} satisfies Shape<CallEvent>);

const input = z.strictObject({
  kind: z.literal("input"),
  id: digest,
  at: time,
  blocks: z.array(block),
  parent: digest.optional(),
  nested: flag,
} satisfies Shape<InputEvent>);

const compaction = z.strictObject({
  kind: z.literal("compaction"),
  id: digest,
  at: time,
  forced: flag,
  billed: flag,
  clearedResults: z.array(digest).optional(),
} satisfies Shape<CompactionEvent>);

const setup = z.strictObject({
  model: name,
  provider: text.optional(),
  tier: z.enum(["fast", "priority", "flex", "batch"]).optional(),
  region: text.optional(),
  branch: longName.optional(),
  agentVersion: text.optional(),
} satisfies Shape<Setup>);

const thread = z.strictObject({
  id,
  parent: name.optional(),
  forkOf: text.optional(),
  dispatchedBy: digest.optional(),
  group: text.optional(),
  agentType: text.optional(),
  description: text.optional(),
  title: text.optional(),
  overhead: flag,
  contentless: flag,
  project: name.optional(),
  repo: longName.optional(),
} satisfies Shape<ThreadHeader>);

/** Unknown fields are refused, so that nothing but evidence can be put on a server. */
export const batchSchema = z
  .strictObject({
    version: z.literal(EVIDENCE_VERSION, "This evidence is of another release. Upgrade the server"),
    source: z.enum(SOURCES),
    session: id,
    thread,
    position: z.tuple([z.number(), z.number()]),
    setups: z.array(setup),
    events: z.array(z.discriminatedUnion("kind", [call, input, compaction])),
  } satisfies Shape<EvidenceBatch>)
  .refine(
    ({ events, setups }) =>
      events.every((event) => event.kind !== "call" || event.setup < setups.length),
    "A call names a setup that the batch does not have",
  );
