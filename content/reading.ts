import company from './company.ts';
import type { Reading } from './schemas/reading.ts';

// The wording around every article and legal page.
const reading: Reading = {
  back: 'Back to Resources',
  contents: 'Contents',
  takeaways: 'In short',
  sources: 'Sources',
  more: 'Read next',
  closing: {
    title: 'How would this go at your company?',
    text: 'Bring your own set-up to a call. We will tell you which of these steps we would take first, and which can wait.',
    actions: [
      { label: 'Book a Consultation', href: company.links.booking },
      { label: 'Free Security Assessment', href: '/security-assessment' },
    ],
  },
  draft: {
    title: 'Sample wording',
    text: `${company.name} has not yet confirmed this text. It is a draft for legal review.`,
  },
};

export default reading;
