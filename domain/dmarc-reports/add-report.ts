import type { Collection, Count, DomainReports, Sender } from './collection.ts';
import { identify, organisationOf } from './identify.ts';
import type { AggregateReport, Row } from './report.ts';

/** A botnet has no end of addresses. Past these, messages still count, under "Other senders" or "other addresses". */
const maxSenders = 5000;
const maxAddresses = 256;

function entryOf<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

const noMessages = (): Count => ({ messages: 0, passed: 0 });

function senderOf(collection: Collection, domain: DomainReports, row: Row, begin: number): Sender {
  let identity = identify(row, domain.name);
  const keyOf = () => `${domain.name} ${identity.standing} ${identity.name}`;
  // The owner's own senders are few, and those that prove a name keep their room.
  const room = identity.standing === 'unknown' ? maxSenders : 2 * maxSenders;
  if (collection.senderCount >= room && !domain.senders.has(keyOf()))
    identity = { standing: identity.standing, name: 'Other senders' };
  return entryOf(domain.senders, keyOf(), () => {
    collection.senderCount++;
    return {
      key: keyOf(),
      ...identity,
      ...noMessages(),
      signed: 0,
      first: begin,
      last: begin,
      addresses: new Map(),
    };
  });
}

/** Changes `collection`. A report that it has already counts as a repeat, and no more. */
export function addReport(collection: Collection, report: AggregateReport) {
  const { domain: name, receiver, receiverMailbox, id, begin, end, policy, rows } = report;
  const domain = entryOf(collection.domains, name, () => ({
    name,
    ...noMessages(),
    reports: new Map(),
    senders: new Map(),
  }));
  // Some reporters use an id again, or give none.
  const key = JSON.stringify([
    receiver.toLowerCase(),
    begin,
    id ||
      rows
        .map(({ address, count }) => address + count)
        .join()
        .slice(0, 500),
  ]);
  if (domain.reports.has(key)) {
    collection.repeats++;
    return;
  }

  const receiverId = organisationOf(receiverMailbox) || receiver.toLowerCase();
  const summary = { receiverId, receiver, begin, end, policy, ...noMessages() };
  domain.reports.set(key, summary);
  for (const row of rows) {
    const sender = senderOf(collection, domain, row, begin);
    if (row.passedDkim) sender.signed += row.count;

    const { addresses } = sender;
    const address =
      addresses.size < maxAddresses || addresses.has(row.address) ? row.address : 'other addresses';
    const atAddress = entryOf(addresses, address, () => ({ ...noMessages(), first: begin, last: begin }));
    for (const seen of [sender, atAddress]) {
      seen.first = Math.min(seen.first, begin);
      seen.last = Math.max(seen.last, begin);
    }
    for (const count of [domain, summary, sender, atAddress]) {
      count.messages += row.count;
      if (row.passedDkim || row.passedSpf) count.passed += row.count;
    }
  }
}
