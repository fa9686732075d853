import { listed, sentences } from '../checks/wording.ts';
import { dayMs } from '../dates.ts';
import { mailProviders } from '../providers/mail-providers.ts';
import { countOf, plural } from '../wording.ts';
import type { Count, Sender, Standing } from './collection.ts';
import { dateOf } from './days.ts';
import { type Evidence, needed, recentDays, type Verdict } from './verdict.ts';

export const many = (count: number, one: string, other?: string) =>
  `${countOf(count)} ${plural(count, one, other)}`;

/** Rounded down, so that 100% means every one. */
export const passedShare = ({ messages, passed }: Count) =>
  `${messages > 0 ? Math.floor((passed / messages) * 1000) / 10 : 0}%`;

export const standingWords: Record<Standing, string> = {
  passing: 'Passing',
  forwarded: 'Probably forwarded',
  'other-name': 'Authenticated under another name',
  unknown: 'Unknown',
};

export const policyInWords = ({ policy: { p, isOnTrial } }: Verdict) =>
  `p=${p}${isOnTrial && p !== 'none' ? ', on trial' : ''}`;

export function headlineOf({ kind, next }: Verdict): string {
  if (kind === 'too-little') return 'Too little evidence so far';
  if (kind === 'not-yet')
    return next ? 'Not yet: some senders need attention' : 'Not yet in order: some senders’ mail is refused';
  return next ? `Ready for the next step: p=${next}` : 'Ready: p=reject is in force, and your mail passes';
}

const lacks: Record<keyof Evidence, (have: number) => string> = {
  span: (have) => `reports that span ${needed.span} days. These span ${have}.`,
  days: (have) => `${needed.days} days on which your mail passed. These show ${have}.`,
  passed: (have) => `${needed.passed} messages that passed. These show ${have}.`,
  receivers: (have) =>
    `passing mail at ${needed.receivers} receivers, such as Google and Microsoft. These show ${have}.`,
};

const namesOf = (senders: Sender[]) =>
  listed(
    senders.map(({ name }) => name),
    3,
  );

/** What stands between the owner and the next step. */
export function reasonsOf(verdict: Verdict): string[] {
  const { toMend, undecided, unsigned, lacking, evidence, losesTooMuch, isOutdated, newest } = verdict;
  return [
    toMend.length > 0 && `Mend ${namesOf(toMend)}: this mail is yours, and fails DMARC.`,
    isOutdated &&
      `Still needed: reports from the last ${recentDays} days. The newest is of ${dateOf(newest)}.`,
    ...lacking.map((name) => `Still needed: ${lacks[name](evidence[name])}`),
    undecided.length > 0 &&
      `Say below whether these failing senders are yours, and mend those that are: ${namesOf(undecided)}.`,
    unsigned.length > 0 &&
      `Switch DKIM on for ${namesOf(unsigned)}. Under p=reject, mail that passes by SPF alone is lost when it is forwarded.`,
    losesTooMuch &&
      'Over a tenth of your mail is forwarded, and fails. Switch DKIM on, and look up the addresses under “Forwarded mail”: a list or a gateway may be changing it.',
  ].filter((reason) => reason !== false);
}

/** What the reports cannot show. */
export function cautionsOf(verdict: Verdict, unreadFiles: number, now: number): string[] {
  const { kind, next, policy, lostInForwarding, newest, isOutdated } = verdict;
  return [
    unreadFiles > 0 && `${many(unreadFiles, 'file')} could not be counted, so a sender may be missing.`,
    kind === 'too-little' &&
      `Only reports under ${policy.p === 'none' || policy.isOnTrial ? '' : 'the full '}p=${policy.p}, from the newest ${recentDays} days, count as evidence. Add more as they come.`,
    'A sender that mails once a month, such as payroll or invoices, may not have shown yet.',
    !isOutdated &&
      now - newest > 14 * dayMs &&
      `The newest report is of ${dateOf(newest)}. Add later ones before you change anything.`,
    lostInForwarding > 0 &&
      `${many(lostInForwarding, 'forwarded message')} failed. Such mail may go to spam or be refused once you enforce.`,
    kind === 'ready' &&
      next === 'reject' &&
      'If your people write to mailing lists, stay at quarantine: lists often break signatures.',
  ].filter((caution) => caution !== false);
}

/** What a sender's standing means, and what to do if it is the owner's. */
export function adviceFor({ standing, providerId, name, messages, passed }: Sender, domain: string): string {
  if (standing === 'passing') return '';
  if (standing === 'forwarded')
    return sentences(
      'A recipient’s server probably passed these on, which breaks SPF. A service that signs for you from its own servers can look the same.',
      passed === messages
        ? 'There is nothing to mend.'
        : 'Those that failed had no DKIM signature of yours, or were changed on the way.',
    );
  if (standing === 'unknown')
    return `Nothing shows who sent these. It may be your own website, scanner or software, or someone using your name. If it is yours, send through your mail provider, or add it to your SPF record and have it sign with DKIM for ${domain}.`;
  if (`.${name}`.endsWith(`.${domain}`))
    return `It passes as ${name}, which is not the very name in its From line. Have it sign with that name, or take adkim=s and aspf=s out of your record.`;
  const provider = mailProviders.find(({ id }) => id === providerId);
  return sentences(
    `It passes as ${name}, not as ${domain}. Anyone can have an account there.`,
    `If it is yours, switch on DKIM for ${domain} in ${provider?.dkimIn ?? `the settings of ${name}, often called domain authentication`}, and publish the records that it gives.`,
    provider?.include && `Your SPF record also needs include:${provider.include}.`,
  );
}
