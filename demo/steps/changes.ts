import type { DemoStep } from "./step";

export const seedChanges: DemoStep = async () => {};
