const REMOTE =
  /^(?:(?:https?|ssh|git):\/\/[^/]+\/|[^/:]{2,}:\/?)((?:[\w.~-]+\/)+[\w.-]+?)(?:\.git)?\/?$/;

/** `owner/name` from a git remote. The host, and any credentials in front of it, are dropped. */
export function repoOfRemote(url: string | undefined): string | undefined {
  return url && url.length < 500 ? REMOTE.exec(url)?.[1] : undefined;
}
