import * as v from 'valibot';
import { confirm, distinctBy, externalUrl, image, text } from './fields.ts';

const phone = v.pipe(v.string(), v.regex(/^\+\d[\d -]{8,}$/, 'Write the number with its country code: +91 98765 43210.'));
const mailbox = v.pipe(v.string(), v.rfcEmail('Write one e-mail address, in plain ASCII.'));
const days = 'Write a whole number of days from 1 to 3650, without quotes.';

export const schema = v.strictObject({
  name: text,
  /** Replaces the shield beside the name. One 2.5 times as wide as it is high, or more, replaces the name too. */
  logo: v.optional(image),
  /** As CSS writes it, such as #ff8a3d. The build checks its contrast. */
  brandColour: v.optional(text),
  tagline: v.strictTuple([text, text]),
  description: text,
  siteUrl: v.pipe(externalUrl, v.regex(/^https:\/\/[^/]+$/, 'Write the address without a path or a closing slash.')),
  phones: v.strictObject({ emergency: phone, inquiries: phone }),
  mailboxes: v.strictObject({ info: mailbox, security: mailbox, sender: mailbox }),
  address: v.strictObject({ street: text, city: text, state: text, postcode: text, country: text }),
  hours: text,
  /** Without one of these, every link to it goes. */
  links: v.optional(v.partial(v.strictObject({ booking: externalUrl, academy: externalUrl, ctfRegistration: externalUrl }))),
  /** The company's own profiles on other sites, for the footer and for search engines. */
  social: v.optional(distinctBy(v.strictObject({ label: text, href: externalUrl }), 'href', 'An earlier link has the same address.')),
  /** As it should be read, such as 'CIN U72900UR2020PTC000000'. */
  registrationNumber: v.optional(text),
  /** How many days the site keeps its own copy of a lead: 30 if left out. The privacy policy shows it. */
  keepLeadsDays: v.optional(v.pipe(v.number(days), v.integer(days), v.minValue(1, days), v.maxValue(3650, days))),
  claims: v.array(text),
  isoCertificates: v.array(v.strictObject({ standard: text, subject: text, number: v.optional(text), confirm })),
});

/**
 * A field that company.ts may leave out, but that the loader fills in before anything reads it. The second half admits
 * an object without it and, unlike a `?`, adds no `undefined` to what is read.
 */
type FilledIn<Name extends string, Value> = Record<Name, Value> | Record<`${Name}${string}`, Value>;

/** One that is left out reads as ''. */
type Links = FilledIn<'booking', string> & FilledIn<'academy', string> & FilledIn<'ctfRegistration', string>;

export type Company = Omit<v.InferOutput<typeof schema>, 'links'> & FilledIn<'links', Links>;
