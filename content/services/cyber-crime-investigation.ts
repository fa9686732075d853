import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'Cyber Crime Investigation',
  summary: 'Fraud, impersonation and extortion traced and documented, in a file that the police and your bank can act on.',
  icon: 'fingerprint-pattern',
  group: 'specialized',
  order: 3,
  situation: 'We have lost money to a fraud.',
  headline: 'Turn “we were cheated” into a case.',
  lead: 'We work out how it was done, preserve the proof, and follow the accounts, domains and numbers as far as lawful means go. If money has just left, call 1930 and your bank before you call us.',
  actions: [
    { label: 'What to do in the first hour', href: '/services/cyber-crime-investigation#first-hour' },
    { label: 'Talk to an investigator', href: '/contact' },
  ],
  emergency: { label: 'See what to do in the first hour', href: '/emergency' },
  figure: {
    kind: 'money-trail',
    title: 'Money trail',
    caption: 'Stolen money is split and moved on quickly. A bank can hold only what is still there when it is told.',
    source: 'Paid on a forged supplier invoice',
    items: [
      { rupees: 1800000, text: 'Still in the first account', status: 'Held by the bank', held: true },
      { rupees: 1100000, text: 'Moved to two mule accounts', status: 'Held after the complaint', held: true },
      { rupees: 900000, text: 'Changed into crypto', status: 'Traced to an exchange', held: false },
      { rupees: 400000, text: 'Withdrawn as cash', status: 'With the police', held: false },
    ],
  },
  sections: [
    {
      kind: 'first-hour',
      id: 'first-hour',
      eyebrow: 'The first hour',
      title: 'Report first. Investigate afterwards.',
      lead: 'You do not need us, or anyone, for these steps. Take them now.',
      link: { label: 'The full guide for lost money', href: '/emergency/money-lost' },
      helplines: [
        { label: 'Call 1930', href: 'tel:1930' },
        { label: 'cybercrime.gov.in', href: 'https://cybercrime.gov.in/' },
      ],
      items: [
        { title: 'Call 1930', text: 'It is India’s helpline for financial cyber fraud. Have the amount, the time, the transaction number (UTR) and the receiving account ready.' },
        { title: 'Call your bank', text: 'Use the number on your card or statement. Ask it to recall the payment and block further ones, and get a complaint number.' },
        { title: 'File at cybercrime.gov.in', text: 'The portal takes every kind of cybercrime, whether or not money was lost. Keep the acknowledgement.' },
        { title: 'Save everything', text: 'Keep mails as original files, export chats, and take screenshots that show the number, address and time.' },
        { title: 'Lock them out', text: 'From a clean device, change passwords, end all sessions, and photograph and remove unknown forwarding rules.' },
        { title: 'If you are an organisation, tell CERT-In', text: 'Listed incidents must be reported to incident@cert-in.org.in within six hours of noticing them. Neither 1930 nor the portal does that for you.' },
      ],
      avoid: [
        'Do not pay a “fee” or “tax” to release your money, or anyone who promises to recover it.',
        'Do not stay on a call with “officers” who say you are under digital arrest. There is no such thing.',
        'Do not delete the chat, reset the phone or confront a suspect.',
      ],
    },
    {
      kind: 'columns',
      id: 'when',
      eyebrow: 'When you need this',
      items: [
        { title: 'You and a supplier blame each other', text: 'Someone’s mailbox was read. Whose it was may decide who bears the loss.' },
        { title: 'The police need specifics', text: 'An officer can act faster on a list of accounts, addresses and times than on a folder of screenshots.' },
        { title: 'You suspect someone inside', text: 'You need facts before an accusation, gathered in a way that is fair to them.' },
      ],
    },
    {
      kind: 'cards',
      id: 'services',
      eyebrow: 'What we investigate',
      items: [
        { icon: 'banknote', title: 'Payment and investment fraud', text: 'Changed bank details, UPI fraud and fake trading apps.', points: ['Mail headers and sign-in records', 'Wallets followed on public ledgers'] },
        { icon: 'venetian-mask', title: 'Impersonation and phishing', text: 'Look-alike domains, cloned apps and false profiles of your directors.', points: ['Sites linked by hosting and code', 'Evidence captured before takedown requests'] },
        { icon: 'user-x', title: 'Insider fraud and data theft', text: 'Leaked price lists, ghost vendors and customer lists that left with an employee.', points: ['Access records matched to the leak', 'Findings fit for a disciplinary inquiry'] },
        { icon: 'message-circle', title: 'Extortion and harassment', text: 'Threats to publish data or images, and anonymous abuse.', points: ['Whether they hold what they claim', 'Records that the police can request'] },
      ],
    },
    {
      kind: 'phases',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'As far as the evidence and the law allow.',
      items: [
        { title: 'Hear the account', text: 'We check that the urgent reports are made, and say frankly what an investigation could add.' },
        { title: 'Preserve', text: 'Messages, logs and web pages are captured with hashes and times before they vanish.' },
        { title: 'Trace', text: 'Your own records and open sources link the domains, numbers, accounts and wallets.' },
        { title: 'Hand over', text: 'We brief your counsel and the investigating officer, and close the gap that was used.' },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Case summary', text: 'What happened and in what order, in plain language, to attach to your complaint.' },
        { title: 'Evidence bundle', text: 'Numbered exhibits, each with its source, time of capture and hash.' },
        { title: 'Link chart', text: 'How the identifiers connect, and how sure we are of each link.' },
        { title: 'Leads', text: 'Which bank, operator or platform holds the next record, and what to ask it for.' },
      ],
      needs: [
        'Your complaint and acknowledgement numbers',
        'Original messages, not forwarded copies',
        'Statements that show the transactions',
        'Proof that the accounts and devices are yours to examine',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'Can you get our money back?', answer: 'No private firm can promise that. Banks, the police and the courts hold and return funds. We give them accurate details quickly, which is what improves the odds.' },
        { question: 'Can you find out who owns a number or an account?', answer: 'Subscriber details, call records and bank KYC are released only through legal process. We identify which records matter, so that the police can ask for them. We do not buy such data.' },
        { question: 'Can you hack the fraudster, or open someone’s WhatsApp?', answer: 'No. It is an offence under the Information Technology Act, and it would damage your own case.' },
        { question: 'It happened weeks ago. Is it worth reporting?', answer: 'Yes. The money is harder to stop, but the same accounts often appear in other complaints, and your bank and insurer will ask for the report.' },
      ],
    },
  ],
  tryIt: [
    { label: 'Guide: money lost to fraud', text: 'Steps, notes and a letter for your bank', href: '/emergency/money-lost' },
    { label: 'E-mail spoofing checker', text: 'Can someone send mail as your domain?', href: '/tools/email' },
  ],
  closing: {
    title: 'Tell us what happened.',
    text: 'A few lines and the dates are enough. Never send an OTP, a PIN or a password, to us or to anyone.',
    actions: [
      { label: 'Talk to an investigator', href: '/contact' },
      { label: 'All services', href: '/services' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
