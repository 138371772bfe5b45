import type { JSX } from 'preact';
import { sharingWords } from '../../text/screens/sharing.js';
import { useSettings } from '../settings.js';
import { Button } from '../ui/button.js';
import type { ServerError } from './api.js';
import { describeServerError } from './server-error.js';

export function ServerFailure({
  failure,
  onRetry,
}: {
  failure: ServerError;
  onRetry: () => void;
}): JSX.Element {
  const { language } = useSettings();
  return (
    <>
      <p class="notice bad" role="alert">
        {describeServerError(language, failure)}
      </p>
      {failure.error !== 'no-server' && <Button onClick={onRetry}>{sharingWords(language)('retry')}</Button>}
    </>
  );
}
