import { hash, randomBytes } from "node:crypto";

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** What is stored in place of a secret. A random one of 256 bits needs no salt or stretching. */
export function fingerprintOf(secret: string): string {
  return hash("sha256", secret, "base64url");
}
