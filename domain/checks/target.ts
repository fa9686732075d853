import { checks, isAboutMail, type LiveCheck, type TargetWording } from './checks.ts';

export const fields = ['target', 'selector', 'pasted'] as const;
export type Field = (typeof fields)[number];

/** Why a field cannot be read: in a few words for a toast, and in full. */
export const refusal = (field: Field, headline: string, hint?: string) => ({
  field,
  headline,
  problem: hint ? `${headline} ${hint}` : headline,
});

export type Refusal = ReturnType<typeof refusal>;

type TypedAs = 'name' | 'web address' | 'e-mail address';

export type Target = { ok: true; url: URL; typedAs: TypedAs } | ({ ok: false } & Refusal);

const maxLength = 2048;
const scheme = /^([a-z][a-z0-9+.-]*):\/\//i;
const hostName = /^(?=.{1,253}$)([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}$/;

/** The field of the request's body that holds the target. */
export const targetField = (check: LiveCheck) => (isAboutMail(check) ? 'domain' : 'url');

const isIpLiteral = (hostname: string) => /^(\[.*\]|[\d.]+)$/.test(hostname);

export const lacksHttpsPrefix = (text: string) => !/^https:\/\//i.test(tidy(text));

/** Drops what copying adds: invisible characters, and the quotes or brackets around an address. */
function tidy(text: string): string {
  const trimmed = text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\ufe0f/g, '')
    .trim();
  return /^["'“‘<](.*)["'”’>]$/.exec(trimmed)?.[1] ?? trimmed;
}

function parseUrl(text: string): URL | undefined {
  // The URL parser would drop a line break, and so join two names into a third.
  if (/[\t\r\n]/.test(text)) return undefined;
  try {
    const url = new URL(scheme.test(text) ? text : `https://${text.replace(/^\/\//, '')}`);
    url.hostname = url.hostname.replace(/\.$/, '');
    return hostName.test(url.hostname) || isIpLiteral(url.hostname) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a domain, URL or e-mail address as people type it. Any user name and password are left behind. */
export function readTarget(check: LiveCheck, typed: string, wording: TargetWording = checks[check]): Target {
  const { subject } = checks[check];
  const refuse = (headline: string, hint?: string): Target => ({
    ok: false,
    ...refusal('target', headline, hint),
  });
  const unreadable = refuse(
    wording.unreadable,
    `Try one like ${subject === 'page' ? 'https://' : ''}example.com.`,
  );
  if (typed.length > maxLength) return refuse(`That is too long: the limit is ${maxLength} characters.`);
  const text = tidy(typed);
  if (!text) return refuse(wording.empty);
  if (!/^https?$/i.test(scheme.exec(text)?.[1] ?? 'https')) {
    return refuse('Only http:// and https:// addresses can be checked.');
  }

  const afterAtSign = subject === 'mail' ? /^[^/@]*@(.*?)>?$/.exec(text)?.[1] : undefined;
  const url = afterAtSign?.includes('@') ? undefined : parseUrl(afterAtSign ?? text);
  if (!url) return unreadable;

  const typedAs = afterAtSign ? 'e-mail address' : /[/:]/.test(text) ? 'web address' : 'name';
  const accept = (address: string): Target => ({ ok: true, url: new URL(address), typedAs });

  if (subject === 'host') return accept(`https://${url.host}`);
  if (subject === 'page') return accept(url.origin + url.pathname + url.search);
  const isMailDomain = url.hostname.includes('.') && !isIpLiteral(url.hostname);
  return isMailDomain ? accept(`https://${url.hostname}`) : unreadable;
}

/** How a target is named, to the function and in a report. */
export function targetName(check: LiveCheck, url: URL): string {
  return checks[check].subject === 'page' ? url.href : url.host;
}

/** What the browser sends. A subdomain's web address stays one, since its mail may be at the domain above. */
export function requestText(check: LiveCheck, { url, typedAs }: Extract<Target, { ok: true }>): string {
  const mayBeSiteOnly = isAboutMail(check) && typedAs === 'web address' && url.hostname.split('.').length > 2;
  return mayBeSiteOnly ? url.href : targetName(check, url);
}

/** Reads a DKIM selector, which may be copied as `s=google;` or `google._domainkey.example.com`. None is ''. */
export function readSelector(typed: string): { selector: string } | Refusal {
  const selector = tidy(typed)
    .toLowerCase()
    .replace(/^s\s*=\s*|;$|\._domainkey\b.*/g, '');
  return selector === '' || (selector.length <= 100 && hostName.test(selector))
    ? { selector }
    : refusal(
        'selector',
        'That is not a DKIM selector.',
        'It is one short name, such as google or selector1.',
      );
}
