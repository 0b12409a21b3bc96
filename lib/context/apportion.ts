/** Splits a whole number into whole shares that follow the weights, or equal ones if all are zero. */
export function apportion(total: number, weights: readonly number[]): number[] {
  if (weights.length === 1) return [total];
  let sum = 0;
  for (const weight of weights) sum += weight;
  let reached = 0;
  let given = 0;
  return weights.map((weight) => {
    reached += sum > 0 ? weight : 1;
    const share = Math.round(total * (reached / (sum || weights.length))) - given;
    given += share;
    return share;
  });
}
