import type { DemoStep } from "./step";

export const seedFlow: DemoStep = async () => {};
