import { remember } from "@/lib/collections/remember";
import { messageOf, UserError } from "@/lib/errors/user-error";
import { columnFinder } from "@/lib/tables/columns";
import { refuseIfTooManyRows } from "@/lib/tables/grid";
import { type Entry, FIELDS } from "./fields";
import { isTree } from "./values";

export interface PlacedEntry {
  /** `line 7` or `entry 7`. */
  place: string;
  entry: Entry;
  problem?: string;
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** An array, one object, an object that wraps the array, or an object on each line. */
function itemsOf(text: string): { place: string; item: unknown }[] {
  try {
    const value = JSON.parse(text);
    const isWrapper = isTree(value) && !("number" in value || "url" in value);
    const list = (isWrapper && Object.values(value).find(Array.isArray)) || [value].flat(2);
    return list.map((item, index) => ({ place: `entry ${index + 1}`, item }));
  } catch (error) {
    const lines = text.split("\n");
    if (!isTree(parseLine(lines.find((line) => line.trim()) ?? ""))) {
      throw new UserError(`This is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}`);
    }
    return lines.flatMap((line, index) =>
      line.trim() ? [{ place: `line ${index + 1}`, item: parseLine(line) }] : [],
    );
  }
}

export function jsonEntries(text: string): PlacedEntry[] {
  const items = itemsOf(text);
  refuseIfTooManyRows(items.length);
  const find = columnFinder(FIELDS);
  const fieldsOf = remember((keys) => find(JSON.parse(keys)));
  return items.map(({ place, item }) => {
    if (!isTree(item)) return { place, entry: {}, problem: "it is not a JSON object" };
    const values = Object.values(item);
    const entry: Entry = {};
    for (const [field, index] of fieldsOf(JSON.stringify(Object.keys(item))))
      entry[field] = values[index];
    // In GitHub's REST answers, `url` is the API's own address.
    entry.url = item.html_url ?? entry.url;
    return { place, entry };
  });
}
