import * as z from "zod";
import { parseOrRefuse } from "@/lib/errors/parse";
import { isUserError, UserError } from "@/lib/errors/user-error";
import { accountAt, createAccount, replacePassword } from "@/lib/store/team/accounts";
import { writeAudit } from "@/lib/store/team/audit";
import { deleteLinks, findLink } from "@/lib/store/team/links";
import { forgetTries } from "@/lib/store/team/tries";
import { type Account, emailField, nameField, passwordField } from "@/lib/team/account";
import { auditDetail } from "@/lib/team/audit-detail";
import { LONGEST_PASSWORD } from "@/lib/team/password";
import { readJson } from "@/server/api/body";
import type { Served } from "@/server/service";
import { requireAuth } from "./caller";

const typedPassword = z.string().max(LONGEST_PASSWORD);
const secret = z.string().max(100);

async function readForm<Shape extends z.ZodRawShape>(request: Request, shape: Shape) {
  return parseOrRefuse(z.object(shape), await readJson(request, 1));
}

async function signInWithNewPassword(
  context: Served,
  email: string,
  password: string,
): Promise<Response> {
  const headers = await requireAuth(context).signInUncounted(email, password);
  return Response.json({ email }, { headers });
}

export async function signIn(request: Request, context: Served) {
  const { email, password } = await readForm(request, {
    email: emailField,
    password: typedPassword,
  });
  const headers = await requireAuth(context).signIn(email, password, request.headers);
  return Response.json({ email }, { headers });
}

export async function signOut(request: Request, context: Served) {
  return Response.json({}, { headers: await requireAuth(context).signOut(request.headers) });
}

/** What a one-time link is for, so that its page can ask the right things. */
export async function checkLink(request: Request, context: Served) {
  const { store, now } = context;
  requireAuth(context);
  return findLink(store.sql, (await readForm(request, { secret })).secret, now);
}

/** Uses up a one-time link: makes its account if need be, sets the password and signs in. */
export async function join(request: Request, context: Served) {
  const { store, now } = context;
  const form = await readForm(request, {
    secret,
    password: passwordField,
    email: z.string().optional(),
    name: z.string().optional(),
  });
  // Hashing is slow on purpose, so it waits until the link is known to be good.
  const { hashPassword } = requireAuth(context);
  await findLink(store.sql, form.secret, now);
  const hashed = await hashPassword(form.password);
  const { email } = await store.write(async ({ sql }) => {
    const { purpose, role, ...link } = await findLink(sql, form.secret, now);
    const { email, name } =
      purpose === "first-admin"
        ? parseOrRefuse(z.object({ email: emailField, name: nameField }), form)
        : link;
    const account = await (purpose === "reset"
      ? accountAt(sql, email)
      : createAccount(sql, { email, name, role }, now));
    await replacePassword(sql, account, hashed, now);
    await deleteLinks(sql, link.email);
    await forgetTries(sql, email);
    await writeAudit(sql, {
      at: now,
      who: email,
      action: "Set a password through a one-time link",
      detail: auditDetail({ purpose, role: account.role }),
    });
    return account;
  });
  return signInWithNewPassword(context, email, form.password);
}

/** Signs out every other browser too. */
export async function changePassword(request: Request, context: Served) {
  const { store, now, account } = context;
  const auth = requireAuth(context);
  const { email } = account as Account;
  const form = await readForm(request, { current: typedPassword, password: passwordField });
  await auth.signIn(email, form.current, request.headers).catch((error) => {
    const isWrong = isUserError(error) && error.refusal === "signed-out";
    throw isWrong ? new UserError("The current password is wrong", error.refusal) : error;
  });
  const hashed = await auth.hashPassword(form.password);
  await store.write(async ({ sql }) => {
    await replacePassword(sql, await accountAt(sql, email), hashed, now);
    await writeAudit(sql, {
      at: now,
      who: email,
      action: "Change their own password",
      detail: auditDetail({}),
    });
  });
  return signInWithNewPassword(context, email, form.password);
}
