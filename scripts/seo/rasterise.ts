import { renderAsync } from '@resvg/resvg-js';
import resvg from '@resvg/resvg-js/package.json' with { type: 'json' };
import { hashOf, madeOnce } from '../cache.ts';

// Text arrives as paths, so the slow search for system fonts is skipped.
const options = { font: { loadSystemFonts: false } };

/** Runs on a worker thread, and only for a drawing that no earlier build has had. */
export function rasterise(svg: string): Promise<Buffer> {
  return madeOnce('pictures', hashOf(svg, resvg.version, JSON.stringify(options)), async () =>
    (await renderAsync(svg, options)).asPng(),
  );
}
