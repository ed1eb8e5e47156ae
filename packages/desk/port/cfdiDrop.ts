export type CfdiDropDesk = object;
