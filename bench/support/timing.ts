import { formatCount } from "@/lib/format/numbers";
import { median } from "@/lib/stats/quantiles";

export async function secondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The median of several timings. */
export async function typicalSeconds(repeats: number, work: () => unknown): Promise<number> {
  const seconds: number[] = [];
  while (seconds.length < repeats) seconds.push(await secondsOf(work));
  return median(seconds) ?? Number.NaN;
}

/** Fetches a whole answer, and fails unless it is a success. */
export async function fetchAll(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, init);
  const body = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${body}`);
  return body;
}

export function printTime(name: string, seconds: number): void {
  console.log(`${formatCount(seconds * 1000).padStart(7)} ms  ${name}`);
}
