/** The changes that a run's spend is linked to, on its page. */
export function RunChanges(_: { run: string }) {
  return null;
}
