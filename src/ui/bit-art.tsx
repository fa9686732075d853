import { squaresPath } from '#domain/bits.ts';

const inks = { '#': 'fill-signal', '+': 'fill-muted', '-': 'fill-edge', '.': 'fill-line' };

interface BitArtProps {
  /** One character a square: `#` is the accent, then `+`, `-` and `.` from light to faint. */
  rows: string[];
  className: string;
}

/** A decorative picture made of squares, like the logo. */
export function BitArt({ rows, className }: BitArtProps) {
  const width = Math.max(...rows.map((row) => row.length));
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${width * 5 - 1} ${rows.length * 5 - 1}`} className={className}>
      {Object.entries(inks).map(([ink, fill]) => (
        <path key={ink} d={squaresPath(rows, ink)} className={fill} />
      ))}
    </svg>
  );
}
