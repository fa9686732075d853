import { useEffect, useRef, useState } from 'react';
import { moveFocus } from '#ui/browser/show-answer.ts';
import { Button } from '#ui/button.tsx';
import { isChunkError, siteIsReachable } from '../chunk-errors.ts';
import { ErrorPage } from './error-page.tsx';
import { OfflinePage } from './offline-page.tsx';
import { PageHead } from './page-head.tsx';

const pathOfDocument = globalThis.location?.pathname;

function describe(error: unknown): string {
  if (error instanceof Response) return `${error.status} ${error.statusText}`;
  return error instanceof Error ? error.message : String(error);
}

function UnexpectedError({ message }: { message: string }) {
  return (
    <ErrorPage code="Error" title="Unexpected Application Error!" text={message}>
      <PageHead page={{ title: 'Unexpected error', description: 'This page could not be shown.' }} />
      <Button onClick={() => location.reload()}>Reload the page</Button>
    </ErrorPage>
  );
}

/**
 * Either the connection has gone, or a tab opened before a release asks for code that has. Loading the page afresh
 * mends the second, and cannot loop: after it, the document is this page's own.
 */
function ChunkError() {
  const [cause, setCause] = useState<'offline' | 'unknown'>();
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const path = location.pathname;
    void siteIsReachable().then((isReachable) => {
      if (location.pathname !== path) return;
      // Back may have put the reader at a place below the notice. The focus ends that.
      moveFocus(notice.current);
      scrollTo(0, 0);
      if (!isReachable) setCause('offline');
      else if (path === pathOfDocument) setCause('unknown');
      else location.reload();
    });
  }, []);

  return (
    <div ref={notice}>
      {cause === 'offline' && <OfflinePage />}
      {cause === 'unknown' && <UnexpectedError message="The code of this page could not be loaded." />}
      {!cause && (
        <p role="status" className="page-width py-20 text-muted">
          Loading…
        </p>
      )}
    </div>
  );
}

export function RouteError({ error }: { error: unknown }) {
  return isChunkError(error) ? <ChunkError /> : <UnexpectedError message={describe(error)} />;
}
