import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { parseTreeId } from '@arbolitos/domain/donations/codes.ts';
import { treePath } from '@arbolitos/domain/donations/links.ts';
import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useLanguage, useOnSite } from '@arbolitos/ui/provider/UiContext.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import type { Facts } from '../../kit/DeskPage/facts.ts';
import { Actions, Columns } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { CareDesk } from '../../port/care.ts';
import type { DeskTree } from '../../port/planting.ts';
import { ReplaceAction } from '../care/ReplaceAction.tsx';
import { CorrectTree } from './CorrectTree.tsx';
import { ScanTag } from './ScanTag.tsx';
import { TreeHistory } from './TreeHistory.tsx';
import { TreePhoto } from './TreePhoto.tsx';
import { UndoTree } from './UndoTree.tsx';
import { awaitsReplacement, useTreeWords } from './useTreeWords.ts';

function Death({ care, tree }: { care: CareDesk; tree: DeskTree }): ReactElement {
  const { t } = useTranslation('care');
  const language = useLanguage();
  return (
    <Panel $dense>
      <h2>
        {tree.seenOn
          ? t('replace.deadSince', { day: formatLongDate(tree.seenOn, language) })
          : t('condition.dead')}
      </h2>
      <p>{t('replace.stillHidden')}</p>
      <Actions>
        <ReplaceAction
          variant="primary"
          care={care}
          trees={[{ id: tree.id, canBeTold: !!tree.donorEmail }]}
        />
      </Actions>
    </Panel>
  );
}

function Details(tree: DeskTree): ReactElement {
  const { t } = useTranslation('desk');
  const onSite = useOnSite();
  const { desk } = useDesk();
  const { href } = useRoute();
  const language = useLanguage();
  const { id, state, name, isNameHidden, plantingId } = tree;
  const facts: Facts = {
    ...useTreeWords().facts(tree),
    treeName: null,
    status: null,
    photo: null,
    confirmationId: { text: tree.confirmationId, href: href('donation', { id: tree.donationId }) },
  };
  return (
    <Stack>
      <FactList facts={facts} />
      {isNameHidden && <Notice>{t('tree.nameHidden')}</Notice>}
      <Actions>
        {plantingId && (
          <ArrowLink href={href('planting', { id: plantingId })}>{t('tree.toPlanting')}</ArrowLink>
        )}
        <ArrowLink href={onSite(treePath(language, id))} target="_blank">
          {t('viewOnSite')}
        </ArrowLink>
      </Actions>
      {(!tree.isFinal || desk.care) && state !== 'voided' && (
        <Fold variant="ruled" title={t(state === 'planted' ? 'tree.correct' : 'tree.plant')}>
          <CorrectTree tree={tree} />
        </Fold>
      )}
      <UndoTree tree={tree} />
      {name && (
        <Actions>
          <DeskAction
            variant="quiet"
            label={t(isNameHidden ? 'tree.showName' : 'tree.hideName')}
            run={() => desk.trees.setNameHidden(id, !isNameHidden)}
            done={t('saved')}
          />
        </Actions>
      )}
    </Stack>
  );
}

export function TreeRecord({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('desk');
  const { t: tCare } = useTranslation('care');
  const { desk } = useDesk();
  const { care } = desk;
  const words = useTreeWords();
  const loaded = useDeskQuery(() => desk.trees.find(id));
  const { data: tree, failure } = loaded;
  const checkedId = parseTreeId(id);
  const isDead = tree?.state === 'planted' && tree.condition === 'dead';
  // A weak signal can keep the answer away for long, and the photo need not wait for it.
  const photoId = tree
    ? ['reserved', 'planted'].includes(tree.state) && !(isDead && !tree.photoUrl) && tree.id
    : failure !== 'not_found' && checkedId;

  return (
    <DeskPage title={tree?.name ?? tree?.id ?? id} status={tree && words.status(tree)}>
      <Columns>
        <Stack>
          {care && isDead && <Death {...{ care, tree }} />}
          {photoId && <TreePhoto id={photoId} photoUrl={tree?.photoUrl} />}
          {tree?.state === 'waiting' && (
            <Notice>{awaitsReplacement(tree) ? tCare('replace.isWaiting') : t('errors.not_planted')}</Notice>
          )}
          {failure === 'not_found' && (
            <Notice variant="error">{t(checkedId ? 'tree.notFound' : 'tree.checkId')}</Notice>
          )}
          <Actions>
            <ScanTag variant="outline" label={t('tree.scanAnother')} />
          </Actions>
        </Stack>
        <Stack>
          {failure !== 'not_found' && (
            <WhenLoaded loaded={loaded}>{(found) => <Details {...found} />}</WhenLoaded>
          )}
        </Stack>
      </Columns>
      {care && tree && <TreeHistory {...{ care, tree }} />}
    </DeskPage>
  );
}
