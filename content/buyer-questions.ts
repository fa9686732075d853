import company from './company.ts';
import type { BuyerQuestions } from './schemas/buyer-questions.ts';

const tests = ['penetration-testing', 'vulnerability-assessment', 'application-security', 'source-code-review', 'web3-security'];
const regulated = [...tests, 'red-teaming', 'grc-services'];

// A `note` that promises something is also a `sample`, which keeps it off the live site until you delete that flag.
const buyerQuestions: BuyerQuestions = {
  heading: { eyebrow: 'Before you sign', title: 'First questions about working with us.' },
  items: [
    {
      question: 'How long does a test take?',
      answer: 'It follows the size of what is tested: roles, screens, endpoints, hosts or lines of code. Across the trade, a small external test commonly takes three to five days, report included, and larger targets take longer. That is a guide, not a quote. Leave time after the report to fix what it finds.',
      services: tests,
      confirm: 'Are you content to give the trade’s usual figure here?',
    },
    {
      question: 'Is what we tell you confidential, or do we need an NDA?',
      answer: 'Our terms of service have a confidentiality clause, which covers findings, credentials and evidence. If you need your own non-disclosure agreement (NDA), say so in your first message, before you send any detail of your systems.',
      confirm: 'Does the confidentiality clause of your terms still say this?',
      note: {
        text: 'We sign before the scoping call. Send your NDA, or ask for our mutual one.',
        sample: true,
        confirm: 'Do you sign a client’s NDA before scoping, and have you one of your own?',
      },
    },
    {
      question: 'What is a retest, and will we need one?',
      answer: 'After you fix the findings, a tester repeats each one and records whether it is closed. Auditors and customers often ask for that record, so have the proposal say whether a retest is included, and until when.',
      services: tests,
      confirm: 'Is this what you mean by a retest?',
      note: {
        text: 'We include one retest, if you ask for it within 60 days of the report.',
        sample: true,
        confirm: 'Do you include a retest, and for how long?',
      },
    },
    {
      question: 'Are you empanelled by CERT-In?',
      answer: `${company.name} does not claim CERT-In empanelment. If a regulator, a tender or a customer requires an empanelled auditor, choose one from the list that CERT-In publishes.`,
      services: regulated,
      confirm: 'Is it still true that you are not empanelled by CERT-In?',
    },
    {
      question: 'Will your report meet RBI’s or SEBI’s rules?',
      answer: 'Do not count on it. SEBI’s cyber security framework wants its tests done by auditors empanelled by CERT-In, and RBI or another regulator may ask for one too. Our work can help you find and fix flaws before that audit, but does not replace it. Your compliance officer can say which rules cover you.',
      services: regulated,
      confirm: 'Has your adviser checked this account of RBI’s and SEBI’s rules?',
    },
  ],
};

export default buyerQuestions;
