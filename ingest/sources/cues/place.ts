import type { Place, ThreadWriter } from "../source";

/** Files a thread under the project where it works, unless it already has one. */
export function settle({ header }: ThreadWriter, place: Place, repo?: string): void {
  header.project ??= place.project;
  header.repo ??= repo ?? place.repo;
}
