import { areaOf, designOf, takesTextAway } from './design.ts';
import { mailsShown } from './sent.ts';

const namesOf = ({ address, view }) => [view.entry, address].map((name) => `${name} ${view.heading}`);

export class TypedText {
  says = 'What the visitor typed is still there, unless they discarded it or it is not meant to be kept.';
  typed = [];
  /** The fields that each history entry and each address last showed, by tab. */
  fieldsSeen = new Map();

  forget(isGone) {
    this.typed = this.typed.filter((typing) => !isGone(typing));
  }

  hear(deed) {
    if (deed.is === 'press' && takesTextAway(deed.name))
      this.forget(({ path }) => areaOf(path) === areaOf(deed.path));
    if (deed.is !== 'typing') return;
    const design = designOf(deed);
    // Until its script comes a field looks empty, so typing there is no wish to lose what was saved.
    const isTypedOver = ({ key, text, page, path }) =>
      deed.was?.includes(text) ||
      (design.holdsOneValue && key === deed.key && page === deed.page && path === deed.path);
    this.forget(isTypedOver);
    if (deed.text.trim()) this.typed.push({ ...deed, ...design, text: deed.text.trim() });
  }

  async lostIn({ journey, step, page, now }) {
    const hasField = (fields, { key }) => fields?.some((field) => field.key === key);
    // A press may fold a field away, or lead on to the next question.
    const seen = step.model || step.says === 'Press' ? undefined : this.fieldsSeen.get(page);
    const fieldsOwed = namesOf(now)
      .map((name) => seen?.get(name))
      .find(Boolean);
    const isOwed = (typing) =>
      typing.page === page &&
      typing.path === now.path &&
      (typing.lasts === 'tab' || typing.load === now.load) &&
      (hasField(now.fields, typing) || (typing.lasts !== 'view' && hasField(fieldsOwed, typing)));
    const isThere = (typing) => now.fields.some(({ text }) => text.includes(typing.text));
    const gone = now.isReady ? this.typed.filter((typing) => isOwed(typing) && !isThere(typing)) : [];
    const mails = gone.length > 0 ? await mailsShown(journey, now) : [];
    this.forget((typing) => gone.includes(typing) && mails.some(({ text }) => text.includes(typing.text)));
    return gone.find((typing) => this.typed.includes(typing));
  }

  async breach(moment) {
    const { page, before, now } = moment;
    const hasViewEnded = moment.step.model || before?.view.entry !== now.view.entry;
    this.forget((typing) => typing.lasts === 'view' && typing.page === page && hasViewEnded);
    const lost = await this.lostIn(moment);
    return lost && `"${lost.label}" on ${now.path} no longer holds "${lost.text.slice(0, 60)}".`;
  }

  remember({ page, now }) {
    const seen = this.fieldsSeen.get(page) ?? new Map();
    this.fieldsSeen.set(page, seen);
    if (now.isReady) for (const name of namesOf(now)) seen.set(name, now.fields);
  }
}
