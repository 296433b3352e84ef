import { useEffect, useState } from 'preact/hooks';

const RECHECK_MILLISECONDS = 10_000;

/**
 * A `version` for what no event tells of, such as the end of a share link. It changes when the
 * person comes back to the page, and now and then while they look at it.
 */
export function useRecheck(): number {
  const [version, setVersion] = useState(0);
  useEffect(() => {
    function recheck(): void {
      if (!document.hidden) setVersion((last) => last + 1);
    }
    const timer = setInterval(recheck, RECHECK_MILLISECONDS);
    addEventListener('focus', recheck);
    addEventListener('visibilitychange', recheck);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', recheck);
      removeEventListener('visibilitychange', recheck);
    };
  }, []);
  return version;
}
