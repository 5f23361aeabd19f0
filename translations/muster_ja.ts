<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>catalog</name>
    <message>
        <source>A blog, book or documentation site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A commit waits until the tests have been run on the latest edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full department of 21 roles on four tiers. Each tier has a ceiling on what it may change, and work that reaches the ceiling goes up in a structured packet. Choose it when a wrong decision costs more than tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A large ticket gets a proposal, a design and a task list before it is built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map gives every path one owner, and builders write only what they own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program that people and scripts run in a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program with windows, installed on a computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small crew for work that you judge by eye. It starts with three roles: a coordinator who never builds, and specialists with firm boundaries. Work changes hands through a log, and nothing is done without proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AGENTS.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After edits, reminds the main conversation to have them reviewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An API, daemon or worker, usually with a database.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent must read a file again if it changed since the agent last saw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An app for phones and tablets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An interface in the browser and the server behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers a few narrow questions about the codebase, with file and line references.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers a question from data and says how sure the answer is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers questions from data with reproducible queries, charts and stated uncertainty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Architecture decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backend service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks a large piece of work into ordered tasks that can each be verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Briefs and handoff packets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browser verification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builders in worktrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builders work in their own git worktrees, so that parallel tickets cannot collide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds a batch or streaming job that can be rerun safely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds a web page or screen that is responsive and accessible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds behaviour test first: red, green, refactor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds game systems in the engine: input, movement, physics, AI and saves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds pipelines that ingest, transform and deliver data, and can be rerun safely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the command line: arguments, help, output and exit codes, for people and for scripts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the desktop application: windows, documents, shortcuts and system integration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the hard parts: features that span files, open design choices and failures nobody has explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the library and guards its public API and compatibility.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the mobile app: screens, navigation, local storage and platform integration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the server side: endpoints, business rules, background jobs and calls to other services.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the web interface: components, state, routing and calls to the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds well-defined tickets of a few files, following the patterns already in the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks a change against a security checklist and closes the holes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses between technical options and records why, as an ADR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Code plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code for microcontrollers and custom boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code that other programs depend on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command-line tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirms a change in a real browser, with screenshots as proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom agents with their tool lists, skills, and prompt files for the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data and machine learning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data modelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides what to test, at which layer, and what to mock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Designs an interface that others will depend on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Designs mechanics, progression and balance, as documents and tuning data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Designs tables, migrations, indexes and queries that are safe to run on live data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Designs tables: their grain, keys, relationships and history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Designs the solution and cuts it into tasks that others can build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desktop application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directs the response to an outage: impact, mitigation, updates and the postmortem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does mechanical chores exactly as specified: renames, moves, typos and formatting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafts articles, tutorials and guides for a named reader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws out what the user really needs by asking questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each role as a rule that Cascade picks up when it applies, with skills and workflows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits drafts for structure, accuracy and clarity while keeping the author&apos;s voice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eleven narrow specialists, with a fixed route for each kind of request. Builders work in their own git worktrees, one agent makes every commit, and all the safety rules are on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explains how this team works and picks the agent, role and level for a task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds and proves the root cause of a bug before fixing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds out how a library, service or standard really works, with sources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firmware build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a large repository. Every path has exactly one builder who may write it, reviewers only read, and the main conversation makes every commit. A map says who owns what, and CI can check it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frontend build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gemini CLI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GitHub Copilot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives agents tools to list tickets and to recall and remember facts, with no shell needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handoff log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands work up to a more senior level with all that it needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incident response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incremental delivery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judges a finished change against its spec and returns PASS or FAIL; no code edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps Python idiomatic, typed and safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps React components simple and predictable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the README, reference and changelog true to the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the backlog and the ticket log, and says what is blocked on whom; no code edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lands a large change as small steps that each work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks after servers, deployments, CI and monitoring, with a way back from every change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine learning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes every change to git: commits, branches, merges, pushes and worktree cleanup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes slow code faster by measuring first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the art that can be written: vectors, shaders, procedural and pixel art, and asset briefs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures where time and memory go, and removes the largest cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mechanics, engine code and art.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mobile app</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model lifecycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models and tool lists bind. The guard is not in the plugin: scope, surfaces, ceilings and the safety rules bind only in a project that Muster has staffed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models warehouse tables and defines each business metric once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No catch-all agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No edits to stale files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is enforced. Models, tools, scope and ceilings are only instructions, and the reviewer shares the builder&apos;s context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is enforced. One assistant plays the roles in turn, so models, tools, scope and ceilings are only instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One committer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the git role, or the main conversation if there is none, may commit, merge or push.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open questions get a number, lettered options and a recommendation, and are answered in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenCode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owns the look: layout, type, colour, icons and the design system, written as code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Performance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick roles from the catalog or describe your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipelines, warehouse models and analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain text for any tool that reads AGENTS.md. One assistant plays the roles in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plans a release, starting from how to take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plans who does what in which order and keeps track of it; never builds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposal, design and tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protect secret files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>React patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuses a push that would overwrite history on the remote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuses a recursive delete of the project, your home folder or the system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuses general-purpose agents, which would work outside every role&apos;s limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuses writes to .env files, private keys and credentials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release and rollback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reproduces a bug and proves its cause, then hands a diagnosis to a builder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requirements interview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restores service in an outage, then learns from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review reminder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewers and scouts are read-only. Cursor has no tool list for an agent, every role runs on the session&apos;s model, and a ticket&apos;s scope, surfaces, ceilings and the safety rules are not enforced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewers and scouts get a read-only sandbox. Codex has no tool list for an agent, and does not enforce a ticket&apos;s scope, surfaces, ceilings or the safety rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews a diff for defects and gives a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews an interface for usability and accessibility; no code edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews changes for exploitable flaws, exposed secrets and excess privilege; no code edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles pass work to each other through one log, and close an entry only with a proof file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a ticket end to end on autopilot, passing it from role to role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security hardening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Servers, clusters and deployments, kept as code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settles and builds what nobody else can: irreversible changes and problems across subsystems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplifies working code without changing its behaviour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spec writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop destructive deletes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop force pushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subagents with a reasoning effort for each level, skills, and the commands as skills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subagents with permissions, skills and slash commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subagents with their tool lists, skills and slash commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subagents, skills and slash commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Systematic debugging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a machine learning model from baseline to monitored use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a new board from first power to working peripherals, one measurement at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test-first loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests before a commit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole team in one folder, claude-plugin, to load with --plugin-dir or to publish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool lists bind, and roles that do not build may edit only the team&apos;s records, though a shell can still write. Every role runs on the session&apos;s model, and a ticket&apos;s scope, surfaces, ceilings and the safety rules are not enforced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool lists bind, but not which paths a tool may write. Every role runs on the session&apos;s model, and a ticket&apos;s scope, surfaces, ceilings and the safety rules are not enforced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training, evaluating and serving models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains, evaluates and serves models, with results that can be reproduced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a spec into failing tests before anyone builds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a vague wish into requirements, scope and acceptance criteria.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the build into installers and packages that install, upgrade and uninstall cleanly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unattended run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using the team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validates that a dataset can be trusted, and keeps it so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web application</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windsurf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work breakdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work goes down with a complete brief and comes up with a structured packet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write surfaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a ticket&apos;s specification so that someone with no context can build it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes and verifies embedded code for a microcontroller or a new board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes documentation that matches the product.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes embedded code within the chip&apos;s limits of memory, timing and power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You talk to an architect, who writes a spec and gives it to the most junior level that can do it well. Tests come first, a review comes last, and failures climb one level at a time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::Tr</name>
    <message numerus="yes">
        <source>No problems in %n agent file(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>muster check --fix mends %n of them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Find what Claude Code will not load, and what will not bind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend what is mechanical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 To close it on your own word, which the log records, add --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: built by %2; escalations: %3; %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log a ticket as done, and tick its backlog item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on this folder, instead of the project around the current one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff from this JSON file, without questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what would be written, and write nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each change as a diff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite generated files that were edited; close a ticket without a PASS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the completion script for bash, zsh or fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cache read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cache write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate: the same tokens would have cost %1 on %2, the %3&apos;s model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is configured for %2, but ran on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--since: &quot;%1&quot; is not a date; write it as YYYY-MM-DD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No usage found for this project in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up tokens and money from Claude Code&apos;s transcripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group by role, ticket, model or day; several with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the days before this one (YYYY-MM-DD)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the prices in this JSON file over the built-in ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resolved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (chosen)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No decisions to show. Raise one with: muster decision add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise a question, and give it the next number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A possible answer; give two or more, as A, B and so on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option that you recommend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reason for recommending it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a reader needs to know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the answer in the question&apos;s own entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this option was chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only those that wait for an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the numbered log of questions and their answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runners-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what Muster makes of this project, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say where to, with --to and one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the team for another coding tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One or more of agents-md, codex, gemini, cursor, opencode, copilot, windsurf, plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 owns %n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Agent surfaces passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Agent surfaces FAILED — %n problem(s):</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>there is no map at %1; the &quot;surfaces&quot; preset writes one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>belongs to %1 — HANDOFF:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(unowned)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s), all within the limits of %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The authority of %1 is &quot;%2&quot;: get a decision before you commit this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>agents:diff FAILED — %n changed file(s) outside the limits of %1:</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guard has refused nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>--json also lists %n earlier denial(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Check the surface map or a role&apos;s changes, and see what the guard refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the surface map gives every file one owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the changes in git are within a role&apos;s limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also check them against the Files of this ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also check the commits since this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what the guard refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the window on a project, a ticket or one of its files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say who hands off to whom, with --from ROLE and --to ROLE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--verdict takes pass or fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marked done, but its proof is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No handoffs are waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A screenshot, log or test output in the project; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave work for another role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is handing off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who must pick it up; &quot;owner&quot; for the user&apos;s verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What they are to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files concerned, separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticket that it belongs to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a handoff done, with its proof</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was done, or the owner&apos;s own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The owner&apos;s verdict, for a handoff to them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the handoffs that are waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this role&apos;s inbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include those that are done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass work between roles through the handoff log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer one event of Claude Code, given as JSON on standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Code runs this command; to see what it refused, run `muster guard log`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bench and the routing rule, for all your projects:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the bench and the routing rule for this user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Describe it in one line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages and frameworks, with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command that runs the tests, or &quot;none&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does it reach production (servers, scheduled jobs, live data)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents that every role reads first, with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep %1 (%2): %3?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1 (%2): %3?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles of your own. An empty name ends the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already on the team: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, in lowercase with hyphens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its job, in one line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths or notes that it must know, with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level: senior, mid or junior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muster %1. Press Enter to take the answer in brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers come from this project&apos;s claude-stuffer files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(only roles of your own)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the manual page, for man -l -</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve the tickets and the project&apos;s memory to agents, on standard input and output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2): next is %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is done: nobody is next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can run in parallel: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collide on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no open tickets; start one with `muster ticket SLUG`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say who is next, why, and the line to hand off with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown option --%1; see --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown option --%1; did you mean --%2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a value: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;; see %2 --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>usage: %1 [options]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--project: %1 is not a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rewrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would rewrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>would remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not ours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exists; --force rewrites it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no Muster marker; left alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry run: nothing written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applied:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer y or n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say what is to be done, such as: muster route &quot;add a --since flag&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no team here, run muster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest the role, level and workflow for a request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--limit takes a number from 1 up, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no word to search for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing matches &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the tickets, facts, decisions and backlog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the best N, instead of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Claude Code will not load %n of these file(s); muster check says why</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>List the project&apos;s agents, then the user&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the saved answers say that there is no test suite, but `%1` looks like one; set &quot;test_command&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files for %1 (%2):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staffed %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bench is not installed yet: run muster init.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new Claude Code session to load the team. muster show lists it; muster undo takes this back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bench is missing. Install it in %1, for all your projects?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in this project instead?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write these files?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aborted; nothing written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so here is the plan again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no roles chosen, nothing to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staffs a project with a team of Claude Code subagents and runs their tickets.
