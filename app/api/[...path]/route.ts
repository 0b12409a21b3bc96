import { answerAction } from "@/server/api/action";
import { answerReport } from "@/server/api/report";
import { route } from "@/server/api/route";

// Any account gets this far. Each report and action then says whom it is for.
export const GET = route("finance", answerReport);
export const POST = route("finance", answerAction);
