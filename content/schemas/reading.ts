import * as v from 'valibot';
import { callToAction, text, titledText } from './fields.ts';

export const schema = v.strictObject({
  back: text,
  contents: text,
  takeaways: text,
  sources: text,
  more: text,
  closing: callToAction,
  draft: titledText,
});

export type Reading = v.InferOutput<typeof schema>;

/** What an MDX body may use besides Markdown and HTML, with the attributes that each must be given. */
export const proseComponents = {
  Callout: ['title'],
  Chain: ['caption'],
  Stage: ['title'],
  Flow: ['caption'],
  Box: ['title'],
  Schedule: ['caption', 'unit'],
  Phase: ['title', 'from', 'to'],
  KeyFigures: [],
  KeyFigure: ['value'],
  CompanyName: [],
  InfoMailbox: [],
  SecurityMailbox: [],
  PostalAddress: [],
  LeadCopyPeriod: [],
  RegistrationNumber: [],
} satisfies Record<string, string[]>;

export type ProseComponentName = keyof typeof proseComponents;

export interface ProseHeading {
  id: string;
  text: string;
}
