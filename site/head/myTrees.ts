import { askEarly } from '../backend/treeRow.ts';

askEarly();
