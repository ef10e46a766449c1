export interface BlocksTables {
  /** It holds in every edition, and both ways. */
  blocks: { accountId: number; blockedId: number; at: number };
}
