import * as z from "zod";

/**
 * A backup is gzipped JSON lines: this header, then pages of rows, then the footer. The migration
 * says which tables and columns the rows are for.
 */
export const headerSchema = z.object({
  outlay: z.literal("backup"),
  migration: z.string(),
  madeAt: z.string(),
});

export const lineSchema = z.union([
  z.object({
    table: z.string(),
    rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
  }),
  z.object({ end: z.literal(true), rows: z.number() }),
]);

export type BackupLine = z.output<typeof headerSchema> | z.output<typeof lineSchema>;
