import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const LAUNCHER = resolve(import.meta.dirname, "../bin/outlay.js");

/** The built product with a home folder of its own, for end-to-end tests and benchmarks. */
export function scratchMachine(extra: Record<string, string> = {}) {
  const home = mkdtempSync(join(tmpdir(), "outlay-home-"));
  const { PATH, SystemRoot, OUTLAY_DEV } = process.env;
  const own = { HOME: home, USERPROFILE: home, OUTLAY_HOME: join(home, "data"), TZ: "UTC" };
  const env = { PATH, SystemRoot, OUTLAY_DEV, NODE_ENV: "production" as const, ...own, ...extra };
  const stops: (() => Promise<unknown>)[] = [];

  function start(...words: string[]) {
    const child = spawn(process.execPath, [LAUNCHER, ...words], { env, cwd: home });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    const ended = once(child, "close").then(([code]) => ({
      code: code as number | null,
      ...output,
    }));
    const stop = (signal: NodeJS.Signals = "SIGTERM") => {
      child.kill(signal);
      return ended;
    };
    /** The first match in stdout, once there is one. */
    async function printed(pattern: RegExp): Promise<string> {
      const failed = ended.then(
        ({ stderr }) => new Error(`outlay ${words.join(" ")} ended: ${stderr}`),
      );
      while (!pattern.test(output.stdout)) {
        const outcome = await Promise.race([once(child.stdout, "data"), failed]);
        if (outcome instanceof Error) throw outcome;
      }
      return pattern.exec(output.stdout)?.[0] ?? "";
    }
    stops.push(stop);
    return { child, output, ended, stop, printed };
  }

  return {
    home,
    start,
    /** Runs a command to its end, whatever its exit code. */
    run: (...words: string[]) => start(...words).ended,
    /** Runs a command that must succeed, with `--json`. */
    async json(...words: string[]) {
      const { code, stdout, stderr } = await start(...words, "--json").ended;
      if (code !== 0) throw new Error(`outlay ${words.join(" ")} exited with ${code}: ${stderr}`);
      return JSON.parse(stdout);
    },
    /** Starts a command that serves the dashboard, on a free port. */
    async serve(...words: string[]) {
      const server = start(...words, "--port", "0");
      return { ...server, url: await server.printed(/(?<=Outlay is at )\S+(?=\n)/) };
    },
    /** Writes a file under the home folder, and gives its path. */
    write(name: string, content: string | Uint8Array) {
      const path = join(home, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      return path;
    },
    async remove() {
      await Promise.all(stops.map((stop) => stop()));
      rmSync(home, { recursive: true, force: true });
    },
  };
}
