export const changeReports = {};
