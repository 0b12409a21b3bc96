import type { Setup } from "@/lib/ledger/evidence";

const VERSION_FIRST = /^claude-(\d(?:\.\d)?)-(opus|sonnet|haiku)/;
/** Cursor adds the reasoning effort to a model's name. It changes no price. */
const EFFORT = /-(?:thinking|none|minimal|low|medium|high|xhigh|extra-high)(?=-|$)/g;

/** The maker's name for one of Cursor's. Its own models, and `auto`, stay as they are. */
export function setupOf(logged: string): Setup {
  if (!/^(?:claude|gpt)-/.test(logged)) return { model: logged };
  const isFast = logged.endsWith("-fast");
  const model = logged
    .replace(/-fast$/, "")
    .replace(EFFORT, "")
    .replace(VERSION_FIRST, (name, version, family) =>
      Number(version) < 4 ? name : `claude-${family}-${version.replace(".", "-")}`,
    )
    .replace(/(?<=^claude-.*)-max$/, "");
  return { model, tier: isFast ? "fast" : undefined };
}
