import { type Fields, fieldsOf, textOf, timeOf } from "../fields";
import { labelOf } from "../label";
import type { Log } from "../source";
import { readCompaction, readItem } from "./items";
import { applySettings, isReplayed, readSessionMeta, startTurn } from "./meta";
import { Rollout } from "./rollout";
import { slim } from "./slim";
import type { State } from "./state";
import { readTokenCount, readUsageRecord } from "./usage";
import { noteWorker } from "./workers";

export function readCodex(log: Log<State>): State {
  const rollout = new Rollout(log);
  const { state } = rollout;
  log.records((record) => {
    const { type } = record;
    const payload = fieldsOf(record.payload);
    // A fork's replay is left out: the thread's first call then shows it as inherited.
    const replayed = isReplayed(record, rollout);
    rollout.at = timeOf(record.timestamp) ?? log.clock();
    if (type === "event_msg") readEvent(payload, rollout, replayed);
    else if (type === "session_meta") readSessionMeta(payload, rollout);
    else if (type === "token_usage_record") readUsageRecord(payload, rollout);
    else if (type === "turn_context") {
      state.setup.model = labelOf(payload.model, 200) ?? state.setup.model;
    } else if (type === "response_item" && !replayed) readItem(payload, rollout);
    else if (type === "compacted" && !replayed) readCompaction(payload, rollout);
    if (type === "response_item" || type === "compacted") state.records++;
  }, slim);
  return state;
}

function readEvent(event: Fields, rollout: Rollout, replayed: boolean): void {
  switch (event.type) {
    case "token_count":
      readTokenCount(event, rollout, replayed);
      break;
    case "task_started":
      startTurn(event, rollout);
      break;
    case "thread_settings_applied":
      applySettings(fieldsOf(event.thread_settings), rollout);
      break;
    case "thread_name_updated":
      if (!replayed) rollout.thread.entitle(textOf(event.thread_name) ?? "");
      break;
    case "sub_agent_activity":
    case "item_completed":
      noteWorker(fieldsOf(event.item ?? event), rollout.state);
  }
}
