import dynalite from 'dynalite';
import { listen } from '#lambda/local/listen.ts';
import { connectToTable } from '#lambda/local/local-table.ts';

/** Resolves once the server has made its answer, whether or not the client is still there to hear it. */
function answered(response) {
  const { end } = response;
  return new Promise((resolve) => {
    response.end = (...last) => {
      resolve();
      return end.apply(response, last);
    };
  });
}

export async function startLocalTable() {
  const server = dynalite({ createTableMs: 0 });
  // A client that has been busy would send on a connection that closed meanwhile, and it tries only once.
  server.keepAliveTimeout = 0;
  const work = [];
  server.prependListener('request', (request, response) =>
    request.once('end', () => work.push(answered(response))),
  );
  const { url, close } = await listen(server);
  // dynalite goes on with a call that its client gave up, and throws if its database has closed by then.
  return { table: await connectToTable(url), url, close: () => Promise.all(work).then(close) };
}
