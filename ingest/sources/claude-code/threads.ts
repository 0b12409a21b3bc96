import { basename } from "node:path";
import { digestOf } from "@/lib/ledger/digest";
import { contentOf } from "../cues/blocks";
import { settle } from "../cues/place";
import { type Fields, fieldsOf, idOf, textOf } from "../fields";
import { smallDocument } from "../harness/beside";
import { labelOf } from "../label";
import type { Log, ThreadWriter } from "../source";
import type { State } from "./state";

const MOST_SIDECHAIN_RECORDS = 100;
const WORKFLOW_FOLDER = /[\\/](wf_[^\\/]+)[\\/][^\\/]+$/;
/** Agents that Claude Code starts by itself, on the parent's context, by how their ids begin. */
const OWN_AGENTS = [
  { prefix: "acompact-", agentType: "compaction", overhead: true },
  { prefix: "aprompt_suggestion-", agentType: "prompt-suggestion", overhead: true },
  { prefix: "aside_question-", agentType: "side-question", overhead: undefined },
];

export function workerId(session: string, agent: string): string {
  return `${session}/${agent}`;
}

/** Finds the thread that each record of one file belongs to, and fills in its header. */
export class Threads {
  private readonly log: Log<State>;
  private readonly state: State;
  private latest?: { session: string; agent: string | undefined; thread: ThreadWriter };

  constructor(log: Log<State>, state: State) {
    this.log = log;
    this.state = state;
  }

  sessionOf(record: Fields): string {
    return idOf(record.sessionId) ?? this.state.session ?? basename(this.log.path, ".jsonl");
  }

  main(session: string): ThreadWriter {
    return this.log.thread(session, session);
  }

  of(record: Fields): ThreadWriter {
    const session = this.sessionOf(record);
    const agent = idOf(record.agentId) ?? this.sidechainOf(record);
    if (this.latest?.session !== session || this.latest.agent !== agent) {
      const thread = agent
        ? this.fileWorker(record, session, agent)
        : this.fileMain(record, session);
      this.latest = { session, agent, thread };
      this.state.session = session;
    }
    const { header } = this.latest.thread;
    if (agent) header.agentType ??= textOf(record.attributionAgent);
    if (!header.project) {
      this.state.folder ??= labelOf(record.cwd, 400);
      settle(this.latest.thread, this.log.place(this.state.folder));
    }
    return this.latest.thread;
  }

  /** A worker that is seen through its parent's progress records. */
  nested(record: Fields, agent: string): ThreadWriter {
    const session = this.sessionOf(record);
    const thread = this.log.thread(session, workerId(session, agent));
    const dispatch = idOf(record.parentToolUseID);
    thread.header.parent ??= session;
    thread.header.dispatchedBy ??= dispatch ? digestOf(dispatch) : undefined;
    return thread;
  }

  private fileMain(record: Fields, session: string): ThreadWriter {
    const thread = this.main(session);
    const previous = this.state.session;
    // Some resumes copy the history under its old session's id, and go on from it.
    const goesOn = record.parentUuid !== undefined && record.parentUuid === this.state.lastRecord;
    if (previous && previous !== session && goesOn) thread.header.forkOf ??= previous;
    return thread;
  }

  private fileWorker(record: Fields, session: string, agent: string): ThreadWriter {
    const thread = this.log.thread(session, workerId(session, agent));
    const { header } = thread;
    if (header.parent !== undefined) return thread;
    const meta = smallDocument(this.log.path.replace(/(?:\.jsonl)?$/, ".meta.json"));
    const parentAgent = idOf(meta.parentAgentId ?? record.parentAgentId);
    const dispatch = idOf(meta.toolUseId);
    const own = OWN_AGENTS.find(({ prefix }) => agent.startsWith(prefix));
    header.parent = parentAgent ? workerId(session, parentAgent) : session;
    header.dispatchedBy = dispatch ? digestOf(dispatch) : undefined;
    header.group = labelOf(WORKFLOW_FOLDER.exec(this.log.path)?.[1]);
    header.agentType = own?.agentType ?? textOf(meta.agentType);
    header.description = textOf(meta.description);
    header.overhead = own?.overhead;
    if (own || this.state.isFork || header.agentType === "fork") header.forkOf = header.parent;
    if (!this.state.hasWorkerRecord && !header.forkOf && isWarmUp(record, this.log.path)) {
      Object.assign(header, { overhead: true, agentType: "warm-up" });
    }
    this.state.hasWorkerRecord = true;
    return thread;
  }

  private sidechainOf(record: Fields): string | undefined {
    if (record.isSidechain !== true) return undefined;
    const { sidechains } = this.state;
    const uuid = idOf(record.uuid) ?? "sidechain";
    const first = sidechains.findLast(([known]) => known === record.parentUuid)?.[1] ?? uuid;
    if (sidechains.push([uuid, first]) > MOST_SIDECHAIN_RECORDS) sidechains.shift();
    return first;
  }
}

/** The earliest warm-ups, in flat files with ids of eight digits, do not log their prompt. */
function isWarmUp(first: Fields, path: string): boolean {
  if (first.type === "assistant") return /^agent-[0-9a-f]{8}\.jsonl$/.test(basename(path));
  return contentOf(fieldsOf(first.message).content).text === "Warmup";
}
