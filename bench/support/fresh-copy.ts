import { DAY } from "@/lib/time/zone";

const UUID_END = /(\b[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{8})([0-9a-f]{4})\b/g;
const PREFIXED_ID = /"((?:msg|req|resp|toolu|call|chatcmpl|gen)[_-][\w-]{6,})"/g;
const TIMESTAMP = /("timestamp": ?")(\d{4}-\d\d-\d\d)/g;
const FOLDER = /"cwd": ?"[^"]*?([^"/\\]{4,})"/;

/** Makes a path or a log's text another run's: its ids are fresh, and equal ids stay equal. */
export function withFreshIds(text: string, copy: number): string {
  const moved = (hex: string) => (Number.parseInt(hex, 16) ^ copy).toString(16).padStart(4, "0");
  return text
    .replace(UUID_END, (_, start, end) => start + moved(end))
    .replace(PREFIXED_ID, `"$1x${copy}"`);
}

/** The log as if it had been written on other days, in another project. */
export function freshCopy(text: string, copy: number, daysEarlier: number): string {
  const earlier = (day: string) =>
    new Date(Date.parse(day) - daysEarlier * DAY).toISOString().slice(0, 10);
  const project = FOLDER.exec(text)?.[1];
  const dated = withFreshIds(text, copy).replace(TIMESTAMP, (_, key, day) => key + earlier(day));
  return project ? dated.replaceAll(`/${project}`, `/${project}-${copy}`) : dated;
}
