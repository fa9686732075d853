import { designOf, keepsOnDevice } from './design.ts';

/** Shorter text turns up by chance. */
const shortestSecret = 8;

const holds = (place, text) =>
  [
    text,
    JSON.stringify(text).slice(1, -1),
    encodeURIComponent(text),
    String(new URLSearchParams({ '': text })).slice(1),
  ].some((form) => place.includes(form));

export class Privacy {
  says = 'Nothing private is in a request, an address or the wrong storage.';
  /** Where each typed text may be. */
  allowed = new Map();
  requests = [];
  mayKeep = false;

  hear(deed) {
    if (deed.is === 'request') this.requests.push(deed.request);
    if (deed.is === 'press' && keepsOnDevice(deed.name)) this.mayKeep = true;
    if (deed.is !== 'typing' || deed.text.length < shortestSecret) return;
    const text = deed.text.slice(0, 200);
    this.allowed.set(text, [...(this.allowed.get(text) ?? []), ...designOf(deed).places]);
  }

  breach({ now }) {
    const found = [
      ['address', now.address],
      ['tab', now.storage.tab],
      ['device', now.storage.device],
      ...this.requests.flatMap((request) => [
        ['address', `${request.url()} ${request.headers().referer}`],
        [new URL(request.url()).pathname, request.postData() ?? ''],
      ]),
    ];
    for (const [text, places] of this.allowed) {
      const mayBeIn = (place) => places.includes(place === 'device' && this.mayKeep ? 'tab' : place);
      const [place] = found.find(([name, content]) => !mayBeIn(name) && holds(content, text)) ?? [];
      if (place) return `"${text.slice(0, 60)}" is in: ${place}.`;
    }
    return undefined;
  }

  remember() {
    this.requests = [];
  }
}
