/** What a slice is cut by, besides time. */
export const SLICE_COLUMNS = ["run", "source", "person", "project", "model", "role"] as const;
export type SliceColumn = (typeof SLICE_COLUMNS)[number];

/** One way in which slices are summed. Its kinds mark its rows. */
export interface Grain {
  columns: readonly SliceColumn[];
  /** Whether it is in `RollUpComponents`, by component and tool, or else in `RollUp`, by part. */
  hasComponents: boolean;
  dayKind: number;
  /** Absent where months would have no fewer rows than days. */
  monthKind?: number;
}

export const SMALLEST_GRAIN = {
  columns: ["source", "model", "role"],
  hasComponents: false,
  dayKind: 0,
  monthKind: 1,
} satisfies Grain;

/** A sum uses the first of these that keeps what it needs. */
export const GRAINS: readonly Grain[] = [
  SMALLEST_GRAIN,
  {
    columns: ["source", "person", "project", "model", "role"],
    hasComponents: false,
    dayKind: 2,
    monthKind: 3,
  },
  { columns: SLICE_COLUMNS, hasComponents: false, dayKind: 4 },
  { columns: ["source", "model", "role"], hasComponents: true, dayKind: 5, monthKind: 6 },
  {
    columns: ["source", "project", "model", "role"],
    hasComponents: true,
    dayKind: 7,
    monthKind: 8,
  },
];

/** What each lever saves. Among one person's or one run's calls a replay is quick enough. */
export const LEVER_GRAINS: readonly Grain[] = [
  { columns: ["source", "model", "role"], hasComponents: true, dayKind: 9, monthKind: 10 },
  {
    columns: ["source", "project", "model", "role"],
    hasComponents: true,
    dayKind: 11,
    monthKind: 12,
  },
];
