import type { Company } from './schemas/company.ts';

// Addresses at example.com and numbers made of zeros are placeholders: a deploy refuses while one is left.
const company: Company = {
  name: 'EveryBit',
  // logo: '/logo.svg',
  // brandColour: '#ff8a3d',
  tagline: ['Defending Every Bit,', 'Securing Futures'],
  description:
    'Penetration testing, round-the-clock monitoring, investigation and compliance, from a security team in Dehradun.',
  siteUrl: 'https://www.example.com',
  phones: {
    emergency: '+91 00000 00000',
    inquiries: '+91 00000 00001',
  },
  mailboxes: {
    // Leads arrive here.
    info: 'info@example.com',
    security: 'security@example.com',
    // Leads are sent from here; SES must have verified this address or its domain.
    sender: 'website@example.com',
  },
  address: {
    street: '00 Example Road',
    city: 'Dehradun',
    state: 'Uttarakhand',
    postcode: '000000',
    country: 'India',
  },
  hours: 'Mon-Fri, 10 AM-7 PM IST',
  // Delete the line of any that you do not have, and the links to it go.
  links: {
    booking: 'https://booking.example.com/',
    academy: 'https://academy.example.com/',
    ctfRegistration: 'https://forms.example.com/haunted-hex',
  },
  // social: [{ label: 'LinkedIn', href: 'https://www.linkedin.com/company/your-name' }],
  // registrationNumber: 'CIN U72900UR2020PTC000000',
  // keepLeadsDays: 30,
  claims: ['5+ years of experience', 'Zero data breaches'],
  isoCertificates: [
    {
      standard: 'ISO 27001:2022',
      subject: 'Information security management',
      confirm: 'Add the certificate number as `number`.',
    },
    {
      standard: 'ISO 9001:2015',
      subject: 'Quality management',
      confirm: 'Add the certificate number as `number`.',
    },
  ],
};

export default company;
