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

/** The thread of a worker whose trajectory is in another file. */
export function referredThread(reference: Fields, logPath: string): string | undefined {
  const path = textOf(reference.trajectory_path) ?? "";
  const isLocal = path.length < 400 && LOCAL_PATH.test(path);
  const trajectory = isLocal ? smallDocument(join(dirname(logPath), path), LONGEST_LINE) : {};
  if (trajectory.steps) return threadOf(trajectory);
  const session = idOf(reference.session_id);
  const own = idOf(reference.trajectory_id);
  return session && own ? `${session}/${own}` : session;
}
