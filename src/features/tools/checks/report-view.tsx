import { type Ref, useRef } from 'react';
import company from '#content/company.ts';
import { checks, isAboutMail, type LiveCheck } from '#domain/checks/checks.ts';
import { reportText, type TextLength } from '#domain/checks/report-text.ts';
import { dated, type Result } from '#domain/checks/result.ts';
import { readDomain } from '#domain/checks/whole-domain.ts';
import { corrected, tailored } from '#domain/providers/tailor.ts';
import { PanelSection } from '../panel-section.tsx';
import { Findings } from './findings.tsx';
import type { FindingChoices } from './fix-box.tsx';
import { ProviderChoices } from './provider-choices.tsx';
import { CopyAndPrint, HandOver } from './report-actions.tsx';
import { EarlierResult, Verdict } from './verdict.tsx';

interface ReportViewProps extends FindingChoices {
  check: LiveCheck;
  result: Result;
  verdictRef: Ref<HTMLDivElement>;
}

export function ReportView({ check, result, verdictRef, ...choices }: ReportViewProps) {
  const sheet = useRef<HTMLDivElement>(null);
  const found = dated(result);
  if (!found) return null;
  const domain = readDomain(found.target);
  // Pasted headers name no domain.
  const name = 'name' in domain ? domain.name : '';
  const providers = corrected(found.providers ?? {}, name, choices.corrections);
  const report = tailored(found, providers);
  const toolName = `${checks[check].name} check`;
  const asText = (length?: TextLength) => reportText(toolName, report, length);

  return (
    <div ref={sheet}>
      <p className="type-label hidden px-7 pt-6 print:block">
        {company.name} · {toolName}
      </p>
      <PanelSection className="flex flex-wrap items-center gap-x-6 gap-y-5">
        {result.isEarlier && <EarlierResult target={report.target} className="w-full" />}
        <Verdict ref={verdictRef} report={report} className="answer min-w-0 flex-1" />
        <div className="flex gap-2 max-xl:w-full print:hidden">
          <CopyAndPrint asText={asText} sheet={sheet} />
        </div>
      </PanelSection>
      <ProviderChoices
        domain={name}
        roles={isAboutMail(check) ? ['mail', 'dns'] : ['web']}
        recognised={found.providers ?? {}}
        providers={providers}
        send={choices.send}
      />
      <Findings report={report} domain={name} {...choices} />
      <HandOver
        title={`${toolName}: ${report.target}`}
        asText={asText}
        assessmentType={checks[check].assessmentType}
      />
    </div>
  );
}
