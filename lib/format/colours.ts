import type { Dimension } from "@/lib/ledger/spend";
import type { Component, Part, Role } from "@/lib/ledger/vocabulary";

/** A CSS colour that follows `color-scheme`, so it needs no stylesheet. */
function themed(light: string, dark: string): string {
  return `light-dark(${light}, ${dark})`;
}

/** For whatever has no colour of its own below. */
export const PALETTE = {
  indigo: themed("#6159d9", "#7d76ee"),
  blue: themed("#1b6ca8", "#2f7fc1"),
  sky: themed("#7cc4ee", "#8fd0f5"),
  teal: themed("#12917e", "#1fa892"),
  yellow: themed("#ecc94b", "#f0d264"),
  orange: themed("#e8892b", "#ee9440"),
  red: themed("#b02e2a", "#c8443f"),
  pink: themed("#e58bbb", "#eb9cc6"),
  plum: themed("#853470", "#a04a8a"),
  slate: themed("#737d8f", "#8690a2"),
  grey: themed("#ccd1d9", "#474d59"),
};

const DEEP_INDIGO = themed("#2f2690", "#5246c9");
const PALE_INDIGO = themed("#b9b6f3", "#cbc8fb");

// Neighbours in a stack differ in lightness as well as hue, so that colour blindness keeps them apart.

export const ROLE_COLOURS: Record<Role, string> = {
  controller: PALETTE.indigo,
  solo: PALETTE.blue,
  planner: PALETTE.pink,
  explorer: PALETTE.yellow,
  implementer: PALETTE.teal,
  reviewer: PALETTE.orange,
  remediator: PALETTE.red,
  overhead: PALETTE.slate,
  other: PALETTE.grey,
};

export const PART_COLOURS: Record<Part, string> = {
  ...ROLE_COLOURS,
  "controller-briefs": DEEP_INDIGO,
  "controller-tool-args": PALETTE.indigo,
  "controller-other": PALE_INDIGO,
};

export const COMPONENT_COLOURS: Record<Component, string> = {
  baseline: themed("#98a2b3", "#667085"),
  inherited: themed("#d5dae3", "#a9b1c0"),
  summary: themed("#39414f", "#e4e7ec"),
  user: themed("#f2a0a8", "#f08f9b"),
  instructions: PALETTE.plum,
  brief: DEEP_INDIGO,
  "task-list": PALE_INDIGO,
  "tool-args": PALETTE.indigo,
  spec: themed("#f5e3a1", "#f7e9b5"),
  search: themed("#d4a017", "#d9a521"),
  "tool-result": themed("#5bbfa9", "#3f9f8c"),
  "worker-report": themed("#a8480f", "#bd5416"),
  thinking: themed("#a5d8f5", "#8fd0f5"),
  text: themed("#2f86c9", "#3b8fd3"),
  unexplained: themed("#ddd6c8", "#57534a"),
};

const SERIES = [
  PALETTE.blue,
  PALETTE.orange,
  PALETTE.teal,
  PALETTE.yellow,
  PALETTE.plum,
  PALETTE.sky,
  PALETTE.red,
  PALETTE.pink,
];

/** For things with no fixed colour, such as models, projects and arms, by their rank. */
export function seriesColour(rank: number): string {
  return SERIES[rank] ?? PALETTE.slate;
}

const COLOURS: Partial<Record<Dimension, Record<string, string>>> = {
  part: PART_COLOURS,
  role: ROLE_COLOURS,
  component: COMPONENT_COLOURS,
};

/** The one colour of a role, part or component. Other dimensions have none. */
export function colourOf(dimension: Dimension, key: string): string | undefined {
  const colours = COLOURS[dimension] ?? {};
  return Object.hasOwn(colours, key) ? colours[key] : undefined;
}
