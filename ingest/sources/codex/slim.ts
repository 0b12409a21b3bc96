const ENVELOPE = /\{"timestamp":"[^"]*",(?:"ordinal":\d+,)?"type":"/y;
/** Events repeat the content of items for the screen, and make up a third of a log. */
const UNSEEN =
  /world_state"|event_msg","payload":\{"type":"(?!token_count|task_started|thread_settings_applied|thread_name_updated|sub_agent_activity|item_completed)/y;
const COMPLETED_ITEM = 'event_msg","payload":{"type":"item_completed"';
const RATE_LIMITS = ',"rate_limits":';
const CIPHERTEXT = ',"encrypted_content":"';

/** Passes over the records that are not context, and cuts the bulk off two that are needed. */
export function slim(line: string): string | undefined {
  ENVELOPE.lastIndex = 0;
  if (!ENVELOPE.test(line) || !line.endsWith("}}")) return line;
  const type = ENVELOPE.lastIndex;
  UNSEEN.lastIndex = type;
  if (UNSEEN.test(line)) return undefined;
  if (line.startsWith(COMPLETED_ITEM, type)) {
    return line.slice(type, type + 400).includes('"SubAgentActivity"') ? line : undefined;
  }
  if (line.startsWith('event_msg","payload":{"type":"token_count","info"', type)) {
    return upTo(RATE_LIMITS, line);
  }
  const isReasoning = line.startsWith('response_item","payload":{"type":"reasoning"', type);
  return isReasoning ? upTo(CIPHERTEXT, line) : line;
}

function upTo(key: string, line: string): string {
  const end = line.indexOf(key);
  return end < 0 ? line : `${line.slice(0, end)}}}`;
}
