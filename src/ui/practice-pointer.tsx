import challenges from 'virtual:content/challenges';
import { fitting, suitable } from '#domain/practice/fitting.ts';
import { useIsPhone } from './browser/use-is-phone.ts';
import { ArrowLink } from './button.tsx';
import { cx } from './cx.ts';
import { Icon } from './icon.tsx';

interface PracticePointerProps {
  from: 'quiz' | 'game';
  /** The quiz's topics or the game's scenario ids, the most pressing first. */
  about: string[];
  className?: string;
}

/** Points from a result to the practice challenge that fits it, or else to the easiest. A phone gets one for a phone. */
export function PracticePointer({ from, about, className }: PracticePointerProps) {
  const choice = suitable(challenges, useIsPhone());
  const challenge = fitting(choice, from, about)[0] ?? choice[0];
  if (!challenge) return null;
  return (
    <div className={cx('card flex gap-4 p-5 text-left text-base', className)}>
      <Icon name="ghost" className="size-6 text-signal" />
      <div className="min-w-0">
        <p className="text-muted">{`Now try it by hand: a practice challenge of about ${challenge.minutes} minutes.`}</p>
        <ArrowLink href={`/haunted-hex/practice/${challenge.slug}` as string} className="mt-1">
          {challenge.title}
        </ArrowLink>
      </div>
    </div>
  );
}
