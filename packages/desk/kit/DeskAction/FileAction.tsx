import { buttonStyles, type ButtonLook } from '@arbolitos/ui/primitives/Button/buttonStyles.ts';
import { focusRing, visuallyHidden } from '@arbolitos/ui/tokens/mixins.ts';
import type { ChangeEvent, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDeskMutation } from '../useDeskMutation.ts';
import { Refusal, type DeskActionProps } from './DeskAction.tsx';

interface FileActionProps<Result> extends Omit<DeskActionProps<Result>, 'run' | 'confirm' | 'pendingLabel'> {
  accept: string;
  /** Opens a phone's rear camera, not its files. */
  camera?: boolean;
  run: (file: File) => Promise<Result>;
}

export const Chooser = styled.label<{ $look: ButtonLook }>`
  ${buttonStyles}
  position: relative;
  cursor: pointer;

  input {
    ${visuallyHidden}
  }
  &:has(:focus-visible) {
    ${focusRing}
  }
`;

/** A `DeskAction` that begins by choosing a file. */
export function FileAction<Result>({
  label,
  icon,
  variant = 'outline',
  accept,
  camera,
  run,
  ...outcome
}: FileActionProps<Result>): ReactElement {
  const { t } = useTranslation('desk');
  const { isPending, problem, start } = useDeskMutation(outcome);
  const take = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (file) await start(() => run(file));
    // Or choosing the same file again, now mended, would be no change.
    target.value = '';
  };
  return (
    <>
      <Chooser $look={{ variant }}>
        {icon}
        {isPending ? t('working') : label}
        <input type="file" accept={accept} capture={camera ? 'environment' : undefined} onChange={take} />
      </Chooser>
      {problem && <Refusal>{problem}</Refusal>}
    </>
  );
}
