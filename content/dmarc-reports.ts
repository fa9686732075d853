import type { DmarcReports } from './schemas/dmarc-reports.ts';

const dmarcReports: DmarcReports = {
  page: {
    meta: {
      title: 'DMARC report reader: is it time to enforce?',
      description: 'Open your DMARC aggregate reports as XML, zip, gzip or saved mail. See who sends as your domain, and whether you can move to quarantine. Nothing is uploaded.',
    },
    name: 'DMARC report reader',
    icon: 'file-search',
    title: 'Read your DMARC reports',
    lead: 'See who sends mail as your domain, and whether it is time to enforce.',
    guide: [
      { title: 'Where the files are', text: 'Receivers such as Google and Microsoft mail them every day to the address after rua= in your DMARC record. Save the attachments or the whole mails, and open a month of them at once. There is no need to unzip them.' },
      { title: 'Three verdicts', text: '“Ready” needs three weeks of recent reports from two receivers, with a hundred messages that passed on at least fourteen days, and no failing sender that may be yours. “Not yet” names the senders to mend. “Too little evidence” says what is missing.' },
      { title: 'A sender that fails', text: 'It is often your own: a newsletter service, the website’s contact form or the accounts software. Ask around before you mark one as not yours. Once you enforce, its mail goes to spam or is refused.' },
      { title: 'After you mend one', text: 'Wait a week, and add the new reports. If the old failures still hold the verdict back, press “Clear” and open only the reports since the change.' },
      { title: 'What reports cannot show', text: 'Not every receiver sends them, and they hold no subjects or recipients. Anyone can send you one, so distrust a surprise that rests on a single report.' },
    ],
  },
  note: 'The files are read in your browser. Nothing is uploaded or stored, so a reload starts afresh.',
};

export default dmarcReports;
