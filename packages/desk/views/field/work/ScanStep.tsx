import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { VisuallyHidden } from '@arbolitos/ui/primitives/VisuallyHidden/VisuallyHidden.tsx';
import { coverParent } from '@arbolitos/ui/tokens/mixins.ts';
import { surface } from '@arbolitos/ui/tokens/surfaces.ts';
import { color, radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import { CameraOff, Keyboard, QrCode, ScanLine } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { FileAction } from '../../../kit/DeskAction/FileAction.tsx';
import { usePictureRefusals } from '../../../kit/pictures.ts';
import { readCodeIn } from '../../trees/readCode.ts';
import { Body, Frame, Thumb } from './parts.ts';
import { StepTitle } from './StepTitle.tsx';
import { useScanner } from './useScanner.ts';

const Viewfinder = styled(Frame)<{ $isLive: boolean }>`
  ${surface('night')}

  video {
    ${coverParent}
    object-fit: cover;
    visibility: ${({ $isLive }) => ($isLive ? 'visible' : 'hidden')};
  }
  .target {
    position: absolute;
    top: 46%;
    left: 50%;
    height: min(60%, 14rem);
    aspect-ratio: 1;
    border: 4px solid ${color.lemon};
    border-radius: ${radius.lg};
    transform: translate(-50%, -50%);
  }
  .target + p {
    position: absolute;
    inset: auto 0 0;
    padding: ${space[2]};
    background: ${color.night};
  }
`;

interface ScanStepProps {
  /** What there is to say of the last tag or record. */
  notes: ReactNode;
  /** Buttons that follow from that. */
  offers: ReactNode;
  /** When it changes, the tag in view is read again. */
  attempt: number;
  onCode: (text: string, isLive: boolean) => void;
  onType: () => void;
}

export function ScanStep({ notes, offers, attempt, onCode, onType }: ScanStepProps): ReactElement {
  const { t } = useTranslation('field');
  const { t: tDesk } = useTranslation('desk');
  const { video, state, wake } = useScanner((text) => onCode(text, true), attempt);
  const refusals = usePictureRefusals();
  const isLive = state === 'aim';
  const isUnusable = state === 'refused' || state === 'missing';
  return (
    <>
      <Body>
        <VisuallyHidden as="div">
          <StepTitle>{t('tag.scan')}</StepTitle>
        </VisuallyHidden>
        {notes}
        <Viewfinder $isLive={isLive}>
          <video ref={video} muted playsInline aria-hidden />
          {isLive ? (
            <div className="target" />
          ) : isUnusable ? (
            <CameraOff size={40} />
          ) : (
            <ScanLine size={40} />
          )}
          <p role="status">{t(`tag.${state}`)}</p>
          {state === 'missing' && (
            <Button variant="outline" onClick={wake}>
              {tDesk('retry')}
            </Button>
          )}
        </Viewfinder>
      </Body>
      <Thumb>
        {offers}
        {state === 'asleep' && (
          <Button className="wide" variant="primary" onClick={wake}>
            <ScanLine />
            {t('tag.scan')}
          </Button>
        )}
        <Button variant="outline" onClick={onType}>
          <Keyboard />
          {t('tag.type')}
        </Button>
        <FileAction
          camera
          accept="image/*"
          variant={isUnusable && !offers ? 'primary' : 'outline'}
          icon={<QrCode />}
          label={t('tag.photograph')}
          refusals={{ ...refusals, not_found: tDesk('tree.unreadableTag') }}
          run={async (photo) => onCode(await readCodeIn(photo), false)}
        />
      </Thumb>
    </>
  );
}
