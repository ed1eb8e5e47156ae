import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import type { ManagedForest } from '@arbolitos/domain/forests/owned.ts';
import type { MyForestProps } from '../sections/forests/MyForest/MyForest.tsx';
import { memorialForest, summaryOf } from './forestFixtures.ts';

const { title, story, goal, endsOn } = summaryOf(memorialForest);

export function ownedForest(status: ManagedForest['status']): ManagedForest {
  return {
    status,
    forest: { ...summaryOf(memorialForest), isOpen: status === 'open' },
    fields: { picture: 'memorial', title, story, goal, endsOn },
  };
}

export const ownerTools: Omit<MyForestProps, 'owned'> = {
  pictures: forestPictures.es,
  onSendLink: async () => undefined,
  onConfirm: async () => ownedForest('open'),
  onEdit: async () => ownedForest('open'),
  onSetClosed: async (isClosed) => ownedForest(isClosed ? 'closed' : 'open'),
};
