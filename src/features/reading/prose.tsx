import pictures from 'virtual:pictures/prose';
import type { MDXComponents, MDXContent } from 'mdx/types';
import type { ComponentProps, ReactNode } from 'react';
import reading from '#content/reading.ts';
import type { ProseComponentName, ProseHeading } from '#content/schemas/reading.ts';
import { CheckList } from '#ui/check-list.tsx';
import { Picture } from '#ui/picture.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import {
  CompanyName,
  InfoMailbox,
  LeadCopyPeriod,
  PostalAddress,
  RegistrationNumber,
  SecurityMailbox,
} from './company-details.tsx';
import { Contents } from './contents.tsx';
import { Box, Callout, Chain, Flow, KeyFigure, KeyFigures, Phase, Schedule, Stage } from './figures.tsx';

/** What the build makes of an MDX file. */
export interface ProseModule<Fields> {
  default: MDXContent;
  fields: Fields & { dateText: string };
  headings: ProseHeading[];
}

const ProseLink = ({ href = '', ...props }: ComponentProps<'a'>) => <SiteLink href={href} {...props} />;

function ProsePicture({ src = '', alt = '', title }: ComponentProps<'img'>) {
  const picture = pictures[src];
  return picture && <Picture picture={picture} alt={alt} title={title} className="rounded-lg" />;
}

const figures = { Box, Callout, Chain, Flow, KeyFigure, KeyFigures, Phase, Schedule, Stage };
const companyDetails = {
  CompanyName,
  InfoMailbox,
  LeadCopyPeriod,
  PostalAddress,
  RegistrationNumber,
  SecurityMailbox,
};
const named = { ...figures, ...companyDetails } satisfies Record<ProseComponentName, unknown>;
const components: MDXComponents = { ...named, a: ProseLink, img: ProsePicture };

interface ProseProps {
  Body: MDXContent;
  headings: ProseHeading[] | undefined;
  takeaways?: string[] | undefined;
  before?: ReactNode;
  after?: ReactNode;
}

/** A long text on paper, beside its contents list. */
export function Prose({ Body, headings, takeaways = [], before, after }: ProseProps) {
  return (
    <div className="paper py-12 has-[.prose:empty]:hidden lg:py-20 print:py-0">
      <div className="page-width grid grid-cols-1 gap-x-16 gap-y-10 lg:grid-cols-[15rem_minmax(0,48rem)] xl:gap-x-24 print:block">
        {headings?.length ? <Contents headings={headings} /> : null}
        <div className="prose max-w-3xl only:col-span-full">
          {before}
          {takeaways.length > 0 && (
            <div className="card p-5 sm:p-7">
              <p className="type-label mb-4 text-signal">{reading.takeaways}</p>
              <CheckList items={takeaways} />
            </div>
          )}
          <Body components={components} />
          {after}
        </div>
      </div>
    </div>
  );
}
