import type { Atlas } from '@arbolitos/domain/content/atlas.ts';
import type { Map as LeafletMap } from 'leaflet';
import { Route } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Link } from '../../../primitives/Link/Link.tsx';
import { row } from '../../../tokens/mixins.ts';
import { ringOverPicture } from '../../../tokens/overPicture.ts';
import { color, fontSize, radius, space } from '../../../tokens/tokens.ts';
import { addStreets } from './drawMap.ts';
import { floating } from './mapStyles.ts';

interface StreetsProps {
  map: LeafletMap;
  tiles: NonNullable<Atlas['tiles']>;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

const Corner = styled.div`
  ${floating}
  top: ${space[3]};
  left: ${space[3]};
  max-width: calc(100% - ${space[8]} - ${space[3]});
  font-size: ${fontSize.xs};
  line-height: 1.25;

  button {
    ${row(space[2])}
    min-height: ${space[7]};
    padding: ${space[1]} ${space[3]};
    border: 0;
    border-radius: inherit;
    background: none;
    color: ${color.inkMuted};
    text-align: start;
  }
  strong {
    display: block;
    color: ${color.forest};
  }
  p {
    padding: 0 ${space[3]} ${space[2]};
    color: ${color.danger};
  }
`;

const Credit = styled.p`
  position: absolute;
  right: 0;
  bottom: 0;
  max-width: 60%;
  padding: ${space[1]} ${space[5]} ${space[1]} ${space[3]};
  border-top-left-radius: ${radius.md};
  background: ${color.white};
  font-size: ${fontSize.xs};

  a {
    ${ringOverPicture}
  }
`;

/** `openstreetmap.org`, of `https://tile.openstreetmap.org/…`. */
const hostOf = (address: string): string =>
  address.split('/')[2]?.replace(/^(\{s\}\.)?(tiles?\.(?=.+\.))?/, '') ?? '';

/** The button that asks for street tiles, and their credit. Until it is pressed, nobody is contacted. */
export function Streets({ map, tiles, isOn, onChange }: StreetsProps): ReactElement {
  const { t } = useTranslation('map');
  const { address, attribution, href } = tiles;
  const [hasFailed, setHasFailed] = useState(false);
  useEffect(() => {
    if (!isOn) return undefined;
    return addStreets(map, address, () => {
      setHasFailed(true);
      onChange(false);
    });
  }, [map, address, isOn, onChange]);

  const toggle = (): void => {
    setHasFailed(false);
    onChange(!isOn);
  };
  return (
    <>
      <Corner>
        <button type="button" onClick={toggle}>
          <Route size={18} aria-hidden />
          <span>
            <strong>{t(isOn ? 'streets.hide' : 'streets.show')}</strong>{' '}
            {!isOn && t('streets.note', { host: hostOf(address) })}
          </span>
        </button>
        {hasFailed && <p role="alert">{t('streets.failed')}</p>}
      </Corner>
      {isOn && <Credit>{href ? <Link href={href}>{attribution}</Link> : attribution}</Credit>}
    </>
  );
}
