import summaries from 'virtual:content/situations';
import { type ComponentType, createContext, type ReactNode, use } from 'react';
import wholeMenu from '#content/emergency-menu.ts';
import { Icon } from '#ui/icon.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import type { GuideData } from './load-guide.ts';
import { HelpLink, LanguageSwitch, OurLine, SmallPrint } from './parts.tsx';
import { guidePath } from './paths.ts';
import { SavedCases } from './saved-cases.tsx';

/** The build puts a template here, to make the page that answers a call-back sent without JavaScript. */
export const CasesSlot = createContext<ComponentType<GuideData>>(SavedCases);

function groupsOf({ language }: GuideData) {
  const { groups } = wholeMenu;
  const unnamed = summaries.filter(({ slug }) => !groups.some(({ situations }) => situations.includes(slug)));
  return groups
    .map(({ title, situations }, place) => ({
      title: title[language],
      members: [
        ...situations.flatMap((name) => summaries.filter(({ slug }) => slug === name)),
        ...(place === groups.length - 1 ? unnamed : []),
      ],
    }))
    .filter(({ members }) => members.length > 0);
}

export function IndexPage({ ownWords, ...page }: GuideData & { ownWords: ReactNode }) {
  const { guide, menu, language } = page;
  const Cases = use(CasesSlot);
  return (
    <div className="mx-auto max-w-5xl px-5 pt-5 pb-16 sm:px-8 lg:pt-14">
      <div className="flex items-center justify-between gap-4">
        <h1 className="font-semibold text-2xl leading-tight sm:text-5xl">{guide.question}</h1>
        <LanguageSwitch guide={guide} language={language} />
      </div>
      <p className="mt-2 text-muted text-sm sm:text-lg">{guide.lead}</p>
      <ul className="mt-3 grid grid-cols-2 gap-3 sm:max-w-lg">
        {guide.helplines.map((helpline) => (
          <li key={helpline.href} className="grid grid-cols-1 content-between gap-1 text-muted text-sm">
            {helpline.text}
            <span className="grid grid-cols-1 text-fg">
              <HelpLink link={helpline} guide={guide} />
            </span>
          </li>
        ))}
      </ul>
      <OurLine menu={menu} />
      <Cases {...page} />
      {/* The page that answers a call-back has no script. */}
      {Cases === SavedCases && ownWords}
      <div className="mt-4 grid grid-cols-1 gap-x-6 gap-y-4 md:mt-8 md:grid-cols-2 md:gap-y-8">
        {groupsOf(page).map(({ title, members }) => (
          <div key={title}>
            <h2 className="mb-1 font-semibold text-base text-signal md:mb-2">{title}</h2>
            <ul className="card divide-y">
              {members.map(({ slug, icon, title, summary }) => (
                <li
                  key={slug}
                  className="relative flex min-h-11 gap-3 px-4 py-2 hover:bg-raised max-md:items-center md:p-5"
                >
                  <Icon name={icon} className="size-5 text-signal md:mt-0.5" />
                  <div className="min-w-0 leading-snug">
                    <SiteLink
                      href={guidePath(language, slug)}
                      className="stretched-link font-semibold text-base md:text-lg"
                    >
                      {title[language]}
                    </SiteLink>
                    <p className="mt-1 text-[0.9375rem] text-muted max-md:hidden">{summary[language]}</p>
                  </div>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <SmallPrint guide={guide} />
    </div>
  );
}
