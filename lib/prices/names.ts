/** Evens out spellings of one name: case, `4.6` for `4-6`, Vertex's `@`, and the `[1m]` marker. */
export function spelling(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/\[1m\]$/, "")
    .replace(/(?<=\d)\.(?=\d)|@(?=\d{8}$)/g, "-");
}

export function withoutSnapshot(name: string): string {
  return name.replace(/-(20\d{6}|20\d\d-\d\d-\d\d|preview-\d\d-\d{2,4}|latest)$/, "");
}

/** A Bedrock id without its ARN or its revision. */
export function bedrockName(name: string): string {
  return name.replace(/^arn:.*\//, "").replace(/-v\d(:\d)?$/, "");
}

const RESELLER_PREFIX =
  /^(models\/|(anthropic|openai|google|gemini|x-ai|xai|deepseek)\/|([a-z-]+\.)?anthropic\.)/;

/** The maker's own name for a model that a gateway or a cloud resells. */
export function makerName(name: string): string {
  const id = name.includes("anthropic.") ? bedrockName(name) : name;
  return id.replace(RESELLER_PREFIX, "");
}
