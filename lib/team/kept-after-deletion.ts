export const KEPT_AFTER_DELETION =
  "Closed months keep the names and totals of people and projects. The audit log, settings and earlier backups keep names too.";
