import { userInfo } from "node:os";

/** Whose logs this machine's are, unless the user says otherwise. */
export function localPerson(): string {
  try {
    return userInfo().username;
  } catch {
    // Containers often run as a user that has no name.
    return `user-${process.getuid?.()}`;
  }
}
