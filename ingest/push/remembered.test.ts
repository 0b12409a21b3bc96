import { expect, onTestFinished, test, vi } from "vitest";
import { withScratch } from "../files/scratch";
import { remember, rememberedFor } from "./remembered";

test("a new address keeps out what was excluded elsewhere, and gets no other server's token", () =>
  withScratch(async (scratch) => {
    vi.stubEnv("OUTLAY_HOME", scratch());
    onTestFinished(() => void vi.unstubAllEnvs());
    const [before, after] = ["http", "https"].map(
      (scheme) => new URL(`${scheme}://outlay.example.com`),
    );
    remember(before, { token: "outlay_first", exclude: ["private"] });
    expect(rememberedFor(after)).toEqual({ exclude: ["private"] });
    remember(after, { exclude: [] });
    expect([before, after].map((url) => rememberedFor(url).exclude)).toEqual([["private"], []]);
  }));
