import { createServer, type Plugin } from 'vite';
import { startBackend } from '#lambda/local/backend.ts';
import { readFlags, withPortFlag } from '#lambda/local/flags.ts';
import { logToStdout } from '#lambda/shared/log.ts';
import { addressSettings, exitWith, readSettings, SettingError } from '#lambda/shared/settings.ts';

async function main() {
  const { PORT, HOST } = readSettings(addressSettings, withPortFlag(readFlags()));
  const backend = await startBackend(process.env, logToStdout);
  const api: Plugin = {
    name: 'everybit:api',
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const url = new URL(`http://site.invalid${request.url}`);
        backend.handle(request, response, url).then((handled) => handled || next(), next);
      });
    },
  };

  const server = await createServer({ plugins: [api], server: { host: HOST, port: PORT, strictPort: true } });
  await server.listen().catch((error: Error) => {
    throw new SettingError(`${error.message}. Choose another address with PORT and HOST.`);
  });
  const [url] = [...(server.resolvedUrls?.local ?? []), ...(server.resolvedUrls?.network ?? [])];
  console.log(`Site:     ${url}\nInbox:    ${url}_inbox\nMachines: ${url}?inspect`);
}

main().catch(exitWith);
