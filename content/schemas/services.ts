import * as v from 'valibot';
import { callToAction, confirm, distinctBy, icon, link, text } from './fields.ts';
import { figure } from './service-figures.ts';
import { section } from './service-sections.ts';

const groups = ['offensive', 'defensive', 'specialized'] as const;

export const mayBeEmptyFolder = true;

export const schema = v.strictObject({
  name: text,
  /** One sentence, for the list of services and for search engines. */
  summary: text,
  icon,
  group: v.picklist(groups, `Write one of ${groups.join(', ')}.`),
  /** Its place in the group, lowest first. */
  order: v.number('Write a number, without quotes.'),
  /** A buyer's situation. With one, the service is listed at the top of /services. */
  situation: v.optional(text),
  headline: text,
  lead: text,
  /** A link to /contact, here or in `closing`, fills the form's subject with the service's name. */
  actions: v.array(link),
  /** The part of the emergency guide for a reader to whom it is happening now. */
  emergency: v.optional(link),
  figure: v.optional(figure),
  sections: distinctBy(section, 'id', 'An earlier section has the same id.'),
  /** The free tools, guides and challenges that fit. They stand halfway down, beside the first action of `closing`. */
  tryIt: v.optional(v.array(v.strictObject({ ...link.entries, text: v.optional(text) }))),
  closing: callToAction,
  confirm,
});

export const summaryFields = ['name', 'summary', 'icon', 'group', 'order', 'situation'] as const;

export type Service = v.InferOutput<typeof schema>;
export type ServiceSummary = Pick<Service, (typeof summaryFields)[number]> & { slug: string };

export const emptySections = (services: Service[]) =>
  groups.filter((id) => !services.some((service) => service.group === id)).map((id) => `/services#${id}`);
