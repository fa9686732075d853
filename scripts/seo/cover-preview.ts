import { dark } from '../brand/look.ts';
import { findPath, publicPaths, readPicture } from '../pictures/source.ts';
import { previewSize } from './listing.ts';

/** An article's cover as its picture in link previews: the middle of it, in their shape. */
export async function coverPreview(cover: string, publicDir = 'public'): Promise<Buffer> {
  const source = await readPicture(publicDir, findPath(cover, await publicPaths(publicDir)) ?? cover);
  const encoding = { quality: 78, mozjpeg: true };
  const { bytes } = await source.render(
    ['preview', previewSize, encoding],
    (image) => image.resize(previewSize).flatten({ background: dark.page }).jpeg(encoding),
    false,
  );
  return bytes;
}
