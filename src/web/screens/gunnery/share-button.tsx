import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.js';
import { ICONS } from '../../ui/icon.js';
import type { SituationStep } from './step.js';

interface ShareButtonProps {
  label: string;
  step: SituationStep;
  disabled?: boolean;
}

export function ShareButton({ label, step, disabled }: ShareButtonProps): JSX.Element {
  const [sheet, setSheet] = useState<JSX.Element | null>(null);
  const share = async (): Promise<void> => {
    // Fetched when first needed, to keep the first visit light.
    const { LinkSheet } = await import('./link-sheet.js');
    setSheet(<LinkSheet title={label} step={step} onClose={() => setSheet(null)} />);
  };
  return (
    <>
      <Button icon={ICONS.link} disabled={disabled} onClick={() => void share()}>
        {label}
      </Button>
      {sheet}
    </>
  );
}
