export function unreadSheets(names: readonly string[]): string[] {
  if (names.length === 0) return [];
  return [`Sheets not read: ${names.join(", ")}. Save each as a file of its own.`];
}
