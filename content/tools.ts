import type { Tools } from './schemas/tools.ts';

const tools: Tools = {
  heading: {
    eyebrow: 'Free tools',
    title: 'Check your own defences.',
    lead: 'No sign-up. Each tool says what it saw, what it could not test, and what to change.',
  },
  tools: {
    password: {
      runs: 'in your browser',
      title: 'Would this password hold?',
      intro: 'How soon it would be guessed, and what the usual five rules make of it.',
      note: 'Nothing you type leaves this page. A password used on two sites is only as safe as the weaker site.',
    },
    ssl: {
      runs: 'live',
      title: 'Can browsers trust your connection?',
      intro: 'Our server shakes hands with yours as a browser would, then once for each version of TLS.',
      points: [
        { title: 'Certificate', text: 'The chain to a trusted root, the names it covers, its key and when it runs out.' },
        { title: 'Protocols', text: 'Which of TLS 1.0 to 1.3 you offer, and whether recorded traffic stays secret.' },
        { title: 'HSTS', text: 'Whether browsers are told never to try plain http again.' },
      ],
      note: 'Handshakes and one ordinary request, to public servers only. The grade is our own: T means not trusted, and M a name mismatch.',
    },
    headers: {
      runs: 'live or pasted',
      title: 'Do your pages tell browsers to protect them?',
      intro: 'We grade a page’s response headers. For a site behind a login or a firewall, paste them instead.',
      points: [
        { title: 'Injected code', text: 'The Content Security Policy, directive by directive, and file-type guessing.' },
        { title: 'Sessions', text: 'HSTS, the flags on each cookie, and which other sites may read a signed-in page.' },
        { title: 'Other sites', text: 'Framing, what the referrer gives away, and cross-origin isolation.' },
      ],
      note: 'Pasted headers never leave this page. Scores follow the MDN HTTP Observatory’s points, except where browsers behave otherwise.',
    },
    email: {
      runs: 'live',
      title: 'Can someone send mail as your domain?',
      intro: 'We read the DNS records that a receiving server reads before it believes a From address.',
      points: [
        { title: 'DMARC', text: 'What receivers are asked to do with a forgery, found here or at a parent domain.' },
        { title: 'SPF', text: 'Who may send for you, through every include, against the limit of ten look-ups.' },
        { title: 'DKIM', text: 'The key that signs your mail, under your provider’s usual selectors or one that you name.' },
        { title: 'Delivery', text: 'Where your mail goes (MX), and whether it must travel encrypted (MTA-STS, TLS-RPT).' },
      ],
      note: 'DNS look-ups, and one request for your MTA-STS policy. We send no mail.',
    },
    'base64-encode': {
      name: 'Base64 encoder',
      runs: 'in your browser',
      title: 'Turn text into Base64',
      intro: 'Any language and any symbol, as UTF-8, up to 5 MB.',
      note: 'Nothing you type leaves this page. Base64 is not encryption: anyone can reverse it.',
    },
    'base64-decode': {
      name: 'Base64 decoder',
      runs: 'in your browser',
      icon: 'file-text',
      title: 'Read what is inside Base64',
      intro: 'Standard or URL-safe, in a header, a PEM block or a data: address, or a whole JWT.',
      note: 'Nothing you type leaves this page, so a token pasted here is not shared with us.',
    },
  },
  handOver: {
    title: 'This is what shows from outside.',
    text: 'A free security assessment looks further. You see the form before anything is sent.',
    button: 'Add to an assessment request',
  },
  liveChecksOff: {
    runs: 'switched off',
    headersRuns: 'pasted',
    title: 'Live checks are switched off on this site.',
    text: 'We do not show a result without looking. Ask for a free security assessment and we will run this check for you.',
  },
};

export default tools;
