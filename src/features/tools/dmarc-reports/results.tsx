import type { Collection } from '#domain/dmarc-reports/collection.ts';
import { causes } from '#domain/dmarc-reports/problems.ts';
import { many } from '#domain/dmarc-reports/wording.ts';
import { Notice } from '#ui/notice.tsx';
import { DomainSummary } from './domain-summary.tsx';
import { FirstFew } from './first-few.tsx';

export function Results({
  collection: { domains, repeats, problems, isExample = false },
}: {
  collection: Collection;
}) {
  const busiestFirst = [...domains.values()].sort((a, b) => b.messages - a.messages);
  const reports = busiestFirst.reduce((sum, domain) => sum + domain.reports.size, 0);
  return (
    <div className="space-y-4 pt-4 [overflow-wrap:anywhere]">
      {!isExample && (
        <p className="text-base text-muted">
          {many(reports, 'report')} read{domains.size > 1 && `, for ${many(domains.size, 'domain')}`}.
          {repeats > 0 && ` ${many(repeats, 'duplicate')} counted once.`}
        </p>
      )}
      {problems.length > 0 && (
        <Notice tone="medium" title={`${many(problems.length, 'file')} not counted`}>
          <FirstFew items={problems} first={10} what="files">
            {(shown) => (
              <ul aria-label="Files not counted" className="space-y-2">
                {shown.map(({ path, cause }, place) => (
                  <li key={place}>
                    <span className="font-mono text-fg text-sm">{path.join(' › ')}</span>: {causes[cause]}
                  </li>
                ))}
              </ul>
            )}
          </FirstFew>
        </Notice>
      )}
      <FirstFew items={busiestFirst} first={10} what="domains">
        {(shown) =>
          shown.map((domain) => (
            <DomainSummary
              key={domain.name}
              domain={domain}
              isExample={isExample}
              unreadFiles={problems.length}
            />
          ))
        }
      </FirstFew>
    </div>
  );
}
