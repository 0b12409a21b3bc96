import { expect, test } from "vitest";
import { call, derive, thread } from "@/lib/derive/testing";
import { recordTape } from "@/lib/replay/record";
import { countedCalls } from "@/lib/replay/tape";
import { taggedPart } from "./tag";

test("a compaction's own call goes with the call before it", () => {
  const events = [
    call({ input: 1 }),
    call({ input: 2 }),
    call({ input: 30 }, [], { aside: "overhead" }),
    call({ input: 4 }),
  ];
  const tape = recordTape(derive([thread("main", events)])[0]);
  const inputsAt = (number) =>
    taggedPart(tape, [{ thread: "main", firstCall: number, lastCall: number }])
      .threads.flatMap(countedCalls)
      .map(({ input }) => input);
  expect([1, 2, 3].map(inputsAt)).toEqual([[1], [2, 30], [4]]);
});
