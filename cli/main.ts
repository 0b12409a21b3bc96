import { enableCompileCache } from "node:module";
import { CommanderError } from "commander";
import { isUserError, messageOf } from "@/lib/errors/user-error";
import { dataFolder } from "@/lib/store/location";
import { commands } from "./commands";
import { codeCacheIn } from "./frame/code-cache";
import { programFor } from "./frame/program";
import { warn } from "./output/print";

const BAD_INPUT_OR_FAILURE = 2;

function fail(error: unknown): void {
  // A reader such as `head` that has seen enough is no failure.
  if (error instanceof Error && "code" in error && error.code === "EPIPE") return;
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT_OR_FAILURE;
    return;
  }
  const showsStack = process.env.OUTLAY_DEBUG && error instanceof Error;
  warn(`error: ${showsStack ? error.stack : messageOf(error)}`);
  if (!isUserError(error) && !showsStack) warn("Set OUTLAY_DEBUG=1 to see where it happened.");
  process.exitCode = BAD_INPUT_OR_FAILURE;
}

// Node's own code for a crash is 1, which here means that a check said no.
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});

const codeCache = codeCacheIn(dataFolder());
if (codeCache) enableCompileCache(codeCache);

const words = process.argv.slice(2);
programFor(commands, words)
  .then((program) => program.parseAsync(words, { from: "user" }))
  .catch(fail);
