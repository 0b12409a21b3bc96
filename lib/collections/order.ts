/** By code unit, so that the order is the same on every machine. */
export function compareText(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}
