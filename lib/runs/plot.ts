import type { CallRange } from "./address";
import type { CallRow } from "./calls";

/** More columns than this are thinner than a pixel. */
const MOST_COLUMNS = 1200;

/** Neighbouring calls that are drawn as one. */
export interface Column extends CallRange {
  rows: CallRow[];
}

export function lengthOf({ firstCall, lastCall }: CallRange): number {
  return lastCall - firstCall + 1;
}

/** The part of `range` that is in view, if any is. */
export function clip(range: CallRange, view: CallRange): CallRange | null {
  const firstCall = Math.max(range.firstCall, view.firstCall);
  const lastCall = Math.min(range.lastCall, view.lastCall);
  return firstCall <= lastCall ? { firstCall, lastCall } : null;
}

/** Where a range lies across the view, for CSS. */
export function placeOf(range: CallRange, view: CallRange) {
  const percent = (calls: number) => `${(calls / lengthOf(view)) * 100}%`;
  return { left: percent(range.firstCall - view.firstCall), width: percent(lengthOf(range)) };
}

export function columnsOf(rows: readonly CallRow[], view: CallRange): Column[] {
  const size = Math.ceil(lengthOf(view) / MOST_COLUMNS);
  const columns: Column[] = [];
  for (let firstCall = view.firstCall; firstCall <= view.lastCall; firstCall += size) {
    const lastCall = Math.min(view.lastCall, firstCall + size - 1);
    columns.push({ firstCall, lastCall, rows: rows.slice(firstCall - 1, lastCall) });
  }
  return columns;
}

/** An SVG path of steps, in which x is the call number and y is minus the height. */
export function stepPath(columns: readonly CallRange[], heights: readonly number[]): string {
  const moves = columns.map(({ firstCall }, index) =>
    heights[index] === heights[index - 1] ? "" : `H${firstCall}V${-(heights[index] ?? 0)}`,
  );
  return `M${columns[0]?.firstCall ?? 0} 0${moves.join("")}H${(columns.at(-1)?.lastCall ?? 0) + 1}V0Z`;
}

/**
 * For each component, the height of its upper edge in every column. A column shows its fullest
 * window, so that no peak is lost.
 */
export function stackOf(columns: readonly Column[], components: number): number[][] {
  const windows = columns.map(
    ({ rows }) => rows.reduce((most, row) => (row.context > most.context ? row : most)).window,
  );
  let edge = windows.map(() => 0);
  return Array.from({ length: components }, (_, component) => {
    edge = edge.map((height, column) => height + (windows[column]?.[component] ?? 0));
    return edge;
  });
}

/** About `count` whole, round numbers from zero to the first at or above `most`. */
export function roundTicks(most: number, count: number): number[] {
  const rough = Math.max(1, most / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, tick) => tick * step);
}

/** Round call numbers in view, for its axis. */
export function callTicks(view: CallRange, count: number): number[] {
  const steps = roundTicks(lengthOf(view), count);
  const step = steps[1] ?? 1;
  const first = Math.ceil(view.firstCall / step) * step;
  return steps.map((offset) => first + offset).filter((call) => call <= view.lastCall);
}
