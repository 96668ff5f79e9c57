/** "12 kB" or "3.4 MB". */
export const fileSize = (bytes: number) =>
  bytes < 999_000 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
