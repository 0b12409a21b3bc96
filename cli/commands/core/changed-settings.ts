export function changedSettings({ changed }: { changed: string[] }): string {
  return changed.length > 0 ? `Changed ${changed.join(", ")}.` : "Nothing changed.";
}
