import { fork } from "node:child_process";
import { join } from "node:path";
import { UserError } from "@/lib/errors/user-error";
import type { Served } from "./service";

/**
 * Returns a function that starts `outlay demo` once and gives its address. As a process of its
 * own, on its own port, it cannot touch the user's store.
 */
export function startDemoBeside(): () => Promise<string> {
  let started: Promise<string> | undefined;
  const start = () =>
    new Promise<string>((resolve, reject) => {
      const launcher = join(process.env.OUTLAY_ROOT ?? ".", "bin/outlay.js");
      const demo = fork(launcher, ["demo", "--no-open", "--port", "0"], {
        stdio: ["ignore", "ignore", "inherit", "ipc"],
      });
      demo.once("message", ({ url }: { url: string }) => resolve(url));
      demo.once("exit", () => {
        started = undefined;
        reject(
          new UserError("The demo did not start. Run `outlay demo` to see why.", "unavailable"),
        );
      });
    });
  return () => {
    started ??= start();
    return started;
  };
}

export async function answerDemo(_request: Request, { startDemo }: Served) {
  if (!startDemo) throw new UserError("Run `outlay demo` on your own machine", "conflict");
  return { url: await startDemo() };
}
