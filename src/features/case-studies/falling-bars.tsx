import { BitArt } from '#ui/bit-art.tsx';

/** Risk before the work, while it goes on, and after. It is a picture, and stands for no figures. */
const bars = [
  { ink: '+', heights: [11, 13, 12, 13] },
  { ink: '-', heights: [11, 9, 7, 5] },
  { ink: '#', heights: [3, 2, 2, 1] },
].flatMap(({ ink, heights }) => heights.map((height) => ({ ink, height })));
const tallest = Math.max(...bars.map(({ height }) => height));

const rows = Array.from({ length: tallest }, (_, row) =>
  bars.map(({ ink, height }) => (tallest - row <= height ? ink : ' ').repeat(2)).join(' '),
);

export function FallingBars() {
  return <BitArt rows={rows} className="w-full max-lg:hidden" />;
}
