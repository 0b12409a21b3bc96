import { UserError } from "@/lib/errors/user-error";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EEXIST: "it is there already",
  EISDIR: "it is a folder",
  EACCES: "you are not allowed to",
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "it would be larger than a file may be here",
};

/** The system's refusal in plain words. Any other error stays as it is. */
export function fileFailure(verb: "read" | "write", path: string, error: unknown): unknown {
  const { code = "", syscall, message } = error as NodeJS.ErrnoException;
  return syscall ? new UserError(`Cannot ${verb} ${path}: ${REASONS[code] ?? message}`) : error;
}
