import company from './company.ts';
import type { Leads } from './schemas/leads.ts';

const leads: Leads = {
  contact: {
    meta: {
      title: 'Contact',
      description: `Write to ${company.name}'s security team in ${company.address.city} and hear back within 2 business hours. Under attack? The emergency line answers 24/7.`,
    },
    hero: {
      eyebrow: 'Contact',
      title: 'Tell us what you need to protect.',
      lead: 'A few lines are enough: what the system is, what worries you, and by when. We reply within 2 business hours.',
    },
    emergency: {
      title: 'Under attack now?',
      text: 'Do not wait for mail. Our own emergency line answers 24/7, by phone and on WhatsApp.',
    },
    submit: 'Send Message',
    messageHint: 'Leave out passwords and keys',
    sent: { title: 'Message Sent!', text: 'Our team will respond within 2 business hours.' },
  },
  assessment: {
    meta: {
      title: 'Free Security Assessment',
      description: 'Ask for a free first look at your network, application, cloud or compliance. Our security team contacts you within 24 hours.',
    },
    hero: {
      eyebrow: 'No charge',
      title: 'Request a free security assessment.',
      lead: 'Pick the part that worries you most. We take a first look, and tell you where you stand and what to fix first.',
    },
    types: {
      'Network Security Assessment': { icon: 'network', text: 'What the internet can reach, and how far an intruder could move inside.' },
      'Application Security Testing': { icon: 'app-window', text: 'Logins, permissions and payments in your web app, mobile app or API.' },
      'Cloud Security Review': { icon: 'cloud', text: 'Identities, storage and logging in your AWS, Azure or Google Cloud account.' },
      'Compliance Audit': { icon: 'clipboard-check', text: 'The gaps between today and ISO 27001, SOC 2, PCI DSS or the DPDP Act.' },
    },
    steps: [
      { title: 'We contact you within 24 hours', text: 'To learn what the system does, and what you could least afford to lose.' },
      { title: 'You agree the scope in writing', text: 'Sending this form authorises no testing. Nothing is touched until you say what may be, and when.' },
      { title: 'We show you what we found', text: 'Worst first, in plain words, with the fix for each. What happens next is your decision.' },
    ],
    confirm: 'Is this what the free assessment covers, and what the visitor gets from it?',
    submit: 'Request Free Assessment',
    messageHint: 'Optional. Leave out passwords',
    sent: { title: 'Assessment Request Submitted!', text: 'Our security team will contact you within 24 hours.' },
  },
};

export default leads;
