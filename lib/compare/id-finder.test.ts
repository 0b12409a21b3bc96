import { expect, it } from "vitest";
import { idFinder } from "./id-finder";

const find = idFinder("run", ["f00d-2", "Beef-1", "f00d-1", "f00d-10"], "See the list.");

it("finds an id from its start, in either case", () => {
  expect(["beef", " F00D-2", "F00D-1", "f00d-10"].map(find)).toEqual([
    "Beef-1",
    "f00d-2",
    "f00d-1",
    "f00d-10",
  ]);
});

it("never guesses", () => {
  expect(() => find("f00d")).toThrow("more than one run");
  expect(() => find("be")).toThrow('There is no run "be". See the list.');
  expect(() => find("zzzz")).toThrow("There is no run");
});
