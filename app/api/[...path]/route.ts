import { answerSharedApi } from "@/server/shared-api";

// The routes are listed in server/api/routes.ts.
export const GET = answerSharedApi;
export const POST = answerSharedApi;
