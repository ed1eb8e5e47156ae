import { otherLanguage } from '@arbolitos/domain/language.ts';
import { pathOf, type PageAddress } from '@arbolitos/domain/routes.ts';
import { Globe } from 'lucide-react';
import { useState, type MouseEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { useLanguage, useNavigate, useOnSite } from '../../../provider/UiContext.ts';

export interface LanguageToggleProps {
  /** The page being shown. */
  page: PageAddress;
  /** For styling from outside. */
  className?: string;
}

const queryAndFragment = (): string => window.location.search + window.location.hash;

/**
 * Leads to the same page in the other language, keeping query and fragment and replacing the history entry.
 *
 * **Use something else** in a whole page: `PageLayout` already has it.
 *
 * **Keyboard and screen readers:** a link that shows "EN" or "ES" and is described in the language that it leads to.
 */
export function LanguageToggle({ page, className }: LanguageToggleProps): ReactElement {
  const { t } = useTranslation('common');
  const navigate = useNavigate();
  const language = otherLanguage(useLanguage());
  const onSite = useOnSite();
  // eslint-disable-next-line no-restricted-syntax -- The desk stays in the app that serves it.
  const deskPath = pathOf('admin', language);
  const path = page.route === 'admin' ? deskPath : onSite(pathOf(page.route, language, page.slug));
  // Read when the link is approached, so that "open in a new tab" keeps them too.
  const [suffix, setSuffix] = useState('');
  // Another app's query and fragment are its own business.
  const refresh = (): void => setSuffix(path.startsWith('/') ? queryAndFragment() : '');

  const replacePage = (event: MouseEvent): void => {
    // The app's router cannot go to another site.
    if (!path.startsWith('/')) return;
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(path + queryAndFragment(), { replace: true });
  };

  return (
    <ButtonLink
      variant="quiet"
      className={className}
      href={path + suffix}
      lang={language}
      hrefLang={language}
      title={t('otherLanguage')}
      onPointerEnter={refresh}
      onFocus={refresh}
      onClick={replacePage}
    >
      <Globe />
      {language.toUpperCase()}
    </ButtonLink>
  );
}
