import { createFileRoute } from '@tanstack/react-router';
import training from '#content/training.ts';
import { declarePage } from '#domain/page.ts';
import { TrainingPage } from '#features/training/training-page.tsx';

export const Route = createFileRoute('/training')({
  loader: () => declarePage(training.meta),
  component: TrainingPage,
});
