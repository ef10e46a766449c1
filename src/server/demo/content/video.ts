import type { Hub } from '#server/platform/hub.ts';

export async function inventVideo({ db }: Hub, editionId: number): Promise<void> {
  await db
    .insertInto('videoRooms')
    .values([
      { editionId, name: 'Coffee corner', link: '' },
      { editionId, name: 'Ask the speakers', link: '' },
      { editionId, name: 'Closing party', link: 'https://video.example.com/closing-party' },
    ])
    .execute();
}
