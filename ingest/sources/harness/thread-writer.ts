import {
  type Block,
  type CallEvent,
  EVIDENCE_VERSION,
  type EvidenceBatch,
  type EvidenceEvent,
  type Setup,
  type ThreadHeader,
} from "@/lib/ledger/evidence";
import type { SourceName } from "@/lib/ledger/vocabulary";
import { labelOf } from "../label";
import type { ThreadWriter } from "../source";
import { Unreadable } from "../unreadable";

/** Joining copies the blocks, so a call of endless lines would take quadratic time. */
const MOST_BLOCKS_JOINED = 100;

/** What the writers of one file share. */
export interface Outlet {
  source: SourceName;
  /** Notes an event at this time, and returns where in the file it stands. */
  advance(at: number, writer: BatchingWriter): EvidenceBatch["position"];
  deliver(batch: EvidenceBatch): void;
}

export class BatchingWriter implements ThreadWriter {
  readonly header: Omit<ThreadHeader, "title">;
  private readonly outlet: Outlet;
  private readonly session: string;
  private position: EvidenceBatch["position"] = [0, 0];
  private setups: Setup[] = [];
  private events: EvidenceEvent[] = [];

  constructor(outlet: Outlet, session: string, id: string) {
    this.outlet = outlet;
    this.session = session;
    this.header = { id };
  }

  entitle(text: string): void {
    const title = labelOf(text);
    if (title) this.deliver({ ...this.header, title }, this.outlet.advance(0, this), [], []);
  }

  add(event: EvidenceEvent): void {
    const position = this.outlet.advance(event.at, this);
    if (this.events.length === 0) this.position = position;
    this.events.push(event);
  }

  addInput(id: number, at: number, blocks: Block[]): void {
    if (blocks.length > 0) this.add({ kind: "input", id, at, blocks });
  }

  addCall(sighting: Omit<CallEvent, "setup">, setup: Setup): void {
    if (sighting.at === 0) throw new Unreadable("a call has no valid time");
    const call = Object.assign(sighting, { setup: this.indexOf(setup) });
    const last = this.events.at(-1);
    if (last?.kind !== "call" || !continues(last, call)) {
      this.add(call);
      return;
    }
    this.outlet.advance(call.at, this);
    call.at = Math.min(call.at, last.at);
    const superseded = (block: Block) =>
      call.blocks.some(({ id, kind }) => id === block.id && kind === block.kind);
    call.blocks = last.blocks.filter((block) => !superseded(block)).concat(call.blocks);
    this.events[this.events.length - 1] = call;
  }

  flush(): void {
    if (this.events.length === 0) return;
    this.deliver(this.header, this.position, this.setups.map(keptSetup), this.events);
    this.setups = [];
    this.events = [];
  }

  private indexOf(setup: Setup): number {
    const index = this.setups.findLastIndex((known) => isSameSetup(known, setup));
    return index >= 0 ? index : this.setups.push(setup) - 1;
  }

  private deliver(
    header: ThreadHeader,
    position: EvidenceBatch["position"],
    setups: Setup[],
    events: EvidenceEvent[],
  ): void {
    this.outlet.deliver({
      version: EVIDENCE_VERSION,
      source: this.outlet.source,
      session: keptId(this.session),
      thread: {
        ...header,
        id: keptId(header.id),
        parent: header.parent && keptId(header.parent),
        forkOf: header.forkOf && keptId(header.forkOf),
        agentType: labelOf(header.agentType),
        description: labelOf(header.description),
      },
      position,
      setups,
      events,
    });
  }
}

/** The next line of a streamed call, which supersedes the last. Joining them halves the evidence. */
function continues(last: CallEvent, next: CallEvent): boolean {
  return (
    last.id === next.id &&
    last.blocks.length <= MOST_BLOCKS_JOINED &&
    last.request === next.request &&
    last.setup === next.setup &&
    last.nested === next.nested &&
    last.copied === next.copied &&
    last.tokens.input === next.tokens.input &&
    last.tokens.cacheRead === next.tokens.cacheRead &&
    last.tokens.cacheWrite5m === next.tokens.cacheWrite5m &&
    last.tokens.cacheWrite1h === next.tokens.cacheWrite1h &&
    last.tokens.output <= next.tokens.output &&
    (last.unfinished || !next.unfinished)
  );
}

function isSameSetup(one: Setup, other: Setup): boolean {
  return (
    one.model === other.model &&
    one.provider === other.provider &&
    one.tier === other.tier &&
    one.region === other.region &&
    one.branch === other.branch &&
    one.agentVersion === other.agentVersion
  );
}

function keptSetup(setup: Setup): Setup {
  return {
    model: labelOf(setup.model, 200) ?? "unknown",
    provider: labelOf(setup.provider),
    tier: setup.tier,
    region: labelOf(setup.region),
    branch: labelOf(setup.branch, 255),
    agentVersion: labelOf(setup.agentVersion),
  };
}

function keptId(id: string): string {
  return labelOf(id, 500) ?? "unknown";
}
