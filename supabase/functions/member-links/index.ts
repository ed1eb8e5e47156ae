import { createDependencies } from '@arbolitos/server/core/dependencies.ts';
import { serveFunction } from '@arbolitos/server/core/serveFunction.ts';
import { memberLinks } from '@arbolitos/server/desk/memberLinks.ts';

Deno.serve(serveFunction(memberLinks, createDependencies(Deno.env.toObject())));
