export type Refusal =
  | "invalid"
  | "signed-out"
  | "forbidden"
  | "throttled"
  | "not-found"
  | "conflict"
  | "too-large"
  | "unavailable";

/** A problem that the user can put right. Its message is shown as it is, with no stack. */
export class UserError extends Error {
  override readonly name = "UserError";
  readonly refusal: Refusal;

  constructor(message: string, refusal: Refusal = "invalid") {
    super(message);
    this.refusal = refusal;
  }
}

export function isUserError(error: unknown): error is UserError {
  return error instanceof UserError;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
