import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { hashOf } from '../cache.ts';
import { decodeText } from '../content/read-file.ts';
import { type IconNode, toPathData } from './icon-path.ts';

const iconNodes: Record<string, IconNode[]> = createRequire(import.meta.url)('lucide-static/icon-nodes.json');
const moduleId = 'virtual:icon-sprite';
const devPath = '/icons.svg';

/** Finds icons as Tailwind finds classes: any quoted word or front matter value that names one. */
function namesInUse(root: string): Set<string> {
  const files = ['src', 'content'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /^[^.~].*\.(tsx?|mdx)$/.test(basename(file)))
      .map((file) => join(root, folder, file)),
  );
  const words = files.flatMap((file) => [
    ...decodeText(readFileSync(file)).matchAll(/(?<=['"`])[a-z0-9-]+(?=['"`])|(?<=^icon: *)[a-z0-9-]+/gm),
  ]);
  return new Set(words.map(([word]) => word));
}

function drawSprite(names: Set<string>): string {
  const paths = Object.entries(iconNodes)
    .filter(([name]) => names.has(name))
    .map(([name, nodes]) => `<path id="${name}" d="${nodes.map(toPathData).join('')}"/>`);
  // Hidden, or the browser would style and lay out every icon of the file before using one.
  return `<svg xmlns="http://www.w3.org/2000/svg"><g display="none">${paths.join('')}</g></svg>`;
}

/** Content may name any Lucide icon, and none costs script: they are paths in one cached SVG file. */
export function iconSpritePlugin(): Plugin {
  return {
    name: 'everybit:icon-sprite',
    resolveId: (id) => (id === moduleId ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${moduleId}`) return undefined;
      const { command, root } = this.environment.config;
      if (command === 'serve') return `export default '${devPath}';`;
      const source = drawSprite(namesInUse(root));
      const fileName = `assets/icons-${hashOf(source).slice(0, 8)}.svg`;
      this.emitFile({ type: 'asset', fileName, source });
      return `export default '/${fileName}';`;
    },
    configureServer(server) {
      server.middlewares.use(devPath, (_request, response) => {
        response.setHeader('Content-Type', 'image/svg+xml').end(drawSprite(namesInUse(server.config.root)));
      });
    },
  };
}
