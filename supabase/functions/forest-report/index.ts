import { createDependencies } from '@arbolitos/server/core/dependencies.ts';
import { serveFunction } from '@arbolitos/server/core/serveFunction.ts';
import { forestReport } from '@arbolitos/server/forests/forestReport.ts';

Deno.serve(serveFunction(forestReport, createDependencies(Deno.env.toObject())));
