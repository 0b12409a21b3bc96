export const TOKEN_CLASSES = [
  "input",
  "cacheRead",
  "cacheWrite5m",
  "cacheWrite1h",
  "output",
] as const;
export type TokenClass = (typeof TOKEN_CLASSES)[number];

/** Five disjoint counts. Also the shape of anything held per class, such as weights and rates. */
export type Tokens = Record<TokenClass, number>;

export function noTokens(): Tokens {
  return { input: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output: 0 };
}

export function addTokens(sum: Tokens, tokens: Tokens): void {
  sum.input += tokens.input;
  sum.cacheRead += tokens.cacheRead;
  sum.cacheWrite5m += tokens.cacheWrite5m;
  sum.cacheWrite1h += tokens.cacheWrite1h;
  sum.output += tokens.output;
}

export function contextOf(tokens: Tokens): number {
  return tokens.input + tokens.cacheRead + tokens.cacheWrite5m + tokens.cacheWrite1h;
}

export function sumOf(tokens: Tokens): number {
  return contextOf(tokens) + tokens.output;
}

/** Input-equivalents when given weights, and dollars when given rates. */
export function weigh(tokens: Tokens, weights: Tokens): number {
  return (
    tokens.input * weights.input +
    tokens.cacheRead * weights.cacheRead +
    tokens.cacheWrite5m * weights.cacheWrite5m +
    tokens.cacheWrite1h * weights.cacheWrite1h +
    tokens.output * weights.output
  );
}
