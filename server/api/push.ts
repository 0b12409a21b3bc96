import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { UserError } from "@/lib/errors/user-error";
import { MOST_PUSHED_MEBIBYTES } from "@/lib/push/protocol";
import { readBatches } from "@/lib/push/read-batches";
import { readHoldings, storePush } from "@/lib/store/team/pushes";
import { notePush } from "@/lib/store/team/tokens";
import type { Account } from "@/lib/team/account";
import { tokenOf } from "@/server/accounts/caller";
import type { Served } from "@/server/service";
import { readBody } from "./body";

async function unpack(body: Buffer): Promise<string> {
  const { unpacked } = MOST_PUSHED_MEBIBYTES;
  try {
    return (await promisify(gunzip)(body, { maxOutputLength: unpacked * 2 ** 20 })).toString();
  } catch (error) {
    throw error instanceof RangeError
      ? new UserError(`Nothing was stored: the push unpacks to over ${unpacked} MiB`, "too-large")
      : new UserError("Nothing was stored: the body is not gzip, or is cut short");
  }
}

export function answerHoldings(_request: Request, { store, account }: Served) {
  return readHoldings(store.sql, (account as Account).name);
}

/** It answers once the evidence is committed. The figures follow. */
export async function answerPush(request: Request, { store, account, now, refreshLedger }: Served) {
  const batches = readBatches(await unpack(await readBody(request, MOST_PUSHED_MEBIBYTES.packed)));
  const receipt = await store.write(async (transaction) => {
    await notePush(transaction.sql, tokenOf(request), now);
    return storePush(transaction, (account as Account).name, batches);
  });
  void refreshLedger();
  return receipt;
}
