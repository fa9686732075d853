import type { GuideText } from '#content/schemas/emergency.ts';
import type { CasesText } from '#content/schemas/emergency-cases.ts';
import type { GuideLabels } from '#content/schemas/emergency-companion.ts';
import type { LettersText } from '#content/schemas/emergency-letters.ts';
import type { MenuText } from '#content/schemas/emergency-menu.ts';
import { declarePage, type Language } from '#domain/page.ts';
import { languageOf } from './paths.ts';

/** What every page of the guide shares, in one language. */
export interface GuideWords {
  guide: GuideText;
  menu: MenuText;
  labels: GuideLabels;
  caseLabels: CasesText;
  letters: LettersText;
  /** Of the situations, by their slugs. */
  titles: Partial<Record<string, string>>;
}

export type GuideData = GuideWords & { language: Language };

export async function loadGuide(language: Language) {
  const loaded = await (language === 'hi' ? import('virtual:guide/hi') : import('virtual:guide/en'));
  const shared: GuideData = { ...loaded.default, language };
  return { shared, situations: loaded.situations };
}

export async function loadIndexPage(language: Language) {
  const { shared } = await loadGuide(language);
  const { meta, name } = shared.guide;
  return declarePage(
    { ...meta, name, ...languageOf(language), preload: [`virtual:guide/${language}`] },
    shared,
  );
}
