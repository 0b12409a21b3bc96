import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

const LAUNCHER = resolve(import.meta.dirname, "../../bin/outlay.js");
const NOTE_PEAK_MEMORY = `process.on("exit", () => process.getBuiltinModule("fs").writeFileSync("peak", String(process.resourceUsage().maxRSS)))`;

/** Runs a Node script in a scratch home, and times it. */
export function timeScript(home: string, ...words: string[]) {
  const env = { PATH: process.env.PATH, HOME: home, OUTLAY_HOME: join(home, "data"), TZ: "UTC" };
  const options = { env: env as unknown as NodeJS.ProcessEnv, cwd: home, maxBuffer: 1 << 28 };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, words, options);
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${words.join(" ")} failed: ${stderr}`);
  return { seconds, stdout: String(stdout) };
}

export function timeOutlay(home: string, ...words: string[]) {
  return timeScript(home, LAUNCHER, ...words);
}

/** The most memory that the command's process held, with its threads, in megabytes. */
export function peakMegabytes(home: string, ...words: string[]): number {
  timeScript(home, "--import", `data:text/javascript,${NOTE_PEAK_MEMORY}`, LAUNCHER, ...words);
  return (Number(readFileSync(join(home, "peak"), "utf8")) * 1024) / 1e6;
}

export function forgetStore(home: string): void {
  rmSync(join(home, "data"), { recursive: true, force: true });
}
