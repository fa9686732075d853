import { isIPv6, Socket } from 'node:net';
import { afterAll, expect, test, vi } from 'vitest';
import { expectNoGrade, startChecker } from '../support/lab/checker.ts';
import { labHost } from '../support/lab/lab.ts';

// A function without IPv6: such a connection fails, or hangs, before anything is sent.
const route = { error: undefined };
const { connect } = Socket.prototype;
const connecting = vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...how) {
  const [options] = how.flat();
  if (!isIPv6(options.host)) return connect.apply(this, how);
  if (route.error)
    setImmediate(() => this.destroy(Object.assign(new Error('No route'), { code: route.error })));
  return Object.assign(this, { connecting: true });
});
afterAll(() => connecting.mockRestore());

const { lab, checkerWith } = await startChecker();
const { url } = await lab.https();
const check = checkerWith({ networkLimitMs: 500 });

test.each(['ENETUNREACH', 'EADDRNOTAVAIL', undefined])(
  '%s for an IPv6-only site is our limit, not its fault',
  async (error) => {
    route.error = error;
    lab.dns.zone[labHost] = { AAAA: ['::1'] };
    for (const name of ['ssl', 'headers']) {
      for (const wholeDomain of [false, true]) {
        expectNoGrade(await check.ask(name, { url, wholeDomain }), /we cannot reach IPv6 sites/);
      }
    }
  },
);

test('a site with both kinds of address is checked over IPv4', async () => {
  lab.dns.zone[labHost] = { AAAA: ['::1'], A: ['127.0.0.1'] };
  expect((await checkerWith().ssl(url)).grade).toBe('A+');
});
