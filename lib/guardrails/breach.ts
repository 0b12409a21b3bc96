export const BREACH_LABELS = {
  frozen: "Frozen path touched",
  "out-of-scope": "Out-of-scope edit",
  "assertion-removed": "Assertion removed",
  "assertion-changed": "Assertion changed",
  "test-skipped": "Test skipped",
  "verification-altered": "Verification altered",
};

export interface Breach {
  kind: keyof typeof BREACH_LABELS;
  path: string;
  line?: number;
  /** The code in question. It is shown by `outlay check`, and never stored. */
  detail?: string;
}
