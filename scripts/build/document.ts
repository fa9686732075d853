import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Manifest, minifySync } from 'vite';
import { type Language, languages } from '#domain/page.ts';

/** An entry of its own: as part of the app's, Vite would fetch it again before every nested lazy import. */
export const stylesheetKey = 'src/styles/index.css';

interface DocumentParts {
  head: string[];
  body: string;
  language?: Language;
  /** The address that the markup was rendered for. */
  route?: string;
  /** The app's entry first; none for a page that needs no script. */
  scripts: string[];
}

export interface DocumentTemplate {
  css: string;
  inlineScript: string;
  fill: (parts: DocumentParts) => string;
}

/** Vite's `index.html`, with the stylesheet inlined: the first paint then waits for no second request. */
export async function readDocumentTemplate(siteDir: string, manifest: Manifest): Promise<DocumentTemplate> {
  const entry = manifest[stylesheetKey];
  const stylesheet = join(siteDir, entry?.file ?? 'no stylesheet in the manifest');
  const css = (await readFile(stylesheet, 'utf8')).trim();
  await rm(stylesheet);

  const html = await readFile(join(siteDir, 'index.html'), 'utf8');
  const inlineScript = minifySync('inline.js', /<script>(.*?)<\/script>/s.exec(html)?.[1] ?? '').code;
  const shell = html
    .replace(/<script.*?<\/script>|<link rel="(modulepreload|stylesheet)".*?>/gs, '')
    .replace(/>\s+</g, '><');

  const fonts = (entry?.assets ?? []).filter((file) => file.endsWith('.woff2'));
  const fontTags = (media: string) =>
    fonts
      .map((file) => `<link rel="preload" href="/${file}" as="font" media="${media}" crossorigin>`)
      .join('');

  // Without `async`, the browser would wait for the app before scrolling to an address's anchor.
  const scriptTag = (src: string, index: number) =>
    index === 0
      ? `<script>${inlineScript}</script><script type="module" async src="${src}"></script>`
      : `<link rel="modulepreload" href="${src}">`;

  return {
    css,
    inlineScript,
    fill({ head, body, language = 'en', route, scripts }) {
      // Scripts before the stylesheet, so that their round trip passes while it and the markup arrive.
      const tags = [
        ...head,
        ...scripts.map(scriptTag),
        fontTags('(width >= 40rem)'),
        `<style>${css}</style>`,
      ];
      const root = `<div id="root"${route ? ` data-route="${route}"` : ''}>${body}</div>`;
      // Chrome holds the first paint a moment for fonts named in the head. A phone would wait in vain.
      const phoneFonts = fontTags('(width < 40rem)');
      // Functions as replacements, so that a "$" in a page stays a dollar sign.
      return shell
        .replace(/<html lang=".*?"/, `<html lang="${languages[language].tag}"`)
        .replace('</head>', () => `${tags.join('')}</head>`)
        .replace('<div id="root"></div>', () => root + phoneFonts);
    },
  };
}
