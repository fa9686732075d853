import company from './company.ts';
import type { About } from './schemas/about.ts';

const { name, address } = company;

const about: About = {
  meta: {
    title: 'About us',
    description: `${name} is a security team in ${address.city} that tests, monitors, investigates and teaches. Our story, values and zero-breach promise.`,
  },
  hero: {
    eyebrow: `About ${name}`,
    title: 'Careful work, from the foot of the Himalaya.',
    lead: `We are a security team in ${address.city}. We test systems, watch over them, investigate when they fail, and teach others to do the same.`,
  },
  stats: [
    { value: '5+', label: 'Years of experience' },
    { value: '500+', label: 'Clients', confirm: 'This says 500+ clients, while the home page says 60+ projects. Are both right?' },
    { value: '$5M+', label: 'Losses prevented' },
    { value: '30+', label: 'Certifications' },
  ],
  story: {
    heading: { eyebrow: 'Our story', title: 'Breaches are made of small things.' },
    paragraphs: [
      'A staging server that outlived its project. An account that stayed open after its owner left. One endpoint, out of two hundred, that never asks who is calling. Few break-ins need anything cleverer.',
      'For more than five years we have looked for those small things on behalf of our clients. We work on both sides because each improves the other. An investigation shows how attackers really got in, so the next test tries that first. A test shows what the logs missed, so the monitoring gains a rule.',
      'We teach, too. Through Cyber Academy and our capture-the-flag event, students get to practise on systems that are meant to be broken, before they are trusted with ones that are not.',
    ],
    confirm: 'Add how the company began, in your own words: who started it, when and why.',
  },
  values: {
    heading: { eyebrow: 'Core values', title: 'What you can hold us to.' },
    items: [
      { title: 'Proof before opinion', text: 'A finding comes with the steps to reproduce it. What we only suspect is labelled as a suspicion.' },
      { title: 'Permission first', text: 'We touch what you have authorised in writing, and stop at its edge, however tempting the next host looks.' },
      { title: 'No selling by fear', text: 'A medium is reported as a medium. If a setting that you already own solves the problem, we tell you which.' },
      { title: 'Leave you more able', text: 'We explain the cause to the people who will fix it, so that the next test has to find something new.' },
    ],
    confirm: 'These are promises in your name. Will you be held to each?',
  },
  expertise: {
    heading: { eyebrow: 'Expertise', title: 'Four practices that learn from one another.' },
    items: [
      { icon: 'crosshair', title: 'Attack', text: 'Applications, networks, cloud, source code and smart contracts, tested by hand.', href: '/services#offensive' },
      { icon: 'radar', title: 'Defence', text: 'Round-the-clock monitoring, endpoint response and digital forensics.', href: '/services#defensive' },
      { icon: 'scale', title: 'Assurance', text: 'Compliance, fraud investigation, and security built into code and pipelines.', href: '/services#specialized' },
      { icon: 'graduation-cap', title: 'Teaching', text: 'Labs for students, and sessions for developers, administrators and staff.', href: '/training' },
    ],
  },
  team: {
    heading: { eyebrow: 'Team', title: 'The people who do the work.' },
    // For a photo, put the file in public/team/ and add image: '/team/its-name.jpg'.
    members: [
      { name: 'Arjun Example', role: 'Founder and principal consultant', bio: 'Scopes each engagement and reads each report before it leaves. Began as a network administrator, and still asks to see the backups first.', linkedin: 'https://example.com/linkedin/arjun', twitter: 'https://example.com/twitter/arjun', sample: true },
      { name: 'Meera Example', role: 'Head of offensive security', bio: 'Leads penetration tests and red team operations. Specialises in payment flows and in access control between tenants.', linkedin: 'https://example.com/linkedin/meera', github: 'https://example.com/github/meera', sample: true },
      { name: 'Tenzin Example', role: 'SOC lead', bio: 'Runs the night rota and writes the detection rules. Retires any alert that has woken a client twice for nothing.', linkedin: 'https://example.com/linkedin/tenzin', sample: true },
      { name: 'Sana Example', role: 'Forensics and investigations lead', bio: 'Rebuilds incidents from disks, phones and mail logs, and explains them to lawyers and police officers.', linkedin: 'https://example.com/linkedin/sana', sample: true },
      { name: 'Kabir Example', role: 'Compliance and training lead', bio: 'Takes companies through their first ISO 27001 audit, and designs the labs for Cyber Academy.', linkedin: 'https://example.com/linkedin/kabir', sample: true },
    ],
  },
  promise: {
    heading: {
      eyebrow: 'Our zero-breach promise',
      title: 'Zero data breaches, and we mean to keep it so.',
      lead: 'A security firm holds the map of its clients’ weak points. Nobody can honestly promise that you will never be attacked. Our promise is to guard what you give us, under controls certified to ISO 27001:2022.',
    },
    commitments: {
      items: [
        'We ask for the least access that the job needs, and tell you when to revoke it.',
        'Your findings are seen only by the people on your engagement.',
        'Evidence is encrypted, and destroyed on the date that we agree.',
        'We never name you as a client without your permission.',
      ],
      sample: true,
    },
    confirm: 'Does "zero data breaches" mean your own systems, your clients, or both?',
  },
  closing: {
    title: 'Meet us before you trust us.',
    text: 'Bring your hardest question about how we work.',
    actions: [
      { label: 'Schedule a Call', href: company.links.booking },
      { label: 'Our certifications', href: '/certifications' },
    ],
  },
};

export default about;
