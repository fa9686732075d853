import type { EventDates } from './event-dates.ts';

interface Track {
  id?: string | undefined;
  title: string;
  fee?: string | number | undefined;
  price?: string | number | undefined;
  duration?: string | undefined;
  mode?: string | undefined;
  startDates?: string[] | undefined;
  link?: { label: string; href: string } | undefined;
}

/** A course's first day. How long it runs is the owner's free text, so its last day is not known. */
interface Batch extends EventDates {
  calendar: string;
}

export type Course<Card = Track> = Card & { anchor: string; batches: Batch[] };

/** Gives each card an anchor of its own, also one with no `id` or with another's, and its batches in order. */
export function coursesOf<Card extends Track>(tracks: Card[]): Course<Card>[] {
  return tracks.map((track, index) => {
    const ownsId = track.id && tracks.findIndex(({ id }) => id === track.id) === index;
    // An id has no underscore.
    const anchor = ownsId ? `training-${track.id}` : `training_${index + 1}`;
    const batches = [...new Set(track.startDates)]
      .sort()
      .map((day) => ({ firstDay: day, lastDay: day, calendar: `/${anchor}-${day}.ics` }));
    return { ...track, anchor, batches };
  });
}

/** A number is rupees. Text is the owner's own wording. */
const inWords = (value: string | number = '') =>
  typeof value === 'string'
    ? value.trim()
    : value.toLocaleString('en-IN', {
        style: 'currency',
        currency: 'INR',
        minimumFractionDigits: value % 1 ? 2 : 0,
      });

/** Each is '' unless the owner has filled it in. */
export const termsOf = ({ fee, price, duration, mode }: Partial<Track>) => ({
  fee: inWords(fee) || inWords(price),
  duration: inWords(duration),
  mode: inWords(mode),
});

/**
 * A course's links, the enquiry first. A link of the owner's to the contact form becomes that enquiry, and keeps its
 * label. The course is named twice: `service` still reaches the owner when the visitor has a subject of their own.
 */
export function linksOf({ title, link }: Track, enquire: string) {
  const [, path, query] = /^([^?#]*)\??([^#]*)/.exec(link?.href ?? '') ?? [];
  const own = path === '/contact' || path === '/contact/' ? link : undefined;
  const values = new URLSearchParams(own && query);
  const topic = values.get('subject')?.trim() || 'Training';
  const subject = topic.includes(title) ? topic : `${topic}: ${title}`;
  values.set('subject', subject);
  values.set('service', subject);
  const enquiry = { label: own?.label ?? enquire, href: `/contact?${values}` };
  return link && !own ? [enquiry, link] : [enquiry];
}
