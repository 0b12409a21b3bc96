import sources from "./data/sources.json";

const RULES_REVISION = 1;

/** Names the list prices. The ledger is priced again when it changes, and statements print it. */
export const PRICES_VERSION = `genai-prices ${sources.library}, pi-ai ${sources.overlay}, rules ${RULES_REVISION}`;
