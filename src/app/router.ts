import { createRouter, type RouterHistory } from '@tanstack/react-router';
import { routeTree } from '../routeTree.gen.ts';
import { NotFound } from './frame/not-found.tsx';
import { RouteError } from './frame/route-error.tsx';
import { keepViewsLeft } from './views-left.ts';

/** A visitor may scroll or type before the script arrives: the first render must leave them there. */
function scrollUnlessAlreadyReading() {
  let loadedPath: string | undefined = location.pathname;
  return () => {
    const isReading = loadedPath === location.pathname && (scrollY > 0 || window.hasGoneOn);
    loadedPath = undefined;
    // The router notes a place only once it has seen a scroll.
    if (isReading) document.dispatchEvent(new Event('scroll'));
    return !isReading;
  };
}

export function createSiteRouter(history?: RouterHistory) {
  const router = createRouter({
    routeTree,
    history,
    caseSensitive: true,
    defaultPreload: 'intent',
    // Loaders only import code, which never goes stale.
    defaultStaleTime: Number.POSITIVE_INFINITY,
    // On the server this option would add an inline script.
    scrollRestoration: !import.meta.env.SSR && scrollUnlessAlreadyReading(),
    notFoundMode: 'root',
    defaultNotFoundComponent: NotFound,
    defaultErrorComponent: RouteError,
    // Values stay text. The default parser would turn ?seed=1e3 into the number 1000.
    parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
    stringifySearch(search) {
      const query = new URLSearchParams(
        Object.entries(search).filter(([, value]) => value !== undefined),
      ).toString();
      return query && `?${query}`;
    },
  });
  if (!import.meta.env.SSR) keepViewsLeft(router);
  return router;
}

declare module '@tanstack/react-router' {
  interface StaticDataRouteOption {
    /** The values of the route's one parameter: a page is built for each. Left out of the browser's code. */
    slugs?: string[];
  }

  interface Register {
    router: ReturnType<typeof createSiteRouter>;
  }
}
