import type { DemoStep } from "./step";

export const seedFinance: DemoStep = async () => {};
