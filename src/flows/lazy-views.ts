import { useSyncExternalStore } from 'react';

const notYet = {};

/** Code that no first screen needs, such as a report’s. It is fetched once a view says that it is in use. */
export function lazyViews<Views>(fetchViews: () => Promise<Views>) {
  let state: { views?: Views; hasFailed?: true } = notYet;
  let loading: Promise<unknown> | undefined;
  const load = () =>
    (loading ??= fetchViews().then(
      (views) => (state = { views }),
      () => (state = { hasFailed: true }),
    ));

  // It changes once, so there is nothing to stop.
  const ignore = () => () => {};
  function subscribe(onChange: () => void) {
    void load().then(onChange);
    return ignore();
  }
  const useViews = (isInUse: boolean) =>
    useSyncExternalStore<typeof state>(
      isInUse ? subscribe : ignore,
      () => state,
      () => notYet,
    );
  return { load, useViews };
}
