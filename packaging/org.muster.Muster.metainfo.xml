<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.muster.Muster</id>
  <name>Muster</name>
  <summary>Staff a project with Claude Code subagents and run their tickets</summary>
  <summary xml:lang="de">Ein Projekt mit Claude-Code-Subagenten besetzen und ihre Tickets verwalten</summary>
  <summary xml:lang="ja">Claude Code のサブエージェントを配属し、チケットを管理</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Muster staffs a software project with a team of Claude Code subagents. It then reads their work back from the
      project's own files, says who is next on each ticket, and installs hooks that make each role's limits bind.
    </p>
    <ul>
      <li>A wizard that proposes a team from what it finds in the folder</li>
      <li>A live board, and an editor for specs and reports with a Markdown preview</li>
      <li>An org chart, checks that each agent will load, and what each role costs</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.muster.Muster.desktop</launchable>
  <provides>
    <binary>muster</binary>
    <binary>muster-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
