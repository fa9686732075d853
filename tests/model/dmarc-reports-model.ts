import { apiPaths } from '#domain/api.ts';
import { dmarcReportsMachine } from '#machines/dmarc-reports.ts';
import { holdRequests } from '../e2e/support/held-requests.ts';
import { TimedPage } from '../e2e/support/timed-page.ts';
import { daily, newsletter, office } from '../support/dmarc-reports.ts';
import { actorAnswers, delayEnds, inChild } from './framework/events.ts';

const month = daily(22, (day) => ({ rows: [office(10), ...(day === 3 ? [newsletter(5)] : [])] })).join('');
const published = { name: '_dmarc.firm.test', value: 'v=DMARC1; p=none; rua=mailto:ours@firm.test' };
const report = {
  target: 'firm.test',
  findings: [{ id: 'dmarc', published }],
  providers: { zone: 'firm.test' },
};

class ReportsPage extends TimedPage {
  main = this.page.getByRole('main');

  async prepare() {
    this.workers = await holdRequests(this.page, '**/reports.worker-*.js');
    this.checks = await holdRequests(this.page, `**${apiPaths.checks.email}`);
  }

  async read() {
    const words = await this.main.ariaSnapshot();
    return {
      isReading: words.includes('Reading…'),
      notice: /Cancelled|Those files were not added/.exec(words)?.[0],
      domain: /heading "(firm\.test|doon-traders\.example)"/.exec(words)?.[1],
      isReady: words.includes('Ready for the next step'),
      isLookingUp: words.includes('Looking up'),
      hasRecord: words.includes('ours@firm.test'),
      canUndo: words.includes('button "Undo"'),
    };
  }
}

const isReading = (state) => state.hasTag('reading');
const shown = ({ context: { collection } }) => collection && (collection.isExample ? 'example' : 'reports');
const isAtRestWithReports = (state) =>
  shown(state) === 'reports' && !isReading(state) && !state.hasTag('looking up');
const hasRecord = (state) => shown(state) === 'reports' && Boolean(state.context.lookup?.answer);
const isUntouched = ({ context }) => !context.lookup && context.marks.newsletter === undefined;

const moves = [
  {
    says: 'Choose a month of reports',
    when: (state) => !isReading(state) && isUntouched(state),
    event: { type: 'add', files: [{}] },
    async play(page) {
      await page.main
        .getByLabel('Report files')
        .setInputFiles({ name: 'month.xml', mimeType: 'text/xml', buffer: Buffer.from(month) });
      page.worker = await page.workers.next();
    },
  },
  {
    says: 'Ask for the example',
    when: (state) => !isReading(state) && !shown(state) && !state.context.cleared,
    event: { type: 'example' },
    async play(page) {
      await page.press('Show an invented example');
      page.worker = await page.workers.next();
    },
  },
  {
    says: 'The reading ends',
    when: isReading,
    event: [
      { type: 'progress', progress: { files: 0, reports: 1 } },
      ({ context }) => ({ type: 'read', collection: { isExample: context.files.length === 0 } }),
    ],
    play: (page) => page.worker.continue(),
  },
  {
    says: 'The reader cannot be loaded',
    when: isReading,
    event: { type: 'reader.failed' },
    play: (page) => page.worker.abort(),
  },
  { says: 'Press Cancel', when: isReading, event: { type: 'cancel' }, tap: (page) => page.button('Cancel') },
  {
    says: 'Disown the failing sender',
    when: (state) => isAtRestWithReports(state) && isUntouched(state),
    event: { type: 'mark', senders: ['newsletter'], isOurs: false },
    play: (page) => page.main.getByRole('radio', { name: 'Not mine' }).check(),
    promises: () => ({ isReady: true }),
  },
  {
    says: 'Press Look up my record',
    when: (state) => isAtRestWithReports(state) && isUntouched(state),
    event: { type: 'look-up', domain: 'firm.test' },
    tap: (page) => page.button('Look up my record'),
  },
  {
    says: 'The record comes, after a wait',
    when: (state) => state.hasTag('looking up'),
    event: [
      inChild('check', delayEnds('usualWait')),
      inChild('check', actorAnswers('run-check', { report })),
    ],
    async play(page) {
      const request = await page.checks.next();
      await page.page.clock.fastForward(3000);
      await request.fulfill({ json: report });
    },
  },
  {
    says: 'Show the record as a web form',
    when: (state) => hasRecord(state) && !state.context.server,
    event: { type: 'server.choose', server: 'Web form' },
    play: (page) => page.main.getByRole('tab', { name: 'Web form' }).click(),
  },
  {
    says: 'Press Clear',
    when: (state) => shown(state) && !isReading(state) && !state.context.lookup,
    event: { type: 'clear' },
    tap: (page) => page.button('Clear'),
  },
  {
    says: 'Press Undo',
    when: (state) => state.context.cleared && !isReading(state),
    event: { type: 'undo' },
    tap: (page) => page.button('Undo'),
    promises: () => ({ domain: 'firm.test' }),
  },
];

export default {
  machine: dmarcReportsMachine,
  address: '/tools/dmarc-reports',
  Page: ReportsPage,
  moves,
  allows: [/ERR_FAILED/],
  screen: (state) => ({
    isReading: isReading(state),
    notice: state.hasTag('cancelled')
      ? 'Cancelled'
      : state.hasTag('failed')
        ? 'Those files were not added'
        : undefined,
    domain: { reports: 'firm.test', example: 'doon-traders.example' }[shown(state)],
    isReady: state.context.marks.newsletter === false,
    isLookingUp: state.hasTag('looking up'),
    hasRecord: hasRecord(state),
    canUndo: Boolean(state.context.cleared) && !isReading(state),
  }),
  situation(state) {
    if (isReading(state))
      return `reading ${state.context.files.length > 0 ? 'files' : 'the example'}, with ${shown(state) ?? 'nothing'} open`;
    if (state.context.lookup) return hasRecord(state) ? 'with the next record' : 'looking up the record';
    if (state.context.marks.newsletter === false) return 'ready';
    return shown(state) ?? (state.context.cleared ? 'cleared' : 'empty');
  },
  notPlayed: {
    ...Object.fromEntries(
      [
        'state trying.queued',
        'transition trying: after',
        'transition trying.asking: run-check done [it was throttled]',
        'transition trying.asking: run-check error',
        'transition trying.asking: after',
        'transition trying.queued',
      ].map((name) => [
        name,
        'The site check’s model plays the slow and failing requests of the same machine.',
      ]),
    ),
    'transition files.reading: reader error': 'Only a browser that refuses to start any worker throws there.',
  },
};
