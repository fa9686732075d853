import { RouterProvider } from '@tanstack/react-router';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { watchForErasure } from '#flows/erasure.ts';
import { startInspector } from '#flows/inspect.ts';
import { beginHydration } from '#ui/browser/hydration.ts';
import { siteIsReachable } from './chunk-errors.ts';
import { createSiteRouter } from './router.ts';

export async function startApp(root: HTMLElement) {
  // The build inlines it into every page.
  if (import.meta.env.DEV) await import('../styles/index.css');
  if (import.meta.env.DEV) await startInspector();
  watchForErasure();
  // Asked for now, so that they come while the page hydrates. The frame reports a failure.
  import('./frame/lazy-parts.ts').catch(() => {});
  const router = createSiteRouter();
  await router.load();

  // The one not-found page answers for every missing address, so its markup cannot be matched.
  const isThisPage = root.dataset.route === location.pathname;
  const hasLoaded = router.state.matches.every(({ status }) => status === 'success');
  // The connection dropped before the page's code came. Its markup is still of use.
  if (isThisPage && !hasLoaded && !(await siteIsReachable())) return;

  const app = <RouterProvider router={router} />;
  if (isThisPage && hasLoaded) {
    beginHydration();
    // As a transition, hydration yields to the visitor's input.
    return startTransition(() => void hydrateRoot(root, app));
  }
  const pageTags = 'title, meta[name=description], link[rel=canonical], link[hreflang]';
  for (const tag of document.head.querySelectorAll(pageTags)) tag.remove();
  root.removeAttribute('data-route');
  createRoot(root).render(app);
}
