import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { PanelSection } from './panel-section.tsx';

/** A browser remembers a failed import until the page is loaded again. */
export function NotLoaded() {
  return (
    <PanelSection>
      <Notice tone="critical" title="The code that shows a report could not be loaded">
        <p>Check your connection, and reload the page. Pasted headers and opened files are not kept.</p>
        <Button variant="secondary" size="small" className="mt-3" onClick={() => location.reload()}>
          Reload
        </Button>
      </Notice>
    </PanelSection>
  );
}
