// The hub and the push service of the news benchmark, each forked into a process of its own.
import { routePushes } from '#server/app/notifications/push-transport.ts';
import { openHub } from '#server/features.ts';
import { serve } from '#server/serve.ts';
import { startPushService } from '#support/push.ts';

const [role, dataFolder = '', ca] = process.argv.slice(2);
process.on('disconnect', () => process.exit());

if (role === 'hub') {
  const hub = await openHub({ dataFolder });
  routePushes(hub, {
    ca,
    resolve: async () => [{ address: '127.0.0.1', family: 4 }],
    mayReach: (address) => address === '127.0.0.1',
  });
  process.send?.((await serve(hub, { host: '127.0.0.1', port: 0 })).port);
} else {
  const service = await startPushService();
  process.on('message', () => process.send?.(service.received.length));
  process.send?.({ ca: service.network.ca, ...service.subscription('') });
}
