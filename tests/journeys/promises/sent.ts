import companion from '#content/emergency-companion.ts';
import leads from '#content/leads.ts';
import { messageWords } from '#leads/message-words.ts';
import { referencePattern } from '../../support/leads.ts';

const sentWords = [messageWords.sent, ...Object.values(companion.callBack.sent)];
const sentToasts = [leads.contact.sent.title, leads.assessment.sent.title];

const referenceIn = ({ words }) => referencePattern.exec(words)?.[0];

/** The mails whose references the page's forms show. */
export async function mailsShown(journey, { forms }) {
  const references = forms.flatMap((form) => referenceIn(form) ?? []);
  const inbox = references.length > 0 ? await journey.fixtures.site.inbox() : [];
  return inbox.filter(({ subject }) => references.some((reference) => subject.includes(reference)));
}

export class Sent {
  says = 'Nothing is called sent without a mail in the inbox.';

  async breach({ journey, before, now }) {
    const isNews = (toast) =>
      !before?.toasts.includes(toast) && sentToasts.some((title) => toast.includes(title));
    const claims = now.forms.filter(({ words }) => sentWords.some((each) => words.includes(each)));
    const mails = await mailsShown(journey, now);
    if (now.toasts.some(isNews) && mails.length === 0)
      return 'A toast says so, and no form shows a mail’s reference.';
    for (const form of claims) {
      const mail = mails.find(({ subject }) => subject.includes(referenceIn(form)));
      if (!mail) return `No mail has the form's reference, ${referenceIn(form)}.`;
      const unsent = form.texts.find((text) => !mail.text.includes(text.trim()));
      if (unsent) return `The form holds "${unsent}", and its mail does not.`;
    }
    return undefined;
  }
}
