import { contextOf, type TokenClass, type Tokens } from "@/lib/ledger/tokens";
import { apportion } from "./apportion";
import type { Window } from "./window";

/** From the window's start. Providers put the longer-lived cache first. */
const POSITIONS = ["cacheRead", "cacheWrite1h", "cacheWrite5m", "input"] as const;

type Charge<Account> = (account: Account, tokenClass: TokenClass, tokens: number) => void;

/** A call that passed over its window several times has no one position for each class. */
function spread<Account>({ residents }: Window<Account>, tokens: Tokens, charge: Charge<Account>) {
  const sizes = residents.map((resident) => resident.tokens);
  for (const tokenClass of POSITIONS) {
    const shares = apportion(tokens[tokenClass], sizes);
    residents.forEach(({ account }, index) => void charge(account, tokenClass, shares[index] ?? 0));
  }
}

/**
 * Says in which class each token of the window is billed. The whole window is to be charged in the
 * class returned, and `charge` is told only the corrections, so a call seldom walks far.
 */
export function chargeByPosition<Account>(
  window: Window<Account>,
  tokens: Tokens,
  charge: Charge<Account>,
): TokenClass | undefined {
  if (contextOf(tokens) !== window.tokens) {
    spread(window, tokens, charge);
    return undefined;
  }
  const counts = [tokens.cacheRead, tokens.cacheWrite1h, tokens.cacheWrite5m, tokens.input];
  const largest = counts.indexOf(Math.max(...counts));
  const usual = POSITIONS[largest] ?? "cacheRead";

  for (const direction of [1, -1]) {
    let index = direction > 0 ? 0 : window.residents.length - 1;
    let taken = 0;
    for (let at = direction > 0 ? 0 : POSITIONS.length - 1; at !== largest; at += direction) {
      const tokenClass = POSITIONS[at] ?? usual;
      let left = counts[at] ?? 0;
      for (let resident = window.residents[index]; resident && left > 0;) {
        const share = Math.min(left, resident.tokens - taken);
        charge(resident.account, tokenClass, share);
        charge(resident.account, usual, -share);
        left -= share;
        taken += share;
        if (taken < resident.tokens) continue;
        taken = 0;
        index += direction;
        resident = window.residents[index];
      }
    }
  }
  return usual;
}
