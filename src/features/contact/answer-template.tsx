import leads from '#content/leads.ts';
import { queryField } from '#domain/leads/answer-page.ts';
import { type FormName, forms } from '#domain/leads/forms.ts';
import { SendRow } from '#leads/fields.tsx';
import { CallInstead, callFirst, OtherWays } from '#leads/message-outcome.tsx';
import { messageWords } from '#leads/message-words.ts';
import { ReceiptRow } from '#leads/receipt.tsx';
import { AnswerReceipt, templateBinding, Unless, When } from '#leads/template-tags.tsx';
import { Notice } from '#ui/notice.tsx';
import { formLook, LeadFields } from './lead-fields.tsx';

export function AnswerTemplate({ form }: { form: FormName }) {
  const { sent } = leads[form];
  return (
    <div className="grid grid-cols-1 gap-5">
      <AnswerReceipt
        language="en"
        title={sent.title}
        reference={messageWords.reference}
        first={<When given="isCritical">{callFirst}</When>}
        promise={
          <Unless given="isCritical">
            <p>{sent.text}</p>
          </Unless>
        }
      >
        <When given="rows">
          <ReceiptRow label="{{label}}" text="{{text}}" />
        </When>
      </AnswerReceipt>
      <When given="failure">
        <Notice
          autoFocus
          tabIndex={-1}
          role="alert"
          tone="critical"
          title="Failed to send message. Please try again."
        >
          <p>{'{{failure}}'}</p>
          <When given="mailto">
            <OtherWays mailto="{{mailto}}">
              <When given="isCritical">
                <CallInstead isCritical />
              </When>
              <Unless given="isCritical">
                <CallInstead isCritical={false} />
              </Unless>
            </OtherWays>
          </When>
        </Notice>
      </When>
      <form method="post" action={forms[form].path} noValidate className={formLook}>
        <input type="hidden" name={queryField} value={`{{values.${queryField}}}`} />
        <LeadFields form={form} binding={templateBinding()} />
        <SendRow label={leads[form].submit} />
      </form>
    </div>
  );
}
