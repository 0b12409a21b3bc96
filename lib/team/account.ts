export const ACCOUNT_ROLES = ["admin", "member", "finance"] as const;
export type AccountRole = (typeof ACCOUNT_ROLES)[number];

/** Someone who may use a team server. */
export interface Account {
  id: string;
  /** Names their spend in reports. It never changes, and no two accounts share it. */
  email: string;
  name: string;
  role: AccountRole;
}
