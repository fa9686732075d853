import company from './company.ts';
import type { Navigation } from './schemas/navigation.ts';

const academy = { label: 'Cyber Academy', href: company.links.academy };

const navigation: Navigation = {
  main: [
    { label: 'Home', href: '/' },
    { label: 'About', href: '/about' },
    { label: 'Services', href: '/services' },
    { label: 'Case Studies', href: '/case-studies' },
    { label: 'Resources', href: '/resources' },
    { label: 'Cyber Quiz', href: '/cyber-quiz' },
    { label: 'Cyber Game', href: '/cyber-game' },
  ],
  more: [
    { group: 'In trouble?', label: 'Emergency Guide', href: '/emergency' },
    { group: 'In trouble?', label: 'Contact', href: '/contact' },
    { group: 'Check yourself', label: 'Domain Check', href: '/tools/domain-check' },
    { group: 'Check yourself', label: 'Free Tools', href: '/tools' },
    { group: 'Hire us', label: 'Scope a Test', href: '/scope' },
    { group: 'Hire us', label: 'Free Security Assessment', href: '/security-assessment' },
    { group: 'Learn', label: 'Training', href: '/training' },
    { group: 'Learn', label: 'Practice Range', href: '/haunted-hex/practice' },
    { group: 'Learn', label: 'Haunted Hex CTF', href: '/haunted-hex' },
    { group: 'Learn', label: 'Articles', href: '/blog' },
    { group: 'Learn', ...academy },
    { group: 'Legal', label: 'Privacy Policy', href: '/privacy-policy' },
    { group: 'Legal', label: 'Terms of Services', href: '/terms' },
  ],
  footer: [
    {
      title: 'Services',
      links: [
        { label: 'Penetration Testing', href: '/services/penetration-testing' },
        { label: 'Vulnerability Assessment', href: '/services/vulnerability-assessment' },
        { label: 'SOC Monitoring', href: '/services/soc-monitoring' },
        { label: 'GRC Services', href: '/services/grc-services' },
        { label: 'DevSecOps', href: '/services/devsecops' },
        { label: 'Source Code Review', href: '/services/source-code-review' },
        { label: 'Cyber Crime Investigation', href: '/services/cyber-crime-investigation' },
        { label: 'Secure Code Development', href: '/services/secure-code-development' },
        { label: 'Web3 Security', href: '/services/web3-security' },
        { label: 'Scope a Test', href: '/scope' },
      ],
    },
    {
      title: 'Company',
      links: [
        { label: 'About', href: '/about' },
        { label: 'Case Studies', href: '/case-studies' },
        { label: 'Testimonials', href: '/testimonials' },
        { label: 'Certifications', href: '/certifications' },
        { label: 'Resources', href: '/resources' },
        { label: 'Training', href: '/training' },
        { label: 'Haunted Hex CTF', href: '/haunted-hex' },
        academy,
        { label: 'Privacy Policy', href: '/privacy-policy' },
        { label: 'Terms of Services', href: '/terms' },
      ],
    },
    {
      title: 'Free help',
      links: [
        { label: 'Emergency Guide', href: '/emergency' },
        { label: 'Free Tools', href: '/tools' },
        { label: 'Domain Check', href: '/tools/domain-check' },
        { label: 'Practice Range', href: '/haunted-hex/practice' },
        { label: 'Articles', href: '/blog' },
        { label: 'Search', href: '/search' },
      ],
    },
  ],
  redirects: [
    { from: '/services/cybercrime-investigation', href: '/services/cyber-crime-investigation', permanent: true },
    { from: '/hi', href: '/hi/emergency', permanent: false },
    // Not permanent: browsers would remember a learning site that has moved.
    { from: '/cyber-academy', href: company.links.academy, permanent: false },
  ],
};

export default navigation;
