"use client";

import { useReport } from "@/components/data/use-report";
import { useSession } from "@/components/data/use-session";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Answer, Page } from "@/components/ui/page";
import { countOf, formatCount } from "@/lib/format/numbers";
import { foreignCallsNote } from "@/lib/team/foreign-calls";
import { AuditCard } from "./audit-card";
import { DeleteCard } from "./delete-card";
import { Invite } from "./invite";
import { NoAccounts } from "./no-accounts";
import { PeopleCard } from "./people-card";

function Team() {
  const team = useReport("team/list");
  return (
    <Page title="Team" controls={team.data && <Invite />}>
      <Loaded query={team}>
        {({ people, foreignCalls }) => {
          const joined = people.filter(({ state }) => state !== "invited");
          const pushing = joined.filter(({ pushedAt }) => pushedAt);
          return (
            <>
              <Answer>
                <strong>{countOf(joined.length, "person", "people")}</strong> joined, of whom{" "}
                <strong>{formatCount(pushing.length)}</strong> pushed with a token that is still in
                use.
              </Answer>
              {foreignCalls.length > 0 && (
                <Notice tone="warn" title="Some calls came from two people">
                  {foreignCalls.map((each) => (
                    <p key={each.person}>{foreignCallsNote(each)}</p>
                  ))}
                </Notice>
              )}
              <PeopleCard people={people} />
              <AuditCard />
              <DeleteCard />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

export function TeamPage() {
  if (useSession().data?.accounts) return <Team />;
  return (
    <Page title="Team">
      <NoAccounts />
    </Page>
  );
}
