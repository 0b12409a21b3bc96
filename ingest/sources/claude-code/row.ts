import type { Tools } from "../cues/tools";
import type { Fields } from "../fields";
import type { Place, ThreadWriter } from "../source";
import type { State } from "./state";

/** One record of a conversation, with what is needed to read it. */
export interface Row {
  record: Fields;
  /** The record that has the version and branch: this one, or the progress record around it. */
  outer: Fields;
  /** Its blocks take the numbers from here on. */
  id: number;
  at: number;
  session: string;
  nested: true | undefined;
  thread: ThreadWriter;
  tools: Tools;
  place: Place;
  state: State;
}
