import type { Setup, ThreadHeader } from "@/lib/ledger/evidence";
import { repoOfRemote } from "../cues/remote";
import { type Fields, fieldsOf, idOf, isCount, isFields, textOf } from "../fields";
import { labelOf } from "../label";
import type { Rollout } from "./rollout";
import { taskWords } from "./workers";

const OWN_WORK = /^(?:compact|memory_consolidation|guardian)$/;
const TIERS: Setup["tier"][] = ["priority", "flex", "fast"];
const TIME_ORDERED_ID = /^[0-9a-f]{8}-[0-9a-f]{4}-7/;

/** Only the first `session_meta` describes the file. Later ones are resumes, or a fork's ancestors. */
export function readSessionMeta(meta: Fields, rollout: Rollout): void {
  const { state } = rollout;
  const id = idOf(meta.id);
  const git = fieldsOf(meta.git);
  if (!id) return;
  if (!state.header) {
    state.folder = labelOf(meta.cwd, 400);
    const { project, repo } = rollout.place;
    const remote = repoOfRemote(textOf(git.repository_url));
    const forkOf = idOf(meta.forked_from_id);
    const ownFrom = meta.subagent_history_start_ordinal;
    state.header = { id, ...workerHeader(meta), forkOf, project, repo: remote ?? repo };
    state.lineage = forkOf;
    state.hasBorrowedTotal = isFields(meta.history_base) || undefined;
    state.mayReplay = forkOf !== undefined && !state.hasBorrowedTotal;
    state.ownFrom = isCount(ownFrom) ? ownFrom : undefined;
    if (!state.mayReplay) state.lineage = undefined;
  }
  if (id === state.header.id) {
    state.setup.provider = labelOf(meta.model_provider);
    state.setup.agentVersion = labelOf(meta.cli_version);
    state.setup.branch = labelOf(git.branch, 255) ?? state.setup.branch;
  } else if (state.mayReplay && state.total === undefined) state.lineage = id;
}

function workerHeader(meta: Fields): Partial<ThreadHeader> {
  const { subagent } = fieldsOf(meta.source);
  if (!subagent) return {};
  const { thread_spawn, other } = fieldsOf(subagent);
  const spawn = fieldsOf(thread_spawn);
  const agentType = labelOf(textOf(subagent) ?? other ?? spawn.agent_role ?? meta.agent_role);
  return {
    parent: idOf(spawn.parent_thread_id ?? meta.parent_thread_id) ?? "",
    agentType,
    description: taskWords(spawn.agent_path ?? meta.agent_path),
    overhead: (!thread_spawn && OWN_WORK.test(agentType ?? "")) || undefined,
  };
}

/** A turn that is older than its thread was copied from the parent, with a new timestamp. */
export function startTurn(turn: Fields, rollout: Rollout): void {
  const { state } = rollout;
  const id = textOf(turn.turn_id) ?? "";
  const thread = rollout.thread.header.id;
  rollout.release();
  if (isCount(turn.model_context_window)) state.windowLimit = turn.model_context_window;
  // These turns were Claude Code's, and are billed in its logs.
  state.isReplaying = id.startsWith("external-import-turn-");
  if (!state.mayReplay || !TIME_ORDERED_ID.test(id) || !TIME_ORDERED_ID.test(thread)) return;
  if (id.slice(0, 13) < thread.slice(0, 13)) state.isReplaying = true;
  else endReplay(rollout);
}

export function isReplayed(record: Fields, rollout: Rollout): boolean {
  const { mayReplay, ownFrom } = rollout.state;
  if (mayReplay && ownFrom !== undefined && isCount(record.ordinal)) {
    if (record.ordinal < ownFrom) return true;
    endReplay(rollout);
  }
  return rollout.state.isReplaying === true;
}

function endReplay({ state }: Rollout): void {
  state.mayReplay = false;
  state.isReplaying = false;
  state.lineage = undefined;
}

export function applySettings(settings: Fields, { state }: Rollout): void {
  state.setup.model = labelOf(settings.model, 200) ?? state.setup.model;
  state.setup.tier = TIERS.find((tier) => tier === settings.service_tier);
}
