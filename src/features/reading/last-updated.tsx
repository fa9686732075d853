export function LastUpdated({ updated, dateText }: { updated: string; dateText: string }) {
  return (
    <p className="font-mono text-muted text-sm">
      Last updated: <time dateTime={updated}>{dateText}</time>
    </p>
  );
}
