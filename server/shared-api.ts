type Api = (request: Request) => Promise<Response>;

const shared = globalThis as { outlayApi?: Api };

/**
 * Next bundles its route handlers apart from the process that listens. Handing them the API, rather
 * than having them import it, leaves one copy of the store, the reports and their caches.
 */
export function shareApi(api: Api): void {
  shared.outlayApi = api;
}

export function answerSharedApi(request: Request): Promise<Response> {
  if (!shared.outlayApi) throw new Error("Start Outlay with `outlay serve` or `npm run dev`");
  return shared.outlayApi(request);
}
