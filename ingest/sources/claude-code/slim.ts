const SHORTEST_SLIMMED_LINE = 1500;
const TYPE = '"type":"';
const UNSEEN_RECORD =
  /file-history-snapshot"|progress","data":\{"type":"(?:bash|hook|mcp)_progress"/y;
const SIDE_DATA = ',"toolUseResult":{"';
const AFTER_SIDE_DATA = ',"sourceToolAssistantUUID":"';
/** How the side data of reads, commands, edits and searches begins. A dispatch's is needed. */
const BULKY_SIDE_DATA = /(?:type|stdout|filePath|mode|filenames)"/y;
const HISTORY = ',"normalizedMessages":[{';
const AFTER_HISTORY = '],"type":"agent_progress"';

/**
 * Leaves out what the model never saw, a quarter of a log or more. The marks hold unescaped quotes,
 * so no text can imitate them, and a cut that is not between two keys of one object does not parse.
 */
export function slim(line: string): string | undefined {
  if (line.length < SHORTEST_SLIMMED_LINE) return line;
  const type = line.indexOf(TYPE) + TYPE.length;
  if (line.startsWith('user"', type)) return withoutSideData(line);
  UNSEEN_RECORD.lastIndex = type;
  const isUnseen = UNSEEN_RECORD.test(line) && line.lastIndexOf("{", type) === 0;
  if (isUnseen && line.endsWith("}")) return undefined;
  return line.startsWith('progress"', type) ? withoutHistory(line) : line;
}

function withoutSideData(line: string): string {
  const start = line.indexOf(SIDE_DATA);
  BULKY_SIDE_DATA.lastIndex = start + SIDE_DATA.length;
  if (start < 0 || !BULKY_SIDE_DATA.test(line)) return line;
  const end = line.lastIndexOf(AFTER_SIDE_DATA);
  const head = line.slice(0, start);
  // Unless the record's own keys are all outside the cut, they could be inside it.
  const isSafe = end > start && line.charAt(end - 1) === "}" && head.includes('Z"', start - 2);
  return isSafe ? head + line.slice(end) : line;
}

function withoutHistory(line: string): string {
  const start = line.indexOf(HISTORY);
  const end = start < 0 ? -1 : line.lastIndexOf(AFTER_HISTORY);
  return end > start ? line.slice(0, start) + line.slice(end + 1) : line;
}