Without a command, it asks a few questions and staffs this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the team works: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the kinds of project and their roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>escalated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed review first time: %1 of %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>week of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show escalations, pass rates and the patterns in them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more; `muster next` has them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backlog: %1. Done: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With problems: %1; `muster tickets` names them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on one screen what is in flight, blocked and ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: fill spec.md, then run `muster next %1` to see who takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a ticket: its folder, with a spec to fill in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spec&apos;s title, instead of the slug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user&apos;s own words, to quote under What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also start a proposal, a design and a task list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tickets yet. Start one with `muster ticket SLUG`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ticket is at that stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the tickets, each with its stage and who is next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these stages, such as ready,tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undoing &quot;%1&quot;:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last change that Muster made here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this run: light, dark or system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project, a ticket&apos;s folder or a file in one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON at or after &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid TOML at line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid YAML at line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a JSON object, in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected text, in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list of strings, or one string with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected true or false, without quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown value &quot;%1&quot;; choose from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown value &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three dashes on line %1 end the frontmatter early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its name must end in .md, in lowercase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than 1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be saved as UTF-8, with LF or CRLF line ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no frontmatter; start it with a name and a description between lines of three dashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its very first line must be three dashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its frontmatter has no closing line of three dashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this value is not valid YAML; put it in double quotes, on one line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name must be text of at most 256 characters, with no colon and no leading hyphen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a description, as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its hooks are malformed; under &quot;hooks&quot;, each event takes a list of matchers with their own &quot;hooks&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frontmatter does not end within %L1 lines and %L2 characters, so it was not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Code will not load this agent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three dashes end the frontmatter here: the rest of it is lost, and the agent has %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Code ignores &quot;%1&quot; in an agent, which so has all tools; the key is &quot;tools&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this leaves the agent no tools; list their names, or leave &quot;tools&quot; out to give it all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Code reads this as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Code reads only part of this description, which ends &quot;%1&quot;; put it in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tool names are case-sensitive, so the agent does not get %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Code has none of these tools, so it will refuse to start the agent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Code leaves out the tools that it does not have: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern does not limit a subagent&apos;s tool: %1 grants all of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the whole tool away; put the pattern under permissions.deny in the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;memory&quot; gives this agent Write and Edit, for any file; list them under &quot;tools&quot; or &quot;disallowedTools&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; goes to the API as it stands; use a full model id or one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Team block lists %1, but no agent of that name loads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Team block says that %1 runs on %2, but its file says %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file was edited, and the team has changed since; muster --force rewrites it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muster&apos;s blocks here are out of step with the team file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the guard&apos;s hooks here are missing, or not as the team file asks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the team needs this file, and it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file is out of step with the team file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the team cannot be staffed again: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the team counts on bench roles that are not installed: %1; run muster init</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has left the team, but Claude Code still loads this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>agents are told to read %1, which does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while this file exists, Claude Code does not read AGENTS.md; import it with a line &quot;@%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is named &quot;%2&quot; too, and Claude Code loads only one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in this project, this agent takes the place of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reviews, but can change any file with %2, and no guard stops it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this description is %1% like that of %2; say when each is the one to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Claude Code runs none of this file&apos;s hooks: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must hold one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value that it does not accept there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;disableAllHooks&quot; switches every hook off, the guard among them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys outside the Agent Skills specification, which other tools may refuse: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Agent Skills specification wants a name that equals the folder&apos;s, in at most 64 lowercase letters, digits and hyphens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Agent Skills specification wants a description of 1 to 1,024 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here points to one kind of project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is written for contributors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sign of servers or deployments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sign of logins, credentials or payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n smaller package(s) left out</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Much of it is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mentions it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tests were found that a known runner would run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is longer than the %2 characters that %3 reads; shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: give this agent a name of its own, in Latin letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not load; &quot;muster check&quot; says why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another Muster is still writing; try again when it has finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write in %1; is the disk full?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot create the folder %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing to undo here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed since; left alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot run git: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>git failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer Muster; update Muster or remove the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write a temporary file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot create %1; set XDG_STATE_HOME to a folder that you can write to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points outside the project (to %2); Muster writes only inside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link that leads back to itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text; save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed after it was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program has it open; try again when that has finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merged with your edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept as they are, and out of date: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer part of the team, remove by hand: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a JSON object, in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, or Claude Code runs none of the file&apos;s hooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guard will not run while %1 sets &quot;disableAllHooks&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a path on this machine but is tracked by git; untrack it with `git rm --cached %1`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not the committer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft spec</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same level again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch-all agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destructive delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untested commit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the main conversation, which has no limits to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no such role: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/%2 lists no path under Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no %1 and %2 has no limits of its own, so there is nothing to check; name a ticket with --ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 each claim the same %n file(s): %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no surface claims %n file(s): %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in the surface of %2, matches no file yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no roster row; add one for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked installed, but there is no %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked planned, but %2 exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a reviewer, and a reviewer has no surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may write nothing, so the authority &quot;%2&quot; governs nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a surface but no roster row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D%1 is a duplicate of line %2; give the later one a new number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a roster row is a name, builder or reviewer, installed or planned, and an optional authority; found &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on the roster twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name the owner after &quot;surface:&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a second surface; merge the two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is nested more than %2 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frontmatter has no closing line of three dashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote image, not loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing image: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image outside the project, not loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: unbalanced %2 markers: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this one closes a block that was not opened; move or remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this block is never closed; close it or remove the marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this one is a second of its kind; keep one pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends inside a code fence that is never closed; close it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand in a surface map; rename the agent to one word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give the fact to remember</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fact may have at most %1 characters; put longer notes in a ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remember a fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option; choose one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a decision needs a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a decision needs between 2 and %1 options, none of them empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a decision needs a recommendation: the letter of one option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise a decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already resolved; to change it, raise a new decision that names it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends inside a code fence or a comment; close that first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an id; write it like %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a handoff needs a title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a handoff to the owner needs a proof file for them to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand off to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish handoff %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be done without a proof file: a screenshot, a log or test output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the proof %1 is outside the project; copy it in, so that others can open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the proof %1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 proves nothing; give a screenshot, a log or test output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no entry %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: a second entry is numbered %3; give it a new number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a link to a file elsewhere; remove the link by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These builders own no path, so the guard lets them change nothing until you assign one: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propose a surface map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the team already has a role named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an agent file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has just changed; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt of %1 is in its own words in places, and those stay as they are. See that they agree with this change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a role from the catalog keeps its name; duplicate it to give it another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be put on the team, and so cannot have limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program has changed the same lines of the prompt; copy your text, then open the role again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to %1 are above the ceiling of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It touches %1, which is senior work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has no test suite, so changes are built at senior level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No role&apos;s description matches, so it goes to the team&apos;s general builder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The description of %1 matches best, on: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a role name: use 2 to 41 lowercase letters, digits and hyphens, starting with a letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, such as &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the custom role &quot;%1&quot; needs a description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is what this team calls the main conversation; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a bench role, and a custom role of that name would replace it in this project; choose another name, or add &quot;override&quot;: true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>role named twice: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown and was ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown and was ignored; did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list of objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say in one line what the project is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1 is from a newer Muster; update Muster to use this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed, and no longer has this item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is closed already (%2:%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not passed review. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has just been closed by somebody else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot take a row for &quot;%2&quot;: close any open code fence or comment in it, and name the ticket&apos;s folder with letters, digits and hyphens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a slug: use 2 to 61 lowercase letters, digits and hyphens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>docs/tickets points outside the project; replace the link with a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ticket exists: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New ticket %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2 already logs &quot;%3&quot;, so this ticket counts as done until that row is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a file that the spec does not list. Amend the spec, then append &quot;## %2 note&quot; to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a decision. Amend the spec, then append &quot;## %2 note&quot; to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 has answered what stopped %2, who can carry on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has handed it up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reports a logic problem, so it skips %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reports %2, and the ladder has no level above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reports %2, so it goes one level up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not finish the review: read %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found mechanical faults, which the author fixes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found a logic problem, so it goes one level up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed it and does not call the faults mechanical, so it goes one level up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits for the owner&apos;s verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdict in %1 is unknown: read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build is done, and %1 has not judged it yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every review passed, so it can be closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chore has no review: check the report, then close it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team has no reviewer: check the report, then close it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tests are written. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not write working tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no spec that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spec is complete, and tests come first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a BRIEF at the end of the spec.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brief for %1 is incomplete. It lacks: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spec&apos;s Routing names %1, who is not on the team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spec.md:%1: the BRIEF lacks: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>build.md:%1: the HANDOFF lacks: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2: this code fence is never closed, so no verdict below it counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is logged as done, but the last verdict in %1 is FAIL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report cannot be read, so the next step is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has just changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for %2, and only the owner gives a verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say what should change, in your own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ticket %1 waits for a verdict; add --verdict pass or --verdict fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no ticket &quot;%1&quot; in %2; `muster tickets` lists them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no ticket &quot;%1&quot; in %2; did you mean &quot;%3&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for %1, which also changes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level: write junior, mid or senior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of attempts: write 1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chore takes yes or no, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spec still lacks: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no observable result: say under Done means what will be different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junior tickets are not junior-sized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 were handed up. Start such work a level higher, or cut it into chores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specs leave too much open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 built tickets came back to the %3. Settle the decisions and the Files before handing off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ticket uses %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tickets were built without it. Retire it unless the backlog has work for it: an idle role invites misrouting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>build %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spec&apos;s Routing sets the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a mechanical chore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spec&apos;s Routing names %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It touches %1 files, and is not a rename.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spec leaves a decision open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a defined change in up to three files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, 0 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a model needs &quot;input&quot;, &quot;output&quot;, &quot;cache_read&quot; and &quot;cache_write&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;models&quot; must be an object, with a key for each model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prices of %1. Source: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no price for %1, so the sums of money leave those tokens out. Add one in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) that could not be read.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of 4 parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the worktree %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy handoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit spec</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spec</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Senior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept, out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is already as it should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file was edited, so it stays as it is. The diff shows what rewriting it would change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file was edited, and your edits stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muster did not write this file, so it never replaces it. The diff shows what it would have written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why, for whoever reads this later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, raised on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This entry has no lettered options. Open the log to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason for the recommendation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show resolved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No open questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the team needs your decision, it appears here with its options and a recommendation. Agents raise one with “muster decision add”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your verdict, in your own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proof file: a screenshot, a log or test output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the proof file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a role leaves work for another, or asks for your verdict, it appears here with its proof. Agents add entries with “muster handoff add”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won&apos;t load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The main conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside the ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other agents in this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents in this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own agents, in every project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>escalates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Org chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn by Muster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::BenchChoice</name>
    <message>
        <source>Put it in this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, for all your projects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teammates get the bench and the routing rule through git.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always on the team: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the one I have installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it for me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::CardModel</name>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::CardTable</name>
    <message>
        <source>Tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+1 to Alt+7 sort by a column.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::CardViews</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::CatalogDialog</name>
    <message>
        <source>Filter roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles in the catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The role&apos;s prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (on the team)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a role to read its prompt. If none fits, add a role of your own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::ChangeList</name>
    <message>
        <source>Files in the plan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::ChartView</name>
    <message>
        <source>No team here yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer a few questions, and Muster writes the agents that this project needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff this project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open CLAUDE.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Claude Code reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLAUDE.md has no Team block. Staffing the project writes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>About %Ln token(s) a turn</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This block %L1, the routing rule %L2, the agents&apos; descriptions %L3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::CostPanel</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no price</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not always the configured model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No usage in this period. Once Claude Code has worked on this project on this machine, its tokens and their cost show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On one model (estimate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All transcripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the transcripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costliest roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coloured by the level of the model used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost by day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to the last day of work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break the cost down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens and cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>in %Ln request(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the same tokens on %1, the %2&apos;s model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 output, %2 read from the cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::CustomRoleDialog</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowercase with hyphens, such as release-notes-writer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One line. Work is routed to the role by these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it must know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths to read first, or short notes, with commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A role of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say in one line what the role does.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::DoneStep</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command that starts Claude Code here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new Claude Code session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loads the team when it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a small feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It should write a spec and hand the work to the team, not write the code itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ticket moves as its reports are written, and says who is next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commit the new files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your teammates then have the same team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything was already up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) written.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::Draft</name>
    <message>
        <source>Evidence: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the folder now: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::EditorToolBar</name>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Italic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strikethrough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulleted list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick or clear the task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard unsaved edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that start with # appear here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::EntryList</name>
    <message numerus="yes">
        <source>%n more in the Source view</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, entry %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This path is not in the project yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::ExportDialog</name>
    <message>
        <source>Writes this team, with your edits, in another tool&apos;s own format. The guard runs only in Claude Code, so each tool enforces less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the files…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::FileBuffer</name>
    <message>
        <source>%1 is a link to %2, outside the project, so it is not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid UTF-8 or UTF-16 text, so it is read-only here: an edit could damage it. Convert it to UTF-8 to edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds Unicode noncharacters that an edit would lose, so it is read-only here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read-only. Change its permissions to edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose which version of the overlapping lines to keep, then save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is larger than %1 MiB, the most that Muster reads. Shorten it to save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved text would not survive a crash: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::FileEditor</name>
    <message>
        <source>Source of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only web pages and this project&apos;s files are opened from here, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been deleted or moved. This is its last text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edits that were never saved have been recovered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program also changed line %1. Both versions are kept there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::InlineBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::InsightsPage</name>
    <message>
        <source>d MMM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed first review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the team builds and reviews tickets, this page shows where work escalates and how often it passes first time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escalations by level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tickets that each level has had. The solid part was handed up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed by week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the ticket log. Weeks start on Monday.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 escalated or in rework</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 this week</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 built</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 reviewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::JumpDialog</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search tickets, facts, decisions and roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches. Try another word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up and Down choose, Enter opens, Esc closes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::LogPage</name>
    <message>
        <source>Open the log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::MainWindow</name>
    <message>
        <source>Open a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff this project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the team…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::MarkdownPreview</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be previewed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy link address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::NewTicketDialog</name>
    <message>
        <source>What should change?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of its folder in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::NextStepBar</name>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built by %1. Verdicts: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::OpenProject</name>
    <message>
        <source>Done: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: %1. Changed since, and so left alone: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::OrgChart</name>
    <message>
        <source>Has problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Org chart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::Overview</name>
    <message>
        <source>Reading the tickets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tickets yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ticket is a folder with a spec. Start one here, or ask Claude Code for a change: its card moves across the board as the team writes its reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ticket matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter looks at titles, stages, roles and files. Search looks inside the reports too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the backlog, the log or the facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticket log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 open, %L2 can start now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::OwnershipModel</name>
    <message numerus="yes">
        <source>%n overlapping</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unowned</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>unowned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::OwnershipView</name>
    <message>
        <source>Reading the project&apos;s files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propose a map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the next fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s files and their owners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A surface map gives every path one owner, and the guard keeps each builder to its own. Muster can propose one from the project&apos;s folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A surface map gives every path one owner. Staff the project first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody owns a path yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), each with one owner.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln file(s), %L1 without an owner and %L2 with several.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Select a folder or a file to give it to a role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first surface map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::PathCompleter</name>
    <message>
        <source>Files of the project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::PlanDialog</name>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::PlanReview</name>
    <message>
        <source>Changes to the chosen file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be written until this is put right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything is up to date: there is nothing to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be written, all or none. You can undo it afterwards.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Nothing was written; here is the plan again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::PracticeList</name>
    <message>
        <source>Install the guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hooks that make the rules bind: a reviewer cannot change code, and a builder stays within its ticket. Without it, the rules are only requests.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::ProblemList</name>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muster can fix this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every agent loads as it is written. This list follows the files as they change; muster check gives the same in a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Fix %n problem(s)…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::ProjectStep</name>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What are you building?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is, in one line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every role starts from this sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the team works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the saved answers for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>claude-stuffer staffed %1. These answers come from its files, which stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muster read %1 and filled this in. Change what is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could also be: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::ProjectView</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::ProofView</name>
    <message>
        <source>Proof: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of file cannot be shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::ReadinessPanel</name>
    <message>
        <source>Readiness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spec cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: placeholder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::ReviewStep</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write these files?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also rewrite the files that were edited</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleCard</name>
    <message>
        <source>Level of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleEditor</name>
    <message>
        <source>Edit as a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View of the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 serves all your projects. Changing a field makes a copy for this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 serves all your projects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleForm</name>
    <message>
        <source>No changes to dependencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes to a schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes to a public API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes to authentication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No migrations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a scope or a limit, this agent is on the team: the Team block lists it, and the guard holds it to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope and limits are for an agent of a staffed project, with a lowercase name and a file of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work is routed to the agent by these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the main conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sets the level: haiku is junior, sonnet mid, opus senior.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate the role to give it another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its row in the Team block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds: writes code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests: writes only tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews: writes only its report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks things up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the backlog and the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a ticket&apos;s documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it owns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patterns with commas, such as src/api/**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it never touches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definition of done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acts on its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposes: you see the diff first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escalates: asks before it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as: the spec and five files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any number of files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most files to change: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most files to change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleList</name>
    <message>
        <source>From the catalog…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start small. A role earns its place when the backlog has three tasks for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That makes %n project role(s). Each costs tokens on every turn and is one more way to misroute work. Keep those that the backlog has tasks for.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::RolesStep</name>
    <message>
        <source>Roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is on the team?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::SettingsMenu</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::SkillList</name>
    <message>
        <source>Install the slash commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use those that fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skills that fit this team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other skills</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) chosen. An agent reads one only when it applies; their descriptions add about %1 tokens to each turn.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::SourceEdit</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::SpecForm</name>
    <message>
        <source>Auto (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spec as a form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change and its reason, for a reader who missed the conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only files that the builder may change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must stay as it is, and what to build on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a constraint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results that anyone can observe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command to run, or another way to verify the change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who builds it first. Optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything else that the builder should know. Optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a test or a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the project&apos;s test command: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests that must pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::StackStep</name>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must every role know?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command that runs the tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reaches servers, scheduled jobs or live data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test suite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents to read first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subagent starts cold, so this goes into each role&apos;s prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. Separate several with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without tests, every code change goes to the senior level, which costs the most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The roles are also told how to test %n package(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::StageColumn</name>
    <message>
        <source>Fold or unfold this column</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::StepList</name>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::TeamBlockPreview</name>
    <message>
        <source>What goes into CLAUDE.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routing rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %L1 tokens on every turn: this block, the routing rule and each role&apos;s description.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::TeamPage</name>
    <message>
        <source>Org chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staff this project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the catalog…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A role of your own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an agent file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Org chart as SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Org chart as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no agent file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate a role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retire a role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an agent file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent files (*.md *.markdown)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the org chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::TicketEditor</name>
    <message>
        <source>Spec</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spec says what to build, in which files, and what done means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scout writes here when it is asked to look something up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tester reports here on the tests written before the build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each builder adds a report here, with a verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reviewer adds a verdict here once a build is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of the ticket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will appear here as soon as it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it from the template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not written yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::TicketView</name>
    <message>
        <source>Show the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the tickets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the worktree %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::TicketsPage</name>
    <message>
        <source>Copied. Save your edits first, or the agent will not see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied, to paste into Claude Code: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it on my word</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::ToolPicker</name>
    <message>
        <source>All tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other tools, with commas</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::Welcome</name>
    <message>
        <source>Staff your project with a team of Claude Code subagents, then follow their tickets from spec to review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or drop a folder on this window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>muster::ui::WizardView</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open the board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
