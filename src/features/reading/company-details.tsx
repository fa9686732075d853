import company from '#content/company.ts';
import { addressLine } from '#domain/contact-links.ts';
import { keptDays } from '#domain/leads/kept-days.ts';
import { counted } from '#domain/wording.ts';
import { Mailbox } from '#ui/mailbox.tsx';

export const CompanyName = () => company.name;

export const InfoMailbox = () => <Mailbox address={company.mailboxes.info} />;

export const SecurityMailbox = () => <Mailbox address={company.mailboxes.security} />;

export const PostalAddress = () => addressLine(company.address);

export const RegistrationNumber = () => company.registrationNumber;

export const LeadCopyPeriod = () => counted(keptDays(company), 'day');
