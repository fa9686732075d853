import company from './company.ts';
import type { Resources } from './schemas/resources.ts';

const resources: Resources = {
  meta: {
    title: 'Resources: free security tools, articles and sample reports',
    description:
      'Check your SSL, headers, e-mail domain and passwords, read practical security guides, and download sample reports. No sign-up.',
  },
  hero: {
    eyebrow: 'Resources',
    title: 'Use our work before you hire us.',
    lead: 'All of it is free, and none of it asks for your e-mail address.',
  },
  shortcuts: [
    { icon: 'wrench', title: 'Free tools', text: 'Test your site, domain and passwords', href: '/resources#tools' },
    { icon: 'book-open', title: 'Articles', text: 'Plans you can start on Monday', href: '/resources#articles' },
    { icon: 'file-text', title: 'Sample reports', text: 'What you receive, page by page', href: '/resources#reports' },
  ],
  articles: {
    eyebrow: 'Articles',
    title: 'What happened, and what to do about it.',
    lead: 'Written for the person who has to do the work, with the sources named so that you can check us.',
  },
  reports: {
    eyebrow: 'Sample reports',
    title: 'Read the report before you commission one.',
    lead: 'A summary for the board, then a page for each finding: the proof, how it would be used, and two fixes.',
  },
  closing: {
    title: 'Found something you want a second opinion on?',
    text: 'Bring a tool’s result or a page of a report. We will tell you what it means for your systems.',
    actions: [
      { label: 'Schedule a Call', href: company.links.booking },
      { label: 'Free Security Assessment', href: '/security-assessment' },
    ],
  },
};

export default resources;
