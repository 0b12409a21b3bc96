openapi: 3.1.0
info:
  title: Outlay
  version: 0.1.0
  description: Written by npm run docs. See api.md.
paths:
  /api/report:
    get:
      operationId: getReport
      summary: Where the money went
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: by
          in: query
          description: What each row stands for
          schema:
            type: string
            enum:
              - part
              - role
              - component
              - tool
              - day
              - week
              - month
              - model
              - source
              - project
              - person
              - run
            default: part
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/spend/summary:
    get:
      operationId: getSpendSummary
      summary: The headline figures, the same for the period before, and the parts
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/spend/matrix:
    get:
      operationId: getSpendMatrix
      summary: Spend by role and component together
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/spend/timeline:
    get:
      operationId: getSpendTimeline
      summary: Spend over time, by day, week or month as the range needs
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: by
          in: query
          description: What each period is split by
          schema:
            type: string
            enum:
              - part
              - role
              - component
              - model
              - project
              - person
              - source
            default: part
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/runs:
    get:
      operationId: getRuns
      summary: Runs, the costliest first
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: search
          in: query
          description: Words in the title, id, project, repo or person
          schema:
            type: string
            default: ""
        - name: sort
          in: query
          description: What to rank by
          schema:
            type: string
            enum:
              - usd
              - inputEquivalents
              - addedTokens
              - calls
              - endedAt
              - peakContext
              - dispatches
              - compactions
            default: usd
        - name: ascending
          in: query
          description: Smallest first
          schema:
            type: boolean
            default: false
        - name: limit
          in: query
          description: How many rows; 0 for all, as CSV has unless this is given
          schema:
            type: number
            default: 25
        - name: page
          in: query
          description: Which page
          schema:
            type: number
            default: 1
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/run:
    get:
      operationId: getRun
      summary: "Why a run cost what it did: its threads, their roles and its increments"
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: run
          in: query
          required: true
          description: A run's id, or the start of it
          schema:
            type: string
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/calls:
    get:
      operationId: getCalls
      summary: One thread call by call, with its context by component
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: run
          in: query
          required: true
          description: A run's id, or the start of it
          schema:
            type: string
        - name: thread
          in: query
          description: A thread's id, or the start of it; else the main one
          schema:
            type: string
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/items:
    get:
      operationId: getItems
      summary: The items in a run's context that cost most to write and carry
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: run
          in: query
          required: true
          description: A run's id, or the start of it
          schema:
            type: string
        - name: thread
          in: query
          description: Only this thread
          schema:
            type: string
        - name: calls
          in: query
          description: Only what came with these calls of the thread, such as 12-30,41
          schema:
            type: string
        - name: sort
          in: query
          description: What to rank by
          schema:
            type: string
            enum:
              - usd
              - inputEquivalents
            default: usd
        - name: limit
          in: query
          description: How many rows; 0 for all, as CSV has unless this is given
          schema:
            type: number
            default: 25
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/status:
    get:
      operationId: getStatus
      summary: What the store holds, and whether it has changed
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters: []
  /api/doctor:
    get:
      operationId: getDoctor
      summary: Folders found, files skipped and why, unpriced models, and the store's health
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/changes/list:
    get:
      operationId: getChangesList
      summary: Changes, and the cost per accepted change
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: repo
          in: query
          description: Only this repo, as owner/name
          schema:
            type: string
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - name: scope
          in: query
          description: Only this scope
          schema:
            type: array
            items:
              type: string
              enum:
                - contained
                - wide
                - unknown
        - name: origin
          in: query
          description: Only this origin
          schema:
            type: array
            items:
              type: string
              enum:
                - agent-authored
                - agent-assisted
                - automation
                - no-signal
        - name: state
          in: query
          description: List only this state
          schema:
            type: string
            enum:
              - merged
              - closed
              - open
        - name: warning
          in: query
          description: List only changes with this warning
          schema:
            type: string
            enum:
              - failed
              - guardrails
              - outside
              - no-logs
        - name: search
          in: query
          description: List only those with this in number, title or author
          schema:
            type: string
        - name: sort
          in: query
          description: Largest first
          schema:
            type: string
            enum:
              - newest
              - total
              - tokens
              - generation
              - rediscovery
              - review
              - rework
              - delay
              - risk
            default: newest
        - name: limit
          in: query
          description: List at most this many
          schema:
            type: number
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/changes/summary:
    get:
      operationId: getChangesSummary
      summary: The cost per accepted change by scope, origin and time, and the leading indicators
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: repo
          in: query
          description: Only this repo, as owner/name
          schema:
            type: string
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/changes/show:
    get:
      operationId: getChangesShow
      summary: "One change: its six terms, its timeline, its runs and what drives its risk"
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: change
          in: query
          required: true
          description: owner/name#12, or its URL
          schema:
            type: string
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/changes/unlinked:
    get:
      operationId: getChangesUnlinked
      summary: Agent spend that is linked to no change, with likely links
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: repo
          in: query
          description: Only this repo, as owner/name
          schema:
            type: string
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - name: limit
          in: query
          description: The dearest this many runs; CSV has all. Likely changes are sought for 200
          schema:
            type: number
            default: 20
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/changes/of-run:
    get:
      operationId: getChangesOfRun
      summary: The changes that one run's spend is linked to, and why
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: run
          in: query
          required: true
          description: The run's id
          schema:
            type: string
  /api/changes/repos:
    get:
      operationId: getChangesRepos
      summary: The repos that have changes, and when each was last synced or imported
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/changes/template:
    get:
      operationId: getChangesTemplate
      summary: A table to fill in and import, with one example row
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/flow:
    get:
      operationId: getFlow
      summary: "Whether review is keeping up: the flow diagram, the queue and its breaches"
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: repo
          in: query
          description: As owner/name; needed when there are several
          schema:
            type: string
        - name: asOf
          in: query
          description: A past instant, or a day's start in UTC; nothing later is used
          schema:
            type: string
        - $ref: "#/components/parameters/tz"
        - name: origin
          in: query
          description: Only changes of this origin
          schema:
            type: string
            enum:
              - agent
              - agent-authored
              - agent-assisted
              - automation
              - no-signal
        - name: since
          in: query
          description: The diagram's first day
          schema:
            type: string
        - name: table
          in: query
          description: The table to print
          schema:
            type: string
            enum:
              - queue
              - diagram
              - reviewers
            default: queue
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/gate:
    get:
      operationId: getGate
      summary: "Whether to dispatch more agent work: go or pause, with the reasons"
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: repo
          in: query
          description: As owner/name; needed when there are several
          schema:
            type: string
        - name: asOf
          in: query
          description: A past instant, or a day's start in UTC; nothing later is used
          schema:
            type: string
        - $ref: "#/components/parameters/tz"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/gates:
    get:
      operationId: getGates
      summary: The gate of every repo, the paused ones first
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters: []
  /api/pilot/list:
    get:
      operationId: getPilotList
      summary: Every pilot and its verdict
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/pilot/status:
    get:
      operationId: getPilotStatus
      summary: A pilot's verdict, its criteria and its weeks
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: name
          in: query
          required: true
          description: The pilot
          schema:
            type: string
        - name: asOf
          in: query
          description: A past instant, or a day's start in UTC; nothing later is used
          schema:
            type: string
        - name: table
          in: query
          description: The table to print
          schema:
            type: string
            enum:
              - criteria
              - figures
              - weeks
            default: criteria
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/pilot/baseline:
    get:
      operationId: getPilotBaseline
      summary: Measure a baseline, by default the last four weeks, and the smallest effect it can detect
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: repo
          in: query
          description: As owner/name; needed when there are several
          schema:
            type: string
        - name: path
          in: query
          description: Only changes that touch this
          schema:
            type: array
            items:
              type: string
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - name: trialDays
          in: query
          description: The trial's length
          schema:
            type: number
            default: 28
        - name: assume
          in: query
          description: A cost assumption in place of your setting, such as hourlyRate=100
          schema:
            type: array
            items:
              type: string
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/pilot/rewrite:
    get:
      operationId: getPilotRewrite
      summary: Whether a rewrite pays, or the system is better modified
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: maintenanceNow
          in: query
          required: true
          description: Dollars a year to maintain the system as it is
          schema:
            type: number
        - name: maintenanceAfter
          in: query
          required: true
          description: Dollars a year to maintain it after a rewrite
          schema:
            type: number
        - name: transitionCost
          in: query
          required: true
          description: Dollars to rewrite and migrate it, the gates included
          schema:
            type: number
        - name: cutoverProbability
          in: query
          required: true
          description: The chance that the cutover fails
          schema:
            type: number
        - name: cutoverLoss
          in: query
          required: true
          description: Dollars lost if it does
          schema:
            type: number
        - name: monthsToCutover
          in: query
          description: Savings begin then
          schema:
            type: number
            default: 0
        - name: years
          in: query
          description: Years to count, from today
          schema:
            type: number
            default: 5
        - name: discountRate
          in: query
          description: For each year
          schema:
            type: number
            default: 0.1
        - name: funded
          in: query
          description: A gate that is funded
          schema:
            type: array
            items:
              type: string
              enum:
                - invariants
                - characterisation
                - shadow
                - reconciliation
                - rollback
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/finance:
    get:
      operationId: getFinance
      summary: What was paid, against what the same usage costs at API prices
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: month
          in: query
          description: One calendar month, such as 2026-06
          schema:
            type: string
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - name: group
          in: query
          description: Only this client or cost centre, for re-billing
          schema:
            type: string
        - name: by
          in: query
          description: What each row of the table stands for
          schema:
            type: string
            enum:
              - month
              - group
              - project
              - person
              - model
              - role
              - source
              - charge
              - seat
              - line
            default: month
        - name: check
          in: query
          description: Show budgets, by default this month's, and exit 1 if one is exceeded
          schema:
            type: boolean
            default: false
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
              - xlsx
              - focus
              - html
            default: json
  /api/finance/brief:
    get:
      operationId: getFinanceBrief
      summary: The statement without its allocation by model and by role, which takes longest
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: month
          in: query
          description: One calendar month, such as 2026-06
          schema:
            type: string
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - name: group
          in: query
          description: Only this client or cost centre, for re-billing
          schema:
            type: string
  /api/finance/allocation:
    get:
      operationId: getFinanceAllocation
      summary: The allocation by model and by role alone, which the brief statement leaves out
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: month
          in: query
          description: One calendar month, such as 2026-06
          schema:
            type: string
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - name: group
          in: query
          description: Only this client or cost centre, for re-billing
          schema:
            type: string
  /api/finance/totals:
    get:
      operationId: getFinanceTotals
      summary: The statement's totals and budgets alone, which are quicker to work out
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
  /api/finance/billing:
    get:
      operationId: getFinanceBilling
      summary: How each source is billed, with the people, projects and months to choose from
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters: []
  /api/finance/checklist:
    get:
      operationId: getFinanceChecklist
      summary: What to look at before closing a month
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: month
          in: query
          required: true
          description: The month, such as 2026-06
          schema:
            type: string
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/findings:
    get:
      operationId: getFindings
      summary: What was wasted, and what to change
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: kind
          in: query
          description: Only this kind of finding
          schema:
            type: array
            items:
              type: string
              enum:
                - uncompacted-controller
                - carried-briefs
                - review-loop
                - cache-loss
                - repeated-read
                - edit-retry
                - search-heavy
                - compaction-chain
                - long-context
                - heavy-baseline
        - name: limit
          in: query
          description: How many findings to list; a terminal shows 20, and JSON and CSV hold them all
          schema:
            type: number
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/whatif:
    get:
      operationId: getWhatif
      summary: Replay the recorded calls with something changed
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: lever
          in: query
          description: "What to change: briefs-by-reference, compact-at-increments, rollover=N, scoped-reviews, offload-search, model:ROLE=MODEL, cache=5m, cache=1h"
          schema:
            type: array
            items:
              type: string
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/levers:
    get:
      operationId: getLevers
      summary: Every lever by what it would save, and the best rollover size
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/study:
    get:
      operationId: getStudy
      summary: How controllers behave, with the top findings and levers; also as one HTML file
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
              - html
            default: json
  /api/study/figures:
    get:
      operationId: getStudyFigures
      summary: How controllers behave, in the runs that the filter touches
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/compare:
    get:
      operationId: getCompare
      summary: Compare tagged arms, or the runs before and after a day
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: arm
          in: query
          description: The arms, baseline first; by default all, oldest first
          schema:
            type: array
            items:
              type: string
        - name: split
          in: query
          description: Compare the runs that started before this day with the rest
          schema:
            type: string
        - name: task
          in: query
          description: Only this task
          schema:
            type: array
            items:
              type: string
        - name: phase
          in: query
          description: Only this phase
          schema:
            type: array
            items:
              type: string
        - name: per
          in: query
          description: What the headline divides a run's cost by
          schema:
            type: string
            enum:
              - run
              - increment
              - call
        - name: lever
          in: query
          description: A lever that was adopted, to see whether its saving came
          schema:
            type: array
            items:
              type: string
        - $ref: "#/components/parameters/since"
        - $ref: "#/components/parameters/until"
        - $ref: "#/components/parameters/tz"
        - $ref: "#/components/parameters/part"
        - $ref: "#/components/parameters/role"
        - $ref: "#/components/parameters/component"
        - $ref: "#/components/parameters/tool"
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/week"
        - $ref: "#/components/parameters/month"
        - $ref: "#/components/parameters/model"
        - $ref: "#/components/parameters/source"
        - $ref: "#/components/parameters/project"
        - $ref: "#/components/parameters/person"
        - $ref: "#/components/parameters/run"
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/tags:
    get:
      operationId: getTags
      summary: The arms, and what is tagged in each
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: arm
          in: query
          description: Only this arm
          schema:
            type: string
        - name: run
          in: query
          description: Only this run, by its id or the start of it
          schema:
            type: array
            items:
              type: string
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/team/list:
    get:
      operationId: getTeamList
      summary: Accounts and open invitations
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/team/audit:
    get:
      operationId: getTeamAudit
      summary: Who changed what and when, newest first
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: limit
          in: query
          description: How many entries; CSV has up to 100,000
          schema:
            type: number
            default: 200
        - name: before
          in: query
          description: Only entries with a lower number
          schema:
            type: number
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/tokens:
    get:
      operationId: getTokens
      summary: Your tokens or, for an admin, everyone's
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters: []
  /api/config:
    get:
      operationId: getConfig
      summary: The settings in force, and which of them were set
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: format
          in: query
          schema:
            type: string
            enum:
              - json
              - csv
            default: json
  /api/config/set:
    post:
      operationId: postConfigSet
      summary: Change one setting
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                key:
                  anyOf:
                    - type: string
                      minLength: 1
                    - minItems: 1
                      type: array
                      items:
                        type: string
                  description: The setting, such as cost.hourlyRate
                value:
                  description: Replaces the key whole; null resets it
              required:
                - key
                - value
              additionalProperties: false
  /api/config/unset:
    post:
      operationId: postConfigUnset
      summary: Put a setting back to its default
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                key:
                  anyOf:
                    - type: string
                      minLength: 1
                    - minItems: 1
                      type: array
                      items:
                        type: string
                  description: The setting, such as cost.hourlyRate
              required:
                - key
              additionalProperties: false
  /api/config/import:
    post:
      operationId: postConfigImport
      summary: Merge a YAML or JSON file into the settings
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text:
                  type: string
                  maxLength: 4194304
                  description: The file's text
              required:
                - text
              additionalProperties: false
  /api/role:
    post:
      operationId: postRole
      summary: Override the role of one thread
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                run:
                  type: string
                  minLength: 1
                  description: A run's id, or the start of it
                thread:
                  type: string
                  minLength: 1
                  description: A thread's id, or the start of it
                role:
                  type: string
                  enum:
                    - controller
                    - solo
                    - planner
                    - explorer
                    - implementer
                    - reviewer
                    - remediator
                    - overhead
                    - other
                    - auto
                  description: Its role; auto lets the evidence decide again
              required:
                - run
                - thread
                - role
              additionalProperties: false
  /api/rebuild:
    post:
      operationId: postRebuild
      summary: Derive the whole ledger again from the evidence
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
  /api/changes/link:
    post:
      operationId: postChangesLink
      summary: Link a run's calls to a change by hand, or to none
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                run:
                  type: string
                  minLength: 1
                  description: The run's id, or the start of it
                change:
                  description: owner/name#12, its URL, or none
                  type: string
                from:
                  description: "Which calls move: those linked to this change, to none, or all"
                  type: string
                since:
                  description: Only calls from this day or instant
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                until:
                  description: Only calls up to this day or instant, inclusive
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
              required:
                - run
                - change
              additionalProperties: false
  /api/changes/reset-links:
    post:
      operationId: postChangesResetLinks
      summary: Undo a run's links by hand, so that the rules decide again
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                run:
                  type: string
                  minLength: 1
                  description: The run's id, or the start of it
              required:
                - run
              additionalProperties: false
  /api/changes/log:
    post:
      operationId: postChangesLog
      summary: Log minutes or an incident on a change
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                change:
                  description: owner/name#12, or its URL
                  type: string
                reviewMinutes:
                  description: Minutes spent reviewing it, by all reviewers
                  anyOf:
                    - type: number
                      minimum: 0
                      maximum: 100000
                    - type: "null"
                reworkMinutes:
                  description: Minutes spent on rework
                  anyOf:
                    - type: number
                      minimum: 0
                      maximum: 100000
                    - type: "null"
                authorMinutes:
                  description: Minutes spent writing it
                  anyOf:
                    - type: number
                      minimum: 0
                      maximum: 100000
                    - type: "null"
                incidentAt:
                  description: When an incident that it caused began
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                incident:
                  description: That incident's name
                  type: string
                removeIncidentAt:
                  description: Remove the incident logged at this instant
                  anyOf:
                    - type: string
                      format: date-time
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|([+-](?:[01]\d|2[0-3]):[0-5]\d)))$
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
              required:
                - change
              additionalProperties: false
  /api/changes/forget:
    post:
      operationId: postChangesForget
      summary: Delete a repo's changes, with their logged minutes and incidents, and stop syncing it
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                repo:
                  type: string
                  maxLength: 300
                  pattern: ^[\w.-]+(\/[\w.~-]+)+$
                  description: owner/name
                confirm:
                  toggle: true
                  description: Needed, since this cannot be undone
                  type:
                    - boolean
                    - string
              required:
                - repo
              additionalProperties: false
  /api/gate/notify:
    post:
      operationId: postGateNotify
      summary: Post each gate whose state has changed to the webhook in OUTLAY_GATE_WEBHOOK
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties: {}
              additionalProperties: false
  /api/pilot/create:
    post:
      operationId: postPilotCreate
      summary: Create a pilot, and lock its terms
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                terms:
                  description: What a pilot's file holds
              required:
                - terms
              additionalProperties: false
  /api/pilot/amend:
    post:
      operationId: postPilotAmend
      summary: Change a pilot's terms, and record why
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 80
                  pattern: ^\P{Cc}+$
                reason:
                  type: string
                  minLength: 1
                  maxLength: 500
                  description: Shown beside the verdict
                terms:
                  description: The terms that change; null removes one
              required:
                - name
                - reason
                - terms
              additionalProperties: false
  /api/pilot/delete:
    post:
      operationId: postPilotDelete
      summary: Delete a pilot and its amendments. Its changes stay
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 80
                  pattern: ^\P{Cc}+$
                  description: The pilot
              required:
                - name
              additionalProperties: false
  /api/finance/set:
    post:
      operationId: postFinanceSet
      summary: Change finance settings, which the finance role may do
      description: "Roles: admin, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              propertyNames:
                type: string
                enum:
                  - currency
                  - usdPer
                  - monthlyUsdPer
                  - plans
                  - apiDiscount
                  - groups
                  - budgets
                  - salary
              additionalProperties: {}
              description: Each value replaces that finance setting whole; null resets it
  /api/finance/invoice/add:
    post:
      operationId: postFinanceInvoiceAdd
      summary: Enter an invoice total, to see its gap to what was worked out as paid
      description: "Roles: admin, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                month:
                  description: The month that it is for
                  type: string
                  pattern: ^20\d\d-(0[1-9]|1[0-2])$
                amount:
                  type: number
                  minimum: -1000000000000
                  maximum: 1000000000000
                  description: Its total before tax; negative for a credit note
                source:
                  description: The source that it is for; by default all
                  type: string
                  enum:
                    - claude-code
                    - codex
                    - opencode
                    - gemini
                    - copilot
                    - pi
                    - atif
                    - cursor
                currency:
                  description: By default the reporting currency
                  type: string
                reference:
                  default: ""
                  description: Its number, or a note
                  type: string
                  maxLength: 200
              required:
                - month
                - amount
              additionalProperties: false
  /api/finance/invoice/remove:
    post:
      operationId: postFinanceInvoiceRemove
      summary: Remove an invoice that was entered
      description: "Roles: admin, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: string
                  description: As outlay finance lists it
              required:
                - id
              additionalProperties: false
  /api/finance/close:
    post:
      operationId: postFinanceClose
      summary: List a month's checks, then freeze its statement
      description: "Roles: admin, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                month:
                  description: A month that has ended, such as 2026-06
                  type: string
                  pattern: ^20\d\d-(0[1-9]|1[0-2])$
              required:
                - month
              additionalProperties: false
  /api/finance/reopen:
    post:
      operationId: postFinanceReopen
      summary: Reopen a closed month, and record when and why
      description: "Roles: admin, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                month:
                  description: The month, such as 2026-06
                  type: string
                  pattern: ^20\d\d-(0[1-9]|1[0-2])$
                reason:
                  type: string
                  minLength: 1
                  maxLength: 500
                  description: Why, for the record
              required:
                - month
                - reason
              additionalProperties: false
  /api/tag:
    post:
      operationId: postTag
      summary: Put runs, a thread or a range of calls in an arm, to compare setups
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                arm:
                  type: string
                  minLength: 1
                  description: The setup's name
                run:
                  repeatable: true
                  description: A run's id, or the start of it
                  type: array
                  items:
                    type: string
                thread:
                  description: Only this thread of the run, with its workers
                  type: string
                calls:
                  description: Only these calls, such as 12-40; of the main thread by default
                  type: string
                task:
                  description: What was asked. Arms are compared within a task
                  type: string
                phase:
                  description: A stage of the task, such as plan or build
                  type: string
                outcome:
                  description: pass or fail
                  type: string
                score:
                  repeatable: true
                  description: A score, such as quality=4
                  type: array
                  items:
                    type: string
                since:
                  description: The first day, inclusive
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                until:
                  description: The last day, inclusive
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                tz:
                  description: The time zone that cuts days
                  type: string
                project:
                  repeatable: true
                  description: Only this project
                  type: array
                  items:
                    type: string
                person:
                  repeatable: true
                  description: Only this person
                  type: array
                  items:
                    type: string
                source:
                  repeatable: true
                  description: Only this source
                  type: array
                  items:
                    type: string
                    enum:
                      - claude-code
                      - codex
                      - opencode
                      - gemini
                      - copilot
                      - pi
                      - atif
                      - cursor
                model:
                  repeatable: true
                  description: Only runs that used this model
                  type: array
                  items:
                    type: string
                role:
                  repeatable: true
                  description: Only runs with a thread in this role
                  type: array
                  items:
                    type: string
                    enum:
                      - controller
                      - solo
                      - planner
                      - explorer
                      - implementer
                      - reviewer
                      - remediator
                      - overhead
                      - other
              required:
                - arm
              additionalProperties: false
  /api/tags/import:
    post:
      operationId: postTagsImport
      summary: Tag runs from a CSV or XLSX file, with their tasks, outcomes and scores
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: base64
                  contentEncoding: base64
                  pattern: ^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$
                  description: The file's bytes, in base64
              required:
                - file
              additionalProperties: false
  /api/tags/remove:
    post:
      operationId: postTagsRemove
      summary: Remove an arm, or the tags of a run
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                arm:
                  description: The arm to remove tags from
                  type: string
                run:
                  description: Only this run's tags, by its id or the start of it
                  type: string
                  minLength: 1
                thread:
                  description: Only the tags of this thread, by its whole id; empty for the whole run's
                  type: string
                calls:
                  description: Only the tag of these calls; empty for the tag of all
                  type: string
              additionalProperties: false
  /api/team/invite:
    post:
      operationId: postTeamInvite
      summary: Invite someone, by a one-time link
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  description: The account's email address
                  type: string
                  maxLength: 254
                role:
                  default: member
                  type: string
                  enum:
                    - admin
                    - member
                    - finance
                  description: What the account may do
                name:
                  description: The person whose spend they send; by default the address
                  type: string
                  minLength: 1
                  maxLength: 254
                  pattern: ^\P{C}*$
              required:
                - email
              additionalProperties: false
  /api/team/reset:
    post:
      operationId: postTeamReset
      summary: Reset a password, by a one-time link
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  description: The account's email address
                  type: string
                  maxLength: 254
              required:
                - email
              additionalProperties: false
  /api/team/role:
    post:
      operationId: postTeamRole
      summary: Change an account's role
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  description: The account's email address
                  type: string
                  maxLength: 254
                role:
                  type: string
                  enum:
                    - admin
                    - member
                    - finance
                  description: What the account may do
              required:
                - email
                - role
              additionalProperties: false
  /api/team/remove:
    post:
      operationId: postTeamRemove
      summary: Remove an account or an invitation
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  description: The account's email address
                  type: string
                  maxLength: 254
              required:
                - email
              additionalProperties: false
  /api/delete:
    post:
      operationId: postDelete
      summary: Delete a person's or a project's runs, for good
      description: "Roles: admin."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                person:
                  description: Their runs
                  type: string
                  minLength: 1
                project:
                  description: Its runs; with a person, only theirs
                  type: string
                  minLength: 1
                confirm:
                  toggle: true
                  description: Delete. Without it, the runs are only counted
                  type:
                    - boolean
                    - string
              additionalProperties: false
  /api/tokens/create:
    post:
      operationId: postTokensCreate
      summary: Make a token, to push or to read reports
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                label:
                  type: string
                  minLength: 1
                  maxLength: 254
                  pattern: ^\P{C}*$
                  description: Where it will be used
                scope:
                  default: push
                  type: string
                  enum:
                    - push
                    - read
              required:
                - label
              additionalProperties: false
  /api/tokens/revoke:
    post:
      operationId: postTokensRevoke
      summary: Revoke a token
      description: "Roles: admin, member, finance."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: string
                  maxLength: 100
              required:
                - id
              additionalProperties: false
  /api/ingest:
    post:
      operationId: postIngest
      summary: Import a log or an archive
      description: "Roles: admin, member."
      responses:
        "200":
          $ref: "#/components/responses/Result"
        default:
          $ref: "#/components/responses/Refusal"
      parameters:
        - name: name
          in: query
          description: The file's name
          schema:
            type: string
        - name: person
          in: query
          description: Whose spend it is
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/octet-stream: {}
security:
  - {}
  - readToken: []
