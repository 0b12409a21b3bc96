export const HEADER =
  "Date,Kind,Model,Max Mode,Input (w/ Cache Write),Input (w/o Cache Write),Cache Read,Output Tokens,Total Tokens,Cost";

/** Two billed rows, and one that was not charged. */
export const SAMPLE = `${HEADER}
"2026-06-13T09:15:02.926Z","Included","claude-4.5-sonnet-thinking","No","2801","40","343040","2076","347957","Included"
"2026-06-13T10:33:08.578Z","On-Demand","auto","No","0","2746","1000","413","4159","0.16"
"2026-06-14T10:40:00.000Z","Errored, Not Charged","auto","No","0","10","0","0","10","-"
`;
