import { sql as raw } from "kysely";

/** Both databases limit how many values a statement may bind. */
export function* inChunks<Value>(values: readonly Value[], size = 1000): Generator<Value[]> {
  for (let first = 0; first < values.length; first += size) yield values.slice(first, first + size);
}

/** For `in`: numbers are written out, which is quicker than binding them and has no limit. */
export function numberList(numbers: Iterable<number>) {
  return raw.raw<number>(`(${Array.from(numbers, Number).join() || "null"})`);
}
