export function code(text: string): string {
  return `\`${text}\``;
}

/** Help text is plain, and may hold what Markdown would take for markup. */
export function plain(text: string): string {
  return text.replace(/[*<]/g, "\\$&");
}

export function table(titles: string[], rows: string[][]): string {
  const line = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(titles), `|${"---|".repeat(titles.length)}`, ...rows.map(line)].join("\n");
}
