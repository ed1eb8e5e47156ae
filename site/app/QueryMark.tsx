import { useHydrated } from '@arbolitos/ui/hooks/useHydrated.ts';
import { useEffect, type ReactElement } from 'react';

/** Sets `attribute` on `html` before the first paint if the address has `parameter`, until React knows the address. */
export function QueryMark({
  parameter,
  attribute,
}: {
  parameter: string;
  attribute: string;
}): ReactElement | null {
  const isHydrated = useHydrated();
  useEffect(() => {
    if (isHydrated) document.documentElement.removeAttribute(attribute);
  }, [isHydrated, attribute]);
  const mark = `if(new URLSearchParams(location.search).get("${parameter}"))document.documentElement.setAttribute("${attribute}","")`;
  return isHydrated ? null : <script dangerouslySetInnerHTML={{ __html: mark }} />;
}
