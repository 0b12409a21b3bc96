import * as z from "zod";
import { fingerprintOf } from "@/lib/team/secret";

/** The most that one request may hold, as sent and as unpacked. */
export const MOST_PUSHED_MEBIBYTES = { packed: 8, unpacked: 32 };

/** `GET /api/push`: what the server has from the token's owner, and so need not be sent. */
export const holdingsSchema = z.object({
  person: z.string(),
  /** The digest of each batch. */
  held: z.array(z.string()),
  /** The `deletionMark` of each session that was deleted on purpose. */
  deleted: z.array(z.string()),
});
export type Holdings = z.output<typeof holdingsSchema>;

/** `POST /api/push`: the calls that were new, already held, and first sent by someone else. */
export const receiptSchema = z.object({
  added: z.number(),
  known: z.number(),
  foreign: z.number(),
});
export type Receipt = z.output<typeof receiptSchema>;

/** Recognises a deleted session, and says nothing about it. */
export function deletionMark(source: string, sourceId: string): string {
  return fingerprintOf(`${source} ${sourceId}`);
}
