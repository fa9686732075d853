import { useSelector } from '@xstate/react';
import company from '#content/company.ts';
import home from '#content/home.ts';
import { telHref } from '#domain/contact-links.ts';
import { useSiteActor } from '#flows/use-site-actor.ts';
import { terminalMachine } from '#machines/terminal.ts';
import { useHydrated } from '#ui/browser/hydration.ts';
import { useReducedMotion } from '#ui/browser/use-media-query.ts';
import { Actions } from '#ui/button.tsx';
import { DomainField } from '#ui/domain-field.tsx';
import { EmergencyPointer, FraudHelpline, GuideInHindi } from '#ui/emergency-pointer.tsx';
import { Ridge } from '#ui/ridge.tsx';
import { Eyebrow } from '#ui/section.tsx';
import { SiteLink } from '#ui/site-link.tsx';
import { Particles } from './particles.tsx';
import { PauseButton } from './pause-button.tsx';
import { Terminal } from './terminal.tsx';

const { hero, terminal: lines } = home;

export function Hero() {
  const terminal = useSiteActor(terminalMachine, { input: { delays: lines.map(({ delayMs }) => delayMs) } });
  const isPaused = useSelector(terminal, (state) => state.hasTag('paused'));
  const reducesMotion = useReducedMotion();
  const canMove = useHydrated() && !reducesMotion;
  const control = canMove && (
    <PauseButton isPaused={isPaused} onToggle={() => terminal.send({ type: 'toggle' })} />
  );

  return (
    <div className="relative isolate">
      <Particles isStill={isPaused || !canMove} />
      <div className="page-width relative grid grid-cols-1 items-center gap-x-12 gap-y-7 pt-8 pb-28 lg:grid-cols-[auto_minmax(0,1fr)] lg:pt-14 lg:pb-40">
        <div>
          <Eyebrow>{hero.eyebrow}</Eyebrow>
          <h1 className="type-display mt-5">
            {company.tagline[0]} <span className="block text-signal">{company.tagline[1]}</span>
          </h1>
          <p className="type-lead mt-6 lg:max-w-[33rem]">{hero.lead}</p>
          <Actions links={hero.actions} className="mt-8" />
          <EmergencyPointer className="mt-7 lg:max-w-[33rem]">
            Hacked or cheated? <SiteLink href="/emergency">See what to do now</SiteLink>. For lost money,{' '}
            <FraudHelpline before="call " /> first. Under attack?{' '}
            <a href={telHref(company.phones.emergency)}>Call our 24/7 line</a>. <GuideInHindi />
          </EmergencyPointer>
        </div>
        <div className="grid grid-cols-1 gap-7">
          <DomainField />
          {lines.length > 0 ? (
            <Terminal actor={terminal} lines={lines} control={control} />
          ) : (
            <div className="h-10 justify-self-end">{control}</div>
          )}
        </div>
      </div>
      {/* Last, or it would slide down as the text above it arrives. */}
      <Ridge className="-z-10 h-28 lg:h-44" />
    </div>
  );
}
