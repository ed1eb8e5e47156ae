import { createDependencies } from '@arbolitos/server/core/dependencies.ts';
import { serveFunction } from '@arbolitos/server/core/serveFunction.ts';
import { forests } from '@arbolitos/server/forests/forests.ts';

Deno.serve(serveFunction(forests, createDependencies(Deno.env.toObject())));
