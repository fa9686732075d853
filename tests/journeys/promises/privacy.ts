import { designOf, keptOnDeviceBy } from './design.ts';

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
  /** Each typed text's page, and the places where it may be. */
  typed = new Map();
  requests = [];
  keptPages = [];

  hear(deed) {
    if (deed.is === 'request') this.requests.push(deed.request);
    if (deed.is === 'press') this.keptPages = this.keptPages.concat(keptOnDeviceBy(deed.name) ?? []);
    if (deed.is !== 'typing' || deed.text.length < shortestSecret) return;
    const text = deed.text.slice(0, 200);
    this.typed.set(text, [...(this.typed.get(text) ?? []), { path: deed.path, ...designOf(deed) }]);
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
    for (const [text, typings] of this.typed) {
      const mayBeIn = (place) =>
        typings.some(({ path, places }) =>
          places.includes(
            place === 'device' && this.keptPages.some((pages) => pages.test(path)) ? 'tab' : place,
          ),
        );
      const [place] = found.find(([name, content]) => !mayBeIn(name) && holds(content, text)) ?? [];
      if (place) return `"${text.slice(0, 60)}" is in: ${place}.`;
    }
    return undefined;
  }

  remember() {
    this.requests = [];
  }
}
