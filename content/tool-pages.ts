import type { ToolPages } from './schemas/tool-pages.ts';

const toolPages: ToolPages = {
  index: {
    meta: {
      title: 'Free security tools',
      description: 'Check a whole domain, its SSL certificate, its security headers or its SPF and DMARC records. Test a password, or decode Base64. No sign-up.',
    },
    hero: {
      eyebrow: 'Free tools',
      title: 'Is your domain all right?',
      lead: 'Find out in a few seconds, and learn what to fix first. Each tool says what it saw, what it could not test, and what to change.',
    },
    action: 'Check everything',
    listTitle: 'All the tools',
  },
  guideTitle: 'How to read the result',
  othersTitle: 'More free tools',
  domainCheckNote: 'Ordinary requests and DNS look-ups, to public servers only. We send no mail and try no attack.',
  tools: {
    'domain-check': {
      meta: {
        title: 'Domain security check: SSL, headers and e-mail',
        description: 'One free check of your SSL certificate, security headers, SPF, DMARC, DKIM, MTA-STS and CAA, with the three things to fix first.',
      },
      name: 'Domain check',
      icon: 'globe',
      title: 'Check a whole domain',
      lead: 'Give a domain, a web address or an e-mail address, and learn what to fix first.',
      guide: [
        { title: 'Three verdicts, and no total', text: 'SSL is whether browsers trust your connection. Headers is how well your home page tells browsers to protect it. E-mail is whether someone can send mail in your name. A good one does not make up for a bad one, so we do not add them up.' },
        { title: 'Fix first', text: 'What turns visitors away or lets someone pose as you comes first; what limits the damage of a break-in comes next. Copy the report for your developer or your hosting company: it has the lines to paste, and says where they go.' },
        { title: 'Which names we test', text: 'The site is tested at the name that you gave or, if that does not answer, with “www.” added or taken off. Mail is tested at the domain. A domain with mail and no website is normal.' },
        { title: 'After a fix', text: 'Press “Check again” to see what changed, and when to take the next step. To come back weeks later, keep the progress on your device. A change in DNS can take hours to show.' },
        { title: 'What it cannot see', text: 'Only what any visitor or mail server sees. It does not look for flaws in your application, weak passwords or a break-in that has already happened.' },
      ],
    },
    ssl: {
      meta: {
        title: 'SSL checker: certificate, chain and TLS versions',
        description: 'Test a site’s SSL certificate, its chain, its expiry date, its TLS versions and HSTS, and get the fix for nginx or Apache. Free, with no sign-up.',
      },
      name: 'SSL checker',
      icon: 'lock',
      title: 'SSL checker',
      lead: 'See whether browsers trust your certificate, when it runs out, and which versions of TLS you offer.',
      guide: [
        { title: 'A+, A and A-', text: 'The connection is sound. A+ also needs HSTS of six months or more, and a certificate that is not due for renewal. A- means that TLS 1.3 is not offered.' },
        { title: 'B and C', text: 'B works in browsers, but has a weakness: TLS 1.0 or 1.1, a short key, no forward secrecy, or a missing intermediate certificate that some apps cannot do without. C offers nothing that current browsers will use.' },
        { title: 'T and M', text: 'Visitors get a warning in place of your site. T is a certificate that is expired, self-signed or otherwise not trusted. M is one for another name. Fix these today.' },
        { title: 'What it does not test', text: 'Ciphers too old for our client, and flaws that take attack traffic to find. Revocation is tested only where the issuer publishes a list of up to 4 MiB. The grade is our own, and may differ from other checkers’.' },
      ],
    },
    headers: {
      meta: {
        title: 'Security headers checker: CSP, HSTS and cookies',
        description: 'Grade a page’s Content-Security-Policy, HSTS, framing rules and cookies, live or from pasted headers, with fixes for your host.',
      },
      name: 'Security headers checker',
      icon: 'shield-check',
      title: 'Security headers checker',
      lead: 'Grade a page’s headers and cookies. For a site behind a login, paste its headers.',
      guide: [
        { title: 'The score', text: 'A page starts at 100 and loses points for each missing or broken header. Bonuses count only if 90 is left, so a score can pass 100. A header that browsers would discard counts as missing.' },
        { title: 'Fixes in two steps', text: 'A strict Content-Security-Policy or a year of HSTS can break a site that is not ready. Step 1 is a safe trial. Step 2 is the one that protects you, and earns the full points.' },
        { title: 'What to paste', text: 'The output of “curl -sIL” and your address, the response headers from a browser’s network panel, or a copy from PowerShell or Postman. It is graded in your browser and is not stored.' },
        { title: 'What a good grade does not mean', text: 'Headers limit the damage of a flaw; they do not show that there is none. Other pages of the same site may send other headers.' },
      ],
    },
    email: {
      meta: {
        title: 'E-mail spoofing checker: SPF, DMARC and DKIM',
        description: 'Find out whether someone can send mail as your domain. Checks SPF through every include, DMARC, DKIM, MTA-STS and TLS-RPT, and corrects mistyped records.',
      },
      name: 'E-mail spoofing checker',
      icon: 'mail-exclamation-point',
      title: 'E-mail spoofing checker',
      lead: 'Can someone send mail as your domain? We read its SPF, DMARC and DKIM.',
      guide: [
        { title: 'Spoofable: yes', text: 'Either no DMARC policy asks receivers to stop a forgery, or your SPF record lets anyone pass. SPF alone does not protect the From line that people see.' },
        { title: 'Spoofable: no', text: 'Receivers are asked to refuse forgeries of this exact domain, or to put them in spam. That does nothing against a look-alike domain or a mailbox that was broken into. “Unsure” means that DNS did not answer.' },
        { title: 'Change it in this order', text: 'List every service that sends for you in one SPF record. Publish DMARC with p=none and read its reports. When all your real mail passes, move to quarantine, then to reject.' },
        { title: 'Your DKIM selector', text: 'Selectors cannot be listed, so we try your provider’s usual ones. If we find no key, name yours under “More options”: open the original of a mail that you sent, and find s= in its DKIM-Signature header.' },
        { title: 'MTA-STS and TLS-RPT', text: 'These protect mail on its way to you, and have no bearing on forgery. We read their DNS records, and match the MTA-STS policy file to your mail servers.' },
      ],
    },
    password: {
      meta: {
        title: 'Password strength checker and generator',
        description: 'See how soon a password would be guessed, Indian names and years included, or generate one that is out of reach. Nothing leaves your browser.',
      },
      name: 'Password checker',
      icon: 'key-round',
      title: 'Password checker',
      lead: 'See how soon a password would be guessed. Nothing you type leaves this page.',
      guide: [
        { title: 'Trust the verdict, not the checklist', text: 'Many sign-up forms ask for a capital, a digit and a symbol. “Password@123” has them all, and is among the first that an attacker tries. The verdict under the field is about guessing.' },
        { title: 'Two speeds', text: 'A login page allows few guesses. Once a site’s stored passwords leak, an attacker may try billions a second. Both times are estimates: someone who knows you may need far fewer guesses.' },
        { title: 'What holds', text: 'Length and chance. Use four or five unrelated words, or a generated password kept in a password manager. Use each on one site only, and turn on two-step sign-in.' },
        { title: 'What it cannot tell', text: 'Whether your password has already leaked. It is compared with a list of common ones in your browser, and is never sent or stored.' },
      ],
    },
    base64: {
      meta: {
        title: 'Base64 encoder and decoder, with JWT',
        description: 'Encode text as Base64, or decode Base64, a JWT, a PEM block or a data: address, up to 5 MB. It runs in your browser, so a token stays with you.',
      },
      name: 'Base64 encoder and decoder',
      icon: 'binary',
      title: 'Base64 encoder and decoder',
      lead: 'Text, tokens and PEM blocks, up to 5 MB, in your browser.',
      guide: [
        { title: 'It is not encryption', text: 'Anyone can reverse Base64. A password in a “Basic” header, or a claim in a token, is as readable as plain text.' },
        { title: 'A result in hex', text: 'The bytes are not UTF-8 text. That is normal for a certificate, a key or a picture.' },
        { title: 'A JWT', text: 'We show its header and claims, and do not check its signature. Anyone can write a token that says anything.' },
        { title: 'URL-safe', text: 'This form has “-” and “_” in place of “+” and “/”, and no “=” at the end. The decoder reads both.' },
      ],
    },
  },
};

export default toolPages;
