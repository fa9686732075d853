import type { Problem } from './problems.ts';
import type { PublishedPolicy } from './report.ts';

export interface Count {
  messages: number;
  passed: number;
}

/** When its first and last reports began. */
export interface Seen {
  first: number;
  last: number;
}

/** `other-name`: it passes SPF or DKIM, but for another domain than the one in From, so it fails DMARC. */
export type Standing = 'passing' | 'forwarded' | 'other-name' | 'unknown';

export interface Sender extends Count, Seen {
  key: string;
  standing: Standing;
  name: string;
  providerId?: string;
  /** Of its messages, those that passed by DKIM, which survives forwarding. */
  signed: number;
  /** The first few hundred. */
  addresses: Map<string, Count & Seen>;
}

export interface ReportSummary extends Count {
  /** One company reports under several names. */
  receiverId: string;
  receiver: string;
  begin: number;
  end: number;
  policy: PublishedPolicy;
}

export interface DomainReports extends Count {
  name: string;
  /** By what makes two files the same report. */
  reports: Map<string, ReportSummary>;
  senders: Map<string, Sender>;
}

/** All that is kept of the reports: its size goes by their senders, not by their rows. */
export interface Collection {
  domains: Map<string, DomainReports>;
  senderCount: number;
  repeats: number;
  problems: Problem[];
  isExample?: boolean;
}

export const emptyCollection = (): Collection => ({
  domains: new Map(),
  senderCount: 0,
  repeats: 0,
  problems: [],
});

/** Whether the visitor says that a sender is theirs, by its key. */
export type Marks = Record<string, boolean | undefined>;
