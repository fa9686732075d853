import company from './company.ts';
import type { ServicesOverview } from './schemas/services-overview.ts';

// The wording of /services. The services themselves are the files in services/.
const overview: ServicesOverview = {
  meta: {
    title: 'Cybersecurity services',
    description:
      'Penetration testing, 24/7 monitoring, forensics, compliance, secure development and training: what each service is for and what you receive.',
  },
  hero: {
    eyebrow: 'Services',
    title: 'Find the way in, watch the door, prove it to an auditor.',
    lead: 'Each page says when you need the service, how the work runs, what you receive and what we need from you. If you do not know its name, start from your situation.',
  },
  actions: [{ label: 'Scope a test', href: '/scope' }],
  situationsTitle: 'Start from your situation',
  groups: {
    offensive: {
      eyebrow: 'Offensive',
      title: 'We attack it first, with your permission.',
      lead: 'For when you need evidence of what can be broken, and the order in which to fix it.',
    },
    defensive: {
      eyebrow: 'Defensive',
      title: 'We watch, contain and reconstruct.',
      lead: 'For the hours when your team is asleep, and the days after something has got through.',
    },
    specialized: {
      eyebrow: 'Specialized',
      title: 'Where security meets law, audit and engineering.',
      lead: 'For work that ends in a certificate, a complaint, a release or a better way of building.',
    },
  },
  // The heading and courses of /training, which /services lists in short. The page's other wording is in training.ts.
  training: {
    eyebrow: 'Training',
    title: 'Learn it at the keyboard.',
    lead: 'You remember an attack that you have carried out yourself. Our training is built around labs, for people entering the field and for teams with a system to defend.',
    tracks: [
      {
        id: 'students',
        icon: 'graduation-cap',
        title: 'For students',
        text: 'From a first Linux shell to a finding written well enough to show in an interview.',
        topics: [
          'Networks, Linux and how the web works',
          'Web and API testing on practice targets',
          'Reading logs as a SOC analyst does',
          'Writing a report, and staying within the law',
        ],
        fee: '',
        duration: '',
        mode: '',
        startDates: [],
        link: { label: 'Visit Cyber Academy', href: company.links.academy },
        confirm: 'Do these topics match the courses of Cyber Academy?',
      },
      {
        id: 'teams',
        icon: 'users',
        title: 'For teams',
        text: 'Sessions built on your own stack and on the frauds that your own staff meet.',
        topics: [
          'Secure coding, in the language your developers use',
          'Phishing and payment fraud, for finance and HR',
          'First response, for IT administrators',
          'A ransomware tabletop exercise, for management',
        ],
        fee: '',
        duration: '',
        mode: '',
        startDates: [],
        link: { label: 'Enquire about training', href: '/contact?subject=Training' },
        confirm: 'Do you offer these sessions?',
      },
    ],
    practiceTitle: 'Try something first',
    practice: [
      { icon: 'ghost', title: 'Practice range', text: 'Hands-on challenges, with hints and walkthroughs.', href: '/haunted-hex/practice' },
      { icon: 'list-checks', title: 'Cyber Quiz', text: 'Ten questions, marked as you go.', href: '/cyber-quiz' },
      { icon: 'gamepad-2', title: 'Cyber Game', text: 'Clear the threats before the clock runs out.', href: '/cyber-game' },
      { icon: 'flag', title: 'Haunted Hex CTF', text: 'Our online capture-the-flag event.', href: '/haunted-hex' },
    ],
  },
  closing: {
    title: 'Not sure which one you need?',
    text: 'Tell us what you run and what worries you. We will say where to begin, and what can wait.',
    actions: [
      { label: 'Free Security Assessment', href: '/security-assessment' },
      { label: 'Scope a test', href: '/scope' },
      { label: 'Write to us', href: '/contact' },
    ],
  },
};

export default overview;
