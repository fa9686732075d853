import company from './company.ts';
import type { Home } from './schemas/home.ts';

const home: Home = {
  meta: {
    title: `${company.name}: ${company.tagline.join(' ')}`,
    description: company.description,
  },
  hero: {
    eyebrow: `Cybersecurity services · ${company.address.city}`,
    lead: 'We find the way into your systems before an attacker does, show your engineers how to close it, and keep watch day and night.',
    actions: [
      { label: 'Get Protected', href: '/contact' },
      { label: 'Free Security Assessment', href: '/security-assessment' },
    ],
  },
  terminal: [
    { delayMs: 0, kind: 'command', text: 'scan --target shop.example.com' },
    { delayMs: 600, kind: 'step', text: 'finding exposed hosts', result: '14 found' },
    { delayMs: 1300, kind: 'step', text: 'checking TLS, headers', result: 'passed' },
    { delayMs: 2000, kind: 'step', text: 'testing permissions', result: '3 roles' },
    { delayMs: 2800, kind: 'critical', text: 'invoices open to any customer' },
    { delayMs: 3500, kind: 'high', text: 'admin login has no MFA' },
    { delayMs: 4300, kind: 'step', text: 'verifying the fixes', result: 'done' },
    { delayMs: 5000, kind: 'success', text: 'both findings closed' },
  ],
  needs: [
    { title: 'Hacked or cheated?', label: 'Open the emergency guide', href: '/emergency' },
    { title: 'Are we all right?', label: 'Run the domain check', href: '/tools/domain-check' },
    { title: 'Need a test?', label: 'Scope it in a few questions', href: '/scope' },
    { title: 'Learning security?', label: 'See our training', href: '/training' },
  ],
  counters: [
    { target: 10000, suffix: '+', label: 'Threats neutralized' },
    { target: 99.9, suffix: '%', label: 'Uptime' },
    { target: 5, suffix: '+', label: 'Years of experience' },
    { target: 60, suffix: '+', label: 'Projects', confirm: 'This says 60+ projects, while other pages say 500+ clients. Are both right?' },
  ],
  services: {
    heading: { eyebrow: 'Services', title: 'Test it, watch it, prove it.' },
    cards: [
      { icon: 'crosshair', title: 'Penetration Testing', text: 'People, not only scanners, attack your apps and networks, and bring back proof.', href: '/services/penetration-testing' },
      { icon: 'radar', title: 'SOC Monitoring', text: 'Our analysts read your alerts around the clock, and answer a critical one within 15 minutes.', href: '/services/soc-monitoring' },
      { icon: 'scale', title: 'GRC Services', text: 'Controls and evidence that stand up to an ISO 27001, SOC 2 or DPDP audit.', href: '/services/grc-services' },
      { icon: 'fingerprint-pattern', title: 'Cyber Crime Investigation', text: 'We trace fraud and break-ins, and preserve the evidence for police and courts.', href: '/services/cyber-crime-investigation' },
      { icon: 'graduation-cap', title: 'Cyber Academy', text: 'Practical security training for students and for teams at work.', href: '/cyber-academy' },
      { icon: 'layers', title: 'Specialized Services', text: 'Secure development and DevSecOps, for teams that ship software.', href: '/services#specialized' },
    ],
  },
  report: {
    heading: {
      eyebrow: 'What you get',
      title: 'Findings that an engineer can fix the same afternoon.',
      lead: 'Each one shows the request that proved it, what it could cost you, and the change that closes it. Judge our work before you talk to us.',
    },
    action: { label: 'Read a sample report', href: '/resources#reports' },
    finding: {
      id: 'WEB-001',
      weakness: 'CWE-639',
      title: 'Any customer can read any invoice',
      request: 'GET /api/invoices/*10482*  (signed in as customer 77)',
      response: '200 OK  { "customer": *12*, "total": 48200, … }',
      impact: 'Counting upwards downloads every name, address and phone number.',
      fix: 'Look invoices up by id and by the signed-in customer, on the server.',
    },
  },
  reasons: {
    heading: {
      eyebrow: `Why choose ${company.name}`,
      title: 'You are handing over your keys. Check who holds them.',
    },
    items: [
      { figure: '30+', title: 'Certifications', text: 'OSCP, CISSP, GPEN and more. See what each one examines, and who issues it.', label: 'Our certifications', href: '/certifications' },
      { figure: '$5M+', title: 'Losses prevented', text: 'How an engagement goes, from the problem as it was brought to us to what changed.', label: 'Case studies', href: '/case-studies' },
      { figure: 'Zero', title: 'Data breaches', text: 'In more than five years of work, with our own practices certified to ISO 27001:2022 and ISO 9001:2015.', label: 'About us', href: '/about' },
    ],
  },
  practice: {
    heading: { eyebrow: 'Free, with no sign-up', title: 'Start with something you can do now.' },
    items: [
      { icon: 'wrench', title: 'Check your own defences', text: 'Tools for passwords, certificates, headers and mail spoofing.', href: '/tools' },
      { icon: 'ghost', title: 'Try the practice range', text: 'Hands-on challenges, with hints and walkthroughs.', href: '/haunted-hex/practice' },
      { icon: 'list-checks', title: 'Take the quiz', text: 'Everyday situations, from a UPI request to a flood of login prompts.', href: '/cyber-quiz' },
      { icon: 'gamepad-2', title: 'Play the threat game', text: 'Stop attacks against the clock, then learn how each is stopped for real.', href: '/cyber-game' },
    ],
  },
  partners: {
    heading: { eyebrow: 'Partners', title: 'Who we work with.' },
    logos: [
      { name: 'Sample Bank', sample: true },
      { name: 'Demo Health', sample: true },
      { name: 'Example Pay', sample: true },
      { name: 'Mock Motors', sample: true },
      { name: 'Specimen Labs', sample: true },
      { name: 'Draft Logistics', sample: true },
      { name: 'Sample Retail', sample: true },
      { name: 'Demo College', sample: true },
      { name: 'Example Power', sample: true },
      { name: 'Mock Telecom', sample: true },
      { name: 'Specimen Cloud', sample: true },
      { name: 'Draft Hotels', sample: true },
    ],
  },
  closing: {
    title: 'What would an attacker find first?',
    text: 'Tell us what you run. We reply within 2 business hours, and the first assessment is free.',
    actions: [
      { label: 'Free Security Assessment', href: '/security-assessment' },
      { label: 'Talk to Us', href: '/contact' },
    ],
  },
};

export default home;
