import type { SnapshotFrom } from 'xstate';
import labels from '#content/search-labels.ts';
import { languages } from '#domain/page.ts';
import { counted } from '#domain/wording.ts';
import type { searchMachine } from '#machines/search.ts';
import { ArrowLink, Button } from '#ui/button.tsx';
import { EmergencyPointer, FraudHelpline } from '#ui/emergency-pointer.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { loaded } from './load.ts';

type State = SnapshotFrom<typeof searchMachine>;

function messageOf(state: State): { title?: string; text: string } {
  if (state.hasTag('failed')) return labels.failed;
  if (state.hasTag('too short')) return { text: labels.tooShort };
  if (state.hasTag('too long')) return labels.tooLong;
  // Until every page has been searched, neither "nothing" nor a total would be true.
  if (state.hasTag('rest failed'))
    return { title: 'Some pages could not be searched.', text: labels.failed.text };
  if (state.hasTag('loading the rest') && state.context.query.trim())
    return { text: 'Searching more pages…' };
  if (state.hasTag('nothing found')) return labels.nothingFound;
  if (state.hasTag('loading')) return { text: labels.loading };
  const { results, total } = state.context;
  if (results.length < total) return { text: `${results.length} of ${total} results` };
  return { text: total > 0 ? counted(total, 'result') : labels.privacy };
}

interface SearchStatusProps {
  state: State;
  onRetry: () => void;
  onLeave?: () => void;
}

/** Says how the search stands, to screen readers too, and suggests pages while there are no results. */
export function SearchStatus({ state, onRetry, onLeave }: SearchStatusProps) {
  const { title, text } = messageOf(state);
  const hasResults = state.context.results.length > 0;
  const retry = () =>
    loaded.isOutdated
      ? location.assign(`/search?${new URLSearchParams({ q: state.context.query })}`)
      : onRetry();
  return (
    <div className="px-3 py-2">
      <p role="status" className="text-muted text-sm">
        {title && <strong className="block font-semibold text-base text-fg">{`${title} `}</strong>}
        {text}
      </p>
      {(state.hasTag('failed') || state.hasTag('rest failed')) && (
        <Button size="small" className="mt-3" onClick={retry}>
          Try again
        </Button>
      )}
      {hasResults && (
        <EmergencyPointer className="mt-2">
          Hacked or cheated?{' '}
          <SiteLink href="/emergency" onClick={onLeave}>
            Emergency guide
          </SiteLink>
          , or <FraudHelpline before="call " />.
        </EmergencyPointer>
      )}
      <ul className="mt-3 text-base" hidden={hasResults}>
        {labels.waysOn.map(({ label, href, language }) => (
          <li key={href} lang={language && languages[language].tag}>
            <ArrowLink href={href} className="py-2" onClick={href.startsWith('tel:') ? undefined : onLeave}>
              <span className="font-semibold">{label}</span>
            </ArrowLink>
          </li>
        ))}
      </ul>
    </div>
  );
}
