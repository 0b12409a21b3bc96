const FIGURE = /(“[^”]*”|\$[\d,.]*\d|(?<![\d.+-])[\d.]*\d%(?! interval))/;

/** A sentence that the terminal shows too, with its names and figures in bold. */
export function Emphasis({ children }: { children: string }) {
  return children.split(FIGURE).map((piece, index) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a sentence have only their place
    index % 2 === 1 ? <strong key={index}>{piece}</strong> : piece,
  );
}
