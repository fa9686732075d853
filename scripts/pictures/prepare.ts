import { parse } from 'node:path/posix';
import type { Sharp } from 'sharp';
import type { PreparedPicture } from '#domain/picture.ts';
import { ContentError, type ContentProblem } from '../content/content-error.ts';
import type { Content } from '../content/load.ts';
import { picturesInProse } from '../content/prose.ts';
import { nearestName } from '../content/suggest.ts';
import { strings } from '../content/walk.ts';
import { topOfSquare } from './portrait.ts';
import { allPictures, findPath, publicPaths, readPicture } from './source.ts';

/** The largest box that a picture is shown in, in CSS pixels, and the multiples of it to make. */
interface Frame {
  width: number;
  height?: number;
  /** Cropped to fill a square, rather than fitted inside the box. */
  isSquare?: boolean;
  scales?: number[];
}

const column: Frame = { width: 768, scales: [0.5, 1, 1.5, 2] };

/** By the content that holds the picture. An MDX body's are `prose`; those and any others fill a column of text. */
const frames: Record<string, Frame> = {
  about: { width: 112, isSquare: true },
  testimonials: { width: 64, isSquare: true },
  home: { width: 200, height: 56 },
  company: { width: 176, height: 32 },
};

const encodings = { webp: { quality: 78 }, avif: { quality: 55, effort: 2 }, jpeg: { quality: 85 } };
/** The tallest picture that each format can hold. AVIF's limit is about that of WebP. */
const tallest = { webp: 16_383, jpeg: 65_500 };

interface Use extends Omit<ContentProblem, 'message'> {
  group: string;
  src: string;
}

/** An article's cover is a group of its own, so that it travels with that article alone. */
export const coverGroup = (slug: string) => `cover/${slug}`;

function usesIn(content: Content): Use[] {
  const inFields = [...content.collections].flatMap(([name, { entries }]) =>
    entries.flatMap(({ file, slug, data }) =>
      [...strings(data)]
        // The schema reports a path that does not start with a slash.
        .filter(({ text, path }) => /^(image|logo|cover)$/.test(path.at(-1) ?? '') && text.startsWith('/'))
        .map(({ text, path }) => ({
          group: path.at(-1) === 'cover' ? coverGroup(slug) : name,
          src: text,
          file,
          field: path.join('.'),
          line: content.lineOf(file, path.join('.')),
        })),
    ),
  );
  return [
    ...inFields,
    ...picturesInProse(content).map(({ file, line, src }) => ({ group: 'prose', file, line, src })),
  ];
}

function notFound({ src, file, field, line }: Use, paths: string[]): ContentError {
  const meant = nearestName(src, paths) ?? paths.find((path) => parse(path).name === parse(src).name);
  const remedy = meant
    ? `Did you mean "${meant}"?`
    : 'Save the picture under public/, and write its path from there, such as /team/meera.jpg.';
  const fault = /^(https?:|data:)/.test(src)
    ? 'The site shows no picture from elsewhere.'
    : `There is no file public/${src.replace(/^\.?\//, '')}.`;
  return new ContentError([{ file, field, line, message: `${fault} ${remedy}` }]);
}

async function resize(publicDir: string, path: string, frame: Frame) {
  const source = await readPicture(publicDir, path);
  const aspect = frame.isSquare ? 1 : source.width / source.height;
  const pixelsAcross = frame.isSquare ? Math.min(source.width, source.height) : source.width;
  const widest = source.facts.format === 'svg' ? Infinity : pixelsAcross;
  const fitted = Math.min(frame.width, (frame.height ?? Infinity) * aspect);
  const whole = (pixels: number) => Math.max(1, Math.round(pixels));
  const widthAt = (scale: number) =>
    whole(Math.min(fitted * scale, widest, Math.floor(tallest.jpeg * aspect)));
  const widths = new Set((frame.scales ?? [1, 2, 3]).map(widthAt));
  const isLong = Math.max(...widths) / aspect > tallest.webp;
  const isPortrait = frame.isSquare && source.height > source.width && !source.isMoving;
  const stem =
    parse(path)
      .name.toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'picture';

  async function framed(image: Sharp) {
    if (!isPortrait) return isLong ? image.flatten({ background: 'white' }) : image;
    const top = await topOfSquare(image.clone(), source.width, source.height);
    return image.extract({ left: 0, top, width: source.width, height: source.width });
  }

  const copiesAs = (format: keyof typeof encodings) =>
    Promise.all(
      [...widths].map(async (width) => {
        const size = { width, height: whole(width / aspect) };
        const { id, bytes } = await source.render(
          [size, format, encodings[format], isPortrait && 'portrait'],
          async (image) => (await framed(image)).resize(size).toFormat(format, encodings[format]),
        );
        return { path: `/assets/${stem}-${width}-${id.slice(0, 8)}.${format}`, width, bytes };
      }),
    );
  const webp = await copiesAs(isLong ? 'jpeg' : 'webp');
  const avif = source.isMoving || isLong ? [] : await copiesAs('avif');
  const srcset = (copies: typeof webp) => copies.map(({ path, width }) => `${path} ${width}w`).join(', ');

  const width = whole(frame === column ? Math.min(fitted, widest) : fitted);
  const picture: PreparedPicture = {
    width,
    height: whole(width / aspect),
    sizes: frame === column ? `(min-width: ${width + 40}px) ${width}px, calc(100vw - 40px)` : `${width}px`,
    src: (webp[1] ?? webp[0])?.path ?? path,
    webp: srcset(webp),
    ...(avif.length > 0 && { avif: srcset(avif) }),
  };
  return { picture, files: [...webp, ...avif] };
}

/** Every picture that the content uses, at the sizes at which it is shown. */
export async function preparePictures(content: Content, publicDir: string) {
  const paths = await publicPaths(publicDir);
  return allPictures(
    usesIn(content).map(async (use) => {
      const path = findPath(use.src, paths);
      if (!path) throw notFound(use, paths);
      return { ...use, ...(await resize(publicDir, path, frames[use.group] ?? column)) };
    }),
  );
}
