import type { FastifyInstance } from 'fastify';
import type { Api } from '#server/platform/graphql/yoga.ts';

export function addExpoRoutes(_app: FastifyInstance, _api: Api): void {}