components:
  securitySchemes:
    readToken:
      type: http
      scheme: bearer
      description: For reports, on a team server
  parameters:
    since:
      name: since
      in: query
      description: The first day, inclusive
      schema:
        type: string
    until:
      name: until
      in: query
      description: The last day, inclusive
      schema:
        type: string
    tz:
      name: tz
      in: query
      description: The time zone that cuts days
      schema:
        type: string
    part:
      name: part
      in: query
      description: Only this part
      schema:
        type: array
        items:
          type: string
          enum:
            - controller-briefs
            - controller-tool-args
            - controller-other
            - solo
            - planner
            - explorer
            - implementer
            - reviewer
            - remediator
            - overhead
            - other
    role:
      name: role
      in: query
      description: Only this role
      schema:
        type: array
        items:
          type: string
          enum:
            - controller
            - solo
            - planner
            - explorer
            - implementer
            - reviewer
            - remediator
            - overhead
            - other
    component:
      name: component
      in: query
      description: Only this component
      schema:
        type: array
        items:
          type: string
          enum:
            - baseline
            - inherited
            - summary
            - user
            - instructions
            - brief
            - task-list
            - tool-args
            - spec
            - search
            - tool-result
            - worker-report
            - thinking
            - text
            - unexplained
    tool:
      name: tool
      in: query
      description: Only this tool
      schema:
        type: array
        items:
          type: string
    day:
      name: day
      in: query
      description: Only this day
      schema:
        type: array
        items:
          type: string
    week:
      name: week
      in: query
      description: Only this week, by any of its days
      schema:
        type: array
        items:
          type: string
    month:
      name: month
      in: query
      description: Only this month
      schema:
        type: array
        items:
          type: string
    model:
      name: model
      in: query
      description: Only this model
      schema:
        type: array
        items:
          type: string
    source:
      name: source
      in: query
      description: Only this source
      schema:
        type: array
        items:
          type: string
          enum:
            - claude-code
            - codex
            - opencode
            - gemini
            - copilot
            - pi
            - atif
            - cursor
    project:
      name: project
      in: query
      description: Only this project
      schema:
        type: array
        items:
          type: string
    person:
      name: person
      in: query
      description: Only this person
      schema:
        type: array
        items:
          type: string
    run:
      name: run
      in: query
      description: Only this run, by its id or the start of it
      schema:
        type: array
        items:
          type: string
  responses:
    Result:
      description: What the command prints with --json, or the file that format asks for
      content:
        application/json:
          schema:
            type: object
    Refusal:
      description: Why not
      content:
        application/json:
          schema:
            type: object
            required:
              - error
            properties:
              error:
                type: string
