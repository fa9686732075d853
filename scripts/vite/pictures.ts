import { existsSync } from 'node:fs';
import type { Connect, Plugin } from 'vite';
import type { Content } from '../content/load.ts';
import { preparePictures } from '../pictures/prepare.ts';
import { publicFiles } from '../pictures/public-files.ts';
import { withheldFiles } from '../pictures/withheld.ts';
import { leftOutPart } from '../private-data/left-out.ts';
import { asModule, emitFiles, serveFiles } from './hooks.ts';

const prefix = 'virtual:pictures/';
const publicDir = 'public';

const byPath = (files: { path: string; bytes: Buffer }[]) =>
  Object.fromEntries(files.map(({ path, bytes }) => [path, bytes]));

/** Vite's dev server would serve all of `public/`. */
const refuseLeftOut: Connect.NextHandleFunction = ({ url = '' }, response, next) => {
  const path = decodeURIComponent(url.replace(/\?.*/, ''));
  if (leftOutPart(path) && existsSync(publicDir + path)) response.writeHead(404).end();
  else next();
};

/** `virtual:pictures/<content>` lists that content's pictures by their written path. It also publishes `public/`. */
export function picturesPlugin(getContent: () => Promise<Content>): Plugin {
  const prepared = new WeakMap<Content, ReturnType<typeof preparePictures>>();
  async function getPictures() {
    const content = await getContent();
    const pictures = prepared.get(content) ?? preparePictures(content, publicDir);
    prepared.set(content, pictures);
    return pictures;
  }
  const getFiles = async () => (await getPictures()).flatMap(({ files }) => files);

  return {
    name: 'everybit:pictures',
    // Vite would copy photos as they are.
    config: () => ({ build: { copyPublicDir: false } }),
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${prefix}`)) return undefined;
      const wanted = (await getPictures()).filter(({ group }) => id === `\0${prefix}${group}`);
      return asModule(Object.fromEntries(wanted.map(({ src, picture }) => [src, picture])));
    },
    generateBundle: emitFiles(async () => {
      const withheld = await withheldFiles(await getContent(), publicDir);
      const published = (await publicFiles(publicDir)).filter(({ path }) => !withheld.includes(path));
      return byPath([...(await getFiles()), ...published]);
    }),
    configureServer(server) {
      server.middlewares.use(refuseLeftOut);
      serveFiles(/^\/assets\//, () => getFiles().then(byPath))(server);
    },
  };
}
