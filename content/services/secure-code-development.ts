import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'Secure Code Development',
  summary: 'Logins, payments and data handling designed and built with your team, so that the safe way is the default.',
  icon: 'code-xml',
  group: 'specialized',
  order: 2,
  headline: 'Build it so that one mistake is not a breach.',
  lead: 'Developers will forget a check one day. We design and write the sensitive parts of your product so that, when they do, the request fails and another layer is still standing.',
  actions: [
    { label: 'Discuss your build', href: '/contact' },
    { label: 'All services', href: '/services' },
  ],
  figure: {
    kind: 'layers',
    title: 'Defence in depth',
    caption: 'Each layer assumes that the one outside it has failed.',
    input: 'POST /payouts',
    core: 'The ledger',
    items: [
      { icon: 'key-round', title: 'Who is it?', text: 'A short session, with a fresh second factor.' },
      { icon: 'braces', title: 'Is it well formed?', text: 'Unknown fields are refused.' },
      { icon: 'user-check', title: 'May they?', text: 'Denied unless a policy allows it.' },
      { icon: 'rows-3', title: 'Is it theirs?', text: 'The database shows one tenant’s rows.' },
    ],
  },
  sections: [
    {
      kind: 'columns',
      id: 'when',
      eyebrow: 'When you need this',
      items: [
        { title: 'The next feature is sensitive', text: 'Payouts, health records or single sign-on, and nobody on the team has built one before.' },
        { title: 'The same finding keeps returning', text: 'Each test reports the same flaw on a new endpoint, because each fix was local.' },
        { title: 'The prototype got customers', text: 'It was written in a month, with one admin password, and now holds real data.' },
      ],
    },
    {
      kind: 'cards',
      id: 'services',
      eyebrow: 'What we do',
      items: [
        { icon: 'drafting-compass', title: 'Threat modelling and design', text: 'We draw where data crosses a trust boundary and ask, with STRIDE, what can go wrong there.', points: ['Abuse cases beside the user stories', 'Requirements drawn from the OWASP ASVS'] },
        { icon: 'code-xml', title: 'Secure implementation', text: 'We write the parts that are costly to get wrong, on well-kept libraries.', points: ['Sessions, permissions and tenant isolation', 'Encryption, uploads and audit trails'] },
        { icon: 'wrench', title: 'Remediation', text: 'We take a test report, ours or anyone’s, and remove the cause of each finding.', points: ['A failing test before each fix', 'Old password hashes upgraded in place'] },
        { icon: 'users', title: 'Standards and coaching', text: 'A few pages of rules for your stack, taught through your own code.', points: ['Pairing on real pull requests', 'Lint rules in place of reminders'] },
      ],
    },
    {
      kind: 'table',
      id: 'defaults',
      folded: true,
      eyebrow: 'Safe defaults',
      title: 'Replace “remember to” with “cannot forget to”.',
      columns: ['The rule people forget', 'What we build instead', 'Now a slip causes'],
      items: [
        ['Check permissions on each route', 'A router that refuses a route with no policy', 'A failed start-up'],
        ['Filter each query by tenant', 'Row-level security in the database', 'An empty result'],
        ['Keep secrets out of logs', 'A secret type that prints as asterisks', 'A masked line'],
        ['Never pay twice', 'An idempotency key under a unique constraint', 'The first answer, repeated'],
      ],
    },
    {
      kind: 'phases',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'In your sprints, through your reviews.',
      items: [
        { title: 'Model', text: 'A session with product and engineering lists what must never happen.' },
        { title: 'Specify', text: 'Each threat becomes an acceptance test and a recorded design decision.' },
        { title: 'Build', text: 'Small pull requests in your style, each approved by one of your developers.' },
        { title: 'Hand over', text: 'Your team builds the next feature on it while we only review.' },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Working components', text: 'In your repository, with tests that attempt the abuse as well as the use.' },
        { title: 'Threat model', text: 'Kept beside the code, with the risks that you chose to accept.' },
        { title: 'Runbooks', text: 'How to rotate a key, end every session and read the audit trail.' },
      ],
      needs: [
        'Access to the repository and a development environment',
        'A product owner who can say who may do what',
        'A developer who will own the code after us',
        'Earlier test reports, if you have any',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'Will you want to rewrite our application?', answer: 'Rarely. We put the safe path beside the old one, move routes across in order of risk, and add a lint rule so that the old one gains no new callers.' },
        { question: 'Should we build our own login?', answer: 'Usually not. An established identity provider does it better. What you cannot buy is the rule for who may see which record, and that is where we spend the time.' },
        { question: 'Can you also test what you built?', answer: 'We test it as its authors. If a customer or an auditor needs an independent report, it should come from someone who did not write the code.' },
        { question: 'How does this differ from DevSecOps?', answer: 'This changes the product’s design and code. DevSecOps changes the pipeline that checks and ships it. A scanner in the pipeline cannot repair a permission model.' },
      ],
    },
  ],
  tryIt: [
    { label: 'Security headers checker', text: 'Grade a page’s policy and cookies', href: '/tools/headers' },
    { label: 'Challenge: The unsalted crypt', text: 'Why a plain hash does not protect a password', href: '/haunted-hex/practice/the-unsalted-crypt' },
  ],
  closing: {
    title: 'Show us the design before it is code.',
    text: 'Describe the feature, the stack and the data that it will hold.',
    actions: [
      { label: 'Discuss your build', href: '/contact' },
      { label: 'All services', href: '/services' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
