import type { DemoStep } from "./step";

export const seedSavings: DemoStep = async () => {};
