import { digestOf } from "./digest";

/** Stands for the last name of a path, where the name itself may be prose and so cannot be kept. */
export function hiddenNameOf(path: string): string {
  return `#${digestOf(path.slice(path.lastIndexOf("/") + 1))}`;
}
