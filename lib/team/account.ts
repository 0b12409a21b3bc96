import * as z from "zod";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from "./password";

export const ACCOUNT_ROLES = ["admin", "member", "finance"] as const;
export type AccountRole = (typeof ACCOUNT_ROLES)[number];

/** Someone who may use a team server. */
export interface Account {
  id: string;
  email: string;
  /** The person whose spend they send. It never changes, and no two accounts share it. */
  name: string;
  role: AccountRole;
}

export const TOKEN_SCOPES = ["push", "read"] as const;
export type TokenScope = (typeof TOKEN_SCOPES)[number];

export type LinkPurpose = "first-admin" | "invitation" | "reset";

export const emailField = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email("Give a whole email address, such as name@example.com"))
  .describe("The account's email address");

export const nameField = z
  .string()
  .trim()
  .min(1)
  .max(254)
  .regex(/^\P{C}*$/u, "Use printable characters");

export const roleField = z.enum(ACCOUNT_ROLES).describe("What the account may do");

export const passwordField = z
  .string()
  .min(SHORTEST_PASSWORD, `Use at least ${SHORTEST_PASSWORD} characters`)
  .max(LONGEST_PASSWORD, `Use at most ${LONGEST_PASSWORD} characters`);
