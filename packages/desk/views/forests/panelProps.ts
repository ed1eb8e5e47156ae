import type { DeskForest, ForestsDesk } from '../../port/forests.ts';

export interface ForestPanelProps {
  forests: ForestsDesk;
  forest: DeskForest;
}
