import { createContext, lazy, Suspense, use, useState, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

/** Set inside an embed. `figure` is the key of the one figure that it shows, if only one. */
export const Embedded = createContext<{ figure: string } | undefined>(undefined);

/** What an embed calls a figure of a page: its title's first words, less numbers, which vary. */
export function figureKey(title: ReactNode): string {
  const words = typeof title === 'string' ? title.toLowerCase().match(/\b[a-z][a-z\d]+/g) : null;
  return words?.slice(0, 6).join('-') ?? 'main';
}

export interface FigureToEmbed {
  readonly title: ReactNode;
  readonly body: ReactNode;
}

const Dialog = lazy(async () => ({
  default: (await import('../pages/embed/EmbedDialog.tsx')).EmbedDialog,
}));

/** Gives the `<iframe>` for the figure that it stands in, or without `figure` for the page. */
export function EmbedButton(props: { figure?: FigureToEmbed; className?: string }): ReactNode {
  const { figure, className } = props;
  const [opener, setOpener] = useState<HTMLElement>();
  if (use(Embedded)) return null;
  return (
    <>
      <Button
        variant="quiet"
        icon="embed"
        className={className}
        aria-label={figure ? 'Embed this figure' : 'Embed this tool'}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setOpener(currentTarget)}
      />
      {opener && (
        <ErrorBoundary>
          <Suspense>
            <Dialog {...{ figure, opener }} onClose={() => setOpener(undefined)} />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
