import type { Service } from '../schemas/services.ts';

const service: Service = {
  name: 'Application Security',
  summary: 'Web, mobile, API and desktop applications tested role by role, against the OWASP standards and your own rules.',
  icon: 'app-window',
  group: 'offensive',
  order: 4,
  headline: 'Every role, against every action.',
  lead: 'The worst application flaws look like ordinary requests made by the wrong person. We write down who should be able to do what in your product, then try all the other combinations.',
  actions: [
    { label: 'Scope a test', href: '/scope?service=application-security' },
    { label: 'Free Security Assessment', href: '/security-assessment' },
  ],
  figure: {
    kind: 'access-matrix',
    title: 'Who can do what',
    caption: 'The screens hid both actions. The API behind them did not check.',
    roles: ['Guest', 'User', 'Staff', 'Admin'],
    legend: { allowed: 'Allowed', refused: 'Refused', flaw: 'Worked, and should not' },
    items: [
      { action: 'View own invoice', results: ['refused', 'allowed', 'allowed', 'allowed'] },
      { action: 'View another’s invoice', results: ['refused', 'flaw', 'allowed', 'allowed'] },
      { action: 'Issue a refund', results: ['refused', 'refused', 'allowed', 'allowed'] },
      { action: 'Change a role', results: ['refused', 'refused', 'flaw', 'allowed'] },
      { action: 'Export all customers', results: ['refused', 'refused', 'refused', 'allowed'] },
    ],
  },
  sections: [
    {
      kind: 'columns',
      id: 'when',
      eyebrow: 'When you need this',
      items: [
        { title: 'Customers share one database', text: 'A single missing tenant check would show one client’s records to another.' },
        { title: 'The app moves money', text: 'Wallets, coupons and refunds invite people to repeat, reorder and race your requests.' },
        { title: 'Partners are getting an API', text: 'Endpoints that only your own screens used to call are about to meet other people’s code.' },
      ],
    },
    {
      kind: 'cards',
      id: 'services',
      eyebrow: 'What we test',
      items: [
        { icon: 'globe', title: 'Web application testing', text: 'Measured against the OWASP Application Security Verification Standard (ASVS).', points: ['Single sign-on, OTP and password reset', 'Injection, uploads and skipped steps'] },
        { icon: 'smartphone', title: 'Mobile application testing', text: 'Android and iOS on rooted devices, against the OWASP MASVS.', points: ['Tokens in storage, logs and backups', 'Deep links, WebViews and certificate pinning'] },
        { icon: 'webhook', title: 'API security testing', text: 'REST, GraphQL and gRPC, against the OWASP API Security Top 10.', points: ['Checks on each object and each field', 'Rate limits and webhook signatures'] },
        { icon: 'monitor', title: 'Desktop application testing', text: 'Installed clients, and the servers that trust them too much.', points: ['Database passwords inside the binary', 'Unsigned updates and writable install folders'] },
      ],
    },
    {
      kind: 'table',
      id: 'owasp',
      eyebrow: 'OWASP Top 10',
      title: 'The OWASP Top 10, in both editions.',
      lead: 'Many contracts still name the 2021 list, so we map findings to both. In 2025 server-side request forgery became part of Broken Access Control.',
      link: { label: 'The Top 10 at owasp.org', href: 'https://owasp.org/Top10/' },
      columns: ['Rank', '2021, superseded', '2025, current'],
      items: [
        ['A01', 'Broken Access Control', 'Broken Access Control'],
        ['A02', 'Cryptographic Failures', 'Security Misconfiguration'],
        ['A03', 'Injection', 'Software Supply Chain Failures'],
        ['A04', 'Insecure Design', 'Cryptographic Failures'],
        ['A05', 'Security Misconfiguration', 'Injection'],
        ['A06', 'Vulnerable and Outdated Components', 'Insecure Design'],
        ['A07', 'Identification and Authentication Failures', 'Authentication Failures'],
        ['A08', 'Software and Data Integrity Failures', 'Software or Data Integrity Failures'],
        ['A09', 'Security Logging and Monitoring Failures', 'Security Logging and Alerting Failures'],
        ['A10', 'Server-Side Request Forgery', 'Mishandling of Exceptional Conditions'],
      ],
    },
    {
      kind: 'phases',
      id: 'process',
      eyebrow: 'How it runs',
      title: 'We learn your product before we attack it.',
      items: [
        { title: 'Walk through it', text: 'Your product owner shows us each role and tells us which mistakes would cost money.' },
        { title: 'Map it', text: 'We record every endpoint and parameter, including those found only in the JavaScript bundle.' },
        { title: 'Automate the obvious', text: 'Logged-in scans look for injection and stale components while we work on the rest.' },
        { title: 'Fill in the matrix', text: 'Each request is replayed as every other role, as another tenant and with no login at all.' },
        { title: 'Abuse the logic', text: 'Negative quantities, a reused OTP, two withdrawals in the same millisecond.' },
        { title: 'Report by cause', text: 'Nine endpoints that lack the same check are one design fault, with one fix.' },
      ],
    },
    {
      kind: 'chips',
      id: 'technologies',
      eyebrow: 'Technologies',
      lead: 'Mass assignment in Rails, open actuators in Spring, server actions without a check in Next.js: we test for the habits of yours.',
      confirm: 'Do you test all of these?',
      items: [
        { title: 'Front end and mobile', names: ['React', 'Next.js', 'Angular', 'Vue', 'Android', 'iOS', 'Flutter', 'React Native'] },
        { title: 'Server', names: ['Node.js', 'Spring', '.NET', 'Django', 'Laravel', 'Rails', 'Go'] },
        { title: 'Protocols', names: ['REST', 'GraphQL', 'gRPC', 'WebSocket', 'OAuth 2.0', 'OpenID Connect', 'SAML'] },
      ],
    },
    {
      kind: 'handover',
      id: 'deliverables',
      eyebrow: 'What you receive',
      items: [
        { title: 'Access matrix', text: 'Intended and actual permissions side by side, ready to become a regression suite.' },
        { title: 'Replayable findings', text: 'The exact request for each flaw, and a fix written for your framework.' },
        { title: 'ASVS checklist', text: 'Each requirement in scope marked as met, not met or not testable from outside.' },
      ],
      needs: [
        'A test environment with realistic, invented data',
        'Accounts in every role, in two separate tenants',
        'An OpenAPI file or a Postman collection, and mobile builds',
        'Sandbox payments, and a way to receive OTPs',
      ],
    },
    {
      kind: 'questions',
      id: 'questions',
      eyebrow: 'Questions',
      items: [
        { question: 'How does this differ from a penetration test?', answer: 'A penetration test asks how far an attacker can get, and may cross from an application into your network or cloud. This stays within one product and checks its controls one by one, so it also tells you what is right.' },
        { question: 'Can you certify us as OWASP Top 10 compliant?', answer: 'Nobody can: it is a list of risk categories, and OWASP certifies no one. We can report what we tested in each category and how you stand against the ASVS.' },
        { question: 'Our web and mobile apps share an API. Is that two tests?', answer: 'The API is tested once. Each mobile build adds only what is particular to it: storage, platform features and the calls that the website never makes.' },
        { question: 'We release every week. When should you test?', answer: 'Test the whole product once on a stable build. After that, test the releases that touch login, roles, payments or file handling.' },
      ],
    },
  ],
  tryIt: [
    { label: 'Security headers checker', text: 'Grade a page’s policy and cookies', href: '/tools/headers' },
    { label: 'Challenge: The stolen cookie', text: 'See how one cookie gives away a session', href: '/haunted-hex/practice/the-stolen-cookie' },
  ],
  closing: {
    title: 'What could your least trusted user do?',
    text: 'Tell us about the application and its roles, and we will propose where to look first.',
    actions: [
      { label: 'Free Security Assessment', href: '/security-assessment' },
      { label: 'Talk to a tester', href: '/contact' },
    ],
  },
  confirm: 'Does this page describe how you work, and what you hand over?',
};

export default service;
