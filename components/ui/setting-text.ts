/** How a setting is typed. A percent is stored as a fraction, and a list is typed with commas. */
export type SettingKind = "number" | "percent" | "text" | "list";

/** Sheds the binary noise of multiplying by a hundred. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

export function textOfSetting(value: unknown, kind: SettingKind): string {
  if (Array.isArray(value)) return value.join(", ");
  if (kind === "percent" && typeof value === "number") return String(tidy(value * 100));
  return String(value ?? "");
}

/** Null for nothing typed, which puts the default back. */
export function settingOfText(text: string, kind: SettingKind): unknown {
  if (kind === "list") {
    // A comma inside braces belongs to a pattern such as `*.{js,ts}`.
    const entries = text.split(/,(?![^{]*})/).map((entry) => entry.trim());
    return entries.filter((entry) => entry !== "");
  }
  if (text.trim() === "") return null;
  if (kind === "text") return text.trim();
  return kind === "percent" ? tidy(Number(text) / 100) : Number(text);
}
