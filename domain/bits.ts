/** An SVG path with a square, 4 wide on a grid of 5, wherever `rows` holds the character `ink`. */
export const squaresPath = (rows: string[], ink = '#') =>
  rows
    .flatMap((row, y) => [...row].map((bit, x) => (bit === ink ? `M${x * 5} ${y * 5}h4v4h-4z` : '')))
    .join('');

/** The logo, in a 24 by 24 box. */
export const shieldPath = squaresPath(['#####', '##.##', '#.#.#', '.#.#.', '..#..']);
