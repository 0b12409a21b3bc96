import { dirname, join } from "node:path";
import { digestOf } from "@/lib/ledger/digest";
import { contentDigest } from "../cues/brief";
import { type Fields, fieldsOf, idOf, listOf, textOf } from "../fields";
import { smallDocument } from "../harness/beside";
import { LONGEST_LINE } from "../harness/lines";

/** A path that stays in the trajectory's own folder. A log must not make Outlay open any other. */
const LOCAL_PATH = /^(?:\.\/)?(?:\w[\w.-]*\/)*\w[\w.-]*\.json$/;

/** From 1.7 a session id names a whole run, and a trajectory id need only be unique in its file. */
export function threadOf(trajectory: Fields): string {
  const session = idOf(trajectory.session_id);
  if (session && /v1\.[0-6]$/.test(textOf(trajectory.schema_version) ?? "")) return session;
  const own = idOf(trajectory.trajectory_id);
  if (session && own) return `${session}/${own}`;
  const first = fieldsOf(listOf(trajectory.steps)[0]);
  const prompt = fieldsOf(
    listOf(trajectory.steps).find((step) => fieldsOf(step).source === "user"),
  );
  // Only its ASCII counts, which is the same however the file was decoded.
  const opening = JSON.stringify([first.timestamp, prompt.message]).replace(/[^ -~]/g, "");
  return `${session ?? own ?? "trajectory"}/${digestOf(String(contentDigest(opening))).toString(36)}`;
}

export function embeddedThread(parent: string, trajectory: Fields, index: number): string {
  return `${parent}/${idOf(trajectory.trajectory_id) ?? index}`;
}

/** Finds the threads of workers whose trajectories are in other files. Each file is opened once. */
export function referenceResolver(logPath: string): (reference: Fields) => string | undefined {
  const threads = new Map<string, string | undefined>();
  return (reference) => {
    const given = textOf(reference.trajectory_path) ?? "";
    const path = given.length < 400 && LOCAL_PATH.test(given) ? join(dirname(logPath), given) : "";
    if (path && !threads.has(path)) {
      const trajectory = smallDocument(path, LONGEST_LINE);
      threads.set(path, trajectory.steps ? threadOf(trajectory) : undefined);
    }
    const session = idOf(reference.session_id);
    const own = idOf(reference.trajectory_id);
    return threads.get(path) ?? (session && own ? `${session}/${own}` : session);
  };
}
