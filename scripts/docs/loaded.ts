/** Everything in a list of commands, reports or actions, with its name. */
export function loadAll<Loaded>(list: Record<string, () => Promise<{ default: Loaded }>>) {
  return Promise.all(
    Object.entries(list).map(async ([name, load]) => ({ ...(await load()).default, name })),
  );
}
