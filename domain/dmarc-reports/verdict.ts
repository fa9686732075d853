import { dayMs } from '../dates.ts';
import type { DmarcPolicy } from '../spoofing/dmarc-record.ts';
import type { DomainReports, Marks, ReportSummary, Seen, Sender } from './collection.ts';
import { dayOf } from './days.ts';
import type { PublishedPolicy } from './report.ts';

/** The least on which we say "ready". These are our own choice: no standard gives figures. */
export const needed = { span: 21, days: 14, passed: 100, receivers: 2 };
export type Evidence = typeof needed;

const quietDaysOnceMended = 7;
/** Reject is for mail that is signed: forwarding breaks SPF, and the message is then lost. */
const signedShare = 0.95;
export const recentDays = 60;
/** Receivers see a change in DNS at different times. */
const changeoverDays = 2;
/** Of the owner's mail. Past it, "forwarded" is more likely a sender or gateway of theirs, and too much to lose. */
const lostShare = 0.1;

export interface Verdict {
  kind: 'ready' | 'not-yet' | 'too-little';
  policy: PublishedPolicy;
  /** None once reject is in full force. */
  next?: DmarcPolicy;
  evidence: Evidence;
  lacking: (keyof Evidence)[];
  /** Failing, and the visitor's own. */
  toMend: Sender[];
  /** Failing, and the visitor has not said whose. */
  undecided: Sender[];
  /** Passing by SPF alone, when the next step is reject. */
  unsigned: Sender[];
  /** It failed, and has passed since. */
  mended: Set<Sender>;
  /** Forwarded messages that failed, which a stricter policy would catch. */
  lostInForwarding: number;
  losesTooMuch: boolean;
  newest: number;
  /** Even the newest report is too old to speak for today's senders. */
  isOutdated: boolean;
}

export const isFailing = ({ standing }: Sender) => standing === 'other-name' || standing === 'unknown';

function nextPolicy({ p, isOnTrial }: PublishedPolicy): DmarcPolicy | undefined {
  if (p === 'none') return 'quarantine';
  if (isOnTrial) return p;
  return p === 'quarantine' ? 'reject' : undefined;
}

/** Only mail that passed is evidence: forgeries say nothing of the owner's own senders. */
function evidenceOf(reports: ReportSummary[]): Evidence {
  const telling = reports.filter(({ passed }) => passed > 0);
  const days = [...new Set(telling.map(dayOf))].sort((a, b) => a - b);
  return {
    span: (days.at(-1) ?? -1) - (days[0] ?? 0) + 1,
    days: days.length,
    passed: telling.reduce((sum, { passed }) => sum + passed, 0),
    receivers: new Set(telling.map(({ receiverId }) => receiverId)).size,
  };
}

/**
 * Passing mail took the place of its failures, under its name or else at each of its addresses. Mail that passed
 * all along shows nothing: it may be another account at the same provider, or another program on the same server.
 */
function mendedAmong(senders: Sender[]): Set<Sender> {
  const passing = senders.filter(({ standing }) => standing === 'passing');
  const byName = new Map<string, Seen>(passing.map((sender) => [sender.name, sender]));
  const byAddress = new Map<string, Seen>();
  for (const [address, { first, last }] of passing.flatMap(({ addresses }) => [...addresses])) {
    const seen = byAddress.get(address) ?? { first, last };
    byAddress.set(address, { first: Math.min(first, seen.first), last: Math.max(last, seen.last) });
  }
  byName.delete('Other senders');
  byAddress.delete('other addresses');
  return new Set(
    senders.filter(isFailing).filter(({ name, addresses, last }) => {
      const tookOver = (passes?: Seen) =>
        passes &&
        passes.first >= last - changeoverDays * dayMs &&
        passes.last >= last + quietDaysOnceMended * dayMs;
      return byName.has(name)
        ? tookOver(byName.get(name))
        : [...addresses.keys()].every((address) => tookOver(byAddress.get(address)));
    }),
  );
}

/** The policy in force, and the recent reports that were made under it. Each step needs evidence of its own. */
function presentStep(all: Iterable<ReportSummary>) {
  const newestFirst = [...all].sort((a, b) => b.end - a.end);
  const p = newestFirst[0]?.policy.p ?? 'none';
  const newest = newestFirst[0]?.end ?? 0;
  const recent = newestFirst.filter(({ policy, end }) => policy.p === p && end > newest - recentDays * dayMs);
  // RFC 9990's reports leave pct out, and older ones t=y, so one receiver's silence does not end a trial.
  const lastOnTrial = recent.find(({ policy }) => policy.isOnTrial)?.end ?? -Infinity;
  const isOnTrial = lastOnTrial >= newest - changeoverDays * dayMs;
  const reports = isOnTrial || p === 'none' ? recent : recent.filter(({ end }) => end > lastOnTrial);
  return { policy: { p, isOnTrial }, newest, reports };
}

export function verdictOf(domain: DomainReports, marks: Marks, now = Date.now()): Verdict {
  const { policy, newest, reports } = presentStep(domain.reports.values());
  const isOutdated = newest < now - recentDays * dayMs;
  const next = nextPolicy(policy);
  const evidence = evidenceOf(reports);
  const lacking = (Object.keys(needed) as (keyof Evidence)[]).filter((name) => evidence[name] < needed[name]);

  const senders = [...domain.senders.values()].sort((a, b) => b.messages - a.messages);
  const mended = mendedAmong(senders);
  const failing = senders.filter((sender) => isFailing(sender) && !mended.has(sender));
  const toMend = failing.filter(({ key }) => marks[key] === true);
  const undecided = failing.filter(({ key }) => marks[key] === undefined);
  const unsigned = senders.filter(
    ({ standing, signed, messages }) =>
      next === 'reject' && standing === 'passing' && signed < signedShare * messages,
  );
  const lostInForwarding = senders.reduce(
    (sum, { standing, messages, passed }) => sum + (standing === 'forwarded' ? messages - passed : 0),
    0,
  );
  const losesTooMuch = lostInForwarding > lostShare * (domain.passed + lostInForwarding);

  const kind =
    toMend.length === 0 && (lacking.length > 0 || isOutdated)
      ? 'too-little'
      : toMend.length + undecided.length + unsigned.length > 0 || losesTooMuch
        ? 'not-yet'
        : 'ready';
  return {
    kind,
    policy,
    next,
    evidence,
    lacking,
    toMend,
    undecided,
    unsigned,
    mended,
    lostInForwarding,
    losesTooMuch,
    newest,
    isOutdated,
  };
}
