import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, media, radius, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import {
  BookOpenText,
  HandCoins,
  Inbox,
  Newspaper,
  Settings,
  Sprout,
  Sun,
  type LucideIcon,
} from 'lucide-react';
import { useContext, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { DeskContext } from '../DeskProvider/DeskContext.ts';
import { openTabs } from '../routes/openTabs.ts';
import { AREAS, type Area, type Tab } from '../routes/places.ts';
import { useRoute } from '../routes/useRoute.ts';

const ICONS: Record<Area, LucideIcon> = {
  today: Sun,
  planting: Sprout,
  donations: HandCoins,
  books: BookOpenText,
  inbox: Inbox,
  publishing: Newspaper,
  settings: Settings,
};

const Areas = styled.nav`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  padding: 0 ${space[2]} ${space[2]};

  a {
    display: grid;
    flex: 1 1 auto;
    justify-items: center;
    gap: ${space[1]};
    min-width: ${size.control};
    padding-block: ${space[2]};
    border-radius: ${radius.md};
    color: ${tone.muted};
    font-size: ${fontSize.xs};
    font-weight: 700;
    line-height: 1.2;
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    background: ${tone.line};
    color: ${tone.heading};
  }
  a[aria-current] svg {
    color: ${tone.accent};
  }
  /* Seven areas make one row on any phone, with room between their names. */
  @media (max-width: 413px) {
    padding-inline: ${space[1]};

    a {
      font-size: calc(${fontSize.xs} * 0.92);
    }
  }
  @media (max-width: 359px) {
    a {
      min-width: ${space[6]};
      font-size: calc(${fontSize.xs} * 0.88);
    }
  }
  ${media.lg} {
    position: sticky;
    top: ${space[4]};
    display: grid;
    grid-template-columns: 1fr;
    gap: ${space[1]};
    padding-inline: ${space[4]};

    a {
      display: flex;
      align-items: center;
      gap: ${space[3]};
      min-height: ${size.control};
      padding-inline: ${space[3]};
      font-size: ${fontSize.md};
    }
  }
`;

const Tabs = styled.nav`
  display: flex;
  flex-wrap: wrap;
  column-gap: ${space[4]};
  margin-bottom: ${space[5]};
  box-shadow: inset 0 -1px ${tone.line};

  a {
    display: flex;
    align-items: center;
    min-height: ${size.control};
    border-bottom: 3px solid transparent;
    color: ${tone.muted};
    font-size: ${fontSize.sm};
    font-weight: 700;
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    border-color: ${tone.accent};
    color: ${tone.heading};
  }
  ${media.sm} {
    column-gap: ${space[6]};
  }
  @media print {
    display: none;
  }
`;

function useTabsOf(given?: Tab[]): (area: Area) => Tab[] {
  const tools = useContext(DeskContext);
  const open = given ?? openTabs(tools?.desk, tools?.member);
  return (area) => AREAS[area].filter((tab) => open.includes(tab));
}

export function AreaMenu({ tabs }: { tabs?: Tab[] }): ReactElement {
  const { t } = useTranslation('desk');
  const { place, href } = useRoute();
  const tabsOf = useTabsOf(tabs);
  return (
    <Areas aria-label={t('title')}>
      {(Object.entries(ICONS) as [Area, LucideIcon][]).map(([area, Icon]) => {
        const [first, second] = tabsOf(area);
        return (
          first && (
            <Link key={area} href={href(first)} aria-current={area === place.area ? 'true' : undefined}>
              <Icon />
              {t(second ? `areas.${area}` : `tabs.${first}`)}
            </Link>
          )
        );
      })}
    </Areas>
  );
}

/** A record has its way back instead. */
export function TabMenu(): ReactElement | null {
  const { t } = useTranslation('desk');
  const { place, href } = useRoute();
  const tabs = useTabsOf()(place.area);
  if (place.view !== place.tab || tabs.length < 2) return null;
  return (
    <Tabs aria-label={t(`areas.${place.area}`)}>
      {tabs.map((tab) => (
        <Link key={tab} href={href(tab)} aria-current={tab === place.tab ? 'page' : undefined}>
          {t(`tabs.${tab}`)}
        </Link>
      ))}
    </Tabs>
  );
}
