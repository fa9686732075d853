import { useBodyFlag } from '#ui/browser/use-body-flag.ts';
import { CurrentPage } from './current-page.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { PreviewBanner } from './preview-banner.tsx';
import { useIsOpen } from './use-is-open.ts';
import { useLazyParts } from './use-lazy-parts.ts';

// Made once, so that opening a menu renders none of it again.
const belowTheBar = (
  <>
    <main id="main" tabIndex={-1} className="flex-1">
      <PreviewBanner />
      <CurrentPage />
    </main>
    <Footer />
  </>
);

export function Frame() {
  const parts = useLazyParts();
  const { mobileMenu, search, SearchDialog, NavigationEffects, Toaster } = parts;
  const menuIsOpen = useIsOpen(mobileMenu);
  const isCovered = useIsOpen(search) || menuIsOpen;
  useBodyFlag('data-menu-open', isCovered);

  return (
    <>
      <Header {...parts} />
      <div inert={isCovered} className="flex min-h-dvh flex-col pt-bar print:block print:pt-0">
        {belowTheBar}
      </div>
      {SearchDialog && <SearchDialog />}
      {NavigationEffects && <NavigationEffects />}
      {/* Before any toast is due: a screen reader only announces changes to a region that it already knows. */}
      {Toaster && <Toaster />}
    </>
  );
}
