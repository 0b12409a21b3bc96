-- CreateTable
CREATE TABLE "Value" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "RoleOverride" (
    "thread" TEXT NOT NULL PRIMARY KEY,
    "role" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Repo" (
    "repo" TEXT NOT NULL PRIMARY KEY,
    "revision" TEXT NOT NULL,
    "defaultBranch" TEXT
);

-- CreateTable
CREATE TABLE "RepoFeed" (
    "repo" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "address" TEXT,
    "cursor" TEXT,
    "refreshedAt" BIGINT,
    "problem" TEXT,

    PRIMARY KEY ("repo", "kind")
);

-- CreateTable
CREATE TABLE "Change" (
    "repo" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "digest" BIGINT NOT NULL,
    "branch" TEXT,
    "facts" TEXT NOT NULL,

    PRIMARY KEY ("repo", "number")
);

-- CreateTable
CREATE TABLE "ChangeCommit" (
    "shortId" TEXT NOT NULL,
    "repo" TEXT NOT NULL,
    "number" INTEGER NOT NULL,

    PRIMARY KEY ("shortId", "repo", "number")
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "LinkCorrection" (
    "run" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "replaces" TEXT,
    "since" BIGINT,
    "until" BIGINT,
    "change" TEXT NOT NULL,

    PRIMARY KEY ("run", "position")
);

-- CreateTable
CREATE TABLE "LinkCue" (
    "family" INTEGER NOT NULL,
    "run" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    PRIMARY KEY ("family", "run", "kind", "value")
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "Session" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "person" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "family" INTEGER NOT NULL,
    "stale" INTEGER NOT NULL,
    "bytes" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Evidence" (
    "session" INTEGER NOT NULL,
    "digest" TEXT NOT NULL,
    "batch" TEXT NOT NULL,

    PRIMARY KEY ("session", "digest")
);

-- CreateTable
CREATE TABLE "SessionKey" (
    "key" BIGINT NOT NULL,
    "session" INTEGER NOT NULL,
    "variant" INTEGER NOT NULL,

    PRIMARY KEY ("key", "session", "variant")
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "ForeignCall" (
    "session" INTEGER NOT NULL,
    "key" BIGINT NOT NULL,
    "variant" INTEGER NOT NULL,

    PRIMARY KEY ("session", "key", "variant")
);

-- CreateTable
CREATE TABLE "LogFile" (
    "path" TEXT NOT NULL PRIMARY KEY,
    "stamp" TEXT NOT NULL,
    "source" TEXT,
    "session" INTEGER,
    "cursor" TEXT,
    "calls" INTEGER NOT NULL,
    "skippedLines" INTEGER NOT NULL,
    "problem" TEXT,
    "changedAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Invoice" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "month" TEXT NOT NULL,
    "source" TEXT,
    "amount" REAL NOT NULL,
    "currency" TEXT NOT NULL,
    "reference" TEXT NOT NULL,
    "enteredAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "MonthClose" (
    "month" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "closedAt" BIGINT NOT NULL,
    "closedBy" TEXT,
    "currency" TEXT NOT NULL,
    "apiEquivalent" REAL NOT NULL,
    "paid" REAL NOT NULL,
    "reopenedAt" BIGINT,
    "reopenedBy" TEXT,
    "reason" TEXT,
    "book" TEXT NOT NULL,

    PRIMARY KEY ("month", "position")
);

-- CreateTable
CREATE TABLE "Run" (
    "family" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "person" TEXT NOT NULL,
    "project" TEXT NOT NULL,
    "repo" TEXT,
    "title" TEXT,
    "role" TEXT NOT NULL,
    "startedAt" BIGINT NOT NULL,
    "endedAt" BIGINT NOT NULL,
    "threads" INTEGER NOT NULL,
    "dispatches" INTEGER NOT NULL,
    "increments" INTEGER NOT NULL,
    "compactions" INTEGER NOT NULL,
    "peakContext" BIGINT NOT NULL,
    "foreignCalls" INTEGER NOT NULL,

    PRIMARY KEY ("family", "id")
);

-- CreateTable
CREATE TABLE "Slice" (
    "family" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "quarter" BIGINT NOT NULL,
    "run" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "person" TEXT NOT NULL,
    "project" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "branch" TEXT NOT NULL,
    "change" TEXT NOT NULL,
    "linkRule" TEXT NOT NULL,
    "afterFirstReview" INTEGER NOT NULL,
    "calls" INTEGER NOT NULL,
    "input" REAL NOT NULL,
    "cacheRead" REAL NOT NULL,
    "cacheWrite5m" REAL NOT NULL,
    "cacheWrite1h" REAL NOT NULL,
    "output" REAL NOT NULL,
    "nanoUsd" REAL NOT NULL,
    "addedTokens" REAL NOT NULL,
    "unpricedCalls" INTEGER NOT NULL,
    "unloggedNanoUsd" REAL NOT NULL,
    "missingWorkers" INTEGER NOT NULL,
    "searchNanoUsd" REAL NOT NULL,
    "searchTokens" REAL NOT NULL,

    PRIMARY KEY ("family", "position")
);

-- CreateTable
CREATE TABLE "SliceComponents" (
    "family" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "components" TEXT NOT NULL,

    PRIMARY KEY ("family", "position")
);

-- CreateTable
CREATE TABLE "RollUp" (
    "kind" INTEGER NOT NULL,
    "period" TEXT NOT NULL,
    "run" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "person" TEXT NOT NULL,
    "project" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "part" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "input" REAL NOT NULL,
    "cacheRead" REAL NOT NULL,
    "cacheWrite5m" REAL NOT NULL,
    "cacheWrite1h" REAL NOT NULL,
    "output" REAL NOT NULL,
    "nanoUsd" REAL NOT NULL,
    "addedTokens" REAL NOT NULL,
    "unpricedCalls" INTEGER NOT NULL,
    "unloggedNanoUsd" REAL NOT NULL,
    "missingWorkers" INTEGER NOT NULL,

    PRIMARY KEY ("kind", "period", "run", "source", "person", "project", "model", "role", "part")
) WITHOUT ROWID;

-- CreateTable
CREATE TABLE "RollUpComponents" (
    "kind" INTEGER NOT NULL,
    "period" TEXT NOT NULL,
    "run" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "person" TEXT NOT NULL,
    "project" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "components" TEXT NOT NULL,

    PRIMARY KEY ("kind", "period", "run", "source", "person", "project", "model", "role")
);

-- CreateTable
CREATE TABLE "PilotVersion" (
    "name" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "at" BIGINT NOT NULL,
    "author" TEXT,
    "reason" TEXT,
    "terms" TEXT NOT NULL,

    PRIMARY KEY ("name", "position")
);

-- CreateTable
CREATE TABLE "Finding" (
    "family" INTEGER NOT NULL,
    "run" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "usd" REAL NOT NULL,
    "input" REAL NOT NULL,
    "cacheRead" REAL NOT NULL,
    "cacheWrite5m" REAL NOT NULL,
    "cacheWrite1h" REAL NOT NULL,
    "output" REAL NOT NULL,
    "unpriced" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,
    "tokens" REAL NOT NULL,
    "roles" TEXT NOT NULL,
    "firstAt" BIGINT NOT NULL,
    "lastAt" BIGINT NOT NULL,
    "places" TEXT NOT NULL,

    PRIMARY KEY ("family", "run", "kind")
);

-- CreateTable
CREATE TABLE "RunStudy" (
    "family" INTEGER NOT NULL,
    "run" TEXT NOT NULL,
    "figures" TEXT NOT NULL,

    PRIMARY KEY ("family", "run")
);

-- CreateTable
CREATE TABLE "RunTape" (
    "family" INTEGER NOT NULL,
    "run" TEXT NOT NULL,
    "tape" TEXT NOT NULL,

    PRIMARY KEY ("family", "run")
);

-- CreateTable
CREATE TABLE "RunLevers" (
    "family" INTEGER NOT NULL,
    "run" TEXT NOT NULL,
    "summed" INTEGER NOT NULL,
    "sums" TEXT NOT NULL,

    PRIMARY KEY ("family", "run")
);

-- CreateTable
CREATE TABLE "Tag" (
    "run" TEXT NOT NULL,
    "thread" TEXT NOT NULL,
    "firstCall" INTEGER NOT NULL,
    "lastCall" INTEGER NOT NULL,
    "arm" TEXT NOT NULL,
    "task" TEXT NOT NULL,
    "phase" TEXT NOT NULL,
    "passed" INTEGER,
    "scores" TEXT NOT NULL,

    PRIMARY KEY ("run", "thread", "firstCall", "lastCall")
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "emailVerified" INTEGER NOT NULL,
    "createdAt" TEXT NOT NULL,
    "updatedAt" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Credential" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "password" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL,
    "updatedAt" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "SignIn" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "expiresAt" TEXT NOT NULL,
    "createdAt" TEXT NOT NULL,
    "updatedAt" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "SignInTries" (
    "digest" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL,
    "since" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "OneTimeLink" (
    "digest" TEXT NOT NULL PRIMARY KEY,
    "purpose" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "expiresAt" BIGINT NOT NULL
);

-- CreateTable
CREATE TABLE "Token" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "digest" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "createdAt" BIGINT NOT NULL,
    "pushedAt" BIGINT
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" BIGINT NOT NULL,
    "who" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "detail" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "DeletedSession" (
    "owner" TEXT NOT NULL,
    "mark" TEXT NOT NULL,

    PRIMARY KEY ("owner", "mark")
);

-- CreateIndex
CREATE INDEX "Change_repo_number_digest_idx" ON "Change"("repo", "number", "digest");

-- CreateIndex
CREATE INDEX "Change_branch_idx" ON "Change"("branch");

-- CreateIndex
CREATE INDEX "LinkCue_kind_value_idx" ON "LinkCue"("kind", "value");

-- CreateIndex
CREATE INDEX "Session_family_idx" ON "Session"("family");

-- CreateIndex
CREATE INDEX "Session_stale_idx" ON "Session"("stale");

-- CreateIndex
CREATE UNIQUE INDEX "Session_sourceId_source_person_key" ON "Session"("sourceId", "source", "person");

-- CreateIndex
CREATE INDEX "LogFile_skippedLines_idx" ON "LogFile"("skippedLines");

-- CreateIndex
CREATE INDEX "Run_id_idx" ON "Run"("id");

-- CreateIndex
CREATE INDEX "Slice_quarter_idx" ON "Slice"("quarter");

-- CreateIndex
CREATE INDEX "Slice_change_idx" ON "Slice"("change");

-- CreateIndex
CREATE INDEX "RunLevers_summed_idx" ON "RunLevers"("summed");

-- CreateIndex
CREATE UNIQUE INDEX "Account_email_key" ON "Account"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Account_name_key" ON "Account"("name");

-- CreateIndex
CREATE UNIQUE INDEX "Credential_userId_key" ON "Credential"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "SignIn_token_key" ON "SignIn"("token");

-- CreateIndex
CREATE INDEX "SignIn_userId_idx" ON "SignIn"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Token_digest_key" ON "Token"("digest");
