<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>muster::Tr</name>
    <message numerus="yes">
        <source>No problems in %n agent file(s).</source>
        <translation>
            <numerusform>No problems in %n agent file.</numerusform>
            <numerusform>No problems in %n agent files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>muster check --fix mends %n of them.</source>
        <translation>
            <numerusform>muster check --fix mends %n of them.</numerusform>
            <numerusform>muster check --fix mends %n of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 owns %n file(s)</source>
        <translation>
            <numerusform>%1 owns %n file</numerusform>
            <numerusform>%1 owns %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agent surfaces FAILED — %n problem(s):</source>
        <translation>
            <numerusform>Agent surfaces FAILED — %n problem:</numerusform>
            <numerusform>Agent surfaces FAILED — %n problems:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s), all within the limits of %1.</source>
        <translation>
            <numerusform>%n changed file, all within the limits of %1.</numerusform>
            <numerusform>%n changed files, all within the limits of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>agents:diff FAILED — %n changed file(s) outside the limits of %1:</source>
        <translation>
            <numerusform>agents:diff FAILED — %n changed file outside the limits of %1:</numerusform>
            <numerusform>agents:diff FAILED — %n changed files outside the limits of %1:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--json also lists %n earlier denial(s).</source>
        <translation>
            <numerusform>--json also lists %n earlier denial.</numerusform>
            <numerusform>--json also lists %n earlier denials.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Claude Code will not load %n of these file(s); muster check says why</source>
        <translation>
            <numerusform>Claude Code will not load %n of these files; muster check says why</numerusform>
            <numerusform>Claude Code will not load %n of these files; muster check says why</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n file(s)</source>
        <translation>
            <numerusform>%1: %n file</numerusform>
            <numerusform>%1: %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n smaller package(s) left out</source>
        <translation>
            <numerusform>%n smaller package left out</numerusform>
            <numerusform>%n smaller packages left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 each claim the same %n file(s): %2</source>
        <translation>
            <numerusform>%1 each claim the same %n file: %2</numerusform>
            <numerusform>%1 each claim the same %n files: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no surface claims %n file(s): %1</source>
        <translation>
            <numerusform>no surface claims %n file: %1</numerusform>
            <numerusform>no surface claims %n files: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) that could not be read.</source>
        <translation>
            <numerusform>Skipped %n line that could not be read.</numerusform>
            <numerusform>Skipped %n lines that could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 were handed up. Start such work a level higher, or cut it into chores.</source>
        <translation>
            <numerusform>%n of %1 was handed up. Start such work a level higher, or cut it into chores.</numerusform>
            <numerusform>%n of %1 were handed up. Start such work a level higher, or cut it into chores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 built tickets came back to the %2. Settle the decisions and the Files before handing off.</source>
        <translation>
            <numerusform>%n of %1 built tickets came back to the %2. Settle the decisions and the Files before handing off.</numerusform>
            <numerusform>%n of %1 built tickets came back to the %2. Settle the decisions and the Files before handing off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticket(s) were built without it. Retire it unless the backlog has work for it: an idle role invites misrouting.</source>
        <translation>
            <numerusform>%n ticket was built without it. Retire it unless the backlog has work for it: an idle role invites misrouting.</numerusform>
            <numerusform>%n tickets were built without it. Retire it unless the backlog has work for it: an idle role invites misrouting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It touches %n file(s), and is not a rename.</source>
        <translation>
            <numerusform>It touches %n file, and is not a rename.</numerusform>
            <numerusform>It touches %n files, and is not a rename.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) missing</source>
        <translation>
            <numerusform>%n part missing</numerusform>
            <numerusform>%n parts missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--from %1 would add %n draft(s)</source>
        <translation>
            <numerusform>--from %1 would add %n draft</numerusform>
            <numerusform>--from %1 would add %n drafts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is new: %n open item(s) came in earlier.</source>
        <translation>
            <numerusform>Nothing is new: %n open item came in earlier.</numerusform>
            <numerusform>Nothing is new: %n open items came in earlier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %n draft(s) from %1</source>
        <translation>
            <numerusform>Import %n draft from %1</numerusform>
            <numerusform>Import %n drafts from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Archive %n ticket(s)</source>
        <translation>
            <numerusform>Archive %n ticket</numerusform>
            <numerusform>Archive %n tickets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::ChartView</name>
    <message numerus="yes">
        <source>About %Ln token(s) a turn</source>
        <translation>
            <numerusform>About %Ln token a turn</numerusform>
            <numerusform>About %Ln tokens a turn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::CostPanel</name>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation>
            <numerusform>Last %n day</numerusform>
            <numerusform>Last %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln request(s)</source>
        <translation>
            <numerusform>in %Ln request</numerusform>
            <numerusform>in %Ln requests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::DenialList</name>
    <message numerus="yes">
        <source>The latest %1 of %n refused call(s)</source>
        <translation>
            <numerusform>The latest %1 of %n refused call</numerusform>
            <numerusform>The latest %1 of %n refused calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refused call(s)</source>
        <translation>
            <numerusform>%n refused call</numerusform>
            <numerusform>%n refused calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::DoneStep</name>
    <message numerus="yes">
        <source>%n file(s) written.</source>
        <translation>
            <numerusform>%n file written.</numerusform>
            <numerusform>%n files written.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::EntryList</name>
    <message numerus="yes">
        <source>Show more: %Ln entry(s) left</source>
        <translation>
            <numerusform>Show more: %Ln entry left</numerusform>
            <numerusform>Show more: %Ln entries left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::FindBar</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::ImportDialog</name>
    <message numerus="yes">
        <source>Import %n draft(s)</source>
        <translation>
            <numerusform>Import %n draft</numerusform>
            <numerusform>Import %n drafts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::ImportOffer</name>
    <message numerus="yes">
        <source>%1 has %n open item(s) here that can become tickets.</source>
        <translation>
            <numerusform>%1 has %n open item here that can become a ticket.</numerusform>
            <numerusform>%1 has %n open items here that can become tickets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::InsightsPage</name>
    <message numerus="yes">
        <source>%Ln escalated or in rework</source>
        <translation>
            <numerusform>%Ln escalated or in rework</numerusform>
            <numerusform>%Ln escalated or in rework</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln this week</source>
        <translation>
            <numerusform>%Ln this week</numerusform>
            <numerusform>%Ln this week</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln built ticket(s)</source>
        <translation>
            <numerusform>%L1 of %Ln built ticket</numerusform>
            <numerusform>%L1 of %Ln built tickets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln reviewed ticket(s)</source>
        <translation>
            <numerusform>%L1 of %Ln reviewed ticket</numerusform>
            <numerusform>%L1 of %Ln reviewed tickets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::Overview</name>
    <message numerus="yes">
        <source>%Ln open</source>
        <translation>
            <numerusform>%Ln open</numerusform>
            <numerusform>%Ln open</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln can start now</source>
        <translation>
            <numerusform>%Ln can start now</numerusform>
            <numerusform>%Ln can start now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The critical path, in colour, has %Ln ticket(s)</source>
        <translation>
            <numerusform>The critical path, in colour, has %Ln ticket</numerusform>
            <numerusform>The critical path, in colour, has %Ln tickets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::OwnershipModel</name>
    <message numerus="yes">
        <source>%n overlapping</source>
        <translation>
            <numerusform>%n overlapping</numerusform>
            <numerusform>%n overlapping</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unowned</source>
        <translation>
            <numerusform>%n unowned</numerusform>
            <numerusform>%n unowned</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::OwnershipView</name>
    <message numerus="yes">
        <source>%Ln file(s), each with one owner.</source>
        <translation>
            <numerusform>%Ln file, with one owner.</numerusform>
            <numerusform>%Ln files, each with one owner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln file(s), %L1 without an owner and %L2 with several.</source>
        <translation>
            <numerusform>Of %Ln file, %L1 without an owner and %L2 with several.</numerusform>
            <numerusform>Of %Ln files, %L1 without an owner and %L2 with several.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::PlanReview</name>
    <message numerus="yes">
        <source>%n file(s) will be written, all or none. You can undo it afterwards.</source>
        <translation>
            <numerusform>%n file will be written. You can undo it afterwards.</numerusform>
            <numerusform>%n files will be written, all or none. You can undo it afterwards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::ProblemList</name>
    <message numerus="yes">
        <source>Fix %n problem(s)…</source>
        <translation>
            <numerusform>Fix %n problem…</numerusform>
            <numerusform>Fix %n problems…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleList</name>
    <message numerus="yes">
        <source>That makes %n project role(s). Each costs tokens on every turn and is one more way to misroute work. Keep those that the backlog has tasks for.</source>
        <translation>
            <numerusform>That makes %n project role. Each costs tokens on every turn and is one more way to misroute work. Keep those that the backlog has tasks for.</numerusform>
            <numerusform>That makes %n project roles. Each costs tokens on every turn and is one more way to misroute work. Keep those that the backlog has tasks for.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::SkillList</name>
    <message numerus="yes">
        <source>%n skill(s) chosen.</source>
        <translation>
            <numerusform>%n skill chosen.</numerusform>
            <numerusform>%n skills chosen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An agent reads a skill only when it applies. The descriptions add about %Ln token(s) to each turn.</source>
        <translation>
            <numerusform>An agent reads a skill only when it applies. The descriptions add about %Ln token to each turn.</numerusform>
            <numerusform>An agent reads a skill only when it applies. The descriptions add about %Ln tokens to each turn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::StackStep</name>
    <message numerus="yes">
        <source>The roles are also told how to test %n package(s).</source>
        <translation>
            <numerusform>The roles are also told how to test %n package.</numerusform>
            <numerusform>The roles are also told how to test %n packages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::TeamBlockPreview</name>
    <message numerus="yes">
        <source>About %Ln token(s) on every turn: this block, the routing rule, and descriptions of roles and skills.</source>
        <translation>
            <numerusform>About %Ln token on every turn: this block, the routing rule, and descriptions of roles and skills.</numerusform>
            <numerusform>About %Ln tokens on every turn: this block, the routing rule, and descriptions of roles and skills.</numerusform>
        </translation>
    </message>
</context>
</TS>
