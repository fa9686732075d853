import type { BlogPosting, BreadcrumbList, ContactPoint, Graph, Organization, Service } from 'schema-dts';
import type { Company } from '#content/schemas/company.ts';
import { isPlaceholder } from '../content/open-items.ts';
import { type Listing, logoPath } from './listing.ts';

const real = (detail: string) => (isPlaceholder(detail) ? undefined : detail);

const organisationId = ({ siteUrl }: Company) => ({ '@id': `${siteUrl}/#organisation` });

function organisation(company: Company): Organization {
  const { phones, mailboxes, address } = company;
  const profiles = (company.social ?? []).flatMap(({ href }) => real(href) ?? []);
  const contactPoints: ContactPoint[] = [
    { contactType: 'sales', telephone: real(phones.inquiries), email: real(mailboxes.info) },
    { contactType: 'emergency', telephone: real(phones.emergency), email: real(mailboxes.security) },
  ]
    .filter(({ telephone, email }) => telephone ?? email)
    .map((point) => ({ '@type': 'ContactPoint', ...point }));

  return {
    '@type': 'Organization',
    ...organisationId(company),
    name: company.name,
    slogan: company.tagline.join(' '),
    description: company.description,
    url: `${company.siteUrl}/`,
    logo: company.siteUrl + logoPath,
    address: {
      '@type': 'PostalAddress',
      streetAddress: real(address.street),
      addressLocality: address.city,
      addressRegion: address.state,
      postalCode: real(address.postcode),
      addressCountry: address.country,
    },
    identifier: company.registrationNumber && real(company.registrationNumber),
    ...(profiles.length > 0 && { sameAs: profiles }),
    ...(contactPoints.length > 0 && { contactPoint: contactPoints }),
  };
}

function breadcrumbs({ company, ancestors, name, url }: Listing): BreadcrumbList {
  const trail = [{ name: 'Home', url: `${company.siteUrl}/` }, ...ancestors, { name, url }];
  return {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(({ name, url }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: url,
    })),
  };
}

function subject({ article, service, company, url, previewPath }: Listing): (BlogPosting | Service)[] {
  const us = organisationId(company);
  const shared = { url, image: company.siteUrl + previewPath };
  if (service)
    return [
      { '@type': 'Service', ...shared, name: service.name, description: service.summary, provider: us },
    ];
  if (!article) return [];
  return [
    {
      '@type': 'BlogPosting',
      ...shared,
      mainEntityOfPage: url,
      headline: article.title,
      description: article.excerpt,
      articleSection: article.category,
      datePublished: article.date,
      inLanguage: 'en-IN',
      author:
        article.author && article.author !== company.name ? { '@type': 'Person', name: article.author } : us,
      publisher: us,
      citation: article.sources?.map(({ href }) => href),
    },
  ];
}

/** Built from named fields only. None can be a sample: people, ratings and testimonials are never read. */
export function structuredDataTag(listing: Listing, more: Graph['@graph']): string {
  const graph: Graph = {
    '@context': 'https://schema.org',
    '@graph': [
      organisation(listing.company),
      ...subject(listing),
      ...more,
      ...(listing.path === '/' ? [] : [breadcrumbs(listing)]),
    ],
  };
  // With no "<" left, no text can close the element.
  return `<script type="application/ld+json">${JSON.stringify(graph).replaceAll('<', '\\u003c')}</script>`;
}
