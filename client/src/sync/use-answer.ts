// Asks the server something when a screen opens, and again on request.
import { useEffect, useState } from 'preact/hooks';

/** The answer is undefined until it has come. Asking again, unlike reloading, keeps the page up if the server is gone. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer>,
): [answer: Answer | undefined, askAgain: () => void] {
  const [answer, setAnswer] = useState<Answer>();
  function askAfresh(): void {
    setAnswer(undefined);
    void ask().then(setAnswer);
  }
  useEffect(askAfresh, []);
  return [answer, askAfresh];
}
