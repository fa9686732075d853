import { liveChecks } from 'virtual:site';
import tools from 'virtual:tool-names';
import * as Tabs from 'radix-ui/tabs';
import type { ReactNode } from 'react';
import type { ToolId } from '#content/schemas/tools.ts';
import content from '#content/tools.ts';
import { checks, isLiveCheck } from '#domain/checks/checks.ts';
import { useHydrated } from '#ui/browser/hydration.ts';
import { useMediaQuery } from '#ui/browser/use-media-query.ts';
import { ArrowLink } from '#ui/button.tsx';
import { cx } from '#ui/cx.ts';
import { Icon } from '#ui/icon.tsx';
import { NeedsJavaScript } from '#ui/notice.tsx';
import { Section } from '#ui/section.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { TooltipGroup } from '#ui/tooltip.tsx';
import { Base64Tool } from './base64/base64-tool.tsx';
import { CheckTool } from './checks/check-tool.tsx';
import { ToolNote } from './panel-section.tsx';
import { PasswordTool } from './password/password-tool.tsx';
import { tabOf } from './tab-of.ts';
import { useOpenTool } from './use-open-tool.ts';

const toolIds = Object.keys(content.tools) as ToolId[];

const withoutTab = tools.filter(({ page }) => !toolIds.some((id) => tabOf(id).page === page));

function whereItRuns(id: ToolId): string {
  if (liveChecks || !isLiveCheck(id)) return content.tools[id].runs;
  return content.liveChecksOff[checks[id].takesPaste ? 'headersRuns' : 'runs'];
}

function ToolTab({ id }: { id: ToolId }) {
  const { name, icon } = tabOf(id);
  return (
    <Tabs.Trigger
      value={id}
      aria-controls={id}
      id={`${id}-tab`}
      className={cx(
        'group flex min-h-14 items-center gap-2.5 rounded-xl border px-3 py-2 text-left hover:bg-panel lg:min-h-16 lg:gap-3.5 lg:px-4',
        'aria-selected:border-edge aria-selected:bg-panel lg:border-transparent forced-colors:aria-selected:border-4',
      )}
    >
      <Icon name={icon} className="size-5 text-muted group-aria-selected:text-signal max-sm:hidden" />
      <span className="min-w-0">
        <span className="block font-medium text-[0.9375rem] leading-snug lg:text-[1.0625rem]">{name}</span>
        <span className="block font-mono text-muted text-xs">{whereItRuns(id)}</span>
      </span>
    </Tabs.Trigger>
  );
}

/** Every panel stays mounted, so that switching tools keeps what was typed. */
function ToolPanel({ id, isOpen, children }: { id: ToolId; isOpen: boolean; children: ReactNode }) {
  const { title, intro, note } = content.tools[id];
  return (
    <div
      role="tabpanel"
      id={id}
      aria-labelledby={`${id}-tab`}
      className={cx(
        'card min-w-0 scroll-mt-58 flex-col sm:scroll-mt-38 lg:min-h-144 lg:scroll-mt-6',
        isOpen ? 'flex' : 'hidden',
      )}
    >
      <div className="px-4 pt-6 sm:px-7 sm:pt-7">
        <h3 className="type-subheading">{title}</h3>
        <p className="mt-1 text-base text-muted">{intro}</p>
      </div>
      <div className="flex flex-1 flex-col">{children}</div>
      <ToolNote>
        {note}{' '}
        <SiteLink href={`/tools/${tabOf(id).page}`} className="text-link">
          How to read the result
        </SiteLink>
      </ToolNote>
    </div>
  );
}

function Tool({ id, isOpen }: { id: ToolId; isOpen: boolean }) {
  switch (id) {
    case 'password':
      return <PasswordTool />;
    case 'base64-encode':
      return <Base64Tool direction="encode" isOpen={isOpen} />;
    case 'base64-decode':
      return <Base64Tool direction="decode" isOpen={isOpen} />;
    default:
      return <CheckTool check={id} isOpen={isOpen} />;
  }
}

export function ToolsSection() {
  const [openTool, open] = useOpenTool();
  const isHydrated = useHydrated();
  const isSideBySide = useMediaQuery('(min-width: 64rem)');
  return (
    <Section
      id="tools"
      {...content.heading}
      action={
        <div className="flex flex-wrap gap-x-8 gap-y-3">
          {withoutTab.map(({ page, name }) => (
            <ArrowLink key={page} href={`/tools/${page}`}>
              {name}
            </ArrowLink>
          ))}
        </div>
      }
    >
      <NeedsJavaScript what="Each of these tools" />
      <TooltipGroup>
        <Tabs.Root
          // A prerendered page cannot know which tool its address names.
          value={isHydrated ? openTool : ''}
          onValueChange={open}
          orientation={isSideBySide ? 'vertical' : 'horizontal'}
          data-tools={isHydrated ? 'live' : 'static'}
          className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[15rem_minmax(0,1fr)] lg:gap-7 xl:grid-cols-[18rem_minmax(0,1fr)] print:block"
        >
          <Tabs.List
            aria-label="Tools"
            className="grid grid-cols-2 gap-2 sm:grid-cols-3 lg:grid-cols-1 lg:gap-1"
          >
            {toolIds.map((id) => (
              <ToolTab key={id} id={id} />
            ))}
          </Tabs.List>
          {toolIds.map((id) => (
            <ToolPanel key={id} id={id} isOpen={id === openTool}>
              <Tool id={id} isOpen={id === openTool} />
            </ToolPanel>
          ))}
        </Tabs.Root>
      </TooltipGroup>
    </Section>
  );
}
