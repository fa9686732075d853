import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { ListTablesCommand } from '@aws-sdk/client-dynamodb';
import { Level } from 'level';
import { errorName, type Log } from '../shared/log.ts';
import { openTable, type Table, withinTimeout } from '../shared/table.ts';
import { writeWholeFile } from '../shared/whole-file.ts';
import { localClientConfig } from './aws-config.ts';
import { connectToTable } from './local-table.ts';

// dynalite throws a disk's error where nothing can catch it. In a thread of its own, that ends the thread alone.
// It leaves idle connections open, since closing one could cut off a call that a busy client has just begun.
const threadCode = `
  const { parentPort, workerData } = require('node:worker_threads');
  const server = require(workerData.dynalite)({ createTableMs: 0, path: workerData.folder });
  server.keepAliveTimeout = 0;
  server.listen(0, '127.0.0.1', () => parentPort.postMessage('http://127.0.0.1:' + server.address().port));`;

/** Long enough for another server to take the table over. */
const patienceMs = 4000;
const pauseMs = 200;

async function isHeld(folder: string): Promise<boolean> {
  const database = new Level(folder);
  try {
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    const { cause = error } = error as Error;
    if (errorName(cause) === 'LEVEL_LOCKED') return true;
    throw cause;
  }
}

/** Fails every call at once, as a table that is down does. */
function missingTable(): Table {
  const endpoint = () => Promise.reject(Object.assign(new Error('No table'), { name: 'NoLocalTable' }));
  return openTable('missing', randomUUID(), { ...localClientConfig(''), endpoint });
}

/**
 * The one table of a `DATA_DIR`. Only one program can hold its files, so that one serves it to the others, and
 * whichever needs it next takes over when it has gone. Call `reach` before each use: it never rejects.
 */
export function sharedTable(dataDir: string, log: Log) {
  const folder = resolve(dataDir, '.tables', '1');
  const addressFile = join(dataDir, '.tables', 'address');
  let thread: Worker | undefined;
  let connected: { url?: string; table: Table } = { table: missingTable() };
  let reaching: Promise<void> | undefined;

  async function hold() {
    const dynalite = createRequire(import.meta.url).resolve('dynalite');
    const started = new Worker(threadCode, { eval: true, execArgv: [], workerData: { dynalite, folder } });
    thread = started;
    started.on('error', (error) => {
      log('table.unavailable', { reason: errorName(error) });
      if (thread === started) thread = undefined;
    });
    try {
      const [url] = await once(started, 'message');
      connected = { url, table: await connectToTable(url) };
      await writeWholeFile(addressFile, url);
    } catch (error) {
      await release();
      throw error;
    }
  }

  async function follow() {
    const url = await readFile(addressFile, 'utf8');
    // The files are also held for a moment by a server that only looks, and then this is a dead holder's address.
    await openTable('', '', localClientConfig(url)).client.send(new ListTablesCommand(), withinTimeout());
    if (url !== connected.url) connected = { url, table: await connectToTable(url) };
  }

  async function release() {
    const held = thread;
    thread = undefined;
    await held?.terminate();
  }

  // Two servers that start together can each find the files free, or the other's address not yet written.
  async function connect(giveUpAt = Date.now() + patienceMs): Promise<void> {
    if (thread) return;
    try {
      await ((await isHeld(folder)) ? follow() : hold());
    } catch (error) {
      const isDiskFault = ['LEVEL_IO_ERROR', 'LEVEL_CORRUPTION', 'ENOSPC'].includes(errorName(error));
      if (isDiskFault || Date.now() > giveUpAt) throw error;
      await sleep(pauseMs);
      await connect(giveUpAt);
    }
  }

  const table: Table = {
    get name() {
      return connected.table.name;
    },
    get client() {
      return connected.table.client;
    },
    hash: (...parts) => connected.table.hash(...parts),
  };

  return {
    table,
    reach() {
      reaching ??= connect()
        .catch((error) => {
          // The hash stays, so that a lead keeps its reference.
          connected = { table: { ...missingTable(), hash: connected.table.hash } };
          log('table.unavailable', { reason: errorName(error), folder });
        })
        .finally(() => {
          reaching = undefined;
        });
      return reaching;
    },
    close: release,
  };
}
