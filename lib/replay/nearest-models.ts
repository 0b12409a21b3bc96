const MOST_NAMED = 12;

/** The names that share the most pairs of letters with a mistyped one; the newer among equals. */
export function nearestModels(typed: string, known: readonly string[]): string[] {
  const name = typed.toLowerCase();
  const pairs = [...name].map((_, index) => name.slice(index, index + 2));
  return known
    .map((model) => ({ model, shared: pairs.filter((pair) => model.includes(pair)).length }))
    .sort((a, b) => b.shared - a.shared || b.model.localeCompare(a.model))
    .slice(0, MOST_NAMED)
    .map(({ model }) => model);
}
