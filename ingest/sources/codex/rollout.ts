import { basename } from "node:path";
import type { Block, CallEvent } from "@/lib/ledger/evidence";
import { contextOf } from "@/lib/ledger/tokens";
import { Tools } from "../cues/tools";
import type { Log, Place, ThreadWriter } from "../source";
import { initialState, type State } from "./state";
import { TOOLS } from "./tools";

/** A log without usage never closes a call, and its state must stay small. */
const MOST_BLOCKS_HELD = 200;
const THREAD_IN_NAME = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/;

/** One file's thread. It holds the model's items until the usage of their call arrives. */
export class Rollout {
  readonly state: State;
  readonly tools: Tools;
  /** The time of the record being read. */
  at = 0;
  private readonly log: Log<State>;
  private writer?: ThreadWriter;

  constructor(log: Log<State>) {
    this.log = log;
    this.state = log.state ?? initialState();
    this.tools = new Tools(TOOLS, this.state.openUses);
  }

  get thread(): ThreadWriter {
    if (!this.writer) {
      const name = basename(this.log.path);
      this.state.header ??= { id: THREAD_IN_NAME.exec(name)?.[0] ?? name };
      this.writer = this.log.thread(this.state.header.id, this.state.header.id);
      Object.assign(this.writer.header, this.state.header);
    }
    return this.writer;
  }

  get place(): Place {
    return this.log.place(this.state.folder);
  }

  /** An id for the record being read. Its blocks take the numbers from there on. */
  get id(): number {
    // The time keeps apart the records of a reverted thread, which goes on in a second file.
    return ((this.at % 2 ** 24) * 2 ** 16 + (this.state.records % 2 ** 16)) * 256;
  }

  write(block: Block): void {
    if (this.state.written.length >= MOST_BLOCKS_HELD) this.release();
    this.state.writtenAt ??= this.at;
    this.state.hasBorrowedTotal = undefined;
    this.state.written.push(block);
  }

  receive(blocks: Block[]): void {
    const { written, arrived } = this.state;
    if (written.length === 0) {
      this.thread.addInput(this.id, this.at, blocks);
      return;
    }
    for (const block of blocks) arrived.push(block);
    this.state.arrivedAt = this.at;
    if (arrived.length >= MOST_BLOCKS_HELD) this.release();
  }

  bill(call: Pick<CallEvent, "id" | "tokens" | "reasoningTokens">, model?: string): void {
    const { state } = this;
    const at = state.writtenAt ?? this.at;
    const setup = { ...state.setup, model: model ?? state.setup.model };
    const blocks = state.written;
    const webSearches = blocks.filter(({ tool }) => tool === "web_search").length || undefined;
    this.thread.addCall({ kind: "call", ...call, at, blocks, webSearches }, setup);
    state.largestContext = Math.max(state.largestContext, contextOf(call.tokens));
    state.written = [];
    this.release();
  }

  /** Hands on what is held. The items of a call that was cut short are context all the same. */
  release(): void {
    const { state } = this;
    const at = state.arrivedAt ?? state.writtenAt ?? this.at;
    this.thread.addInput(this.id + 255, at, state.written.concat(state.arrived));
    state.written = [];
    state.arrived = [];
    state.writtenAt = undefined;
    state.arrivedAt = undefined;
  }
}
