export const flowActions = {};
