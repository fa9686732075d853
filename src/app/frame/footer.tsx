import { buildYear } from 'virtual:site';
import type { ReactNode } from 'react';
import company from '#content/company.ts';
import navigation from '#content/navigation.ts';
import { telHref } from '#domain/contact-links.ts';
import { ArrowLink } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { Logo } from '#ui/logo.tsx';
import { SiteLink } from '#ui/site-link.tsx';

const claims = [...company.claims, ...company.isoCertificates.map(({ standard }) => `${standard} certified`)];

const contacts = [
  { label: 'Emergency, 24/7', text: company.phones.emergency, href: telHref(company.phones.emergency) },
  { label: 'Inquiries', text: company.phones.inquiries, href: telHref(company.phones.inquiries) },
  { label: 'General', text: company.mailboxes.info, href: `mailto:${company.mailboxes.info}` },
  { label: 'Security', text: company.mailboxes.security, href: `mailto:${company.mailboxes.security}` },
];

function Column({ title, isWide, children }: { title: string; isWide?: boolean; children: ReactNode }) {
  return (
    <div className={isWide ? 'min-w-0 flex-1 basis-44' : 'min-w-32 flex-1 basis-32'}>
      <h2 className="type-label mb-4 text-muted">{title}</h2>
      {children}
    </div>
  );
}

export function Footer() {
  return (
    <footer lang="en-IN" className="contain-content border-t text-[0.9375rem] print:hidden">
      <div className="page-width flex flex-wrap gap-x-4 gap-y-10 py-14 lg:gap-x-10">
        <div className="basis-full xl:basis-64">
          <Logo />
          <p className="mt-4 font-medium">{company.tagline.join(' ')}</p>
          <ul className="mt-5 grid gap-2 text-muted">
            {claims.map((claim) => (
              <li key={claim} className="flex items-center gap-2.5">
                <Icon name="shield-check" className="size-4 text-signal" />
                {claim}
              </li>
            ))}
          </ul>
          <div className="mt-4 flex flex-wrap gap-x-5 empty:hidden">
            {company.social?.map(({ label, href }) => (
              <ArrowLink key={href} href={href} className="py-1.5">
                {label}
              </ArrowLink>
            ))}
          </div>
        </div>
        {navigation.footer.map(({ title, links }) => (
          <Column key={title} title={title}>
            <ul>
              {links.map(({ label, href }) => (
                <li key={href}>
                  <SiteLink href={href} className="inline-block py-1.5 leading-snug hover:text-signal">
                    {label}
                  </SiteLink>
                </li>
              ))}
            </ul>
          </Column>
        ))}
        <Column title="Contact" isWide>
          <dl className="mb-4 grid gap-3">
            {contacts.map(({ label, text, href }) => (
              <div key={label}>
                <dt className="text-muted text-sm">{label}</dt>
                <dd>
                  <a href={href} className="wrap-anywhere inline-block hover:text-signal">
                    {text}
                  </a>
                </dd>
              </div>
            ))}
          </dl>
          <ArrowLink href="/contact">Contact form</ArrowLink>
        </Column>
      </div>
      <div className="border-t">
        <p className="page-width flex flex-wrap justify-between gap-x-8 gap-y-1 py-6 text-muted text-sm">
          <span>{`© ${buildYear} ${company.name}, ${company.address.city}, ${company.address.country}`}</span>
          {company.registrationNumber && <span>Registration: {company.registrationNumber}</span>}
          <span>This site sets no cookies and loads nothing from other sites.</span>
        </p>
      </div>
    </footer>
  );
}
