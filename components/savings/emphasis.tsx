const FIGURE = /(“[^”]*”|\$[\d,.]*\d|(?<![\d.+-])[\d.]*\d%(?! interval))/;

/** A sentence that the terminal shows too, with its names and figures in bold. */
export function Emphasis({ children }: { children: string }) {
  let offset = 0;
  return children.split(FIGURE).map((piece, index) => {
    offset += piece.length;
    return index % 2 === 1 ? <strong key={offset}>{piece}</strong> : piece;
  });
}
