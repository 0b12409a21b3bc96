/** Not every agent gives its runs a title. */
export function runName({ id, title }: { id: string; title?: string | null }): string {
  return title || `Run ${id.length > 16 ? id.slice(0, 13) : id}`;
}
