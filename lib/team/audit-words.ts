/** `reviewMinutes` as `review minutes`. Any other key may be a name the user chose, so it stays. */
function wordsOf(key: string): string {
  return /^[a-z]+([A-Z][a-z\d]+)+$/.test(key) ? key.replace(/[A-Z]/g, " $&").toLowerCase() : key;
}

function textOf(value: unknown): string {
  if (value === null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(textOf).join(", ") || "none";
  if (typeof value !== "object") return String(value).replace(/\s+/g, " ").trim() || "none";
  const fields = Object.entries(value).map(([key, inner]) => `${wordsOf(key)} ${textOf(inner)}`);
  return fields.length > 0 ? `(${fields.join(", ")})` : "none";
}

/** An entry's detail for people to read, such as `Email: ann@example.com; Role: admin`. */
export function auditWords(detail: string): string {
  let input: object;
  try {
    input = JSON.parse(detail);
  } catch {
    // A very long detail is cut, and so is no longer JSON.
    return detail;
  }
  return Object.entries(input)
    .map(([key, value]) => {
      const name = wordsOf(key).replace(/^./, (first) => first.toUpperCase());
      return `${name}: ${textOf(value)}`;
    })
    .join("; ");
}
