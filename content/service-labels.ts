import type { ServiceLabels } from './schemas/service-labels.ts';

// The words that all service pages share. Each page's own words are in services/.
const labels: ServiceLabels = {
  allServices: 'Services',
  contents: 'On this page',
  inDetail: 'In detail',
  illustration: 'Illustration',
  needs: 'What we need from you',
  avoid: 'What not to do',
  emergency: {
    title: 'Is it happening now?',
    text: 'Our emergency line is open 24/7. Use a phone that the attacker has not touched.',
  },
};

export default labels;
