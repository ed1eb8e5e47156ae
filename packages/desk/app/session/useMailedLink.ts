import { tokenOfFragment } from '@arbolitos/domain/donations/links.ts';
import { useEffect, useState } from 'react';

/** An invitation, or a link to reset a password, with which the desk was opened. */
export interface MailedLink {
  token: string;
  /** Takes it out of the address too. */
  close(): void;
}

export function useMailedLink(): MailedLink | undefined {
  const [token, setToken] = useState<string | null>(null);
  useEffect(() => {
    // An anchor, such as the skip link, must not close the form.
    const read = (): void => setToken((before) => tokenOfFragment(window.location.hash) ?? before);
    read();
    window.addEventListener('hashchange', read);
    return () => window.removeEventListener('hashchange', read);
  }, []);

  const close = (): void => {
    const { pathname, search } = window.location;
    window.history.replaceState(window.history.state, '', pathname + search);
    setToken(null);
  };
  return token ? { token, close } : undefined;
}
