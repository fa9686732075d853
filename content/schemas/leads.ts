import * as v from 'valibot';
import { confirm, heading, icon, pageMeta, text, titledText } from './fields.ts';

const page = {
  meta: pageMeta,
  hero: heading,
  submit: text,
  messageHint: text,
  sent: titledText,
};

const assessmentType = v.strictObject({ icon, text });

export const schema = v.strictObject({
  contact: v.strictObject({
    ...page,
    emergency: titledText,
  }),
  assessment: v.strictObject({
    ...page,
    // The API takes these four names, so only their descriptions are content.
    types: v.strictObject({
      'Network Security Assessment': assessmentType,
      'Application Security Testing': assessmentType,
      'Cloud Security Review': assessmentType,
      'Compliance Audit': assessmentType,
    }),
    steps: v.array(titledText),
    confirm,
  }),
});

export type Leads = v.InferOutput<typeof schema>;
