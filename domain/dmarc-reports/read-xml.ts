import { Parser } from 'htmlparser2';
import { excerpt } from '../checks/wording.ts';
import { Unreadable } from './problems.ts';
import type { AggregateReport, Authentication, Row } from './report.ts';

/** Reports are six elements deep. A stray `<` in a value adds one or two. */
const maxDepth = 40;
const maxValueLength = 300;

type Values = Record<string, string | undefined>;

const nameIn = (text = '') => {
  const name = text
    .slice(text.lastIndexOf('@') + 1)
    .toLowerCase()
    .replace(/>?\.?$/, '');
  if (/^[a-z\d_.-]*$/.test(name)) return name;
  // A null sender is written "<>". Anything else that is no name is shown as it came.
  return name === '<' ? '' : excerpt(name, 100);
};
const isPass = (text = '') => text.toLowerCase() === 'pass';

/** Some reporters write milliseconds. */
function momentOf(text = ''): number {
  if (/^\d{12,13}$/.test(text)) return Number(text);
  if (!/^\d{1,10}(\.\d+)?$/.test(text)) throw new Unreadable('damaged');
  return Math.floor(Number(text)) * 1000;
}

const authenticationOf = ({ domain, result, selector }: Values): Authentication => ({
  domain: nameIn(domain),
  hasPassed: isPass(result),
  selector: selector?.toLowerCase(),
});

interface RowParts {
  values: Values;
  signatures: Values[];
  spf: Values[];
  reasons: Values[];
}

const saysForwarded = ({ type = '', comment = '' }: Values) =>
  /^(forwarded|trusted_forwarder|mailing_list)$/i.test(type) || /\barc=pass\b/i.test(comment);

function rowOf({ values, signatures, spf, reasons }: RowParts): Row[] {
  const { source_ip: address = '', count = '' } = values;
  // Some reporters send a blank row for a day without mail.
  if (!address && !count) return [];
  if (!/^\d{1,10}$/.test(count)) throw new Unreadable('damaged');
  const envelope = spf.find(({ scope }) => scope?.toLowerCase() !== 'helo') ?? spf[0];
  const row = {
    address: /^[\d.:a-f]+$/i.test(address) ? address.toLowerCase() : excerpt(address, 60),
    count: Number(count),
    passedDkim: isPass(values.dkim),
    passedSpf: isPass(values.spf),
    wasForwarded: reasons.some(saysForwarded),
    headerFrom: nameIn(values.header_from),
    envelopeFrom: nameIn(values.envelope_from),
    signatures: signatures.map(authenticationOf),
    spf: envelope && authenticationOf(envelope),
  };
  return row.count > 0 ? [row] : [];
}

function reportOf(about: Values, policy: Values, rows: Row[]): AggregateReport {
  const [begin, end] = [momentOf(about.begin), momentOf(about.end)];
  const domain = nameIn(policy.domain) || rows[0]?.headerFrom;
  if (!domain) throw new Unreadable('damaged');
  const p = policy.p?.toLowerCase();
  const receiverMailbox = nameIn(about.email);
  return {
    receiver: excerpt(about.org_name || receiverMailbox || 'Unnamed receiver', 100),
    receiverMailbox,
    id: about.report_id ?? '',
    begin,
    end: Math.max(begin, end),
    domain,
    policy: {
      p: p === 'quarantine' || p === 'reject' ? p : 'none',
      isOnTrial: policy.testing?.toLowerCase() === 'y' || /^\d{1,2}$/.test(policy.pct ?? ''),
    },
    rows,
  };
}

/**
 * The reports in a text, in RFC 7489's form or RFC 9990's. Values are taken by their names within each part, so a
 * stray `<` spoils one value and not the report.
 */
export function readXml(xml: string): AggregateReport[] {
  const reports: AggregateReport[] = [];
  let open: { about: Values; policy: Values; rows: Row[]; prefix: string } | undefined;
  let row: RowParts | undefined;
  let isInResults = false;
  let text = '';
  /** For each open element, where the values inside it go. None outside a report, and in an extension. */
  const targets: (Values | undefined)[] = [];

  const added = (list: Values[]) => list[list.push({}) - 1];
  /** Without the report's own prefix. An extension's keeps its own, and so matches nothing. */
  const ownName = (tag: string) =>
    open?.prefix && tag.startsWith(open.prefix) ? tag.slice(open.prefix.length) : tag;

  function enter(tag: string): Values | undefined {
    if (tag === 'feedback' || tag.endsWith(':feedback')) {
      if (open) throw new Unreadable('cut-short');
      open = { about: {}, policy: {}, rows: [], prefix: tag.slice(0, -'feedback'.length) };
      return {};
    }
    const outer = targets.at(-1);
    const name = ownName(tag);
    if (!open || !outer || name.includes(':') || name === 'extension' || name === 'extensions')
      return undefined;
    if (name === 'report_metadata') return open.about;
    if (name === 'policy_published') return open.policy;
    if (name === 'record') {
      if (row) throw new Unreadable('damaged');
      row = { values: {}, signatures: [], spf: [], reasons: [] };
      return row.values;
    }
    // Its messages would go uncounted.
    if (name === 'row' && (!row || row.values.count)) throw new Unreadable('damaged');
    if (name === 'auth_results') isInResults = true;
    if (row && name === 'reason') return added(row.reasons);
    if (row && isInResults && name === 'dkim') return added(row.signatures);
    if (row && isInResults && name === 'spf') return added(row.spf);
    return outer;
  }

  function leave(name: string, target: Values, isImplied: boolean) {
    if (name === 'auth_results') isInResults = false;
    else if (name === 'record' && row) {
      if (isImplied && Object.keys(row.values).length > 0) throw new Unreadable('cut-short');
      open?.rows.push(...rowOf(row));
      row = undefined;
    } else if (name === 'feedback' && open) {
      if (isImplied) throw new Unreadable('cut-short');
      if (!open.about.begin && open.rows.length === 0) throw new Unreadable('not-a-report');
      reports.push(reportOf(open.about, open.policy, open.rows));
      open = undefined;
    } else target[name] ??= text.trim().slice(0, maxValueLength);
  }

  const parser = new Parser(
    {
      onopentagname(tag) {
        if (targets.length > maxDepth) throw new Unreadable(open ? 'damaged' : 'not-a-report');
        targets.push(enter(tag));
        text = '';
      },
      ontext(part) {
        text += part;
      },
      onclosetag(tag, isImplied) {
        const target = targets.pop();
        if (target) leave(ownName(tag), target, isImplied);
        text = '';
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.end(xml);
  if (open) throw new Unreadable('cut-short');
  if (reports.length === 0) throw new Unreadable('not-a-report');
  return reports;
}
