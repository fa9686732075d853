// Invented reports, for the tests and the benchmark.

/** Five weeks ago, since old reports are no evidence. */
export const firstDay = (Math.floor(Date.now() / 86_400_000) - 35) * 86_400;

const element = (name, value) => (value === undefined ? '' : `<${name}>${value}</${name}>`);
const elements = (values) =>
  Object.entries(values)
    .map(([name, value]) => element(name, value))
    .join('\n');

/** `dkim` and `spf` are what the receiver made of them for DMARC; `signed` and `envelope` are the raw results. */
function rowXml(row = {}) {
  const {
    address = '192.0.2.1',
    count = 1,
    dkim = 'fail',
    spf = 'fail',
    from = 'firm.test',
    signed = [],
    envelope,
    reason,
  } = row;
  const result = ([domain, outcome, selector]) => elements({ domain, selector, result: outcome });
  return `<record>
  <row>${elements({ source_ip: address, count })}
    <policy_evaluated>${elements({ disposition: 'none', dkim, spf, reason: reason && elements(reason) })}</policy_evaluated>
  </row>
  <identifiers>${element('header_from', from)}</identifiers>
  <auth_results>${signed.map((one) => element('dkim', result(one))).join('')}${element('spf', envelope && result(envelope))}</auth_results>
</record>`;
}

export function reportXml({
  receiver = 'one.test',
  day = 0,
  domain = 'firm.test',
  policy = { p: 'none' },
  rows = [office(10)],
} = {}) {
  const begin = firstDay + day * 86_400;
  const dates = elements({ begin, end: begin + 86_399 });
  return `<?xml version="1.0" encoding="UTF-8"?>
<feedback>
<report_metadata>${elements({ org_name: receiver, email: `dmarc@${receiver}`, report_id: `${domain}-${day}`, date_range: dates })}</report_metadata>
<policy_published>${elements({ domain, ...policy })}</policy_published>
${rows.map(rowXml).join('\n')}
</feedback>
`;
}

export const office = (count) => ({
  count,
  dkim: 'pass',
  spf: 'pass',
  signed: [['firm.test', 'pass', 'google']],
  envelope: ['firm.test', 'pass'],
});
export const newsletter = (count) => ({
  count,
  address: '198.51.100.7',
  signed: [['sendgrid.net', 'pass', 'smtpapi']],
  envelope: ['sendgrid.net', 'pass'],
});
export const stranger = (count, address = '203.0.113.9') => ({
  count,
  address,
  envelope: ['firm.test', 'fail'],
});

/** Reports from two receivers for each day. */
export const daily = (days, changesOn = () => ({})) =>
  Array.from({ length: days }, (_, day) =>
    ['one.test', 'two.test'].map((receiver) => reportXml({ receiver, day, ...changesOn(day) })),
  ).flat();

/** A saved mail. Each attachment is its type, its name and its bytes. */
export function mailWith(attachments, boundary = 'part') {
  const parts = attachments.map(([type, name, bytes]) => {
    const [encoding, body] =
      type === 'message/rfc822'
        ? ['7bit', bytes]
        : ['base64', Buffer.from(bytes).toString('base64').replace(/.{76}/g, '$&\r\n')];
    return `--${boundary}\r\nContent-Type: ${type}; name="${name}"\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
  });
  return `From: dmarc@one.test\r\nSubject: Report\r\nContent-Type: multipart/mixed; boundary="${boundary}"\r\n\r\n--${boundary}\r\n\r\nSee the attachment.\r\n${parts.join('')}--${boundary}--\r\n`;
}
