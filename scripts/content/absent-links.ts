import type { Company } from '#content/schemas/company.ts';
import { contactLink } from './dead-links.ts';
import { isRecord, strings } from './walk.ts';

/** The links that company.ts may leave out, and the page of this site that comes nearest to each. */
const nearestPages = { booking: '/contact', academy: '/training', ctfRegistration: '/haunted-hex' };
type LinkName = keyof typeof nearestPages;

/** The company as the other files see it, twice: to check them, as if it had every link, and to show them, as it is. */
export interface CompanyViews {
  complete: Company;
  actual: Company;
}

const standIn = (name: string) => `https://absent.invalid/${name}/`;
const standIns = /https:\/\/absent\.invalid\/(\w+)\//g;

/** Nothing, if the company has every link. */
export function viewsOf(company: unknown): CompanyViews | undefined {
  if (!isRecord(company)) return undefined;
  const links = company.links ?? {};
  if (!isRecord(links)) return undefined;
  const absent = Object.keys(nearestPages).filter((name) => (links[name] ?? '') === '');
  const filledWith = (value: (name: string) => string) =>
    ({
      ...company,
      links: { ...links, ...Object.fromEntries(absent.map((name) => [name, value(name)])) },
    }) as Company;
  return absent.length > 0 ? { complete: filledWith(standIn), actual: filledWith(() => '') } : undefined;
}

/**
 * A file's `actual` data, in which each `href` that was made of an absent link is '', and any other such text is gone.
 * A redirect stays, since other sites may link to it, and a call to talk keeps a way to do so.
 */
export function markAbsentLinks(actual: unknown, complete: unknown): unknown {
  const asComplete = new Map([...strings(complete)].map(({ text, path }) => [path.join('.'), text]));

  function absentLinkIn(text: unknown, path: string[]): LinkName | undefined {
    const whole = asComplete.get(path.join('.')) ?? '';
    const [match] = whole.matchAll(standIns);
    return whole.replace(standIns, '') === text ? (match?.[1] as LinkName | undefined) : undefined;
  }

  function mark(value: unknown, path: string[], siblings: unknown[] = []): unknown {
    if (Array.isArray(value))
      return value
        .map((item, index) => mark(item, [...path, `${index}`], value))
        .filter((item) => item !== undefined);
    if (!isRecord(value)) return absentLinkIn(value, path) ? undefined : value;

    const absent = absentLinkIn(value.href, [...path, 'href']);
    if (!absent)
      return Object.fromEntries(
        Object.entries(value).map(([key, child]) => [key, mark(child, [...path, key])]),
      );
    if (path[0] === 'redirects') return { ...value, href: nearestPages[absent] };
    const isMainAction = path.slice(-2).join('.') === 'actions.0';
    const hasContact = siblings.some(
      (link) => isRecord(link) && String(link.href).startsWith(contactLink.href),
    );
    return absent === 'booking' && isMainAction && !hasContact ? { ...contactLink } : { ...value, href: '' };
  }
  return mark(actual, []);
}
