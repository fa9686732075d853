import { getDomain } from 'tldts';
import { type MailProvider, mailProviders } from '../providers/mail-providers.ts';
import { mailProviderOf } from '../providers/recognise.ts';
import type { Sender, Standing } from './collection.ts';
import type { Row } from './report.ts';

export const organisationOf = (name: string) => getDomain(name) ?? name;

type Identity = Pick<Sender, 'standing' | 'name' | 'providerId'>;

const as = (standing: Standing, who: MailProvider | string): Identity =>
  typeof who === 'string' ? { standing, name: who } : { standing, name: who.name, providerId: who.id };

/** Short ones, such as `s1`, and cPanel's `default` are used by many, and Zoho's by each of its regions. */
const providerBySelector = new Map(
  mailProviders.flatMap((provider) =>
    provider.selectors
      .filter((selector) => selector.length > 2 && selector !== 'default')
      .map((selector) => [selector, { ...provider, name: provider.name.replace(/ \(.*/, '') }] as const),
  ),
);

/** Neighbouring addresses are one sender's. */
function networkOf(address: string): string {
  const [, ipv4] = /^(?:::ffff:)?(\d+\.\d+\.\d+)\.\d+$/.exec(address) ?? [];
  if (ipv4) return `Servers at ${ipv4}.x`;
  const [ipv6] = /^[\da-f]+(:[\da-f]+){0,2}(?=:)/.exec(address) ?? [];
  return ipv6 ? `Servers at ${ipv6}:…` : `A server at ${address || 'no address'}`;
}

/** Who sent a row's messages, and how they stand. Only a name that passed says who; the others are claims. */
export function identify(row: Row, domain: string): Identity {
  const from = row.headerFrom || domain;
  const own = organisationOf(from);
  const isOwn = (name: string) => name === from || organisationOf(name) === own;
  const signed = row.signatures.filter(({ hasPassed, domain }) => hasPassed && domain);
  const signers = signed.map(({ domain }) => domain);
  const otherSigner = signers.find((name) => !isOwn(name));
  const envelope = row.spf?.hasPassed ? row.spf.domain : '';
  const otherEnvelope = envelope && !isOwn(envelope) ? envelope : '';

  const byEnvelope = otherEnvelope ? mailProviderOf(otherEnvelope, 'envelopeDomains') : undefined;
  const bySignature = signers
    .map((name) => (isOwn(name) ? undefined : mailProviderOf(name, 'signingDomains')))
    .find(Boolean);
  const provider = byEnvelope?.isBulkSender ? byEnvelope : (bySignature ?? byEnvelope);

  if (row.passedDkim || row.passedSpf) {
    const bySelector = signed
      .map(({ domain, selector = '' }) => isOwn(domain) && providerBySelector.get(selector))
      .find(Boolean);
    // A forwarder leaves the signature whole, and fails SPF or puts its own name on the envelope. A mailing service
    // has its own name there too, but is known to us, or signs with it.
    const isService =
      byEnvelope?.isBulkSender ||
      (otherEnvelope && signers.some((name) => organisationOf(name) === organisationOf(otherEnvelope)));
    const isRelayed = !row.passedSpf && (row.wasForwarded || !envelope || (otherEnvelope && !isService));
    if (isRelayed) return as('forwarded', 'Forwarded mail');
    return as(
      'passing',
      provider ?? (bySelector || (otherEnvelope ? organisationOf(otherEnvelope) : `Servers of ${own}`)),
    );
  }

  // A provider's own signature is the mark of an account that lacks the owner's, whoever passed the mail on.
  if (row.wasForwarded && !bySignature) return as('forwarded', 'Forwarded mail');
  const other = otherSigner || otherEnvelope;
  if (other) return as('other-name', provider ?? organisationOf(other));
  // Under strict alignment, the domain's own subdomain is another name.
  const relative = [...signers, envelope].find((name) => name && name !== from);
  if (relative) return as('other-name', relative);
  const claimed = row.spf?.domain || row.envelopeFrom;
  return as(
    'unknown',
    claimed && !isOwn(claimed) ? `Claims to be ${organisationOf(claimed)}` : networkOf(row.address),
  );
}
