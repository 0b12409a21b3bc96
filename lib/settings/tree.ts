export type Tree = Record<string, unknown>;

export function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, path: readonly string[]): unknown {
  return path.reduce(
    (inner, name) => (isTree(inner) && Object.hasOwn(inner, name) ? inner[name] : undefined),
    value,
  );
}

/** Null removes a value, and a section that is left empty goes with it. */
function withValue(tree: Tree, name: string, value: unknown): Tree {
  const { [name]: _replaced, ...rest } = tree;
  const isEmpty = value === null || (isTree(value) && Object.keys(value).length === 0);
  return isEmpty ? rest : { ...tree, [name]: value };
}

function sectionAt(tree: Tree, name: string): Tree {
  const section = valueAt(tree, [name]);
  return isTree(section) ? section : {};
}

/** A copy with the value at the path replaced whole. */
export function replaceAt(
  tree: Tree,
  [name = "", ...rest]: readonly string[],
  value: unknown,
): Tree {
  return withValue(
    tree,
    name,
    rest.length > 0 ? replaceAt(sectionAt(tree, name), rest, value) : value,
  );
}

/** Sections merge name by name. Lists and single values replace. */
export function merge(tree: Tree, patch: Tree): Tree {
  return Object.entries(patch).reduce(
    (merged, [name, value]) =>
      withValue(merged, name, isTree(value) ? merge(sectionAt(merged, name), value) : value),
    tree,
  );
}

/** Every value that is not a section, by its dotted key. */
export function leavesOf(
  value: unknown,
  path: string[] = [],
): { path: string[]; value: unknown }[] {
  if (!isTree(value) || Object.keys(value).length === 0) return [{ path, value }];
  return Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, [...path, name]));
}
