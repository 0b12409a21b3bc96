export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** By code unit, so that the order is the same on every machine. */
export function compareText(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}
