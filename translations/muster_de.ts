<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>catalog</name>
    <message>
        <source>A blog, book or documentation site.</source>
        <translation>Ein Blog, ein Buch oder eine Dokumentationsseite.</translation>
    </message>
    <message>
        <source>A commit waits until the tests have been run on the latest edits.</source>
        <translation>Ein Commit wartet, bis die Tests mit den letzten Änderungen gelaufen sind.</translation>
    </message>
    <message>
        <source>A full department of 21 roles on four tiers. Each tier has a ceiling on what it may change, and work that reaches the ceiling goes up in a structured packet. Choose it when a wrong decision costs more than tokens.</source>
        <translation>Eine ganze Abteilung mit 21 Rollen auf vier Ebenen. Jede Ebene hat eine Obergrenze für ihre Änderungen; Arbeit, die daran stößt, geht als strukturiertes Paket nach oben. Passend, wenn eine Fehlentscheidung mehr kostet als Tokens.</translation>
    </message>
    <message>
        <source>A large ticket gets a proposal, a design and a task list before it is built.</source>
        <translation>Ein großes Ticket erhält vor der Umsetzung einen Vorschlag, ein Design und eine Aufgabenliste.</translation>
    </message>
    <message>
        <source>A map gives every path one owner, and builders write only what they own.</source>
        <translation>Eine Karte gibt jedem Pfad einen Eigentümer, und Builder schreiben nur, was ihnen gehört.</translation>
    </message>
    <message>
        <source>A program that people and scripts run in a terminal.</source>
        <translation>Ein Programm, das Menschen und Skripte im Terminal ausführen.</translation>
    </message>
    <message>
        <source>A program with windows, installed on a computer.</source>
        <translation>Ein Programm mit Fenstern, das auf einem Rechner installiert wird.</translation>
    </message>
    <message>
        <source>A small crew for work that you judge by eye. It starts with three roles: a coordinator who never builds, and specialists with firm boundaries. Work changes hands through a log, and nothing is done without proof.</source>
        <translation>Ein kleines Team für Arbeit, die Sie nach Augenschein beurteilen. Es beginnt mit drei Rollen: einem Koordinator, der nie selbst umsetzt, und Spezialisten mit festen Grenzen. Arbeit wird über ein Log übergeben, und ohne Nachweis ist nichts erledigt.</translation>
    </message>
    <message>
        <source>AGENTS.md</source>
        <translation>AGENTS.md</translation>
    </message>
    <message>
        <source>API design</source>
        <translation>API-Design</translation>
    </message>
    <message>
        <source>After edits, reminds the main conversation to have them reviewed.</source>
        <translation>Erinnert die Hauptkonversation nach Änderungen an das Review.</translation>
    </message>
    <message>
        <source>An API, daemon or worker, usually with a database.</source>
        <translation>Eine API, ein Daemon oder ein Worker, meist mit Datenbank.</translation>
    </message>
    <message>
        <source>An agent must read a file again if it changed since the agent last saw it.</source>
        <translation>Ein Agent muss eine Datei neu lesen, wenn sie sich seit dem letzten Lesen geändert hat.</translation>
    </message>
    <message>
        <source>An app for phones and tablets.</source>
        <translation>Eine App für Smartphones und Tablets.</translation>
    </message>
    <message>
        <source>An interface in the browser and the server behind it.</source>
        <translation>Eine Oberfläche im Browser und der Server dahinter.</translation>
    </message>
    <message>
        <source>Answers a few narrow questions about the codebase, with file and line references.</source>
        <translation>Beantwortet wenige gezielte Fragen zur Codebasis, mit Datei- und Zeilenangaben.</translation>
    </message>
    <message>
        <source>Answers a question from data and says how sure the answer is.</source>
        <translation>Beantwortet eine Frage anhand von Daten und sagt, wie sicher die Antwort ist.</translation>
    </message>
    <message>
        <source>Answers questions from data with reproducible queries, charts and stated uncertainty.</source>
        <translation>Beantwortet Fragen anhand von Daten, mit reproduzierbaren Abfragen, Diagrammen und Angabe der Unsicherheit.</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Architecture decision</source>
        <translation>Architekturentscheidung</translation>
    </message>
    <message>
        <source>Backend service</source>
        <translation>Backend-Dienst</translation>
    </message>
    <message>
        <source>Breaks a large piece of work into ordered tasks that can each be verified.</source>
        <translation>Zerlegt eine große Arbeit in geordnete, einzeln prüfbare Aufgaben.</translation>
    </message>
    <message>
        <source>Briefs and handoff packets</source>
        <translation>Briefings und Übergabepakete</translation>
    </message>
    <message>
        <source>Browser verification</source>
        <translation>Prüfung im Browser</translation>
    </message>
    <message>
        <source>Builders in worktrees</source>
        <translation>Builder in Worktrees</translation>
    </message>
    <message>
        <source>Builders work in their own git worktrees, so that parallel tickets cannot collide.</source>
        <translation>Builder arbeiten in eigenen Git-Worktrees, damit parallele Tickets nicht kollidieren.</translation>
    </message>
    <message>
        <source>Builds a batch or streaming job that can be rerun safely.</source>
        <translation>Baut einen Batch- oder Streaming-Job, der sich gefahrlos wiederholen lässt.</translation>
    </message>
    <message>
        <source>Builds a web page or screen that is responsive and accessible.</source>
        <translation>Baut eine responsive, barrierefreie Webseite oder Ansicht.</translation>
    </message>
    <message>
        <source>Builds behaviour test first: red, green, refactor.</source>
        <translation>Entwickelt testgetrieben: Rot, Grün, Refactoring.</translation>
    </message>
    <message>
        <source>Builds game systems in the engine: input, movement, physics, AI and saves.</source>
        <translation>Baut Spielsysteme in der Engine: Eingabe, Bewegung, Physik, KI und Spielstände.</translation>
    </message>
    <message>
        <source>Builds pipelines that ingest, transform and deliver data, and can be rerun safely.</source>
        <translation>Baut Pipelines, die Daten einlesen, umwandeln und ausliefern und sich gefahrlos wiederholen lassen.</translation>
    </message>
    <message>
        <source>Builds the command line: arguments, help, output and exit codes, for people and for scripts.</source>
        <translation>Baut die Kommandozeile: Argumente, Hilfe, Ausgabe und Exit-Codes, für Menschen und Skripte.</translation>
    </message>
    <message>
        <source>Builds the desktop application: windows, documents, shortcuts and system integration.</source>
        <translation>Baut die Desktop-Anwendung: Fenster, Dokumente, Tastenkürzel und Systemintegration.</translation>
    </message>
    <message>
        <source>Builds the hard parts: features that span files, open design choices and failures nobody has explained.</source>
        <translation>Baut die schwierigen Teile: dateiübergreifende Features, offene Designfragen und ungeklärte Fehler.</translation>
    </message>
    <message>
        <source>Builds the library and guards its public API and compatibility.</source>
        <translation>Baut die Bibliothek und wacht über ihre öffentliche API und Kompatibilität.</translation>
    </message>
    <message>
        <source>Builds the mobile app: screens, navigation, local storage and platform integration.</source>
        <translation>Baut die mobile App: Ansichten, Navigation, lokale Speicherung und Plattformintegration.</translation>
    </message>
    <message>
        <source>Builds the server side: endpoints, business rules, background jobs and calls to other services.</source>
        <translation>Baut die Serverseite: Endpunkte, Geschäftsregeln, Hintergrundjobs und Aufrufe anderer Dienste.</translation>
    </message>
    <message>
        <source>Builds the web interface: components, state, routing and calls to the server.</source>
        <translation>Baut die Weboberfläche: Komponenten, Zustand, Routing und Serveraufrufe.</translation>
    </message>
    <message>
        <source>Builds well-defined tickets of a few files, following the patterns already in the code.</source>
        <translation>Setzt klar umrissene Tickets mit wenigen Dateien um und folgt dabei den Mustern im Code.</translation>
    </message>
    <message>
        <source>Checks a change against a security checklist and closes the holes.</source>
        <translation>Prüft eine Änderung anhand einer Sicherheitscheckliste und schließt die Lücken.</translation>
    </message>
    <message>
        <source>Chooses between technical options and records why, as an ADR.</source>
        <translation>Wählt zwischen technischen Optionen und hält die Gründe als ADR fest.</translation>
    </message>
    <message>
        <source>Claude Code plugin</source>
        <translation>Claude-Code-Plugin</translation>
    </message>
    <message>
        <source>Code for microcontrollers and custom boards.</source>
        <translation>Code für Mikrocontroller und eigene Platinen.</translation>
    </message>
    <message>
        <source>Code review</source>
        <translation>Code-Review</translation>
    </message>
    <message>
        <source>Code that other programs depend on.</source>
        <translation>Code, von dem andere Programme abhängen.</translation>
    </message>
    <message>
        <source>Codex</source>
        <translation>Codex</translation>
    </message>
    <message>
        <source>Command-line tool</source>
        <translation>Kommandozeilentool</translation>
    </message>
    <message>
        <source>Confirms a change in a real browser, with screenshots as proof.</source>
        <translation>Bestätigt eine Änderung im echten Browser, mit Screenshots als Nachweis.</translation>
    </message>
    <message>
        <source>Core team</source>
        <translation>Kernteam</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Custom agents with their tool lists, skills, and prompt files for the editor.</source>
        <translation>Eigene Agenten mit ihren Tool-Listen, Skills und Prompt-Dateien für den Editor.</translation>
    </message>
    <message>
        <source>Data analysis</source>
        <translation>Datenanalyse</translation>
    </message>
    <message>
        <source>Data and machine learning</source>
        <translation>Daten und Machine Learning</translation>
    </message>
    <message>
        <source>Data modelling</source>
        <translation>Datenmodellierung</translation>
    </message>
    <message>
        <source>Data pipeline</source>
        <translation>Datenpipeline</translation>
    </message>
    <message>
        <source>Data project</source>
        <translation>Datenprojekt</translation>
    </message>
    <message>
        <source>Data quality</source>
        <translation>Datenqualität</translation>
    </message>
    <message>
        <source>Decides what to test, at which layer, and what to mock.</source>
        <translation>Entscheidet, was auf welcher Schicht getestet und was gemockt wird.</translation>
    </message>
    <message>
        <source>Decision log</source>
        <translation>Entscheidungslog</translation>
    </message>
    <message>
        <source>Designs an interface that others will depend on.</source>
        <translation>Entwirft eine Schnittstelle, auf die sich andere verlassen werden.</translation>
    </message>
    <message>
        <source>Designs mechanics, progression and balance, as documents and tuning data.</source>
        <translation>Entwirft Mechaniken, Spielfortschritt und Balancing, als Dokumente und Tuning-Daten.</translation>
    </message>
    <message>
        <source>Designs tables, migrations, indexes and queries that are safe to run on live data.</source>
        <translation>Entwirft Tabellen, Migrationen, Indizes und Abfragen, die auf Live-Daten sicher laufen.</translation>
    </message>
    <message>
        <source>Designs tables: their grain, keys, relationships and history.</source>
        <translation>Entwirft Tabellen: Granularität, Schlüssel, Beziehungen und Historie.</translation>
    </message>
    <message>
        <source>Designs the solution and cuts it into tasks that others can build.</source>
        <translation>Entwirft die Lösung und teilt sie in Aufgaben, die andere umsetzen können.</translation>
    </message>
    <message>
        <source>Desktop application</source>
        <translation>Desktop-Anwendung</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Directs the response to an outage: impact, mitigation, updates and the postmortem.</source>
        <translation>Leitet die Reaktion auf einen Ausfall: Auswirkung, Eindämmung, Statusmeldungen und Postmortem.</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Dokumentation</translation>
    </message>
    <message>
        <source>Does mechanical chores exactly as specified: renames, moves, typos and formatting.</source>
        <translation>Erledigt Routineaufgaben genau nach Vorgabe: Umbenennen, Verschieben, Tippfehler und Formatierung.</translation>
    </message>
    <message>
        <source>Drafts articles, tutorials and guides for a named reader.</source>
        <translation>Entwirft Artikel, Tutorials und Anleitungen für eine bestimmte Zielgruppe.</translation>
    </message>
    <message>
        <source>Draws out what the user really needs by asking questions.</source>
        <translation>Findet durch Fragen heraus, was wirklich gebraucht wird.</translation>
    </message>
    <message>
        <source>Each role as a rule that Cascade picks up when it applies, with skills and workflows.</source>
        <translation>Jede Rolle als Regel, die Cascade bei Bedarf heranzieht, dazu Skills und Workflows.</translation>
    </message>
    <message>
        <source>Edits drafts for structure, accuracy and clarity while keeping the author&apos;s voice.</source>
        <translation>Lektoriert Entwürfe auf Aufbau, Richtigkeit und Klarheit und wahrt dabei ihren Ton.</translation>
    </message>
    <message>
        <source>Eleven narrow specialists, with a fixed route for each kind of request. Builders work in their own git worktrees, one agent makes every commit, and all the safety rules are on.</source>
        <translation>Elf eng spezialisierte Rollen mit einem festen Weg für jede Art von Anfrage. Builder arbeiten in eigenen Git-Worktrees, ein Agent macht alle Commits, und alle Sicherheitsregeln sind aktiv.</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>Eskalation</translation>
    </message>
    <message>
        <source>Explains how this team works and picks the agent, role and level for a task.</source>
        <translation>Erklärt, wie dieses Team arbeitet, und wählt Agent, Rolle und Stufe für eine Aufgabe.</translation>
    </message>
    <message>
        <source>Finds and proves the root cause of a bug before fixing it.</source>
        <translation>Findet und belegt die Ursache eines Fehlers, bevor er behoben wird.</translation>
    </message>
    <message>
        <source>Finds out how a library, service or standard really works, with sources.</source>
        <translation>Findet heraus, wie eine Bibliothek, ein Dienst oder ein Standard wirklich funktioniert, mit Quellen.</translation>
    </message>
    <message>
        <source>Firmware build</source>
        <translation>Firmware-Entwicklung</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>For a large repository. Every path has exactly one builder who may write it, reviewers only read, and the main conversation makes every commit. A map says who owns what, and CI can check it.</source>
        <translation>Für ein großes Repository. Jeder Pfad hat genau einen Builder mit Schreibrecht, Reviewer lesen nur, und die Hauptkonversation macht alle Commits. Eine Karte zeigt, wem was gehört, und die CI kann sie prüfen.</translation>
    </message>
    <message>
        <source>Frontend build</source>
        <translation>Frontend-Entwicklung</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Gemini CLI</source>
        <translation>Gemini CLI</translation>
    </message>
    <message>
        <source>GitHub Copilot</source>
        <translation>GitHub Copilot</translation>
    </message>
    <message>
        <source>Gives agents tools to list tickets and to recall and remember facts, with no shell needed.</source>
        <translation>Gibt Agenten Tools, um Tickets aufzulisten und Fakten abzurufen und zu speichern, ganz ohne Shell.</translation>
    </message>
    <message>
        <source>Handoff log</source>
        <translation>Übergabelog</translation>
    </message>
    <message>
        <source>Hands work up to a more senior level with all that it needs.</source>
        <translation>Gibt Arbeit mit allem Nötigen an eine höhere Stufe ab.</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Incident response</source>
        <translation>Störungsbehebung</translation>
    </message>
    <message>
        <source>Incremental delivery</source>
        <translation>Schrittweise Auslieferung</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infrastruktur</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>Untersuchung</translation>
    </message>
    <message>
        <source>Judges a finished change against its spec and returns PASS or FAIL; no code edits.</source>
        <translation>Beurteilt eine fertige Änderung anhand ihrer Spec mit PASS oder FAIL; ändert keinen Code.</translation>
    </message>
    <message>
        <source>Keeps Python idiomatic, typed and safe.</source>
        <translation>Hält Python idiomatisch, typisiert und sicher.</translation>
    </message>
    <message>
        <source>Keeps React components simple and predictable.</source>
        <translation>Hält React-Komponenten einfach und berechenbar.</translation>
    </message>
    <message>
        <source>Keeps the README, reference and changelog true to the code.</source>
        <translation>Hält README, Referenz und Changelog auf dem Stand des Codes.</translation>
    </message>
    <message>
        <source>Keeps the backlog and the ticket log, and says what is blocked on whom; no code edits.</source>
        <translation>Führt Backlog und Ticketlog und sagt, was auf wen wartet; ändert keinen Code.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Lands a large change as small steps that each work.</source>
        <translation>Liefert eine große Änderung in kleinen Schritten, die jeder für sich funktionieren.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Looks after servers, deployments, CI and monitoring, with a way back from every change.</source>
        <translation>Betreut Server, Deployments, CI und Monitoring, mit einem Rückweg für jede Änderung.</translation>
    </message>
    <message>
        <source>Machine learning</source>
        <translation>Machine Learning</translation>
    </message>
    <message>
        <source>Makes every change to git: commits, branches, merges, pushes and worktree cleanup.</source>
        <translation>Übernimmt alle Änderungen in Git: Commits, Branches, Merges, Pushes und das Aufräumen von Worktrees.</translation>
    </message>
    <message>
        <source>Makes slow code faster by measuring first.</source>
        <translation>Macht langsamen Code schneller und misst dafür zuerst.</translation>
    </message>
    <message>
        <source>Makes the art that can be written: vectors, shaders, procedural and pixel art, and asset briefs.</source>
        <translation>Erstellt Grafik, die sich schreiben lässt: Vektoren, Shader, prozedurale Grafik, Pixel-Art und Asset-Briefings.</translation>
    </message>
    <message>
        <source>Measures where time and memory go, and removes the largest cost.</source>
        <translation>Misst, wo Zeit und Speicher bleiben, und beseitigt den größten Posten.</translation>
    </message>
    <message>
        <source>Mechanics, engine code and art.</source>
        <translation>Mechaniken, Engine-Code und Grafik.</translation>
    </message>
    <message>
        <source>Mobile app</source>
        <translation>Mobile App</translation>
    </message>
    <message>
        <source>Model lifecycle</source>
        <translation>Modell-Lebenszyklus</translation>
    </message>
    <message>
        <source>Models and tool lists bind. The guard is not in the plugin: scope, surfaces, ceilings and the safety rules bind only in a project that Muster has staffed.</source>
        <translation>Modelle und Tool-Listen sind bindend. Der Guard gehört nicht zum Plugin: Umfang, Bereiche, Obergrenzen und Sicherheitsregeln binden nur in einem Projekt, das Muster besetzt hat.</translation>
    </message>
    <message>
        <source>Models warehouse tables and defines each business metric once.</source>
        <translation>Modelliert Warehouse-Tabellen und definiert jede Kennzahl genau einmal.</translation>
    </message>
    <message>
        <source>No catch-all agents</source>
        <translation>Keine Allzweck-Agenten</translation>
    </message>
    <message>
        <source>No edits to stale files</source>
        <translation>Keine Änderungen an veralteten Dateien</translation>
    </message>
    <message>
        <source>Nothing is enforced. Models, tools, scope and ceilings are only instructions, and the reviewer shares the builder&apos;s context.</source>
        <translation>Nichts wird erzwungen. Modelle, Tools, Umfang und Obergrenzen sind nur Anweisungen, und der Reviewer teilt den Kontext des Builders.</translation>
    </message>
    <message>
        <source>Nothing is enforced. One assistant plays the roles in turn, so models, tools, scope and ceilings are only instructions.</source>
        <translation>Nichts wird erzwungen. Ein Assistent übernimmt die Rollen nacheinander, daher sind Modelle, Tools, Umfang und Obergrenzen nur Anweisungen.</translation>
    </message>
    <message>
        <source>One committer</source>
        <translation>Nur ein Committer</translation>
    </message>
    <message>
        <source>Only the git role, or the main conversation if there is none, may commit, merge or push.</source>
        <translation>Nur die Git-Rolle, oder ersatzweise die Hauptkonversation, darf committen, mergen oder pushen.</translation>
    </message>
    <message>
        <source>Open questions get a number, lettered options and a recommendation, and are answered in place.</source>
        <translation>Offene Fragen erhalten eine Nummer, Optionen mit Buchstaben und eine Empfehlung und werden direkt im Eintrag beantwortet.</translation>
    </message>
    <message>
        <source>OpenCode</source>
        <translation>OpenCode</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Owns the look: layout, type, colour, icons and the design system, written as code.</source>
        <translation>Verantwortet das Aussehen: Layout, Schrift, Farbe, Icons und das Designsystem, als Code.</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Performance</translation>
    </message>
    <message>
        <source>Pick roles from the catalog or describe your own.</source>
        <translation>Wählen Sie Rollen aus dem Katalog oder beschreiben Sie eigene.</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Pipelines, warehouse models and analysis.</source>
        <translation>Pipelines, Warehouse-Modelle und Analysen.</translation>
    </message>
    <message>
        <source>Plain text for any tool that reads AGENTS.md. One assistant plays the roles in turn.</source>
        <translation>Reiner Text für jedes Tool, das AGENTS.md liest. Ein Assistent übernimmt die Rollen nacheinander.</translation>
    </message>
    <message>
        <source>Plans a release, starting from how to take it back.</source>
        <translation>Plant ein Release, ausgehend davon, wie es sich zurücknehmen lässt.</translation>
    </message>
    <message>
        <source>Plans who does what in which order and keeps track of it; never builds.</source>
        <translation>Plant, wer was in welcher Reihenfolge tut, und behält den Überblick; setzt nie selbst um.</translation>
    </message>
    <message>
        <source>Project memory</source>
        <translation>Projektgedächtnis</translation>
    </message>
    <message>
        <source>Proposal, design and tasks</source>
        <translation>Vorschlag, Design und Aufgaben</translation>
    </message>
    <message>
        <source>Protect secret files</source>
        <translation>Geheime Dateien schützen</translation>
    </message>
    <message>
        <source>Python patterns</source>
        <translation>Python-Patterns</translation>
    </message>
    <message>
        <source>React patterns</source>
        <translation>React-Patterns</translation>
    </message>
    <message>
        <source>Refuses a push that would overwrite history on the remote.</source>
        <translation>Lehnt einen Push ab, der die Historie auf dem Remote überschreiben würde.</translation>
    </message>
    <message>
        <source>Refuses a recursive delete of the project, your home folder or the system.</source>
        <translation>Lehnt rekursives Löschen des Projekts, Ihres Home-Ordners oder des Systems ab.</translation>
    </message>
    <message>
        <source>Refuses general-purpose agents, which would work outside every role&apos;s limits.</source>
        <translation>Lehnt Allzweck-Agenten ab, die außerhalb aller Rollengrenzen arbeiten würden.</translation>
    </message>
    <message>
        <source>Refuses writes to .env files, private keys and credentials.</source>
        <translation>Lehnt Schreibzugriffe auf .env-Dateien, private Schlüssel und Zugangsdaten ab.</translation>
    </message>
    <message>
        <source>Release and rollback</source>
        <translation>Release und Rollback</translation>
    </message>
    <message>
        <source>Reproduces a bug and proves its cause, then hands a diagnosis to a builder.</source>
        <translation>Reproduziert einen Fehler, belegt die Ursache und übergibt die Diagnose an einen Builder.</translation>
    </message>
    <message>
        <source>Requirements interview</source>
        <translation>Anforderungsinterview</translation>
    </message>
    <message>
        <source>Restores service in an outage, then learns from it.</source>
        <translation>Stellt bei einem Ausfall den Betrieb wieder her und lernt daraus.</translation>
    </message>
    <message>
        <source>Review reminder</source>
        <translation>Review-Erinnerung</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Reviewers and scouts are read-only. Cursor has no tool list for an agent, every role runs on the session&apos;s model, and a ticket&apos;s scope, surfaces, ceilings and the safety rules are not enforced.</source>
        <translation>Reviewer und Scouts dürfen nur lesen. Cursor kennt keine Tool-Liste je Agent, jede Rolle läuft auf dem Modell der Sitzung, und Ticketumfang, Bereiche, Obergrenzen und Sicherheitsregeln werden nicht erzwungen.</translation>
    </message>
    <message>
        <source>Reviewers and scouts get a read-only sandbox. Codex has no tool list for an agent, and does not enforce a ticket&apos;s scope, surfaces, ceilings or the safety rules.</source>
        <translation>Reviewer und Scouts erhalten eine schreibgeschützte Sandbox. Codex kennt keine Tool-Liste je Agent und erzwingt weder Ticketumfang noch Bereiche, Obergrenzen oder Sicherheitsregeln.</translation>
    </message>
    <message>
        <source>Reviews a diff for defects and gives a verdict.</source>
        <translation>Prüft einen Diff auf Mängel und fällt ein Urteil.</translation>
    </message>
    <message>
        <source>Reviews an interface for usability and accessibility; no code edits.</source>
        <translation>Prüft eine Oberfläche auf Bedienbarkeit und Barrierefreiheit; ändert keinen Code.</translation>
    </message>
    <message>
        <source>Reviews changes for exploitable flaws, exposed secrets and excess privilege; no code edits.</source>
        <translation>Prüft Änderungen auf ausnutzbare Lücken, offengelegte Geheimnisse und zu weite Rechte; ändert keinen Code.</translation>
    </message>
    <message>
        <source>Roles pass work to each other through one log, and close an entry only with a proof file.</source>
        <translation>Rollen übergeben einander Arbeit über ein Log und schließen einen Eintrag nur mit einer Nachweisdatei.</translation>
    </message>
    <message>
        <source>Runs a ticket end to end on autopilot, passing it from role to role.</source>
        <translation>Führt ein Ticket selbstständig von Anfang bis Ende, von Rolle zu Rolle.</translation>
    </message>
    <message>
        <source>Security hardening</source>
        <translation>Sicherheitshärtung</translation>
    </message>
    <message>
        <source>Servers, clusters and deployments, kept as code.</source>
        <translation>Server, Cluster und Deployments, als Code verwaltet.</translation>
    </message>
    <message>
        <source>Settles and builds what nobody else can: irreversible changes and problems across subsystems.</source>
        <translation>Entscheidet und baut, was sonst niemand kann: unumkehrbare Änderungen und Probleme über Subsysteme hinweg.</translation>
    </message>
    <message>
        <source>Simplification</source>
        <translation>Vereinfachung</translation>
    </message>
    <message>
        <source>Simplifies working code without changing its behaviour.</source>
        <translation>Vereinfacht funktionierenden Code, ohne sein Verhalten zu ändern.</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Etwas anderes</translation>
    </message>
    <message>
        <source>Spec writing</source>
        <translation>Specs schreiben</translation>
    </message>
    <message>
        <source>Stop destructive deletes</source>
        <translation>Gefährliches Löschen verhindern</translation>
    </message>
    <message>
        <source>Stop force pushes</source>
        <translation>Force-Pushes verhindern</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>Subagents with a reasoning effort for each level, skills, and the commands as skills.</source>
        <translation>Subagenten mit einem Denkaufwand je Stufe, Skills und die Befehle als Skills.</translation>
    </message>
    <message>
        <source>Subagents with permissions, skills and slash commands.</source>
        <translation>Subagenten mit Berechtigungen, Skills und Slash-Befehle.</translation>
    </message>
    <message>
        <source>Subagents, skills and slash commands.</source>
        <translation>Subagenten, Skills und Slash-Befehle.</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Systematic debugging</source>
        <translation>Systematisches Debugging</translation>
    </message>
    <message>
        <source>Takes a machine learning model from baseline to monitored use.</source>
        <translation>Bringt ein Machine-Learning-Modell von der Baseline in den überwachten Betrieb.</translation>
    </message>
    <message>
        <source>Takes a new board from first power to working peripherals, one measurement at a time.</source>
        <translation>Bringt eine neue Platine vom ersten Einschalten bis zur laufenden Peripherie, Messung für Messung.</translation>
    </message>
    <message>
        <source>Test-first loop</source>
        <translation>Test-First-Zyklus</translation>
    </message>
    <message>
        <source>Testing strategy</source>
        <translation>Teststrategie</translation>
    </message>
    <message>
        <source>Tests before a commit</source>
        <translation>Tests vor dem Commit</translation>
    </message>
    <message>
        <source>The whole team in one folder, claude-plugin, to load with --plugin-dir or to publish.</source>
        <translation>Das ganze Team in einem Ordner, claude-plugin, zum Laden mit --plugin-dir oder zum Veröffentlichen.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Tool lists bind, and roles that do not build may edit only the team&apos;s records, though a shell can still write. Every role runs on the session&apos;s model, and a ticket&apos;s scope, surfaces, ceilings and the safety rules are not enforced.</source>
        <translation>Tool-Listen sind bindend, und Rollen, die nicht umsetzen, dürfen nur die Aufzeichnungen des Teams ändern; eine Shell kann aber weiterhin schreiben. Jede Rolle läuft auf dem Modell der Sitzung, und Ticketumfang, Bereiche, Obergrenzen und Sicherheitsregeln werden nicht erzwungen.</translation>
    </message>
    <message>
        <source>Tool lists bind, but not which paths a tool may write. Every role runs on the session&apos;s model, and a ticket&apos;s scope, surfaces, ceilings and the safety rules are not enforced.</source>
        <translation>Tool-Listen sind bindend, nicht aber, in welche Pfade ein Tool schreiben darf. Jede Rolle läuft auf dem Modell der Sitzung, und Ticketumfang, Bereiche, Obergrenzen und Sicherheitsregeln werden nicht erzwungen.</translation>
    </message>
    <message>
        <source>Training, evaluating and serving models.</source>
        <translation>Modelle trainieren, evaluieren und bereitstellen.</translation>
    </message>
    <message>
        <source>Trains, evaluates and serves models, with results that can be reproduced.</source>
        <translation>Trainiert, evaluiert und betreibt Modelle, mit reproduzierbaren Ergebnissen.</translation>
    </message>
    <message>
        <source>Turns a spec into failing tests before anyone builds it.</source>
        <translation>Macht aus einer Spec fehlschlagende Tests, bevor jemand sie umsetzt.</translation>
    </message>
    <message>
        <source>Turns a vague wish into requirements, scope and acceptance criteria.</source>
        <translation>Macht aus einem vagen Wunsch Anforderungen, Umfang und Abnahmekriterien.</translation>
    </message>
    <message>
        <source>Turns the build into installers and packages that install, upgrade and uninstall cleanly.</source>
        <translation>Macht aus dem Build Installer und Pakete, die sich sauber installieren, aktualisieren und entfernen lassen.</translation>
    </message>
    <message>
        <source>Unattended run</source>
        <translation>Unbeaufsichtigter Lauf</translation>
    </message>
    <message>
        <source>Using the team</source>
        <translation>Mit dem Team arbeiten</translation>
    </message>
    <message>
        <source>Validates that a dataset can be trusted, and keeps it so.</source>
        <translation>Prüft, ob ein Datensatz verlässlich ist, und hält ihn so.</translation>
    </message>
    <message>
        <source>Web application</source>
        <translation>Webanwendung</translation>
    </message>
    <message>
        <source>Windsurf</source>
        <translation>Windsurf</translation>
    </message>
    <message>
        <source>Work breakdown</source>
        <translation>Arbeit aufteilen</translation>
    </message>
    <message>
        <source>Work goes down with a complete brief and comes up with a structured packet.</source>
        <translation>Arbeit geht mit einem vollständigen Briefing nach unten und kommt als strukturiertes Paket zurück.</translation>
    </message>
    <message>
        <source>Write surfaces</source>
        <translation>Schreibbereiche</translation>
    </message>
    <message>
        <source>Writes a ticket&apos;s specification so that someone with no context can build it.</source>
        <translation>Schreibt die Spec eines Tickets so, dass sie sich ohne Vorwissen umsetzen lässt.</translation>
    </message>
    <message>
        <source>Writes and verifies embedded code for a microcontroller or a new board.</source>
        <translation>Schreibt und prüft Embedded-Code für einen Mikrocontroller oder eine neue Platine.</translation>
    </message>
    <message>
        <source>Writes documentation that matches the product.</source>
        <translation>Schreibt Dokumentation, die zum Produkt passt.</translation>
    </message>
    <message>
        <source>Writes embedded code within the chip&apos;s limits of memory, timing and power.</source>
        <translation>Schreibt Embedded-Code innerhalb der Grenzen des Chips bei Speicher, Timing und Energie.</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>You talk to an architect, who writes a spec and gives it to the most junior level that can do it well. Tests come first, a review comes last, and failures climb one level at a time.</source>
        <translation>Sie sprechen mit einem Architekten, der eine Spec schreibt und sie der niedrigsten Stufe gibt, die sie gut umsetzen kann. Zuerst kommen die Tests, zuletzt ein Review, und was scheitert, steigt Stufe um Stufe auf.</translation>
    </message>
    <message>
        <source>Subagents with their tool lists, skills and slash commands. Gemini CLI asks you to accept a project&apos;s agents once.</source>
        <translation>Subagenten mit ihren Tool-Listen, Skills und Slash-Befehle. Gemini CLI bittet einmal darum, die Agenten eines Projekts anzunehmen.</translation>
    </message>
</context>
<context>
    <name>muster::Tr</name>
    <message numerus="yes">
        <source>No problems in %n agent file(s).</source>
        <translation>
            <numerusform>Keine Probleme in %n Agentendatei.</numerusform>
            <numerusform>Keine Probleme in %n Agentendateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>muster check --fix mends %n of them.</source>
        <translation>
            <numerusform>muster check --fix behebt %n davon.</numerusform>
            <numerusform>muster check --fix behebt %n davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find what Claude Code will not load, and what will not bind</source>
        <translation>Finden, was Claude Code nicht lädt und was nicht bindet</translation>
    </message>
    <message>
        <source>Mend what is mechanical</source>
        <translation>Beheben, was sich automatisch beheben lässt</translation>
    </message>
    <message>
        <source>%1 To close it on your own word, which the log records, add --force.</source>
        <translation>%1 Mit --force schließen Sie es auf eigene Verantwortung; das Log vermerkt dies.</translation>
    </message>
    <message>
        <source>Log a ticket as done, and tick its backlog item</source>
        <translation>Ein Ticket als erledigt eintragen und seinen Backlog-Eintrag abhaken</translation>
    </message>
    <message>
        <source>Work on this folder, instead of the project around the current one</source>
        <translation>In diesem Ordner arbeiten statt im Projekt des aktuellen Ordners</translation>
    </message>
    <message>
        <source>Staff from this JSON file, without questions</source>
        <translation>Aus dieser JSON-Datei besetzen, ohne Fragen</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Show what would be written, and write nothing</source>
        <translation>Zeigen, was geschrieben würde, und nichts schreiben</translation>
    </message>
    <message>
        <source>Show each change as a diff</source>
        <translation>Jede Änderung als Diff zeigen</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe zeigen</translation>
    </message>
    <message>
        <source>Print the completion script for bash, zsh or fish</source>
        <translation>Das Vervollständigungsskript für bash, zsh oder fish ausgeben</translation>
    </message>
    <message>
        <source>role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>configured</source>
        <translation>konfiguriert</translation>
    </message>
    <message>
        <source>used</source>
        <translation>verwendet</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>cache read</source>
        <translation>Cache gelesen</translation>
    </message>
    <message>
        <source>cache write</source>
        <translation>Cache geschr.</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>total</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>Estimate: the same tokens would have cost %1 on %2, the %3&apos;s model.</source>
        <translation>Schätzung: Dieselben Tokens hätten auf %2, dem Modell von %3, %1 gekostet.</translation>
    </message>
    <message>
        <source>%1 is configured for %2, but ran on %3.</source>
        <translation>%1 ist für %2 konfiguriert, lief aber auf %3.</translation>
    </message>
    <message>
        <source>--since: &quot;%1&quot; is not a date; write it as YYYY-MM-DD</source>
        <translation>--since: „%1“ ist kein Datum; schreiben Sie es als JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>No usage found for this project in %1.</source>
        <translation>Keine Nutzung für dieses Projekt in %1 gefunden.</translation>
    </message>
    <message>
        <source>Add up tokens and money from Claude Code&apos;s transcripts</source>
        <translation>Tokens und Kosten aus den Transkripten von Claude Code summieren</translation>
    </message>
    <message>
        <source>Group by role, ticket, model or day; several with commas</source>
        <translation>Nach role, ticket, model oder day gruppieren; mehrere mit Kommas</translation>
    </message>
    <message>
        <source>Leave out the days before this one (YYYY-MM-DD)</source>
        <translation>Die Tage vor diesem auslassen (JJJJ-MM-TT)</translation>
    </message>
    <message>
        <source>Lay the prices in this JSON file over the built-in ones</source>
        <translation>Die Preise aus dieser JSON-Datei den eingebauten vorziehen</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>entschieden</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>%1 (chosen)</source>
        <translation>%1 (gewählt)</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1 (empfohlen)</translation>
    </message>
    <message>
        <source>No decisions to show. Raise one with: muster decision add</source>
        <translation>Keine Entscheidungen vorhanden. Neue anlegen mit: muster decision add</translation>
    </message>
    <message>
        <source>Raise a question, and give it the next number</source>
        <translation>Eine Frage stellen und ihr die nächste Nummer geben</translation>
    </message>
    <message>
        <source>A possible answer; give two or more, as A, B and so on</source>
        <translation>Eine mögliche Antwort; mindestens zwei angeben, als A, B usw.</translation>
    </message>
    <message>
        <source>The option that you recommend</source>
        <translation>Die Option, die Sie empfehlen</translation>
    </message>
    <message>
        <source>The reason for recommending it</source>
        <translation>Der Grund für die Empfehlung</translation>
    </message>
    <message>
        <source>What a reader needs to know</source>
        <translation>Was man dazu wissen muss</translation>
    </message>
    <message>
        <source>Record the answer in the question&apos;s own entry</source>
        <translation>Die Antwort im Eintrag der Frage festhalten</translation>
    </message>
    <message>
        <source>Why this option was chosen</source>
        <translation>Warum diese Option gewählt wurde</translation>
    </message>
    <message>
        <source>List the decisions</source>
        <translation>Die Entscheidungen auflisten</translation>
    </message>
    <message>
        <source>Only those that wait for an answer</source>
        <translation>Nur die, die auf eine Antwort warten</translation>
    </message>
    <message>
        <source>Keep the numbered log of questions and their answers</source>
        <translation>Das nummerierte Log der Fragen und Antworten führen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>Runners-up</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>Frameworks</translation>
    </message>
    <message>
        <source>Test command</source>
        <translation>Testbefehl</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Sensibel</translation>
    </message>
    <message>
        <source>Read first</source>
        <translation>Zuerst lesen</translation>
    </message>
    <message>
        <source>Show what Muster makes of this project, and why</source>
        <translation>Zeigen, wie Muster dieses Projekt einschätzt und warum</translation>
    </message>
    <message>
        <source>say where to, with --to and one of: %1</source>
        <translation>geben Sie das Ziel mit --to an, eines von: %1</translation>
    </message>
    <message>
        <source>Write the team for another coding tool</source>
        <translation>Das Team für ein anderes Coding-Tool schreiben</translation>
    </message>
    <message>
        <source>One or more of agents-md, codex, gemini, cursor, opencode, copilot, windsurf, plugin</source>
        <translation>Eines oder mehrere von agents-md, codex, gemini, cursor, opencode, copilot, windsurf, plugin</translation>
    </message>
    <message numerus="yes">
        <source>%1 owns %n file(s)</source>
        <translation>
            <numerusform>%1 besitzt %n Datei</numerusform>
            <numerusform>%1 besitzt %n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Agent surfaces passed.</source>
        <translation>Agentenbereiche in Ordnung.</translation>
    </message>
    <message numerus="yes">
        <source>Agent surfaces FAILED — %n problem(s):</source>
        <translation>
            <numerusform>Agentenbereiche FAILED — %n Problem:</numerusform>
            <numerusform>Agentenbereiche FAILED — %n Probleme:</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no map at %1; the &quot;surfaces&quot; preset writes one</source>
        <translation>unter %1 liegt keine Karte; das Preset „surfaces“ schreibt eine</translation>
    </message>
    <message>
        <source>belongs to %1 — HANDOFF:</source>
        <translation>gehört %1 — HANDOFF:</translation>
    </message>
    <message>
        <source>(unowned)</source>
        <translation>(ohne Eigentümer)</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nichts hat sich geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s), all within the limits of %1.</source>
        <translation>
            <numerusform>%n geänderte Datei, innerhalb der Grenzen von %1.</numerusform>
            <numerusform>%n geänderte Dateien, alle innerhalb der Grenzen von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The authority of %1 is &quot;%2&quot;: get a decision before you commit this.</source>
        <translation>Die Befugnis von %1 ist „%2“: Holen Sie vor dem Commit eine Entscheidung ein.</translation>
    </message>
    <message numerus="yes">
        <source>agents:diff FAILED — %n changed file(s) outside the limits of %1:</source>
        <translation>
            <numerusform>agents:diff FAILED — %n geänderte Datei außerhalb der Grenzen von %1:</numerusform>
            <numerusform>agents:diff FAILED — %n geänderte Dateien außerhalb der Grenzen von %1:</numerusform>
        </translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>The guard has refused nothing here.</source>
        <translation>Der Guard hat hier nichts abgelehnt.</translation>
    </message>
    <message numerus="yes">
        <source>--json also lists %n earlier denial(s).</source>
        <translation>
            <numerusform>--json listet auch %n frühere Ablehnung auf.</numerusform>
            <numerusform>--json listet auch %n frühere Ablehnungen auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the surface map or a role&apos;s changes, and see what the guard refused</source>
        <translation>Die Bereichskarte oder die Änderungen einer Rolle prüfen und sehen, was der Guard abgelehnt hat</translation>
    </message>
    <message>
        <source>Check that the surface map gives every file one owner</source>
        <translation>Prüfen, ob die Bereichskarte jeder Datei genau einen Eigentümer gibt</translation>
    </message>
    <message>
        <source>Check that the changes in git are within a role&apos;s limits</source>
        <translation>Prüfen, ob die Änderungen in Git innerhalb der Grenzen einer Rolle liegen</translation>
    </message>
    <message>
        <source>Also check them against the Files of this ticket</source>
        <translation>Auch gegen „Files“ dieses Tickets prüfen</translation>
    </message>
    <message>
        <source>Also check the commits since this one</source>
        <translation>Auch die Commits seit diesem prüfen</translation>
    </message>
    <message>
        <source>List what the guard refused</source>
        <translation>Auflisten, was der Guard abgelehnt hat</translation>
    </message>
    <message>
        <source>%1: no such file</source>
        <translation>%1: Datei nicht gefunden</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>Open the window on a project, a ticket or one of its files</source>
        <translation>Das Fenster mit einem Projekt, einem Ticket oder einer seiner Dateien öffnen</translation>
    </message>
    <message>
        <source>say who hands off to whom, with --from ROLE and --to ROLE</source>
        <translation>geben Sie mit --from ROLE und --to ROLE an, wer an wen übergibt</translation>
    </message>
    <message>
        <source>--verdict takes pass or fail</source>
        <translation>--verdict erwartet pass oder fail</translation>
    </message>
    <message>
        <source>marked done, but its proof is missing</source>
        <translation>als erledigt markiert, aber der Nachweis fehlt</translation>
    </message>
    <message>
        <source>done</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>proof</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>No handoffs are waiting.</source>
        <translation>Keine Übergaben warten.</translation>
    </message>
    <message>
        <source>A screenshot, log or test output in the project; may be repeated</source>
        <translation>Ein Screenshot, ein Log oder eine Testausgabe im Projekt; mehrfach möglich</translation>
    </message>
    <message>
        <source>Leave work for another role</source>
        <translation>Arbeit für eine andere Rolle hinterlassen</translation>
    </message>
    <message>
        <source>Who is handing off</source>
        <translation>Wer übergibt</translation>
    </message>
    <message>
        <source>Who must pick it up; &quot;owner&quot; for the user&apos;s verdict</source>
        <translation>Wer übernehmen soll; „owner“ für Ihr eigenes Urteil</translation>
    </message>
    <message>
        <source>What they are to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>The files concerned, separated by commas</source>
        <translation>Die betroffenen Dateien, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>The ticket that it belongs to</source>
        <translation>Das zugehörige Ticket</translation>
    </message>
    <message>
        <source>Mark a handoff done, with its proof</source>
        <translation>Eine Übergabe mit Nachweis als erledigt markieren</translation>
    </message>
    <message>
        <source>What was done, or the owner&apos;s own words</source>
        <translation>Was getan wurde, oder die eigenen Worte des Owners</translation>
    </message>
    <message>
        <source>The owner&apos;s verdict, for a handoff to them</source>
        <translation>Das Urteil des Owners, bei einer Übergabe an ihn</translation>
    </message>
    <message>
        <source>List the handoffs that are waiting</source>
        <translation>Die wartenden Übergaben auflisten</translation>
    </message>
    <message>
        <source>Only this role&apos;s inbox</source>
        <translation>Nur der Eingang dieser Rolle</translation>
    </message>
    <message>
        <source>Include those that are done</source>
        <translation>Auch die erledigten</translation>
    </message>
    <message>
        <source>Pass work between roles through the handoff log</source>
        <translation>Arbeit über das Übergabelog zwischen Rollen weitergeben</translation>
    </message>
    <message>
        <source>Answer one event of Claude Code, given as JSON on standard input</source>
        <translation>Ein Ereignis von Claude Code beantworten, das als JSON auf der Standardeingabe kommt</translation>
    </message>
    <message>
        <source>Claude Code runs this command; to see what it refused, run `muster guard log`</source>
        <translation>Claude Code führt diesen Befehl aus; `muster guard log` zeigt, was er abgelehnt hat</translation>
    </message>
    <message>
        <source>The bench and the routing rule, for all your projects:</source>
        <translation>Das Stammteam und die Routing-Regel, für alle Ihre Projekte:</translation>
    </message>
    <message>
        <source>Install the bench and the routing rule for this user</source>
        <translation>Stammteam und Routing-Regel für diesen Benutzer installieren</translation>
    </message>
    <message>
        <source>This needs an answer.</source>
        <translation>Hier ist eine Antwort nötig.</translation>
    </message>
    <message>
        <source>Kinds:</source>
        <translation>Arten:</translation>
    </message>
    <message>
        <source>Project name</source>
        <translation>Projektname</translation>
    </message>
    <message>
        <source>Describe it in one line</source>
        <translation>Beschreibung in einer Zeile</translation>
    </message>
    <message>
        <source>Languages and frameworks, with commas</source>
        <translation>Sprachen und Frameworks, mit Kommas</translation>
    </message>
    <message>
        <source>Command that runs the tests, or &quot;none&quot;</source>
        <translation>Befehl, der die Tests ausführt, oder „none“</translation>
    </message>
    <message>
        <source>Does it reach production (servers, scheduled jobs, live data)?</source>
        <translation>Berührt es die Produktion (Server, geplante Jobs, Live-Daten)?</translation>
    </message>
    <message>
        <source>Documents that every role reads first, with commas</source>
        <translation>Dokumente, die jede Rolle zuerst liest, mit Kommas</translation>
    </message>
    <message>
        <source>Keep %1 (%2): %3?</source>
        <translation>%1 (%2) behalten: %3?</translation>
    </message>
    <message>
        <source>Add %1 (%2): %3?</source>
        <translation>%1 (%2) hinzufügen: %3?</translation>
    </message>
    <message>
        <source>Roles of your own. An empty name ends the list.</source>
        <translation>Eigene Rollen. Ein leerer Name beendet die Liste.</translation>
    </message>
    <message>
        <source>Already on the team: %1</source>
        <translation>Schon im Team: %1</translation>
    </message>
    <message>
        <source>Name, in lowercase with hyphens</source>
        <translation>Name, kleingeschrieben mit Bindestrichen</translation>
    </message>
    <message>
        <source>Its job, in one line</source>
        <translation>Aufgabe, in einer Zeile</translation>
    </message>
    <message>
        <source>Paths or notes that it must know, with commas</source>
        <translation>Pfade oder Hinweise, die die Rolle kennen muss, mit Kommas</translation>
    </message>
    <message>
        <source>Level: senior, mid or junior</source>
        <translation>Stufe: senior, mid oder junior</translation>
    </message>
    <message>
        <source>Muster %1. Press Enter to take the answer in brackets.</source>
        <translation>Muster %1. Die Eingabetaste übernimmt die Antwort in Klammern.</translation>
    </message>
    <message>
        <source>The answers come from this project&apos;s claude-stuffer files.</source>
        <translation>Die Antworten stammen aus den claude-stuffer-Dateien dieses Projekts.</translation>
    </message>
    <message>
        <source>(only roles of your own)</source>
        <translation>(nur eigene Rollen)</translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation>Ausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Print the manual page, for man -l -</source>
        <translation>Die Manpage ausgeben, für man -l -</translation>
    </message>
    <message>
        <source>Serve the tickets and the project&apos;s memory to agents, on standard input and output</source>
        <translation>Tickets und Projektgedächtnis für Agenten bereitstellen, über Standardein- und -ausgabe</translation>
    </message>
    <message>
        <source>%1 (%2): next is %3. %4</source>
        <translation>%1 (%2): als Nächstes %3. %4</translation>
    </message>
    <message>
        <source>%1 is done: nobody is next</source>
        <translation>%1 ist erledigt: niemand ist an der Reihe</translation>
    </message>
    <message>
        <source>Can run in parallel: %1</source>
        <translation>Parallel möglich: %1</translation>
    </message>
    <message>
        <source>Collide on %1: %2</source>
        <translation>Kollision bei %1: %2</translation>
    </message>
    <message>
        <source>no open tickets; start one with `muster ticket SLUG`</source>
        <translation>keine offenen Tickets; legen Sie eines mit `muster ticket SLUG` an</translation>
    </message>
    <message>
        <source>Say who is next, why, and the line to hand off with</source>
        <translation>Sagen, wer an der Reihe ist und warum, samt Zeile für die Übergabe</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>unknown option --%1; see --help</source>
        <translation>unbekannte Option --%1; siehe --help</translation>
    </message>
    <message>
        <source>unknown option --%1; did you mean --%2?</source>
        <translation>unbekannte Option --%1; meinten Sie --%2?</translation>
    </message>
    <message>
        <source>--%1 takes no value</source>
        <translation>--%1 erwartet keinen Wert</translation>
    </message>
    <message>
        <source>--%1 needs a value: %2</source>
        <translation>--%1 braucht einen Wert: %2</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;; see %2 --help</source>
        <translation>unbekannter Befehl „%1“; siehe %2 --help</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>unbekannter Befehl „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>usage: %1 [options]</source>
        <translation>Aufruf: %1 [Optionen]</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;</source>
        <translation>unerwartetes Argument „%1“</translation>
    </message>
    <message>
        <source>--project: %1 is not a folder</source>
        <translation>--project: %1 ist kein Ordner</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Befehle:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>wrote</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>would write</source>
        <translation>würde schreiben</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>aktualisiert</translation>
    </message>
    <message>
        <source>would update</source>
        <translation>würde aktualisieren</translation>
    </message>
    <message>
        <source>rewrote</source>
        <translation>neu geschrieben</translation>
    </message>
    <message>
        <source>would rewrite</source>
        <translation>würde neu schreiben</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>would remove</source>
        <translation>würde entfernen</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>not ours</source>
        <translation>fremd</translation>
    </message>
    <message>
        <source>exists; --force rewrites it</source>
        <translation>existiert; --force schreibt sie neu</translation>
    </message>
    <message>
        <source>no Muster marker; left alone</source>
        <translation>keine Muster-Markierung; nicht angetastet</translation>
    </message>
    <message>
        <source>Dry run: nothing written.</source>
        <translation>Probelauf: nichts geschrieben.</translation>
    </message>
    <message>
        <source>Not applied:</source>
        <translation>Nicht angewendet:</translation>
    </message>
    <message>
        <source>Answer y or n.</source>
        <translation>Antworten Sie mit y oder n.</translation>
    </message>
    <message>
        <source>say what is to be done, such as: muster route &quot;add a --since flag&quot;</source>
        <translation>geben Sie an, was zu tun ist, etwa: muster route &quot;add a --since flag&quot;</translation>
    </message>
    <message>
        <source>no team here, run muster</source>
        <translation>hier gibt es kein Team, führen Sie muster aus</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>Workflow</translation>
    </message>
    <message>
        <source>none needed</source>
        <translation>nicht nötig</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Or else</source>
        <translation>Alternativ</translation>
    </message>
    <message>
        <source>Suggest the role, level and workflow for a request</source>
        <translation>Rolle, Stufe und Workflow für eine Anfrage vorschlagen</translation>
    </message>
    <message>
        <source>--limit takes a number from 1 up, not &quot;%1&quot;</source>
        <translation>--limit erwartet eine Zahl ab 1, nicht „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no word to search for</source>
        <translation>„%1“ enthält kein Suchwort</translation>
    </message>
    <message>
        <source>nothing matches &quot;%1&quot;</source>
        <translation>keine Treffer für „%1“</translation>
    </message>
    <message>
        <source>Search the tickets, facts, decisions and backlog</source>
        <translation>Tickets, Fakten, Entscheidungen und Backlog durchsuchen</translation>
    </message>
    <message>
        <source>Show the best N, instead of %1</source>
        <translation>Die besten N statt %1 zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Claude Code will not load %n of these file(s); muster check says why</source>
        <translation>
            <numerusform>Claude Code lädt %n dieser Dateien nicht; muster check nennt den Grund</numerusform>
            <numerusform>Claude Code lädt %n dieser Dateien nicht; muster check nennt den Grund</numerusform>
        </translation>
    </message>
    <message>
        <source>List the project&apos;s agents, then the user&apos;s</source>
        <translation>Die Agenten des Projekts auflisten, dann die des Benutzers</translation>
    </message>
    <message>
        <source>the saved answers say that there is no test suite, but `%1` looks like one; set &quot;test_command&quot;</source>
        <translation>laut den gespeicherten Antworten gibt es keine Testsuite, aber `%1` sieht nach einer aus; setzen Sie &quot;test_command&quot;</translation>
    </message>
    <message>
        <source>Files for %1 (%2):</source>
        <translation>Dateien für %1 (%2):</translation>
    </message>
    <message>
        <source>Staffed %1:</source>
        <translation>%1 besetzt:</translation>
    </message>
    <message>
        <source>The bench is not installed yet: run muster init.</source>
        <translation>Das Stammteam ist noch nicht installiert: Führen Sie muster init aus.</translation>
    </message>
    <message>
        <source>Start a new Claude Code session to load the team. muster show lists it; muster undo takes this back.</source>
        <translation>Starten Sie eine neue Claude-Code-Sitzung, um das Team zu laden. muster show listet es auf; muster undo macht dies rückgängig.</translation>
    </message>
    <message>
        <source>The bench is missing. Install it in %1, for all your projects?</source>
        <translation>Das Stammteam fehlt. In %1 für alle Ihre Projekte installieren?</translation>
    </message>
    <message>
        <source>Put it in this project instead?</source>
        <translation>Stattdessen in diesem Projekt ablegen?</translation>
    </message>
    <message>
        <source>Write these files?</source>
        <translation>Diese Dateien schreiben?</translation>
    </message>
    <message>
        <source>aborted; nothing written</source>
        <translation>abgebrochen; nichts geschrieben</translation>
    </message>
    <message>
        <source>%1, so here is the plan again.</source>
        <translation>%1, daher hier noch einmal der Plan.</translation>
    </message>
    <message>
        <source>no roles chosen, nothing to do</source>
        <translation>keine Rollen gewählt, nichts zu tun</translation>
    </message>
    <message>
        <source>Staffs a project with a team of Claude Code subagents and runs their tickets.
Without a command, it asks a few questions and staffs this project.</source>
        <translation>Besetzt ein Projekt mit einem Team aus Claude-Code-Subagenten und verwaltet deren Tickets.
Ohne Befehl stellt es einige Fragen und besetzt dieses Projekt.</translation>
    </message>
    <message>
        <source>How the team works: %1</source>
        <translation>Arbeitsweise des Teams: %1</translation>
    </message>
    <message>
        <source>List the kinds of project and their roles</source>
        <translation>Die Projektarten und ihre Rollen auflisten</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version zeigen</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>tickets</source>
        <translation>Tickets</translation>
    </message>
    <message>
        <source>escalated</source>
        <translation>eskaliert</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Passed review first time: %1 of %2 (%3)</source>
        <translation>Review auf Anhieb bestanden: %1 von %2 (%3)</translation>
    </message>
    <message>
        <source>Closed: %1</source>
        <translation>Geschlossen: %1</translation>
    </message>
    <message>
        <source>week of %1</source>
        <translation>Woche ab %1</translation>
    </message>
    <message>
        <source>Show escalations, pass rates and the patterns in them</source>
        <translation>Eskalationen, Erfolgsquoten und Auffälligkeiten darin zeigen</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>and %1 more; `muster next` has them all</source>
        <translation>und %1 mehr; `muster next` zeigt alle</translation>
    </message>
    <message>
        <source>Backlog: %1. Done: %2.</source>
        <translation>Backlog: %1. Erledigt: %2.</translation>
    </message>
    <message>
        <source>With problems: %1; `muster tickets` names them.</source>
        <translation>Mit Problemen: %1; `muster tickets` nennt sie.</translation>
    </message>
    <message>
        <source>Show on one screen what is in flight, blocked and ready</source>
        <translation>Auf einen Blick zeigen, was in Arbeit, blockiert und bereit ist</translation>
    </message>
    <message>
        <source>Next: fill spec.md, then run `muster next %1` to see who takes it.</source>
        <translation>Als Nächstes: spec.md ausfüllen, dann zeigt `muster next %1`, wer übernimmt.</translation>
    </message>
    <message>
        <source>The spec&apos;s title, instead of the slug</source>
        <translation>Der Titel der Spec, statt des Slugs</translation>
    </message>
    <message>
        <source>The user&apos;s own words, to quote under What</source>
        <translation>Die eigenen Worte des Benutzers, als Zitat unter „What“</translation>
    </message>
    <message>
        <source>Also start a proposal, a design and a task list</source>
        <translation>Auch Vorschlag, Design und Aufgabenliste anlegen</translation>
    </message>
    <message>
        <source>slug</source>
        <translation>Slug</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>next</source>
        <translation>als Nächstes</translation>
    </message>
    <message>
        <source>verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>No tickets yet. Start one with `muster ticket SLUG`.</source>
        <translation>Noch keine Tickets. Legen Sie eines mit `muster ticket SLUG` an.</translation>
    </message>
    <message>
        <source>List the tickets, each with its stage and who is next</source>
        <translation>Die Tickets auflisten, jeweils mit Phase und nächster Rolle</translation>
    </message>
    <message>
        <source>Only these stages, such as ready,tested</source>
        <translation>Nur diese Phasen, etwa ready,tested</translation>
    </message>
    <message>
        <source>Undoing &quot;%1&quot;:</source>
        <translation>„%1“ wird rückgängig gemacht:</translation>
    </message>
    <message>
        <source>Take back the last change that Muster made here</source>
        <translation>Die letzte Änderung von Muster hier rückgängig machen</translation>
    </message>
    <message>
        <source>For this run: light, dark or system.</source>
        <translation>Für diesen Lauf: light, dark oder system.</translation>
    </message>
    <message>
        <source>A project, a ticket&apos;s folder or a file in one.</source>
        <translation>Ein Projekt, der Ordner eines Tickets oder eine Datei darin.</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>not valid JSON at or after &quot;%1&quot;: %2</source>
        <translation>kein gültiges JSON bei oder nach „%1“: %2</translation>
    </message>
    <message>
        <source>not valid TOML at line %1: %2</source>
        <translation>kein gültiges TOML in Zeile %1: %2</translation>
    </message>
    <message>
        <source>not valid YAML at line %1: %2</source>
        <translation>kein gültiges YAML in Zeile %1: %2</translation>
    </message>
    <message>
        <source>expected a JSON object, in braces</source>
        <translation>JSON-Objekt in geschweiften Klammern erwartet</translation>
    </message>
    <message>
        <source>expected text, in quotes</source>
        <translation>Text in Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>expected a list of strings, or one string with commas</source>
        <translation>Liste von Strings oder ein String mit Kommas erwartet</translation>
    </message>
    <message>
        <source>expected true or false, without quotes</source>
        <translation>true oder false ohne Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>ganze Zahl erwartet</translation>
    </message>
    <message>
        <source>unknown value &quot;%1&quot;; choose from %2</source>
        <translation>unbekannter Wert „%1“; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>unknown value &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>unbekannter Wert „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>three dashes on line %1 end the frontmatter early</source>
        <translation>drei Striche in Zeile %1 beenden das Frontmatter zu früh</translation>
    </message>
    <message>
        <source>its name must end in .md, in lowercase</source>
        <translation>der Dateiname muss auf .md enden, kleingeschrieben</translation>
    </message>
    <message>
        <source>it is larger than 1 MiB</source>
        <translation>die Datei ist größer als 1 MiB</translation>
    </message>
    <message>
        <source>it must be saved as UTF-8, with LF or CRLF line ends</source>
        <translation>die Datei muss als UTF-8 gespeichert sein, mit LF- oder CRLF-Zeilenenden</translation>
    </message>
    <message>
        <source>it has no frontmatter; start it with a name and a description between lines of three dashes</source>
        <translation>das Frontmatter fehlt; beginnen Sie die Datei mit name und description zwischen Zeilen aus drei Strichen</translation>
    </message>
    <message>
        <source>its very first line must be three dashes</source>
        <translation>die allererste Zeile muss aus drei Strichen bestehen</translation>
    </message>
    <message>
        <source>its frontmatter has no closing line of three dashes</source>
        <translation>dem Frontmatter fehlt die Schlusszeile aus drei Strichen</translation>
    </message>
    <message>
        <source>this value is not valid YAML; put it in double quotes, on one line</source>
        <translation>dieser Wert ist kein gültiges YAML; setzen Sie ihn einzeilig in doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation>der Name fehlt</translation>
    </message>
    <message>
        <source>a name must be text of at most 256 characters, with no colon and no leading hyphen</source>
        <translation>ein Name muss Text mit höchstens 256 Zeichen sein, ohne Doppelpunkt und ohne Bindestrich am Anfang</translation>
    </message>
    <message>
        <source>it needs a description, as text</source>
        <translation>eine Beschreibung als Text fehlt</translation>
    </message>
    <message>
        <source>its hooks are malformed; under &quot;hooks&quot;, each event takes a list of matchers with their own &quot;hooks&quot;</source>
        <translation>die Hooks sind fehlerhaft; unter &quot;hooks&quot; erwartet jedes Ereignis eine Liste von Matchern mit eigenen &quot;hooks&quot;</translation>
    </message>
    <message>
        <source>all tools</source>
        <translation>alle Tools</translation>
    </message>
    <message>
        <source>no tools</source>
        <translation>keine Tools</translation>
    </message>
    <message>
        <source>the frontmatter does not end within %L1 lines and %L2 characters, so it was not checked</source>
        <translation>das Frontmatter endet nicht innerhalb von %L1 Zeilen und %L2 Zeichen und wurde daher nicht geprüft</translation>
    </message>
    <message>
        <source>Claude Code will not load this agent: %1</source>
        <translation>Claude Code lädt diesen Agenten nicht: %1</translation>
    </message>
    <message>
        <source>three dashes end the frontmatter here: the rest of it is lost, and the agent has %1</source>
        <translation>drei Striche beenden hier das Frontmatter: Der Rest geht verloren, und der Agent hat %1</translation>
    </message>
    <message>
        <source>this leaves the agent no tools; list their names, or leave &quot;tools&quot; out to give it all</source>
        <translation>so hat der Agent keine Tools; nennen Sie deren Namen oder lassen Sie &quot;tools&quot; weg, um ihm alle zu geben</translation>
    </message>
    <message>
        <source>Claude Code reads this as %1</source>
        <translation>Claude Code liest dies als: %1</translation>
    </message>
    <message>
        <source>Claude Code reads only part of this description, which ends &quot;%1&quot;; put it in double quotes</source>
        <translation>Claude Code liest diese Beschreibung nur bis „%1“; setzen Sie sie in doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>tool names are case-sensitive, so the agent does not get %1</source>
        <translation>bei Tool-Namen zählt die Groß- und Kleinschreibung, daher erhält der Agent %1 nicht</translation>
    </message>
    <message>
        <source>Claude Code has none of these tools, so it will refuse to start the agent: %1</source>
        <translation>Claude Code hat keines dieser Tools und wird den Agenten daher nicht starten: %1</translation>
    </message>
    <message>
        <source>Claude Code leaves out the tools that it does not have: %1</source>
        <translation>Claude Code lässt die Tools weg, die es nicht hat: %1</translation>
    </message>
    <message>
        <source>a pattern does not limit a subagent&apos;s tool: %1 grants all of it</source>
        <translation>ein Pattern schränkt das Tool eines Subagenten nicht ein: %1 gibt es ganz frei</translation>
    </message>
    <message>
        <source>%1 takes the whole tool away; put the pattern under permissions.deny in the settings</source>
        <translation>%1 entzieht das ganze Tool; tragen Sie das Pattern in den Einstellungen unter permissions.deny ein</translation>
    </message>
    <message>
        <source>&quot;memory&quot; gives this agent Write and Edit, for any file; list them under &quot;tools&quot; or &quot;disallowedTools&quot;</source>
        <translation>&quot;memory&quot; gibt diesem Agenten Write und Edit für jede Datei; tragen Sie beide unter &quot;tools&quot; oder &quot;disallowedTools&quot; ein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; goes to the API as it stands; use a full model id or one of %2</source>
        <translation>„%1“ geht unverändert an die API; verwenden Sie eine vollständige Modell-ID oder eines von %2</translation>
    </message>
    <message>
        <source>Fix problems</source>
        <translation>Probleme beheben</translation>
    </message>
    <message>
        <source>the Team block lists %1, but no agent of that name loads</source>
        <translation>der Team-Block nennt %1, aber kein Agent dieses Namens wird geladen</translation>
    </message>
    <message>
        <source>the Team block says that %1 runs on %2, but its file says %3</source>
        <translation>laut Team-Block läuft %1 auf %2, laut seiner Datei aber auf %3</translation>
    </message>
    <message>
        <source>this file was edited, and the team has changed since; muster --force rewrites it</source>
        <translation>diese Datei wurde bearbeitet, und das Team hat sich seitdem geändert; muster --force schreibt sie neu</translation>
    </message>
    <message>
        <source>Muster&apos;s blocks here are out of step with the team file</source>
        <translation>die Blöcke von Muster hier passen nicht mehr zur Teamdatei</translation>
    </message>
    <message>
        <source>the guard&apos;s hooks here are missing, or not as the team file asks</source>
        <translation>die Hooks des Guards fehlen hier oder entsprechen nicht der Teamdatei</translation>
    </message>
    <message>
        <source>the team needs this file, and it is missing</source>
        <translation>das Team braucht diese Datei, aber sie fehlt</translation>
    </message>
    <message>
        <source>this file is out of step with the team file</source>
        <translation>diese Datei passt nicht mehr zur Teamdatei</translation>
    </message>
    <message>
        <source>the team cannot be staffed again: %1</source>
        <translation>das Team kann nicht neu besetzt werden: %1</translation>
    </message>
    <message>
        <source>the team counts on bench roles that are not installed: %1; run muster init</source>
        <translation>das Team braucht Stammrollen, die nicht installiert sind: %1; führen Sie muster init aus</translation>
    </message>
    <message>
        <source>%1 has left the team, but Claude Code still loads this file</source>
        <translation>%1 hat das Team verlassen, aber Claude Code lädt diese Datei weiterhin</translation>
    </message>
    <message>
        <source>agents are told to read %1, which does not exist</source>
        <translation>Agenten sollen %1 lesen, aber die Datei existiert nicht</translation>
    </message>
    <message>
        <source>while this file exists, Claude Code does not read AGENTS.md; import it with a line &quot;@%1&quot;</source>
        <translation>solange diese Datei existiert, liest Claude Code AGENTS.md nicht; importieren Sie sie mit einer Zeile „@%1“</translation>
    </message>
    <message>
        <source>%1 is named &quot;%2&quot; too, and Claude Code loads only one of them</source>
        <translation>%1 heißt ebenfalls „%2“, und Claude Code lädt nur einen von beiden</translation>
    </message>
    <message>
        <source>in this project, this agent takes the place of %1</source>
        <translation>in diesem Projekt ersetzt dieser Agent %1</translation>
    </message>
    <message>
        <source>%1 reviews, but can change any file with %2, and no guard stops it</source>
        <translation>%1 macht Reviews, kann aber mit %2 jede Datei ändern, und kein Guard verhindert das</translation>
    </message>
    <message>
        <source>this description is %1% like that of %2; say when each is the one to use</source>
        <translation>diese Beschreibung gleicht zu %1 % der von %2; geben Sie an, wann welcher Agent der richtige ist</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Claude Code runs none of this file&apos;s hooks: %1</source>
        <translation>Claude Code führt keinen Hook dieser Datei aus: %1</translation>
    </message>
    <message>
        <source>it must hold one JSON object</source>
        <translation>sie muss genau ein JSON-Objekt enthalten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value that it does not accept there</source>
        <translation>&quot;%1&quot; hat einen Wert, der dort nicht zulässig ist</translation>
    </message>
    <message>
        <source>&quot;disableAllHooks&quot; switches every hook off, the guard among them</source>
        <translation>&quot;disableAllHooks&quot; schaltet alle Hooks ab, auch den Guard</translation>
    </message>
    <message>
        <source>keys outside the Agent Skills specification, which other tools may refuse: %1</source>
        <translation>Schlüssel außerhalb der Agent-Skills-Spezifikation, die andere Tools ablehnen könnten: %1</translation>
    </message>
    <message>
        <source>the Agent Skills specification wants a name that equals the folder&apos;s, in at most 64 lowercase letters, digits and hyphens</source>
        <translation>die Agent-Skills-Spezifikation verlangt einen Namen, der dem des Ordners gleicht, aus höchstens 64 Kleinbuchstaben, Ziffern und Bindestrichen</translation>
    </message>
    <message>
        <source>the Agent Skills specification wants a description of 1 to 1,024 characters</source>
        <translation>die Agent-Skills-Spezifikation verlangt eine Beschreibung mit 1 bis 1.024 Zeichen</translation>
    </message>
    <message>
        <source>The folder&apos;s name</source>
        <translation>Der Name des Ordners</translation>
    </message>
    <message>
        <source>Nothing here points to one kind of project</source>
        <translation>Nichts deutet hier auf eine bestimmte Projektart hin</translation>
    </message>
    <message>
        <source>%1 is written for contributors</source>
        <translation>%1 richtet sich an Mitwirkende</translation>
    </message>
    <message>
        <source>No sign of servers or deployments</source>
        <translation>Kein Hinweis auf Server oder Deployments</translation>
    </message>
    <message>
        <source>No sign of logins, credentials or payments</source>
        <translation>Kein Hinweis auf Logins, Zugangsdaten oder Zahlungen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n file(s)</source>
        <translation>
            <numerusform>%1: %n Datei</numerusform>
            <numerusform>%1: %n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n smaller package(s) left out</source>
        <translation>
            <numerusform>%n kleineres Paket ausgelassen</numerusform>
            <numerusform>%n kleinere Pakete ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a folder</source>
        <translation>%1 ist kein Ordner</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>%1 has “%2”</source>
        <translation>%1 enthält „%2“</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1 verwendet %2</translation>
    </message>
    <message>
        <source>Much of it is %1</source>
        <translation>Ein großer Teil ist %1</translation>
    </message>
    <message>
        <source>%1 runs it</source>
        <translation>%1 führt ihn aus</translation>
    </message>
    <message>
        <source>%1 mentions it</source>
        <translation>%1 erwähnt ihn</translation>
    </message>
    <message>
        <source>No tests were found that a known runner would run</source>
        <translation>Keine Tests gefunden, die ein bekannter Runner ausführen würde</translation>
    </message>
    <message>
        <source>%1 is longer than the %2 characters that %3 reads; shorten it.</source>
        <translation>%1 ist länger als die %2 Zeichen, die %3 liest; bitte kürzen.</translation>
    </message>
    <message>
        <source>%1: give this agent a name of its own, in Latin letters</source>
        <translation>%1: Geben Sie diesem Agenten einen eigenen Namen in lateinischen Buchstaben</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>Nach %1 exportieren</translation>
    </message>
    <message>
        <source>%1 does not load; &quot;muster check&quot; says why</source>
        <translation>%1 wird nicht geladen; „muster check“ nennt den Grund</translation>
    </message>
    <message>
        <source>another Muster is still writing; try again when it has finished</source>
        <translation>ein anderes Muster schreibt noch; versuchen Sie es danach erneut</translation>
    </message>
    <message>
        <source>cannot write in %1; is the disk full?</source>
        <translation>in %1 kann nicht geschrieben werden; ist der Datenträger voll?</translation>
    </message>
    <message>
        <source>cannot create the folder %1: %2</source>
        <translation>Ordner %1 kann nicht angelegt werden: %2</translation>
    </message>
    <message>
        <source>nothing to undo here</source>
        <translation>hier gibt es nichts rückgängig zu machen</translation>
    </message>
    <message>
        <source>cannot run git: %1</source>
        <translation>git kann nicht ausgeführt werden: %1</translation>
    </message>
    <message>
        <source>git failed: %1</source>
        <translation>git ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer Muster; update Muster or remove the file</source>
        <translation>%1 ist beschädigt oder stammt von einer neueren Muster-Version; aktualisieren Sie Muster oder entfernen Sie die Datei</translation>
    </message>
    <message>
        <source>cannot write a temporary file: %1</source>
        <translation>temporäre Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>%1 points outside the project (to %2); Muster writes only inside it</source>
        <translation>%1 zeigt aus dem Projekt hinaus (auf %2); Muster schreibt nur innerhalb</translation>
    </message>
    <message>
        <source>%1 is a link that leads back to itself</source>
        <translation>%1 ist ein Link, der auf sich selbst zurückführt</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB</source>
        <translation>%1 überschreitet die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text; save it as UTF-8</source>
        <translation>%1 ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>%1 is not a regular file</source>
        <translation>%1 ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1 changed after it was read</source>
        <translation>%1 hat sich nach dem Lesen geändert</translation>
    </message>
    <message>
        <source>another program has it open; try again when that has finished</source>
        <translation>ein anderes Programm hat die Datei geöffnet; versuchen Sie es danach erneut</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>merged with your edits</source>
        <translation>mit Ihren Änderungen zusammengeführt</translation>
    </message>
    <message>
        <source>Kept as they are, and out of date: %1</source>
        <translation>Unverändert behalten und veraltet: %1</translation>
    </message>
    <message>
        <source>No longer part of the team, remove by hand: %1</source>
        <translation>Nicht mehr im Team, bitte von Hand entfernen: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a JSON object, in braces</source>
        <translation>&quot;%1&quot; muss ein JSON-Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, or Claude Code runs none of the file&apos;s hooks</source>
        <translation>&quot;%1&quot; muss eine Liste sein, sonst führt Claude Code keinen Hook der Datei aus</translation>
    </message>
    <message>
        <source>%1 holds a path on this machine but is tracked by git; untrack it with `git rm --cached %1`.</source>
        <translation>%1 enthält einen Pfad dieses Rechners, wird aber von Git verfolgt; beenden Sie das mit `git rm --cached %1`.</translation>
    </message>
    <message>
        <source>Staff %1</source>
        <translation>%1 besetzen</translation>
    </message>
    <message>
        <source>Install the bench</source>
        <translation>Stammteam installieren</translation>
    </message>
    <message>
        <source>Outside the role</source>
        <translation>Außerhalb der Rolle</translation>
    </message>
    <message>
        <source>Outside the ticket</source>
        <translation>Außerhalb des Tickets</translation>
    </message>
    <message>
        <source>Outside the surface</source>
        <translation>Außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>Above the ceiling</source>
        <translation>Über der Obergrenze</translation>
    </message>
    <message>
        <source>Not the committer</source>
        <translation>Nicht der Committer</translation>
    </message>
    <message>
        <source>Team file</source>
        <translation>Teamdatei</translation>
    </message>
    <message>
        <source>Draft spec</source>
        <translation>Spec im Entwurf</translation>
    </message>
    <message>
        <source>Same level again</source>
        <translation>Erneut dieselbe Stufe</translation>
    </message>
    <message>
        <source>Catch-all agent</source>
        <translation>Allzweck-Agent</translation>
    </message>
    <message>
        <source>Destructive delete</source>
        <translation>Gefährliches Löschen</translation>
    </message>
    <message>
        <source>Force push</source>
        <translation>Force-Push</translation>
    </message>
    <message>
        <source>Secret file</source>
        <translation>Geheime Datei</translation>
    </message>
    <message>
        <source>Stale file</source>
        <translation>Veraltete Datei</translation>
    </message>
    <message>
        <source>Untested commit</source>
        <translation>Ungetesteter Commit</translation>
    </message>
    <message>
        <source>Could not check</source>
        <translation>Nicht prüfbar</translation>
    </message>
    <message>
        <source>%1 is the main conversation, which has no limits to check</source>
        <translation>%1 ist die Hauptkonversation; sie hat keine Grenzen, die zu prüfen wären</translation>
    </message>
    <message>
        <source>no such role: %1</source>
        <translation>unbekannte Rolle: %1</translation>
    </message>
    <message>
        <source>%1/%2 lists no path under Files</source>
        <translation>%1/%2 nennt unter „Files“ keinen Pfad</translation>
    </message>
    <message>
        <source>there is no %1 and %2 has no limits of its own, so there is nothing to check; name a ticket with --ticket</source>
        <translation>%1 gibt es nicht, und %2 hat keine eigenen Grenzen, also ist nichts zu prüfen; nennen Sie ein Ticket mit --ticket</translation>
    </message>
    <message numerus="yes">
        <source>%1 each claim the same %n file(s): %2</source>
        <translation>
            <numerusform>%1 beanspruchen zugleich %n Datei: %2</numerusform>
            <numerusform>%1 beanspruchen dieselben %n Dateien: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no surface claims %n file(s): %1</source>
        <translation>
            <numerusform>%n Datei gehört zu keinem Bereich: %1</numerusform>
            <numerusform>%n Dateien gehören zu keinem Bereich: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in the surface of %2, matches no file yet</source>
        <translation>%1 im Bereich von %2 passt noch auf keine Datei</translation>
    </message>
    <message>
        <source>%1 has no roster row; add one for %2</source>
        <translation>%1 hat keine Roster-Zeile; fügen Sie eine für %2 hinzu</translation>
    </message>
    <message>
        <source>%1 is marked installed, but there is no %2</source>
        <translation>%1 ist als installed markiert, aber %2 fehlt</translation>
    </message>
    <message>
        <source>%1 is marked planned, but %2 exists</source>
        <translation>%1 ist als planned markiert, aber %2 existiert</translation>
    </message>
    <message>
        <source>%1 is a reviewer, and a reviewer has no surface</source>
        <translation>%1 ist Reviewer, und ein Reviewer hat keinen Bereich</translation>
    </message>
    <message>
        <source>%1 may write nothing, so the authority &quot;%2&quot; governs nothing</source>
        <translation>%1 darf nichts schreiben, daher regelt die Befugnis „%2“ nichts</translation>
    </message>
    <message>
        <source>%1 has a surface but no roster row</source>
        <translation>%1 hat einen Bereich, aber keine Roster-Zeile</translation>
    </message>
    <message>
        <source>D%1 is a duplicate of line %2; give the later one a new number</source>
        <translation>D%1 steht schon in Zeile %2; geben Sie dem späteren Eintrag eine neue Nummer</translation>
    </message>
    <message>
        <source>a roster row is a name, builder or reviewer, installed or planned, and an optional authority; found &quot;%1&quot;</source>
        <translation>eine Roster-Zeile besteht aus Name, builder oder reviewer, installed oder planned und optional einer Befugnis; gefunden: „%1“</translation>
    </message>
    <message>
        <source>%1 is on the roster twice</source>
        <translation>%1 steht zweimal im Roster</translation>
    </message>
    <message>
        <source>name the owner after &quot;surface:&quot;</source>
        <translation>nennen Sie nach „surface:“ den Eigentümer</translation>
    </message>
    <message>
        <source>%1 has a second surface; merge the two</source>
        <translation>%1 hat einen zweiten Bereich; führen Sie beide zusammen</translation>
    </message>
    <message>
        <source>line %1 is nested more than %2 levels deep</source>
        <translation>Zeile %1 ist mehr als %2 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the frontmatter has no closing line of three dashes</source>
        <translation>dem Frontmatter fehlt die Schlusszeile aus drei Strichen</translation>
    </message>
    <message>
        <source>Remote image, not loaded: %1</source>
        <translation>Externes Bild, nicht geladen: %1</translation>
    </message>
    <message>
        <source>Missing image: %1</source>
        <translation>Bild fehlt: %1</translation>
    </message>
    <message>
        <source>Image outside the project, not loaded: %1</source>
        <translation>Bild außerhalb des Projekts, nicht geladen: %1</translation>
    </message>
    <message>
        <source>line %1: unbalanced %2 markers: %3</source>
        <translation>Zeile %1: unpaarige Markierungen für %2: %3</translation>
    </message>
    <message>
        <source>this one closes a block that was not opened; move or remove it</source>
        <translation>diese schließt einen Block, der nicht geöffnet wurde; verschieben oder entfernen Sie sie</translation>
    </message>
    <message>
        <source>this block is never closed; close it or remove the marker</source>
        <translation>dieser Block wird nie geschlossen; schließen Sie ihn oder entfernen Sie die Markierung</translation>
    </message>
    <message>
        <source>this one is a second of its kind; keep one pair</source>
        <translation>diese ist die zweite ihrer Art; behalten Sie nur ein Paar</translation>
    </message>
    <message>
        <source>the file ends inside a code fence that is never closed; close it first</source>
        <translation>die Datei endet in einem offenen Codeblock; schließen Sie ihn zuerst</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand in a surface map; rename the agent to one word</source>
        <translation>„%1“ ist in einer Bereichskarte nicht möglich; geben Sie dem Agenten einen Namen aus einem Wort</translation>
    </message>
    <message>
        <source>give the fact to remember</source>
        <translation>geben Sie den Fakt an, der gespeichert werden soll</translation>
    </message>
    <message>
        <source>a fact may have at most %1 characters; put longer notes in a ticket</source>
        <translation>ein Fakt darf höchstens %1 Zeichen haben; längere Notizen gehören in ein Ticket</translation>
    </message>
    <message>
        <source>Remember a fact</source>
        <translation>Fakt speichern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option; choose one of %2</source>
        <translation>„%1“ ist keine Option; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>a decision needs a question</source>
        <translation>eine Entscheidung braucht eine Frage</translation>
    </message>
    <message>
        <source>a decision needs between 2 and %1 options, none of them empty</source>
        <translation>eine Entscheidung braucht 2 bis %1 Optionen, keine davon leer</translation>
    </message>
    <message>
        <source>a decision needs a recommendation: the letter of one option</source>
        <translation>eine Entscheidung braucht eine Empfehlung: den Buchstaben einer Option</translation>
    </message>
    <message>
        <source>Raise a decision</source>
        <translation>Entscheidung anfragen</translation>
    </message>
    <message>
        <source>Resolve %1</source>
        <translation>%1 entscheiden</translation>
    </message>
    <message>
        <source>%1 is already resolved; to change it, raise a new decision that names it</source>
        <translation>%1 ist bereits entschieden; legen Sie zum Ändern eine neue Entscheidung an, die darauf verweist</translation>
    </message>
    <message>
        <source>it ends inside a code fence or a comment; close that first</source>
        <translation>die Datei endet in einem Codeblock oder Kommentar; schließen Sie ihn zuerst</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an id; write it like %2</source>
        <translation>„%1“ ist keine ID; schreiben Sie sie wie %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a role</source>
        <translation>„%1“ ist kein Rollenname</translation>
    </message>
    <message>
        <source>a handoff needs a title</source>
        <translation>eine Übergabe braucht einen Titel</translation>
    </message>
    <message>
        <source>a handoff to the owner needs a proof file for them to judge</source>
        <translation>eine Übergabe an den Owner braucht eine Nachweisdatei zum Beurteilen</translation>
    </message>
    <message>
        <source>Hand off to %1</source>
        <translation>An %1 übergeben</translation>
    </message>
    <message>
        <source>Finish handoff %1</source>
        <translation>Übergabe %1 abschließen</translation>
    </message>
    <message>
        <source>%1 is already done</source>
        <translation>%1 ist bereits erledigt</translation>
    </message>
    <message>
        <source>%1 cannot be done without a proof file: a screenshot, a log or test output</source>
        <translation>%1 lässt sich nicht ohne Nachweisdatei erledigen: Screenshot, Log oder Testausgabe</translation>
    </message>
    <message>
        <source>the proof %1 is outside the project; copy it in, so that others can open it</source>
        <translation>der Nachweis %1 liegt außerhalb des Projekts; kopieren Sie ihn hinein, damit andere ihn öffnen können</translation>
    </message>
    <message>
        <source>the proof %1 does not exist</source>
        <translation>der Nachweis %1 existiert nicht</translation>
    </message>
    <message>
        <source>%1 proves nothing; give a screenshot, a log or test output</source>
        <translation>%1 weist nichts nach; geben Sie einen Screenshot, ein Log oder eine Testausgabe an</translation>
    </message>
    <message>
        <source>%1 has no entry %2</source>
        <translation>%1 hat keinen Eintrag %2</translation>
    </message>
    <message>
        <source>%1:%2: a second entry is numbered %3; give it a new number</source>
        <translation>%1:%2: ein zweiter Eintrag hat die Nummer %3; geben Sie ihm eine neue</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>%1 is a link to a file elsewhere; remove the link by hand</source>
        <translation>%1 ist ein Link auf eine Datei an anderer Stelle; entfernen Sie den Link von Hand</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>%1 ausmustern</translation>
    </message>
    <message>
        <source>These builders own no path, so the guard lets them change nothing until you assign one: %1</source>
        <translation>Diesen Buildern gehört kein Pfad, daher lässt der Guard sie nichts ändern, bis Sie einen zuweisen: %1</translation>
    </message>
    <message>
        <source>Propose a surface map</source>
        <translation>Bereichskarte vorschlagen</translation>
    </message>
    <message>
        <source>Assign %1 to %2</source>
        <translation>%1 an %2 zuweisen</translation>
    </message>
    <message>
        <source>the team already has a role named &quot;%1&quot;</source>
        <translation>das Team hat bereits eine Rolle namens „%1“</translation>
    </message>
    <message>
        <source>%1 is not an agent file</source>
        <translation>%1 ist keine Agentendatei</translation>
    </message>
    <message>
        <source>%1 has just changed; try again</source>
        <translation>%1 hat sich gerade geändert; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>The prompt of %1 is in its own words in places, and those stay as they are. See that they agree with this change.</source>
        <translation>Der Prompt von %1 enthält stellenweise eigene Formulierungen, die unverändert bleiben. Prüfen Sie, ob sie zu dieser Änderung passen.</translation>
    </message>
    <message>
        <source>a role from the catalog keeps its name; duplicate it to give it another</source>
        <translation>eine Rolle aus dem Katalog behält ihren Namen; duplizieren Sie sie für einen anderen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>%1 cannot be put on the team, and so cannot have limits</source>
        <translation>%1 kann nicht ins Team aufgenommen werden und daher keine Grenzen haben</translation>
    </message>
    <message>
        <source>another program has changed the same lines of the prompt; copy your text, then open the role again</source>
        <translation>ein anderes Programm hat dieselben Zeilen des Prompts geändert; kopieren Sie Ihren Text und öffnen Sie die Rolle erneut</translation>
    </message>
    <message>
        <source>Changes to %1 are above the ceiling of %2.</source>
        <translation>Änderungen an %1 liegen über der Obergrenze von %2.</translation>
    </message>
    <message>
        <source>It touches %1, which is senior work.</source>
        <translation>Es betrifft %1, und das ist Senior-Arbeit.</translation>
    </message>
    <message>
        <source>The project has no test suite, so changes are built at senior level.</source>
        <translation>Das Projekt hat keine Testsuite, daher werden Änderungen auf Senior-Stufe umgesetzt.</translation>
    </message>
    <message>
        <source>No role&apos;s description matches, so it goes to the team&apos;s general builder.</source>
        <translation>Keine Rollenbeschreibung passt, daher geht es an den allgemeinen Builder des Teams.</translation>
    </message>
    <message>
        <source>The description of %1 matches best, on: %2.</source>
        <translation>Die Beschreibung von %1 passt am besten, wegen: %2.</translation>
    </message>
    <message>
        <source>not valid YAML</source>
        <translation>kein gültiges YAML</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a role name: use 2 to 41 lowercase letters, digits and hyphens, starting with a letter</source>
        <translation>„%1“ ist als Rollenname nicht möglich: Verwenden Sie 2 bis 41 Kleinbuchstaben, Ziffern und Bindestriche, mit einem Buchstaben am Anfang</translation>
    </message>
    <message>
        <source>%1, such as &quot;%2&quot;</source>
        <translation>%1, etwa „%2“</translation>
    </message>
    <message>
        <source>the custom role &quot;%1&quot; needs a description</source>
        <translation>die eigene Rolle „%1“ braucht eine Beschreibung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is what this team calls the main conversation; choose another name</source>
        <translation>„%1“ heißt in diesem Team die Hauptkonversation; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a bench role, and a custom role of that name would replace it in this project; choose another name, or add &quot;override&quot;: true</source>
        <translation>„%1“ ist eine Stammrolle, die eine eigene Rolle dieses Namens in diesem Projekt ersetzen würde; wählen Sie einen anderen Namen oder ergänzen Sie &quot;override&quot;: true</translation>
    </message>
    <message>
        <source>role named twice: %1</source>
        <translation>Rolle doppelt genannt: %1</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown and was ignored</source>
        <translation>der Schlüssel &quot;%1&quot; ist unbekannt und wurde ignoriert</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown and was ignored; did you mean &quot;%2&quot;?</source>
        <translation>der Schlüssel &quot;%1&quot; ist unbekannt und wurde ignoriert; meinten Sie &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>expected a list of objects</source>
        <translation>Liste von Objekten erwartet</translation>
    </message>
    <message>
        <source>say in one line what the project is</source>
        <translation>beschreiben Sie das Projekt in einer Zeile</translation>
    </message>
    <message>
        <source>version %1 is from a newer Muster; update Muster to use this file</source>
        <translation>Version %1 stammt von einem neueren Muster; aktualisieren Sie Muster, um diese Datei zu verwenden</translation>
    </message>
    <message>
        <source>%1 has changed, and no longer has this item</source>
        <translation>%1 hat sich geändert und enthält diesen Eintrag nicht mehr</translation>
    </message>
    <message>
        <source>%1 is closed already (%2:%3).</source>
        <translation>%1 ist bereits geschlossen (%2:%3).</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>%1 cannot take a row for &quot;%2&quot;: close any open code fence or comment in it, and name the ticket&apos;s folder with letters, digits and hyphens</source>
        <translation>%1 kann keine Zeile für „%2“ aufnehmen: Schließen Sie offene Codeblöcke oder Kommentare darin und benennen Sie den Ticketordner mit Buchstaben, Ziffern und Bindestrichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a slug: use 2 to 61 lowercase letters, digits and hyphens</source>
        <translation>„%1“ ist als Slug nicht möglich: Verwenden Sie 2 bis 61 Kleinbuchstaben, Ziffern und Bindestriche</translation>
    </message>
    <message>
        <source>ticket exists: %1</source>
        <translation>Ticket existiert bereits: %1</translation>
    </message>
    <message>
        <source>New ticket %1</source>
        <translation>Neues Ticket %1</translation>
    </message>
    <message>
        <source>%1 needs a file that the spec does not list. Amend the spec, then append &quot;## %2 note&quot; to %3.</source>
        <translation>%1 braucht eine Datei, die nicht in der Spec steht. Ergänzen Sie die Spec und hängen Sie dann „## %2 note“ an %3 an.</translation>
    </message>
    <message>
        <source>%1 needs a decision. Amend the spec, then append &quot;## %2 note&quot; to %3.</source>
        <translation>%1 braucht eine Entscheidung. Ergänzen Sie die Spec und hängen Sie dann „## %2 note“ an %3 an.</translation>
    </message>
    <message>
        <source>The %1 has answered what stopped %2, who can carry on.</source>
        <translation>%1 hat geklärt, was %2 aufgehalten hat; die Arbeit kann weitergehen.</translation>
    </message>
    <message>
        <source>%1 has handed it up to %2.</source>
        <translation>%1 hat es nach oben an %2 abgegeben.</translation>
    </message>
    <message>
        <source>%1 reports a logic problem, so it skips %2.</source>
        <translation>%1 meldet ein Logikproblem, daher wird %2 übersprungen.</translation>
    </message>
    <message>
        <source>%1 reports %2, and the ladder has no level above.</source>
        <translation>%1 meldet %2, und die Leiter hat keine höhere Stufe.</translation>
    </message>
    <message>
        <source>%1 reports %2, so it goes one level up.</source>
        <translation>%1 meldet %2, daher geht es eine Stufe höher.</translation>
    </message>
    <message>
        <source>%1 could not finish the review: read %2.</source>
        <translation>%1 konnte das Review nicht abschließen: Lesen Sie %2.</translation>
    </message>
    <message>
        <source>%1 found mechanical faults, which the author fixes.</source>
        <translation>%1 hat mechanische Fehler gefunden, die der Autor behebt.</translation>
    </message>
    <message>
        <source>%1 found a logic problem, so it goes one level up.</source>
        <translation>%1 hat ein Logikproblem gefunden, daher geht es eine Stufe höher.</translation>
    </message>
    <message>
        <source>%1 failed it and does not call the faults mechanical, so it goes one level up.</source>
        <translation>%1 hat es abgelehnt und nennt die Fehler nicht mechanisch, daher geht es eine Stufe höher.</translation>
    </message>
    <message>
        <source>It waits for the owner&apos;s verdict.</source>
        <translation>Es wartet auf das Urteil des Owners.</translation>
    </message>
    <message>
        <source>The build is done, and %1 has not judged it yet.</source>
        <translation>Der Build ist fertig, und das Urteil von %1 steht noch aus.</translation>
    </message>
    <message>
        <source>Every review passed, so it can be closed.</source>
        <translation>Alle Reviews sind bestanden, es kann geschlossen werden.</translation>
    </message>
    <message>
        <source>The tests are written. %1</source>
        <translation>Die Tests sind geschrieben. %1</translation>
    </message>
    <message>
        <source>%1 could not write working tests.</source>
        <translation>%1 konnte keine funktionierenden Tests schreiben.</translation>
    </message>
    <message>
        <source>It has no spec that can be read.</source>
        <translation>Es hat keine lesbare Spec.</translation>
    </message>
    <message>
        <source>The spec is complete, and tests come first.</source>
        <translation>Die Spec ist vollständig, und zuerst kommen die Tests.</translation>
    </message>
    <message>
        <source>%1 needs a BRIEF at the end of the spec.</source>
        <translation>%1 braucht ein BRIEF am Ende der Spec.</translation>
    </message>
    <message>
        <source>The brief for %1 is incomplete. It lacks: %2.</source>
        <translation>Das Briefing für %1 ist unvollständig. Es fehlt: %2.</translation>
    </message>
    <message>
        <source>The spec&apos;s Routing names %1, who is not on the team.</source>
        <translation>„Routing“ in der Spec nennt %1, aber diese Rolle ist nicht im Team.</translation>
    </message>
    <message>
        <source>spec.md:%1: the BRIEF lacks: %2.</source>
        <translation>spec.md:%1: im BRIEF fehlt: %2.</translation>
    </message>
    <message>
        <source>build.md:%1: the HANDOFF lacks: %2.</source>
        <translation>build.md:%1: im HANDOFF fehlt: %2.</translation>
    </message>
    <message>
        <source>%1 has just changed</source>
        <translation>%1 hat sich gerade geändert</translation>
    </message>
    <message>
        <source>%1 is for %2, and only the owner gives a verdict</source>
        <translation>%1 ist für %2, und nur der Owner fällt ein Urteil</translation>
    </message>
    <message>
        <source>say what should change, in your own words</source>
        <translation>beschreiben Sie in eigenen Worten, was sich ändern soll</translation>
    </message>
    <message>
        <source>the ticket %1 waits for a verdict; add --verdict pass or --verdict fail</source>
        <translation>das Ticket %1 wartet auf ein Urteil; ergänzen Sie --verdict pass oder --verdict fail</translation>
    </message>
    <message>
        <source>%1 is not text</source>
        <translation>%1 ist kein Text</translation>
    </message>
    <message>
        <source>no ticket &quot;%1&quot; in %2; `muster tickets` lists them</source>
        <translation>kein Ticket „%1“ in %2; `muster tickets` listet alle auf</translation>
    </message>
    <message>
        <source>no ticket &quot;%1&quot; in %2; did you mean &quot;%3&quot;?</source>
        <translation>kein Ticket „%1“ in %2; meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>cannot read the folder %1</source>
        <translation>Ordner %1 kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>In %1 fehlt %2.</translation>
    </message>
    <message>
        <source>Waits for %1, which also changes %2.</source>
        <translation>Wartet auf %1, das ebenfalls %2 ändert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level: write junior, mid or senior</source>
        <translation>„%1“ ist keine Stufe: Schreiben Sie junior, mid oder senior</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of attempts: write 1 or more</source>
        <translation>„%1“ ist keine Anzahl von Versuchen: Schreiben Sie 1 oder mehr</translation>
    </message>
    <message>
        <source>Chore takes yes or no, not &quot;%1&quot;</source>
        <translation>Chore erwartet yes oder no, nicht „%1“</translation>
    </message>
    <message>
        <source>The spec still lacks: %1.</source>
        <translation>In der Spec fehlt noch: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no observable result: say under Done means what will be different</source>
        <translation>„%1“ hat kein beobachtbares Ergebnis: Beschreiben Sie unter „Done means“, was anders sein wird</translation>
    </message>
    <message>
        <source>Junior tickets are not junior-sized</source>
        <translation>Junior-Tickets sind zu groß für Junior</translation>
    </message>
    <message>
        <source>Specs leave too much open</source>
        <translation>Specs lassen zu viel offen</translation>
    </message>
    <message>
        <source>No ticket uses %1</source>
        <translation>Kein Ticket nutzt %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Getestet</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>Eskaliert</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Umgesetzt</translation>
    </message>
    <message>
        <source>Rework</source>
        <translation>Nacharbeit</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>build %1</source>
        <translation>Build %1</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 Std.</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 T.</translation>
    </message>
    <message>
        <source>The spec&apos;s Routing sets the level.</source>
        <translation>„Routing“ in der Spec legt die Stufe fest.</translation>
    </message>
    <message>
        <source>It is a mechanical chore.</source>
        <translation>Es ist eine mechanische Routineaufgabe.</translation>
    </message>
    <message>
        <source>The spec&apos;s Routing names %1.</source>
        <translation>„Routing“ in der Spec nennt %1.</translation>
    </message>
    <message>
        <source>The spec leaves a decision open.</source>
        <translation>Die Spec lässt eine Entscheidung offen.</translation>
    </message>
    <message>
        <source>It is a defined change in up to three files.</source>
        <translation>Es ist eine klar umrissene Änderung in bis zu drei Dateien.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, 0 or more</source>
        <translation>&quot;%1&quot; muss eine Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>a model needs &quot;input&quot;, &quot;output&quot;, &quot;cache_read&quot; and &quot;cache_write&quot;</source>
        <translation>ein Modell braucht &quot;input&quot;, &quot;output&quot;, &quot;cache_read&quot; und &quot;cache_write&quot;</translation>
    </message>
    <message>
        <source>&quot;models&quot; must be an object, with a key for each model</source>
        <translation>&quot;models&quot; muss ein Objekt mit einem Schlüssel je Modell sein</translation>
    </message>
    <message>
        <source>There is no price for %1, so the sums of money leave those tokens out. Add one in %2.</source>
        <translation>Für %1 gibt es keinen Preis, daher fehlen diese Tokens in den Beträgen. Ergänzen Sie ihn in %2.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) that could not be read.</source>
        <translation>
            <numerusform>%n unlesbare Zeile übersprungen.</numerusform>
            <numerusform>%n unlesbare Zeilen übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chore</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Next: %1. %2</source>
        <translation>Als Nächstes: %1. %2</translation>
    </message>
    <message>
        <source>In the worktree %1</source>
        <translation>Im Worktree %1</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Backlog</translation>
    </message>
    <message>
        <source>Edit spec</source>
        <translation>Spec bearbeiten</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Close ticket</source>
        <translation>Ticket schließen</translation>
    </message>
    <message>
        <source>Make a ticket</source>
        <translation>Ticket anlegen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Spec</source>
        <translation>Spec</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>Junior</translation>
    </message>
    <message>
        <source>Mid</source>
        <translation>Mid</translation>
    </message>
    <message>
        <source>Senior</source>
        <translation>Senior</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>Aktualisiert</translation>
    </message>
    <message>
        <source>Rewritten</source>
        <translation>Neu geschrieben</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Kept, out of date</source>
        <translation>Behalten, veraltet</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Not ours</source>
        <translation>Fremd</translation>
    </message>
    <message>
        <source>This file is already as it should be.</source>
        <translation>Diese Datei ist bereits so, wie sie sein soll.</translation>
    </message>
    <message>
        <source>This file was edited, so it stays as it is. The diff shows what rewriting it would change.</source>
        <translation>Diese Datei wurde bearbeitet und bleibt daher, wie sie ist. Der Diff zeigt, was Neuschreiben ändern würde.</translation>
    </message>
    <message>
        <source>This file was edited, and your edits stay.</source>
        <translation>Diese Datei wurde bearbeitet, und Ihre Änderungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Muster did not write this file, so it never replaces it. The diff shows what it would have written.</source>
        <translation>Muster hat diese Datei nicht geschrieben und ersetzt sie daher nie. Der Diff zeigt, was es geschrieben hätte.</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Why, for whoever reads this later</source>
        <translation>Begründung, für alle, die das später lesen</translation>
    </message>
    <message>
        <source>Record the decision</source>
        <translation>Entscheidung festhalten</translation>
    </message>
    <message>
        <source>%1, raised on %2</source>
        <translation>%1, angefragt am %2</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>This entry has no lettered options. Open the log to read it.</source>
        <translation>Dieser Eintrag hat keine Optionen mit Buchstaben. Öffnen Sie das Log, um ihn zu lesen.</translation>
    </message>
    <message>
        <source>Reason for the recommendation</source>
        <translation>Grund für die Empfehlung</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Beschluss</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Waiting for an answer</source>
        <translation>Wartet auf Antwort</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Show resolved</source>
        <translation>Entschiedene zeigen</translation>
    </message>
    <message>
        <source>No open questions</source>
        <translation>Keine offenen Fragen</translation>
    </message>
    <message>
        <source>When the team needs your decision, it appears here with its options and a recommendation. Agents raise one with “muster decision add”.</source>
        <translation>Braucht das Team Ihre Entscheidung, erscheint sie hier mit Optionen und einer Empfehlung. Agenten fragen sie mit „muster decision add“ an.</translation>
    </message>
    <message>
        <source>Proof missing</source>
        <translation>Nachweis fehlt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Open the ticket</source>
        <translation>Ticket öffnen</translation>
    </message>
    <message>
        <source>Your verdict, in your own words</source>
        <translation>Ihr Urteil, in eigenen Worten</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>Zurückgeben</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Was getan wurde</translation>
    </message>
    <message>
        <source>Proof file: a screenshot, a log or test output</source>
        <translation>Nachweisdatei: Screenshot, Log oder Testausgabe</translation>
    </message>
    <message>
        <source>Choose the proof file</source>
        <translation>Nachweisdatei wählen</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>Als erledigt markieren</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>Für Sie</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Show finished</source>
        <translation>Erledigte zeigen</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Nichts wartet</translation>
    </message>
    <message>
        <source>When a role leaves work for another, or asks for your verdict, it appears here with its proof. Agents add entries with “muster handoff add”.</source>
        <translation>Hinterlässt eine Rolle Arbeit für eine andere oder bittet um Ihr Urteil, erscheint das hier samt Nachweis. Agenten legen Einträge mit „muster handoff add“ an.</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Fakt</translation>
    </message>
    <message>
        <source>Decision %1</source>
        <translation>Entscheidung %1</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Tickets</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>no file</source>
        <translation>keine Datei</translation>
    </message>
    <message>
        <source>won&apos;t load</source>
        <translation>lädt nicht</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>The main conversation</source>
        <translation>Die Hauptkonversation</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Builder</translation>
    </message>
    <message>
        <source>Beside the ladder</source>
        <translation>Neben der Leiter</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Stammteam</translation>
    </message>
    <message>
        <source>Project roles</source>
        <translation>Projektrollen</translation>
    </message>
    <message>
        <source>Other agents in this project</source>
        <translation>Weitere Agenten in diesem Projekt</translation>
    </message>
    <message>
        <source>Agents in this project</source>
        <translation>Agenten in diesem Projekt</translation>
    </message>
    <message>
        <source>Your own agents, in every project</source>
        <translation>Ihre eigenen Agenten, in jedem Projekt</translation>
    </message>
    <message>
        <source>escalates</source>
        <translation>eskaliert</translation>
    </message>
    <message>
        <source>Org chart</source>
        <translation>Organigramm</translation>
    </message>
    <message>
        <source>Drawn by Muster</source>
        <translation>Erstellt mit Muster</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>Ihre Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>%1 is malformed or too large, so it was not read</source>
        <translation>%1 ist fehlerhaft oder zu groß und wurde daher nicht gelesen</translation>
    </message>
    <message>
        <source>The guard follows %1 for as long as it exists; remove it by hand.</source>
        <translation>Der Guard folgt %1, solange die Datei existiert; entfernen Sie sie von Hand.</translation>
    </message>
    <message>
        <source>It names no files yet, and nothing calls for another level.</source>
        <translation>Es nennt noch keine Dateien, und nichts verlangt eine andere Stufe.</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>It lacks: %1.</source>
        <translation>Es fehlt: %1.</translation>
    </message>
    <message>
        <source>Claude Code ignores &quot;%1&quot; in an agent, so it has all tools; the key is &quot;tools&quot;</source>
        <translation>Claude Code ignoriert &quot;%1&quot; in einem Agenten, der damit alle Tools hat; der Schlüssel heißt &quot;tools&quot;</translation>
    </message>
    <message>
        <source>Prices as of %1. Source: %2.</source>
        <translation>Preise vom %1. Quelle: %2.</translation>
    </message>
    <message>
        <source>%1: built by: %2; escalations: %3; %4</source>
        <translation>%1: umgesetzt von: %2; Eskalationen: %3; %4</translation>
    </message>
    <message>
        <source>other projects may use it; left alone</source>
        <translation>andere Projekte nutzen sie vielleicht; nicht angetastet</translation>
    </message>
    <message>
        <source>the agents folder holds more than %L1 files and folders, so the rest, from here on, were not read; does a link lead to a large tree?</source>
        <translation>der Agentenordner enthält mehr als %L1 Dateien und Ordner, daher wurde der Rest ab hier nicht gelesen; führt ein Link in einen großen Verzeichnisbaum?</translation>
    </message>
    <message>
        <source>%1 points outside the project: %2 is a link to %3</source>
        <translation>%1 zeigt aus dem Projekt hinaus: %2 ist ein Link auf %3</translation>
    </message>
    <message>
        <source>%1 was written by two programs at once; the other version is in %2</source>
        <translation>%1 wurde von zwei Programmen zugleich geschrieben; die andere Fassung steht in %2</translation>
    </message>
    <message>
        <source>This is your home folder. If you meant a project, undo this and start the ticket there.</source>
        <translation>Dies ist Ihr persönlicher Ordner. Falls Sie ein Projekt meinten, machen Sie dies rückgängig und legen Sie das Ticket dort an.</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 were handed up. Start such work a level higher, or cut it into chores.</source>
        <translation>
            <numerusform>%n von %1 wurde nach oben abgegeben. Beginnen Sie solche Arbeit eine Stufe höher oder teilen Sie sie in Routineaufgaben.</numerusform>
            <numerusform>%n von %1 wurden nach oben abgegeben. Beginnen Sie solche Arbeit eine Stufe höher oder teilen Sie sie in Routineaufgaben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 built tickets came back to the %2. Settle the decisions and the Files before handing off.</source>
        <translation>
            <numerusform>%n von %1 umgesetzten Tickets ging an %2 zurück. Klären Sie die Entscheidungen und „Files“ vor der Übergabe.</numerusform>
            <numerusform>%n von %1 umgesetzten Tickets gingen an %2 zurück. Klären Sie die Entscheidungen und „Files“ vor der Übergabe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticket(s) were built without it. Retire it unless the backlog has work for it: an idle role invites misrouting.</source>
        <translation>
            <numerusform>%n Ticket wurde ohne diese Rolle umgesetzt. Mustern Sie sie aus, wenn das Backlog keine Arbeit für sie hat: Eine untätige Rolle führt zu falscher Zuteilung.</numerusform>
            <numerusform>%n Tickets wurden ohne diese Rolle umgesetzt. Mustern Sie sie aus, wenn das Backlog keine Arbeit für sie hat: Eine untätige Rolle führt zu falscher Zuteilung.</numerusform>
        </translation>
    </message>
    <message>
        <source>awaited</source>
        <translation>ausstehend</translation>
    </message>
    <message numerus="yes">
        <source>It touches %n file(s), and is not a rename.</source>
        <translation>
            <numerusform>Es betrifft %n Datei und ist keine Umbenennung.</numerusform>
            <numerusform>Es betrifft %n Dateien und ist keine Umbenennung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) missing</source>
        <translation>
            <numerusform>%n Teil fehlt</numerusform>
            <numerusform>%n Teile fehlen</numerusform>
        </translation>
    </message>
    <message>
        <source>mechanical</source>
        <translation>mechanisch</translation>
    </message>
    <message>
        <source>logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Brief · incomplete</source>
        <translation>Auftrag · unvollständig</translation>
    </message>
    <message>
        <source>%1 points outside the project, to %2</source>
        <translation>%1 zeigt aus dem Projekt hinaus, auf %2</translation>
    </message>
    <message>
        <source>%1 `muster undo --skip` goes on to the step before it.</source>
        <translation>%1 `muster undo --skip` geht zum Schritt davor weiter.</translation>
    </message>
    <message>
        <source>Skipping &quot;%1&quot;, which stays as it is.</source>
        <translation>„%1“ wird übersprungen und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Leave the last change in place, and forget it</source>
        <translation>Die letzte Änderung belassen und vergessen</translation>
    </message>
    <message>
        <source>cannot write in %1; run this outside any sandbox, or set XDG_STATE_HOME to a folder that you can write to</source>
        <translation>in %1 kann nicht geschrieben werden; führen Sie dies außerhalb einer Sandbox aus oder setzen Sie XDG_STATE_HOME auf einen beschreibbaren Ordner</translation>
    </message>
    <message>
        <source>This cannot be undone, since Muster&apos;s state folder cannot be written here.</source>
        <translation>Dies lässt sich nicht rückgängig machen, da Musters Statusordner hier nicht beschreibbar ist.</translation>
    </message>
    <message>
        <source>in use by now; left alone</source>
        <translation>inzwischen in Gebrauch; nicht angetastet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not undone, since that would lose later changes to %2.</source>
        <translation>„%1“ wurde nicht rückgängig gemacht, da sonst spätere Änderungen an %2 verloren gingen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has nothing left to undo.</source>
        <translation>Von „%1“ ist nichts mehr rückgängig zu machen.</translation>
    </message>
    <message>
        <source>%1:%2: two checkouts changed these lines differently, and both versions stand. Keep one, in the window or by making the copies agree: %3</source>
        <translation>%1:%2: zwei Checkouts haben diese Zeilen unterschiedlich geändert, und beide Fassungen gelten. Behalten Sie eine, im Fenster oder indem Sie die Kopien angleichen: %3</translation>
    </message>
    <message>
        <source>%1 has a merge conflict; resolve that first, keeping the entries of both sides</source>
        <translation>%1 hat einen Merge-Konflikt; lösen Sie ihn zuerst und behalten Sie die Einträge beider Seiten</translation>
    </message>
    <message>
        <source>Copy prompt</source>
        <translation>Prompt kopieren</translation>
    </message>
    <message>
        <source>the picture is too large</source>
        <translation>das Bild ist zu groß</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>Eskalation</translation>
    </message>
    <message>
        <source>Escalation · incomplete</source>
        <translation>Eskalation · unvollständig</translation>
    </message>
    <message>
        <source>Rewrite generated files that were edited; close a ticket on your own word</source>
        <translation>Bearbeitete generierte Dateien neu schreiben; ein Ticket auf eigene Verantwortung schließen</translation>
    </message>
    <message>
        <source>Would run in %1: %2</source>
        <translation>Würde in %1 ausführen: %2</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds, 1 or more</source>
        <translation>--timeout erwartet eine Anzahl Sekunden, mindestens 1</translation>
    </message>
    <message>
        <source>cancelled; nothing was recorded</source>
        <translation>abgebrochen; nichts wurde festgehalten</translation>
    </message>
    <message>
        <source>Run the team&apos;s tests where a ticket&apos;s code is, and record the result</source>
        <translation>Die Tests des Teams dort ausführen, wo der Code eines Tickets liegt, und das Ergebnis festhalten</translation>
    </message>
    <message>
        <source>Stop each test command after this long; half an hour by default</source>
        <translation>Jeden Testbefehl nach dieser Zeit beenden; standardmäßig nach einer halben Stunde</translation>
    </message>
    <message>
        <source>Muster&apos;s own record</source>
        <translation>Musters eigene Aufzeichnung</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>%1 cannot be closed yet. %2</source>
        <translation>%1 kann noch nicht geschlossen werden. %2</translation>
    </message>
    <message>
        <source>git shows no change to the ticket&apos;s files</source>
        <translation>git zeigt keine Änderung an den Dateien des Tickets</translation>
    </message>
    <message>
        <source>the work tree is too large to copy</source>
        <translation>der Arbeitsbaum ist zu groß zum Kopieren</translation>
    </message>
    <message>
        <source>cannot copy %1: %2</source>
        <translation>%1 kann nicht kopiert werden: %2</translation>
    </message>
    <message>
        <source>the project is not in git</source>
        <translation>das Projekt liegt nicht in git</translation>
    </message>
    <message>
        <source>the test command names this folder, so it cannot run in a copy</source>
        <translation>der Testbefehl nennt diesen Ordner und kann daher nicht in einer Kopie laufen</translation>
    </message>
    <message>
        <source>without it they fail in another way, with exit status %1. %2</source>
        <translation>ohne sie schlagen sie anders fehl, mit Exit-Status %1. %2</translation>
    </message>
    <message>
        <source>%1 was written by a later Muster; upgrade to read it</source>
        <translation>%1 stammt von einem neueren Muster; zum Lesen bitte aktualisieren</translation>
    </message>
    <message>
        <source>%1:%2: this entry is damaged. Restore it from git, or delete the line.</source>
        <translation>%1:%2: Dieser Eintrag ist beschädigt. Aus git wiederherstellen oder die Zeile löschen.</translation>
    </message>
    <message>
        <source>cannot run `%1` in %2: %3</source>
        <translation>`%1` kann in %2 nicht ausgeführt werden: %3</translation>
    </message>
    <message>
        <source>%1 has no %2, so its tests would load the packages of the main checkout. Install them there first.</source>
        <translation>%1 hat kein %2, daher würden die Tests die Pakete des Haupt-Checkouts laden. Bitte zuerst dort installieren.</translation>
    </message>
    <message>
        <source>Running them again, in a copy without this ticket&apos;s change…</source>
        <translation>Erneuter Lauf in einer Kopie ohne die Änderung dieses Tickets…</translation>
    </message>
    <message>
        <source>Whether the change is the cause is not known: %1</source>
        <translation>Ob die Änderung die Ursache ist, ist unbekannt: %1</translation>
    </message>
    <message>
        <source>They fail without this ticket&apos;s change too, so the reviewer and you have to judge.</source>
        <translation>Sie schlagen auch ohne die Änderung dieses Tickets fehl; das Urteil liegt beim Reviewer und bei Ihnen.</translation>
    </message>
    <message>
        <source>They pass without this ticket&apos;s change.</source>
        <translation>Ohne die Änderung dieses Tickets bestehen sie.</translation>
    </message>
    <message>
        <source>Lines about a failure that come only with the change: %1.</source>
        <translation>Zeilen über Fehler, die nur mit der Änderung auftreten: %1.</translation>
    </message>
    <message>
        <source>the team has no test command; staff the project, or set &quot;test_command&quot; in %1</source>
        <translation>das Team hat keinen Testbefehl; das Projekt besetzen oder &quot;test_command&quot; in %1 setzen</translation>
    </message>
    <message>
        <source>The tests pass.</source>
        <translation>Die Tests bestehen.</translation>
    </message>
    <message>
        <source>The tests ran past the time limit, which can be raised, and were stopped.</source>
        <translation>Die Tests haben das Zeitlimit überschritten, das sich erhöhen lässt, und wurden beendet.</translation>
    </message>
    <message>
        <source>The test command, or a program that it runs, was not found (exit status 127).</source>
        <translation>Der Testbefehl oder ein Programm, das er startet, wurde nicht gefunden (Exit-Status 127).</translation>
    </message>
    <message>
        <source>The tests fail, with exit status %1.</source>
        <translation>Die Tests schlagen fehl, mit Exit-Status %1.</translation>
    </message>
    <message>
        <source>%1 reports DONE, but the tests fail (`muster verify %2`).</source>
        <translation>%1 meldet DONE, aber die Tests schlagen fehl (`muster verify %2`).</translation>
    </message>
    <message>
        <source>It has an attempt left.</source>
        <translation>Ein Versuch ist noch übrig.</translation>
    </message>
    <message>
        <source>Its attempts are used up.</source>
        <translation>Die Versuche sind aufgebraucht.</translation>
    </message>
    <message>
        <source>It has failed review %1 times, so the user decides how it goes on. Then append &quot;## %2 note&quot; to %3.</source>
        <translation>Es ist %1-mal im Review durchgefallen, daher entscheidet der Benutzer, wie es weitergeht. Danach &quot;## %2 note&quot; an %3 anhängen.</translation>
    </message>
    <message>
        <source>The verdict is unknown. %1</source>
        <translation>Das Urteil ist unbekannt. %1</translation>
    </message>
    <message>
        <source>The PASS is stale, so it needs a new review. Changed since: %1.</source>
        <translation>Das PASS ist veraltet, daher ist ein neues Review nötig. Seitdem geändert: %1.</translation>
    </message>
    <message>
        <source>The tests fail, but also without its change.</source>
        <translation>Die Tests schlagen fehl, aber auch ohne seine Änderung.</translation>
    </message>
    <message>
        <source>Run `muster verify %1` first.</source>
        <translation>Zuerst `muster verify %1` ausführen.</translation>
    </message>
    <message>
        <source>A chore has no review, so it can be closed.</source>
        <translation>Eine Routineaufgabe hat kein Review und kann geschlossen werden.</translation>
    </message>
    <message>
        <source>The team has no reviewer, so it can be closed.</source>
        <translation>Das Team hat keinen Reviewer, daher kann es geschlossen werden.</translation>
    </message>
    <message>
        <source>The tests fail.</source>
        <translation>Die Tests schlagen fehl.</translation>
    </message>
    <message>
        <source>A report cannot be read, so the next step is unknown. %1</source>
        <translation>Ein Bericht ist nicht lesbar, daher ist der nächste Schritt unbekannt. %1</translation>
    </message>
    <message>
        <source>It is logged as done, but the last verdict in %1 is %2.</source>
        <translation>Es ist als erledigt eingetragen, aber das letzte Urteil in %1 ist %2.</translation>
    </message>
    <message>
        <source>The log claims a PASS, but no review has passed its last build.</source>
        <translation>Das Protokoll nennt ein PASS, aber kein Review hat den letzten Build bestanden.</translation>
    </message>
    <message>
        <source>Its code was built in the worktree %1, and is not merged yet: commit and merge all of it.</source>
        <translation>Der Code entstand im Worktree %1 und ist noch nicht gemergt: alles committen und mergen.</translation>
    </message>
    <message>
        <source>%1:%2: git has left a conflict here. Keep the rows of both sides, and remove the markers.</source>
        <translation>%1:%2: git hat hier einen Konflikt hinterlassen. Die Zeilen beider Seiten behalten und die Markierungen entfernen.</translation>
    </message>
    <message>
        <source>%1 fails the work, but is not named as a review is. Rename it to review-&lt;role&gt;.md.</source>
        <translation>%1 lehnt die Arbeit ab, heißt aber nicht wie ein Review. Bitte in review-&lt;role&gt;.md umbenennen.</translation>
    </message>
    <message>
        <source>%1:%2: git has left a conflict here.</source>
        <translation>%1:%2: git hat hier einen Konflikt hinterlassen.</translation>
    </message>
    <message>
        <source>it has more than %1 rounds</source>
        <translation>es hat mehr als %1 Runden</translation>
    </message>
    <message>
        <source>this round has no line &quot;Verdict:&quot; with one of %1.</source>
        <translation>Diese Runde hat keine Zeile &quot;Verdict:&quot; mit einem von %1.</translation>
    </message>
    <message>
        <source>this verdict is not plainly one of %1, without a condition.</source>
        <translation>Dieses Urteil ist nicht eindeutig und bedingungslos eines von %1.</translation>
    </message>
    <message>
        <source>this line speaks against the verdict %1.</source>
        <translation>Diese Zeile spricht gegen das Urteil %1.</translation>
    </message>
    <message>
        <source>this code fence or comment is never closed, and hides what is below it.</source>
        <translation>Dieser Codeblock oder Kommentar wird nie geschlossen und verbirgt, was darunter steht.</translation>
    </message>
    <message>
        <source>this heading is swallowed by what stands before it. It needs a blank line above it, outside any fence.</source>
        <translation>Diese Überschrift wird von dem verschluckt, was davor steht. Sie braucht eine Leerzeile darüber, außerhalb jedes Codeblocks.</translation>
    </message>
    <message>
        <source>git has left a conflict here. Keep the rounds of both sides, and remove the markers.</source>
        <translation>git hat hier einen Konflikt hinterlassen. Die Runden beider Seiten behalten und die Markierungen entfernen.</translation>
    </message>
    <message>
        <source>this line of Files names no path: add one in backticks, or move the line to Notes</source>
        <translation>diese Zeile von Files nennt keinen Pfad: einen in Backticks ergänzen oder die Zeile nach Notes verschieben</translation>
    </message>
    <message>
        <source>tests fail anyway</source>
        <translation>Tests scheitern ohnehin</translation>
    </message>
    <message>
        <source>tests fail</source>
        <translation>Tests scheitern</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>verifiziert</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>nicht verifiziert</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>%1 asks (%2:%3): %4</source>
        <translation>%1 fragt (%2:%3): %4</translation>
    </message>
    <message>
        <source>%1 suggests a follow-up (%2:%3): %4</source>
        <translation>%1 schlägt eine Folgeaufgabe vor (%2:%3): %4</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Tests pass</source>
        <translation>Tests bestehen</translation>
    </message>
    <message>
        <source>Tests fail</source>
        <translation>Tests scheitern</translation>
    </message>
    <message>
        <source>Somebody else&apos;s work</source>
        <translation>Arbeit anderer</translation>
    </message>
    <message>
        <source>Changed outside its limits</source>
        <translation>Außerhalb der Grenzen geändert</translation>
    </message>
    <message>
        <source>the last Claude Code session here, of %1, ran without the guard: see what /hooks lists in it</source>
        <translation>die letzte Claude-Code-Sitzung hier, vom %1, lief ohne den Guard: Sehen Sie dort nach, was /hooks auflistet</translation>
    </message>
    <message>
        <source>the guard&apos;s hooks are from another release, and miss some of what agents do: staff the project again</source>
        <translation>die Hooks des Guards stammen aus einer anderen Version und übersehen manches, was Agenten tun: Besetzen Sie das Projekt neu</translation>
    </message>
    <message>
        <source>the guard is off, since its hooks are missing: staff the project again</source>
        <translation>der Guard ist aus, da seine Hooks fehlen: Besetzen Sie das Projekt neu</translation>
    </message>
    <message>
        <source>the guard is off: %1 is not Muster</source>
        <translation>der Guard ist aus: %1 ist nicht Muster</translation>
    </message>
    <message>
        <source>the guard is off on this machine: no muster is on PATH, and nothing here names one</source>
        <translation>der Guard ist auf diesem Rechner aus: Im PATH liegt kein muster, und nichts hier nennt eines</translation>
    </message>
    <message>
        <source>the guard is off: MUSTER names %1, which is missing</source>
        <translation>der Guard ist aus: MUSTER nennt %1, das fehlt</translation>
    </message>
    <message>
        <source>The guard is off until this is mended. %1: %2</source>
        <translation>Der Guard ist aus, bis dies behoben ist. %1: %2</translation>
    </message>
    <message>
        <source>The guard is on. Claude Code last ran it on %1.</source>
        <translation>Der Guard ist an. Claude Code hat ihn zuletzt am %1 ausgeführt.</translation>
    </message>
    <message>
        <source>The guard is installed. Claude Code has not run it on this machine yet.</source>
        <translation>Der Guard ist installiert. Claude Code hat ihn auf diesem Rechner noch nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Changed outside the scope, but by whom cannot be known, so nobody is blamed: %1.</source>
        <translation>Außerhalb des Umfangs geändert. Von wem, lässt sich nicht feststellen, daher wird es niemandem angelastet: %1.</translation>
    </message>
    <message>
        <source>A member changed files outside its limits: %1. Take that change back or, for a builder&apos;s, list the file under Files and have it reviewed.</source>
        <translation>Ein Mitglied hat Dateien außerhalb seiner Grenzen geändert: %1. Nehmen Sie die Änderung zurück oder führen Sie, wenn sie von einem Builder stammt, die Datei unter Files auf und lassen Sie sie prüfen.</translation>
    </message>
    <message>
        <source>the backlog has no item &quot;%1&quot;; `muster backlog` numbers them</source>
        <translation>das Backlog hat keinen Eintrag „%1“; `muster backlog` nummeriert sie</translation>
    </message>
    <message>
        <source>%1 (has a ticket)</source>
        <translation>%1 (hat ein Ticket)</translation>
    </message>
    <message>
        <source>The backlog is empty. Add to it with `muster backlog add TEXT`.</source>
        <translation>Das Backlog ist leer. Ergänzen Sie es mit `muster backlog add TEXT`.</translation>
    </message>
    <message>
        <source>List the open items of PENDING.md, or change them</source>
        <translation>Die offenen Einträge von PENDING.md auflisten oder ändern</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Reword item N</source>
        <translation>Eintrag N umformulieren</translation>
    </message>
    <message>
        <source>Make item N number TO</source>
        <translation>Eintrag N an die Stelle TO setzen</translation>
    </message>
    <message>
        <source>Tick item N</source>
        <translation>Eintrag N abhaken</translation>
    </message>
    <message>
        <source>Make a ticket of item N</source>
        <translation>Aus Eintrag N ein Ticket machen</translation>
    </message>
    <message>
        <source>--from is missing: give one of %1</source>
        <translation>--from fehlt: Geben Sie eines von %1 an</translation>
    </message>
    <message numerus="yes">
        <source>--from %1 would add %n draft(s)</source>
        <translation>
            <numerusform>--from %1 würde %n Entwurf hinzufügen</numerusform>
            <numerusform>--from %1 würde %n Entwürfe hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no open work.</source>
        <translation>%1 hat keine offene Arbeit.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is new: %n open item(s) came in earlier.</source>
        <translation>
            <numerusform>Nichts ist neu: %n offener Eintrag wurde schon früher importiert.</numerusform>
            <numerusform>Nichts ist neu: %n offene Einträge wurden schon früher importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring in another tracker&apos;s open work, as drafts</source>
        <translation>Die offene Arbeit eines anderen Trackers als Entwürfe übernehmen</translation>
    </message>
    <message>
        <source>For GitHub: this repository, instead of the project&apos;s remote</source>
        <translation>Für GitHub: dieses Repository statt des Remotes des Projekts</translation>
    </message>
    <message>
        <source>Why, for the log</source>
        <translation>Der Grund, für das Protokoll</translation>
    </message>
    <message>
        <source>--before takes a date such as 2027-01-31, and no slugs</source>
        <translation>--before erwartet ein Datum wie 2027-01-31 und keine Slugs</translation>
    </message>
    <message>
        <source>No closed ticket is left to archive.</source>
        <translation>Es gibt kein geschlossenes Ticket mehr zu archivieren.</translation>
    </message>
    <message>
        <source>Give a ticket another slug, with its log, backlog item, dependents and cost</source>
        <translation>Einem Ticket einen anderen Slug geben, samt Protokoll, Backlog-Eintrag, abhängigen Tickets und Kosten</translation>
    </message>
    <message>
        <source>Give a ticket up, without counting it as done</source>
        <translation>Ein Ticket aufgeben, ohne es als erledigt zu zählen</translation>
    </message>
    <message>
        <source>Open a done, dropped or archived ticket again</source>
        <translation>Ein erledigtes, verworfenes oder archiviertes Ticket wieder öffnen</translation>
    </message>
    <message>
        <source>Move closed tickets into the archive, where search still finds them</source>
        <translation>Geschlossene Tickets ins Archiv verschieben, wo die Suche sie weiter findet</translation>
    </message>
    <message>
        <source>Only those that were closed before this day</source>
        <translation>Nur die, die vor diesem Tag geschlossen wurden</translation>
    </message>
    <message>
        <source>%1 was dropped: nobody is next</source>
        <translation>%1 wurde verworfen: Niemand ist an der Reihe</translation>
    </message>
    <message>
        <source>Critical path: %1</source>
        <translation>Kritischer Pfad: %1</translation>
    </message>
    <message>
        <source>Dropped: %1.</source>
        <translation>Verworfen: %1.</translation>
    </message>
    <message>
        <source>Start a ticket from a slug or a title, or change its priority, dependencies or labels</source>
        <translation>Ein Ticket aus einem Slug oder Titel beginnen oder seine Priorität, Abhängigkeiten oder Labels ändern</translation>
    </message>
    <message>
        <source>high, normal or low</source>
        <translation>high, normal oder low</translation>
    </message>
    <message>
        <source>The tickets that must be done first</source>
        <translation>Die Tickets, die zuerst erledigt sein müssen</translation>
    </message>
    <message>
        <source>Its labels</source>
        <translation>Seine Labels</translation>
    </message>
    <message>
        <source>several tickets have that title, such as %1 and %2: give the slug</source>
        <translation>mehrere Tickets haben diesen Titel, etwa %1 und %2: Geben Sie den Slug an</translation>
    </message>
    <message>
        <source>%1, waits</source>
        <translation>%1, wartet</translation>
    </message>
    <message>
        <source>No ticket matches.</source>
        <translation>Kein Ticket passt.</translation>
    </message>
    <message>
        <source>Only those with one of these labels</source>
        <translation>Nur die mit einem dieser Labels</translation>
    </message>
    <message>
        <source>Only those that one of these roles builds, or is next on</source>
        <translation>Nur die, die eine dieser Rollen baut oder als Nächstes bekommt</translation>
    </message>
    <message>
        <source>Only these levels</source>
        <translation>Nur diese Stufen</translation>
    </message>
    <message>
        <source>Only these priorities</source>
        <translation>Nur diese Prioritäten</translation>
    </message>
    <message>
        <source>Also the archived ones</source>
        <translation>Auch die archivierten</translation>
    </message>
    <message>
        <source>%1 is a link, which Muster does not move</source>
        <translation>%1 ist ein Link, den Muster nicht verschiebt</translation>
    </message>
    <message>
        <source>%1 is in the way</source>
        <translation>%1 ist im Weg</translation>
    </message>
    <message>
        <source>Waits for another ticket</source>
        <translation>Wartet auf ein anderes Ticket</translation>
    </message>
    <message>
        <source>For sessions that start in a subfolder of this clone, staff it again.</source>
        <translation>Für Sitzungen, die in einem Unterordner dieses Klons beginnen, besetzen Sie ihn neu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot hold the tickets: name a folder inside the project, outside .git and .claude, with letters, digits, dots, hyphens and underscores</source>
        <translation>„%1“ kann die Tickets nicht aufnehmen: Nennen Sie einen Ordner im Projekt, außerhalb von .git und .claude, aus Buchstaben, Ziffern, Punkten, Binde- und Unterstrichen</translation>
    </message>
    <message>
        <source>%1 holds other files: the tickets need a folder of their own</source>
        <translation>%1 enthält andere Dateien: Die Tickets brauchen einen eigenen Ordner</translation>
    </message>
    <message>
        <source>the tickets cannot move into a folder inside %1</source>
        <translation>die Tickets können nicht in einen Ordner innerhalb von %1 umziehen</translation>
    </message>
    <message>
        <source>a backlog item needs some text</source>
        <translation>ein Backlog-Eintrag braucht einen Text</translation>
    </message>
    <message>
        <source>Add to the backlog</source>
        <translation>Zum Backlog hinzufügen</translation>
    </message>
    <message>
        <source>The backlog has that item already.</source>
        <translation>Das Backlog hat diesen Eintrag schon.</translation>
    </message>
    <message>
        <source>%1 cannot take an item: close any open code fence or comment in it</source>
        <translation>%1 kann keinen Eintrag aufnehmen: Schließen Sie darin jeden offenen Codeblock oder Kommentar</translation>
    </message>
    <message>
        <source>Edit a backlog item</source>
        <translation>Backlog-Eintrag bearbeiten</translation>
    </message>
    <message>
        <source>Tick a backlog item</source>
        <translation>Backlog-Eintrag abhaken</translation>
    </message>
    <message>
        <source>Move a backlog item</source>
        <translation>Backlog-Eintrag verschieben</translation>
    </message>
    <message>
        <source>%1 was dropped. Reopen it first.</source>
        <translation>%1 wurde verworfen. Öffnen Sie es zuerst wieder.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of the archive: choose another slug</source>
        <translation>„%1“ ist der Name des Archivs: Wählen Sie einen anderen Slug</translation>
    </message>
    <message>
        <source>%1:%2 already logs &quot;%3&quot;, so this ticket counts as closed until you reopen it.</source>
        <translation>%1:%2 verzeichnet „%3“ bereits, daher gilt dieses Ticket als geschlossen, bis Sie es wieder öffnen.</translation>
    </message>
    <message>
        <source>Depends on %1, but there is no such ticket.</source>
        <translation>Hängt von %1 ab, aber ein solches Ticket gibt es nicht.</translation>
    </message>
    <message>
        <source>Depends on %1, which was dropped. Reopen that, or take it out of this ticket&apos;s dependencies.</source>
        <translation>Hängt von %1 ab, das verworfen wurde. Öffnen Sie jenes wieder oder entfernen Sie es aus den Abhängigkeiten dieses Tickets.</translation>
    </message>
    <message>
        <source>Its dependencies form a cycle: %1.</source>
        <translation>Seine Abhängigkeiten bilden einen Kreis: %1.</translation>
    </message>
    <message>
        <source>Waits for %1 to be done.</source>
        <translation>Wartet darauf, dass %1 erledigt ist.</translation>
    </message>
    <message>
        <source>this project has no %1</source>
        <translation>dieses Projekt hat kein %1</translation>
    </message>
    <message>
        <source>GitHub&apos;s rate limit is reached, so nothing was imported. Try again later: `gh api rate_limit` says when it resets.</source>
        <translation>Das Anfragelimit von GitHub ist erreicht, daher wurde nichts importiert. Versuchen Sie es später: `gh api rate_limit` sagt, wann es zurückgesetzt wird.</translation>
    </message>
    <message>
        <source>this project has no remote on GitHub: name the repository as OWNER/NAME (gh: %1)</source>
        <translation>dieses Projekt hat kein Remote auf GitHub: Nennen Sie das Repository als OWNER/NAME (gh: %1)</translation>
    </message>
    <message>
        <source>gh is not logged in to GitHub: run `gh auth login`, then import again</source>
        <translation>gh ist nicht bei GitHub angemeldet: Führen Sie `gh auth login` aus und importieren Sie erneut</translation>
    </message>
    <message>
        <source>GitHub has no such repository, or your login cannot see it</source>
        <translation>GitHub hat kein solches Repository, oder Ihre Anmeldung darf es nicht sehen</translation>
    </message>
    <message>
        <source>gh failed: %1</source>
        <translation>gh ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>GitHub&apos;s command line, gh, is not installed or not on PATH. Install it and run `gh auth login`.</source>
        <translation>Die Kommandozeile von GitHub, gh, ist nicht installiert oder nicht im PATH. Installieren Sie sie und führen Sie `gh auth login` aus.</translation>
    </message>
    <message>
        <source>gh printed something that is no list of issues</source>
        <translation>gh hat etwas ausgegeben, das keine Liste von Issues ist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no repository: write OWNER/NAME</source>
        <translation>„%1“ ist kein Repository: Schreiben Sie OWNER/NAME</translation>
    </message>
    <message numerus="yes">
        <source>Import %n draft(s) from %1</source>
        <translation>
            <numerusform>%n Entwurf aus %1 importieren</numerusform>
            <numerusform>%n Entwürfe aus %1 importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>%1 holds no list of tasks</source>
        <translation>%1 enthält keine Liste von Aufgaben</translation>
    </message>
    <message>
        <source>%1:%2: this line is no issue</source>
        <translation>%1:%2: diese Zeile ist kein Issue</translation>
    </message>
    <message>
        <source>%1 cannot be moved from here, since %2 has work on it. Merge that first.</source>
        <translation>%1 lässt sich von hier aus nicht verschieben, da %2 Arbeit daran enthält. Führen Sie diese zuerst zusammen.</translation>
    </message>
    <message>
        <source>There is no ticket &quot;%1&quot; yet, so this one waits for it.</source>
        <translation>Es gibt noch kein Ticket „%1“, daher wartet dieses darauf.</translation>
    </message>
    <message>
        <source>There is no ticket &quot;%1&quot; yet, so this one waits for it. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt noch kein Ticket „%1“, daher wartet dieses darauf. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>%1:%2 has a row for an earlier &quot;%3&quot;: choose another slug</source>
        <translation>%1:%2 hat eine Zeile für ein früheres „%3“: Wählen Sie einen anderen Slug</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>%1 is dropped already.</source>
        <translation>%1 ist bereits verworfen.</translation>
    </message>
    <message>
        <source>%1 is done. To drop it, reopen it first.</source>
        <translation>%1 ist erledigt. Um es zu verwerfen, öffnen Sie es zuerst wieder.</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 verwerfen</translation>
    </message>
    <message>
        <source>These depend on it, and wait until you take it out of their specs: %1.</source>
        <translation>Diese hängen davon ab und warten, bis Sie es aus ihren Specs entfernen: %1.</translation>
    </message>
    <message>
        <source>The code and tests that were written for it stay as they are.</source>
        <translation>Der Code und die Tests, die dafür geschrieben wurden, bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>%1 is open already.</source>
        <translation>%1 ist bereits offen.</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>%1 wieder öffnen</translation>
    </message>
    <message>
        <source>A ticket is called &quot;%1&quot;. Rename it first.</source>
        <translation>Ein Ticket heißt „%1“. Benennen Sie es zuerst um.</translation>
    </message>
    <message>
        <source>Archive %1</source>
        <translation>%1 archivieren</translation>
    </message>
    <message numerus="yes">
        <source>Archive %n ticket(s)</source>
        <translation>
            <numerusform>%n Ticket archivieren</numerusform>
            <numerusform>%n Tickets archivieren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is archived already.</source>
        <translation>%1 ist bereits archiviert.</translation>
    </message>
    <message>
        <source>%1 is open. Close or drop it first.</source>
        <translation>%1 ist offen. Schließen oder verwerfen Sie es zuerst.</translation>
    </message>
    <message>
        <source>Routing has no &quot;%1&quot;: its keys are %2. Other text belongs under Notes</source>
        <translation>Routing kennt „%1“ nicht: Seine Schlüssel sind %2. Anderer Text gehört unter Notes</translation>
    </message>
    <message>
        <source>Routing has no &quot;%1&quot;: did you mean &quot;%2:&quot;?</source>
        <translation>Routing kennt „%1“ nicht: Meinten Sie „%2:“?</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a priority: write high, normal or low</source>
        <translation>„%1“ ist keine Priorität: Schreiben Sie high, normal oder low</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>cycle with %1</source>
        <translation>Kreis mit %1</translation>
    </message>
    <message>
        <source>%1 was dropped</source>
        <translation>%1 wurde verworfen</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>Priority: %1</source>
        <translation>Priorität: %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>New slug</source>
        <translation>Neuer Slug</translation>
    </message>
    <message>
        <source>Its rows in the log, its backlog item, its cost and the tickets that depend on it follow.</source>
        <translation>Seine Zeilen im Protokoll, sein Backlog-Eintrag, seine Kosten und die Tickets, die davon abhängen, folgen.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Optional, for the log. The ticket&apos;s files stay, and you can reopen it.</source>
        <translation>Optional, für das Protokoll. Die Dateien des Tickets bleiben, und Sie können es wieder öffnen.</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archivieren</translation>
    </message>
    <message>
        <source>The item cannot go there without hiding another. Move it in %1 itself.</source>
        <translation>Der Eintrag kann dort nicht stehen, ohne einen anderen zu verdecken. Verschieben Sie ihn direkt in %1.</translation>
    </message>
    <message>
        <source>%1 was reopened, but is in the archive. `muster reopen %1` takes it out.</source>
        <translation>%1 wurde wieder geöffnet, liegt aber im Archiv. `muster reopen %1` holt es heraus.</translation>
    </message>
    <message>
        <source>The tickets are in %1, but %2 still has %3. Staff the project again to move them.</source>
        <translation>Die Tickets liegen in %1, aber %2 enthält noch %3. Besetzen Sie das Projekt erneut, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>Its item in %1 also says that it needs %2.</source>
        <translation>Sein Eintrag in %1 nennt außerdem %2 als Voraussetzung.</translation>
    </message>
    <message>
        <source>%1 can be moved only from the main checkout, %2.</source>
        <translation>%1 lässt sich nur vom Haupt-Checkout aus verschieben, %2.</translation>
    </message>
    <message>
        <source>%1 has a log of its own, so copy the rows of %2 into it.</source>
        <translation>%1 hat ein eigenes Ticketlog. Kopieren Sie daher die Zeilen von %2 hinein.</translation>
    </message>
</context>
<context>
    <name>muster::ui::ArchiveDialog</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Archived tickets</source>
        <translation>Archivierte Tickets</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>The archive is empty. Done and dropped tickets can be put here, off the board.</source>
        <translation>Das Archiv ist leer. Erledigte und verworfene Tickets lassen sich vom Board hierher räumen.</translation>
    </message>
    <message>
        <source>Search finds these tickets too. Double-click one to read its spec.</source>
        <translation>Die Suche findet auch diese Tickets. Ein Doppelklick öffnet die Spec.</translation>
    </message>
</context>
<context>
    <name>muster::ui::BacklogEditor</name>
    <message>
        <source>Add an item</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Text of the item</source>
        <translation>Text des Eintrags</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Tick it off</source>
        <translation>Abhaken</translation>
    </message>
    <message>
        <source>The item changed on disk meanwhile, so your text is a new item.</source>
        <translation>Der Eintrag wurde inzwischen auf dem Datenträger geändert, daher ist Ihr Text ein neuer Eintrag.</translation>
    </message>
    <message>
        <source>Add to the backlog</source>
        <translation>Zum Backlog hinzufügen</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>One line of %1.</source>
        <translation>Eine Zeile von %1.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>muster::ui::BenchChoice</name>
    <message>
        <source>Put it in this project</source>
        <translation>In diesem Projekt ablegen</translation>
    </message>
    <message>
        <source>In %1, for all your projects.</source>
        <translation>In %1, für alle Ihre Projekte.</translation>
    </message>
    <message>
        <source>Teammates get the bench and the routing rule through git.</source>
        <translation>Mitwirkende erhalten Stammteam und Routing-Regel über Git.</translation>
    </message>
    <message>
        <source>The bench</source>
        <translation>Das Stammteam</translation>
    </message>
    <message>
        <source>Always on the team: %1.</source>
        <translation>Immer im Team: %1.</translation>
    </message>
    <message>
        <source>Use the one I have installed</source>
        <translation>Das installierte verwenden</translation>
    </message>
    <message>
        <source>Install it for me</source>
        <translation>Für mich installieren</translation>
    </message>
</context>
<context>
    <name>muster::ui::CardModel</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Slug</source>
        <translation>Slug</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
</context>
<context>
    <name>muster::ui::CardTable</name>
    <message>
        <source>Tickets</source>
        <translation>Tickets</translation>
    </message>
    <message>
        <source>Alt+1 to Alt+8 sort by a column.</source>
        <translation>Alt+1 bis Alt+8 sortieren nach einer Spalte.</translation>
    </message>
</context>
<context>
    <name>muster::ui::CardViews</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>muster::ui::CatalogDialog</name>
    <message>
        <source>Filter roles</source>
        <translation>Rollen filtern</translation>
    </message>
    <message>
        <source>Roles in the catalog</source>
        <translation>Rollen im Katalog</translation>
    </message>
    <message>
        <source>The role&apos;s prompt</source>
        <translation>Prompt der Rolle</translation>
    </message>
    <message>
        <source>Role catalog</source>
        <translation>Rollenkatalog</translation>
    </message>
    <message>
        <source>Add to the team</source>
        <translation>Ins Team aufnehmen</translation>
    </message>
    <message>
        <source>%1 (on the team)</source>
        <translation>%1 (im Team)</translation>
    </message>
    <message>
        <source>Choose a role to read its prompt. If none fits, add a role of your own.</source>
        <translation>Wählen Sie eine Rolle, um ihren Prompt zu lesen. Passt keine, legen Sie eine eigene an.</translation>
    </message>
</context>
<context>
    <name>muster::ui::ChangeList</name>
    <message>
        <source>Files in the plan</source>
        <translation>Dateien im Plan</translation>
    </message>
</context>
<context>
    <name>muster::ui::ChartView</name>
    <message>
        <source>No team here yet</source>
        <translation>Noch kein Team</translation>
    </message>
    <message>
        <source>Answer a few questions, and Muster writes the agents that this project needs.</source>
        <translation>Beantworten Sie ein paar Fragen, und Muster schreibt die Agenten, die dieses Projekt braucht.</translation>
    </message>
    <message>
        <source>Staff this project</source>
        <translation>Projekt besetzen</translation>
    </message>
    <message>
        <source>Team block</source>
        <translation>Team-Block</translation>
    </message>
    <message>
        <source>Open CLAUDE.md</source>
        <translation>CLAUDE.md öffnen</translation>
    </message>
    <message>
        <source>What Claude Code reads</source>
        <translation>Was Claude Code liest</translation>
    </message>
    <message>
        <source>CLAUDE.md has no Team block. Staffing the project writes one.</source>
        <translation>CLAUDE.md hat keinen Team-Block. Er entsteht beim Besetzen des Projekts.</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln token(s) a turn</source>
        <translation>
            <numerusform>Etwa %Ln Token pro Runde</numerusform>
            <numerusform>Etwa %Ln Tokens pro Runde</numerusform>
        </translation>
    </message>
    <message>
        <source>This block %L1, the routing rule %L2, descriptions of agents and skills %L3.</source>
        <translation>Dieser Block %L1, die Routing-Regel %L2, Beschreibungen der Agenten und Skills %L3.</translation>
    </message>
    <message>
        <source>The team file cannot be read</source>
        <translation>Die Teamdatei kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>The chart comes back once the file is put right.</source>
        <translation>Das Organigramm erscheint wieder, sobald die Datei in Ordnung ist.</translation>
    </message>
</context>
<context>
    <name>muster::ui::CombinedFile</name>
    <message>
        <source>Preview of %1</source>
        <translation>Vorschau von %1</translation>
    </message>
    <message>
        <source>Edit it here</source>
        <translation>Hier bearbeiten</translation>
    </message>
    <message>
        <source>Bring %1 together</source>
        <translation>%1 zusammenführen</translation>
    </message>
    <message>
        <source>Changed in more than one checkout (%1). This shows all of it.</source>
        <translation>In mehreren Checkouts geändert (%1). Hier steht alles zusammen.</translation>
    </message>
</context>
<context>
    <name>muster::ui::CostPanel</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1 Mio.</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1 Tsd.</translation>
    </message>
    <message>
        <source>No ticket</source>
        <translation>Kein Ticket</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>kein Preis</translation>
    </message>
    <message>
        <source>Not always the configured model: %1</source>
        <translation>Nicht immer das konfigurierte Modell: %1</translation>
    </message>
    <message>
        <source>No usage in this period. Once Claude Code has worked on this project on this machine, its tokens and their cost show here.</source>
        <translation>Keine Nutzung in diesem Zeitraum. Sobald Claude Code auf diesem Rechner an diesem Projekt gearbeitet hat, erscheinen hier Tokens und Kosten.</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Ausgegeben</translation>
    </message>
    <message>
        <source>On one model (estimate)</source>
        <translation>Mit einem Modell (geschätzt)</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>All transcripts</source>
        <translation>Alle Transkripte</translation>
    </message>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation>
            <numerusform>Letzter Tag</numerusform>
            <numerusform>Letzte %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Reading the transcripts</source>
        <translation>Transkripte werden gelesen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Costliest roles</source>
        <translation>Teuerste Rollen</translation>
    </message>
    <message>
        <source>Coloured by the level of the model used.</source>
        <translation>Gefärbt nach der Stufe des verwendeten Modells.</translation>
    </message>
    <message>
        <source>Cost by day</source>
        <translation>Kosten pro Tag</translation>
    </message>
    <message>
        <source>Up to the last day of work.</source>
        <translation>Bis zum letzten Arbeitstag.</translation>
    </message>
    <message>
        <source>By role</source>
        <translation>Nach Rolle</translation>
    </message>
    <message>
        <source>By ticket</source>
        <translation>Nach Ticket</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>Nach Modell</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>Break the cost down</source>
        <translation>Kosten aufschlüsseln</translation>
    </message>
    <message>
        <source>Tokens and cost</source>
        <translation>Tokens und Kosten</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Konfiguriert</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln request(s)</source>
        <translation>
            <numerusform>in %Ln Anfrage</numerusform>
            <numerusform>in %Ln Anfragen</numerusform>
        </translation>
    </message>
    <message>
        <source>the same tokens on %1, the %2&apos;s model</source>
        <translation>dieselben Tokens auf %1, dem Modell von %2</translation>
    </message>
    <message>
        <source>%1 output, %2 read from the cache</source>
        <translation>%1 Ausgabe, %2 aus dem Cache</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>Ticket</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
</context>
<context>
    <name>muster::ui::CustomRoleDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Lowercase with hyphens, such as release-notes-writer.</source>
        <translation>Kleingeschrieben mit Bindestrichen, etwa release-notes-writer.</translation>
    </message>
    <message>
        <source>Its job</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>One line. Work is routed to the role by these words.</source>
        <translation>Eine Zeile. Anhand dieser Worte wird der Rolle Arbeit zugeteilt.</translation>
    </message>
    <message>
        <source>What it must know</source>
        <translation>Was sie wissen muss</translation>
    </message>
    <message>
        <source>Paths to read first, or short notes, with commas.</source>
        <translation>Zuerst zu lesende Pfade oder kurze Hinweise, mit Kommas.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>A role of your own</source>
        <translation>Eigene Rolle</translation>
    </message>
    <message>
        <source>Add to the team</source>
        <translation>Ins Team aufnehmen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Say in one line what the role does.</source>
        <translation>Beschreiben Sie in einer Zeile, was die Rolle tut.</translation>
    </message>
</context>
<context>
    <name>muster::ui::DenialList</name>
    <message>
        <source>Main conversation</source>
        <translation>Hauptkonversation</translation>
    </message>
    <message>
        <source>Open the wizard…</source>
        <translation>Assistenten öffnen…</translation>
    </message>
    <message>
        <source>Refused calls</source>
        <translation>Abgelehnte Aufrufe</translation>
    </message>
    <message>
        <source>Rule to show</source>
        <translation>Angezeigte Regel</translation>
    </message>
    <message>
        <source>The guard&apos;s log cannot be read</source>
        <translation>Das Log des Guards ist nicht lesbar</translation>
    </message>
    <message>
        <source>Nothing refused</source>
        <translation>Nichts abgelehnt</translation>
    </message>
    <message>
        <source>When an agent steps outside its role or its ticket, the guard stops the call and lists it here.</source>
        <translation>Überschreitet ein Agent seine Rolle oder sein Ticket, stoppt der Guard den Aufruf und listet ihn hier auf.</translation>
    </message>
    <message>
        <source>The guard is off</source>
        <translation>Der Guard ist aus</translation>
    </message>
    <message>
        <source>Without it a role&apos;s limits are only advice. Switch it on in the wizard.</source>
        <translation>Ohne ihn sind die Grenzen einer Rolle nur Empfehlungen. Schalten Sie ihn im Assistenten ein.</translation>
    </message>
    <message>
        <source>Every rule</source>
        <translation>Alle Regeln</translation>
    </message>
    <message numerus="yes">
        <source>The latest %1 of %n refused call(s)</source>
        <translation>
            <numerusform>Die letzten %1 von %n abgelehnten Aufruf</numerusform>
            <numerusform>Die letzten %1 von %n abgelehnten Aufrufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refused call(s)</source>
        <translation>
            <numerusform>%n abgelehnter Aufruf</numerusform>
            <numerusform>%n abgelehnte Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>The team file cannot be read</source>
        <translation>Die Teamdatei kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>The guard needs attention</source>
        <translation>Der Guard braucht Aufmerksamkeit</translation>
    </message>
</context>
<context>
    <name>muster::ui::DependencyGraph</name>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
</context>
<context>
    <name>muster::ui::DoneStep</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Command that starts Claude Code here</source>
        <translation>Befehl, der Claude Code hier startet</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Start a new Claude Code session</source>
        <translation>Neue Claude-Code-Sitzung starten</translation>
    </message>
    <message>
        <source>It loads the team when it starts.</source>
        <translation>Sie lädt das Team beim Start.</translation>
    </message>
    <message>
        <source>Ask for a small feature</source>
        <translation>Um ein kleines Feature bitten</translation>
    </message>
    <message>
        <source>It should write a spec and hand the work to the team, not write the code itself.</source>
        <translation>Claude Code sollte eine Spec schreiben und die Arbeit ans Team übergeben, statt den Code selbst zu schreiben.</translation>
    </message>
    <message>
        <source>Watch the board</source>
        <translation>Das Board verfolgen</translation>
    </message>
    <message>
        <source>Each ticket moves as its reports are written, and says who is next.</source>
        <translation>Jedes Ticket rückt mit seinen Berichten weiter und zeigt, wer an der Reihe ist.</translation>
    </message>
    <message>
        <source>Commit the new files</source>
        <translation>Die neuen Dateien committen</translation>
    </message>
    <message>
        <source>%1 has a team</source>
        <translation>%1 hat ein Team</translation>
    </message>
    <message>
        <source>Everything was already up to date.</source>
        <translation>Alles war bereits aktuell.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) written.</source>
        <translation>
            <numerusform>%n Datei geschrieben.</numerusform>
            <numerusform>%n Dateien geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Teammates then have the same roles. If the bench is outside the project, each of them installs it with “muster init”.</source>
        <translation>Dann haben alle Mitwirkenden dieselben Rollen. Liegt das Stammteam außerhalb des Projekts, installieren sie es jeweils mit „muster init“.</translation>
    </message>
</context>
<context>
    <name>muster::ui::Draft</name>
    <message>
        <source>Evidence: %1</source>
        <translation>Beleg: %1</translation>
    </message>
    <message>
        <source>In the folder now: %1</source>
        <translation>Aktuell im Ordner: %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::EditorToolBar</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Strikethrough</source>
        <translation>Durchgestrichen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Bulleted list</source>
        <translation>Aufzählung</translation>
    </message>
    <message>
        <source>Numbered list</source>
        <translation>Nummerierte Liste</translation>
    </message>
    <message>
        <source>Task list</source>
        <translation>Aufgabenliste</translation>
    </message>
    <message>
        <source>Tick or clear the task</source>
        <translation>Haken setzen oder entfernen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Weitere Befehle</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Discard unsaved edits</source>
        <translation>Ungespeicherte Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>Normale Größe</translation>
    </message>
    <message>
        <source>Lines that start with # appear here</source>
        <translation>Zeilen, die mit # beginnen, erscheinen hier</translation>
    </message>
    <message>
        <source>Paste as a code block</source>
        <translation>Als Codeblock einfügen</translation>
    </message>
</context>
<context>
    <name>muster::ui::EntryList</name>
    <message>
        <source>%1, entry %2</source>
        <translation>%1, Eintrag %2</translation>
    </message>
    <message>
        <source>Met: %1</source>
        <translation>Erfüllt: %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>This path is not in the project yet.</source>
        <translation>Diesen Pfad gibt es im Projekt noch nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Show more: %Ln entry(s) left</source>
        <translation>
            <numerusform>Mehr anzeigen: noch %Ln Eintrag</numerusform>
            <numerusform>Mehr anzeigen: noch %Ln Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, remove entry %2</source>
        <translation>%1, Eintrag %2 entfernen</translation>
    </message>
</context>
<context>
    <name>muster::ui::ExportDialog</name>
    <message>
        <source>Export the team</source>
        <translation>Team exportieren</translation>
    </message>
    <message>
        <source>Review the files…</source>
        <translation>Dateien prüfen…</translation>
    </message>
    <message>
        <source>Writes this team, with your edits, in another tool&apos;s own format. The guard runs only in Claude Code, so each tool enforces less; tick one to see what.</source>
        <translation>Schreibt dieses Team samt Ihren Änderungen im Format eines anderen Tools. Der Guard läuft nur in Claude Code, daher erzwingt jedes Tool weniger; wählen Sie eines, um zu sehen, was fehlt.</translation>
    </message>
</context>
<context>
    <name>muster::ui::FileBuffer</name>
    <message>
        <source>%1 is a link to %2, outside the project, so it is not opened.</source>
        <translation>%1 ist ein Link auf %2 außerhalb des Projekts und wird daher nicht geöffnet.</translation>
    </message>
    <message>
        <source>%1 is not valid UTF-8 or UTF-16 text, so it is read-only here: an edit could damage it. Convert it to UTF-8 to edit it.</source>
        <translation>%1 ist kein gültiger UTF-8- oder UTF-16-Text und hier daher schreibgeschützt: Eine Änderung könnte die Datei beschädigen. Wandeln Sie sie zum Bearbeiten in UTF-8 um.</translation>
    </message>
    <message>
        <source>%1 holds Unicode noncharacters that an edit would lose, so it is read-only here.</source>
        <translation>%1 enthält Unicode-Nichtzeichen, die beim Bearbeiten verloren gingen, und ist hier daher schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is read-only. Change its permissions to edit it.</source>
        <translation>%1 ist schreibgeschützt. Ändern Sie zum Bearbeiten die Berechtigungen.</translation>
    </message>
    <message>
        <source>Choose which version of the overlapping lines to keep, then save.</source>
        <translation>Wählen Sie, welche Version der überlappenden Zeilen bleiben soll, und speichern Sie dann.</translation>
    </message>
    <message>
        <source>The text is larger than %1 MiB, the most that Muster reads. Shorten it to save it.</source>
        <translation>Der Text ist größer als %1 MiB; mehr liest Muster nicht. Kürzen Sie ihn, um ihn zu speichern.</translation>
    </message>
    <message>
        <source>Unsaved text would not survive a crash: %1</source>
        <translation>Ungespeicherter Text ginge bei einem Absturz verloren: %1</translation>
    </message>
    <message>
        <source>%1 cannot be saved, because the folder %2 has been deleted or moved. Put it back, or save a copy.</source>
        <translation>%1 kann nicht gespeichert werden, weil der Ordner %2 gelöscht oder verschoben wurde. Stellen Sie ihn wieder her oder speichern Sie eine Kopie.</translation>
    </message>
    <message>
        <source>Only Muster writes %1, so it is read-only here.</source>
        <translation>Nur Muster schreibt %1, daher ist die Datei hier schreibgeschützt.</translation>
    </message>
</context>
<context>
    <name>muster::ui::FileEditor</name>
    <message>
        <source>Source of %1</source>
        <translation>Quelltext von %1</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>Vorschau von %1</translation>
    </message>
    <message>
        <source>Only web pages and this project&apos;s files are opened from here, not %1</source>
        <translation>Von hier werden nur Webseiten und Dateien dieses Projekts geöffnet, nicht %1</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved. This is its last text.</source>
        <translation>%1 wurde gelöscht oder verschoben. Dies ist der letzte Stand.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Edits that were never saved have been recovered.</source>
        <translation>Ungespeicherte Änderungen wurden wiederhergestellt.</translation>
    </message>
    <message>
        <source>Save them</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Another program also changed line %1. Both versions are kept there.</source>
        <translation>Ein anderes Programm hat Zeile %1 ebenfalls geändert. Dort stehen beide Versionen.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <translation>Andere behalten</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>Saved a copy as %1</source>
        <translation>Kopie gespeichert als %1</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Two checkouts changed line %1 differently. Both versions are kept there.</source>
        <translation>Zwei Checkouts haben Zeile %1 unterschiedlich geändert. Beide Fassungen stehen dort.</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>Erste behalten</translation>
    </message>
    <message>
        <source>Keep the second</source>
        <translation>Zweite behalten</translation>
    </message>
</context>
<context>
    <name>muster::ui::FilterField</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the tickets</source>
        <translation>Tickets filtern</translation>
    </message>
    <message>
        <source>Filter by label, role, level or priority</source>
        <translation>Nach Label, Rolle, Stufe oder Priorität filtern</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
</context>
<context>
    <name>muster::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n ersetzt</numerusform>
            <numerusform>%n ersetzt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::GuardBar</name>
    <message>
        <source>Staff again…</source>
        <translation>Neu besetzen…</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Datei öffnen</translation>
    </message>
</context>
<context>
    <name>muster::ui::ImagePaster</name>
    <message>
        <source>Paste as a code block</source>
        <translation>Als Codeblock einfügen</translation>
    </message>
</context>
<context>
    <name>muster::ui::ImportDialog</name>
    <message>
        <source>OWNER/NAME, or empty for this project&apos;s remote</source>
        <translation>OWNER/NAME, oder leer für das Remote dieses Projekts</translation>
    </message>
    <message>
        <source>Fetch issues</source>
        <translation>Issues abrufen</translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>Tracker</translation>
    </message>
    <message>
        <source>Drafts to add</source>
        <translation>Neue Entwürfe</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Hängt ab von</translation>
    </message>
    <message>
        <source>Each open item becomes a draft. Its source stays as it is, and what you have imported before is not added again.</source>
        <translation>Jeder offene Eintrag wird ein Entwurf. Seine Quelle bleibt, wie sie ist, und was Sie schon importiert haben, kommt nicht noch einmal hinzu.</translation>
    </message>
    <message>
        <source>Import open work</source>
        <translation>Offene Arbeit importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Issues on GitHub</source>
        <translation>Issues auf GitHub</translation>
    </message>
    <message>
        <source>Muster fetches them with your own gh, and your login there.</source>
        <translation>Muster ruft sie mit Ihrem eigenen gh und Ihrer Anmeldung dort ab.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing can be imported</source>
        <translation>Nichts lässt sich importieren</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nichts Neues</translation>
    </message>
    <message>
        <source>It has no open work.</source>
        <translation>Dort gibt es keine offene Arbeit.</translation>
    </message>
    <message>
        <source>All its open work is here already.</source>
        <translation>Alle offene Arbeit von dort ist schon hier.</translation>
    </message>
    <message numerus="yes">
        <source>Import %n draft(s)</source>
        <translation>
            <numerusform>%n Entwurf importieren</numerusform>
            <numerusform>%n Entwürfe importieren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::ImportOffer</name>
    <message numerus="yes">
        <source>%1 has %n open item(s) here that can become tickets.</source>
        <translation>
            <numerusform>%1 hat hier %n offenen Eintrag, der ein Ticket werden kann.</numerusform>
            <numerusform>%1 hat hier %n offene Einträge, die Tickets werden können.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
</context>
<context>
    <name>muster::ui::InlineBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>muster::ui::InsightsPage</name>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>Eskaliert</translation>
    </message>
    <message>
        <source>Passed first review</source>
        <translation>Auf Anhieb bestanden</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>Noch nichts zu zählen</translation>
    </message>
    <message>
        <source>As the team builds and reviews tickets, this page shows where work escalates and how often it passes first time.</source>
        <translation>Sobald das Team Tickets umsetzt und prüft, zeigt diese Seite, wo Arbeit eskaliert und wie oft sie auf Anhieb besteht.</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Go to the tickets</source>
        <translation>Zu den Tickets</translation>
    </message>
    <message>
        <source>Escalations by level</source>
        <translation>Eskalationen nach Stufe</translation>
    </message>
    <message>
        <source>The tickets that each level has had. The solid part was handed up.</source>
        <translation>Die Tickets jeder Stufe. Der gefüllte Teil wurde nach oben abgegeben.</translation>
    </message>
    <message>
        <source>Closed by week</source>
        <translation>Geschlossen pro Woche</translation>
    </message>
    <message>
        <source>From the ticket log. Weeks start on Monday.</source>
        <translation>Aus dem Ticketlog. Wochen beginnen am Montag.</translation>
    </message>
    <message>
        <source>Open tickets</source>
        <translation>Offene Tickets</translation>
    </message>
    <message>
        <source>By stage.</source>
        <translation>Nach Phase.</translation>
    </message>
    <message>
        <source>%L1 of %L2 (%3)</source>
        <translation>%L1 von %L2 (%3)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln escalated or in rework</source>
        <translation>
            <numerusform>%Ln eskaliert oder in Nacharbeit</numerusform>
            <numerusform>%Ln eskaliert oder in Nacharbeit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln this week</source>
        <translation>
            <numerusform>%Ln diese Woche</numerusform>
            <numerusform>%Ln diese Woche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln built ticket(s)</source>
        <translation>
            <numerusform>%L1 von %Ln umgesetzten</numerusform>
            <numerusform>%L1 von %Ln umgesetzten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln reviewed ticket(s)</source>
        <translation>
            <numerusform>%L1 von %Ln geprüften</numerusform>
            <numerusform>%L1 von %Ln geprüften</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::JumpDialog</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search tickets, facts, decisions and roles</source>
        <translation>Tickets, Fakten, Entscheidungen und Rollen suchen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation>Projekt wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing matches. Try another word.</source>
        <translation>Keine Treffer. Versuchen Sie ein anderes Wort.</translation>
    </message>
    <message>
        <source>Up and Down choose, Enter opens, Esc closes.</source>
        <translation>Pfeiltasten wählen, Eingabe öffnet, Esc schließt.</translation>
    </message>
</context>
<context>
    <name>muster::ui::LogPage</name>
    <message>
        <source>Open the log</source>
        <translation>Log öffnen</translation>
    </message>
    <message>
        <source>What you typed for %1 has not been sent. Discard it?</source>
        <translation>Was Sie zu %1 eingegeben haben, wurde nicht gesendet. Verwerfen?</translation>
    </message>
</context>
<context>
    <name>muster::ui::MainWindow</name>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Staff again…</source>
        <translation>Neu besetzen…</translation>
    </message>
    <message>
        <source>Staff this project…</source>
        <translation>Projekt besetzen…</translation>
    </message>
    <message>
        <source>Export the team…</source>
        <translation>Team exportieren…</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation>Nichts rückgängig zu machen</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>Projekt schließen</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Staff %1</source>
        <translation>%1 besetzen</translation>
    </message>
</context>
<context>
    <name>muster::ui::MarkdownPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>This cannot be previewed: %1.</source>
        <translation>Keine Vorschau möglich: %1.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy link address</source>
        <translation>Linkadresse kopieren</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
</context>
<context>
    <name>muster::ui::NewTicketDialog</name>
    <message>
        <source>What should change?</source>
        <translation>Was soll sich ändern?</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Slug</source>
        <translation>Slug</translation>
    </message>
    <message>
        <source>The name of its folder in %1.</source>
        <translation>Der Name seines Ordners in %1.</translation>
    </message>
    <message>
        <source>New ticket</source>
        <translation>Neues Ticket</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Hängt ab von</translation>
    </message>
    <message>
        <source>Tickets that must be done first, with commas between. Down lists them.</source>
        <translation>Tickets, die zuerst erledigt sein müssen, durch Kommas getrennt. Pfeil nach unten listet sie auf.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
</context>
<context>
    <name>muster::ui::NextStepBar</name>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Closed on %1</source>
        <translation>Geschlossen am %1</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Built by %1. Verdicts: %2</source>
        <translation>Umgesetzt von %1. Urteile: %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>Run tests</source>
        <translation>Tests ausführen</translation>
    </message>
    <message>
        <source>Run the team&apos;s test command, and record the result (%1)</source>
        <translation>Den Testbefehl des Teams ausführen und das Ergebnis festhalten (%1)</translation>
    </message>
    <message>
        <source>The tests of %1 are running</source>
        <translation>Die Tests von %1 laufen</translation>
    </message>
    <message>
        <source>Ready to close</source>
        <translation>Bereit zum Schließen</translation>
    </message>
    <message>
        <source>Dropped on %1</source>
        <translation>Verworfen am %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::OpenProject</name>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>The last change is still being written.</source>
        <translation>Die letzte Änderung wird noch geschrieben.</translation>
    </message>
    <message>
        <source>%1 has been moved or removed. Open the project where it is now.</source>
        <translation>%1 wurde verschoben oder entfernt. Öffnen Sie das Projekt an seinem neuen Ort.</translation>
    </message>
    <message>
        <source>Undone: %1. Left alone, being in use or shared with other projects: %2</source>
        <translation>Rückgängig gemacht: %1. Nicht angetastet, weil in Gebrauch oder mit anderen Projekten geteilt: %2</translation>
    </message>
</context>
<context>
    <name>muster::ui::OrgChart</name>
    <message>
        <source>Has problems</source>
        <translation>Hat Probleme</translation>
    </message>
    <message>
        <source>Org chart</source>
        <translation>Organigramm</translation>
    </message>
</context>
<context>
    <name>muster::ui::Overview</name>
    <message>
        <source>Reading the tickets…</source>
        <translation>Tickets werden gelesen…</translation>
    </message>
    <message>
        <source>No tickets yet</source>
        <translation>Noch keine Tickets</translation>
    </message>
    <message>
        <source>A ticket is a folder with a spec. Start one here, or ask Claude Code for a change: its card moves across the board as the team writes its reports.</source>
        <translation>Ein Ticket ist ein Ordner mit einer Spec. Legen Sie hier eines an oder bitten Sie Claude Code um eine Änderung: Die Karte wandert über das Board, während das Team seine Berichte schreibt.</translation>
    </message>
    <message>
        <source>No ticket matches</source>
        <translation>Kein Ticket passt</translation>
    </message>
    <message>
        <source>New ticket</source>
        <translation>Neues Ticket</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>Tickets</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Backlog</translation>
    </message>
    <message>
        <source>Ticket log</source>
        <translation>Ticketlog</translation>
    </message>
    <message>
        <source>Project facts</source>
        <translation>Projektfakten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open</source>
        <translation>
            <numerusform>%Ln offen</numerusform>
            <numerusform>%Ln offen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln can start now</source>
        <translation>
            <numerusform>%Ln startklar</numerusform>
            <numerusform>%Ln startklar</numerusform>
        </translation>
    </message>
    <message>
        <source>The team file cannot be read</source>
        <translation>Die Teamdatei kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Who is next on a ticket depends on the team. The board comes back as soon as the file is mended.</source>
        <translation>Wer bei einem Ticket an der Reihe ist, hängt vom Team ab. Das Board erscheint wieder, sobald die Datei in Ordnung ist.</translation>
    </message>
    <message>
        <source>The filter looks at titles, stages, roles, labels and files. Search looks inside the reports too.</source>
        <translation>Der Filter prüft Titel, Phasen, Rollen, Labels und Dateien. Die Suche sieht auch in die Berichte.</translation>
    </message>
    <message>
        <source>No open ticket depends on another</source>
        <translation>Kein offenes Ticket hängt von einem anderen ab</translation>
    </message>
    <message>
        <source>Say what a ticket depends on in its spec, under Order. It then waits its turn, and shows here.</source>
        <translation>Geben Sie in der Spec unter Reihenfolge an, wovon ein Ticket abhängt. Es wartet dann, bis es an der Reihe ist, und erscheint hier.</translation>
    </message>
    <message>
        <source>Add to the backlog…</source>
        <translation>Zum Backlog hinzufügen…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Backlog, import, archive and log</source>
        <translation>Backlog, Import, Archiv und Protokoll</translation>
    </message>
    <message>
        <source>Archive all closed tickets</source>
        <translation>Alle geschlossenen Tickets archivieren</translation>
    </message>
    <message>
        <source>No closed ticket is left to archive.</source>
        <translation>Es gibt kein geschlossenes Ticket mehr zu archivieren.</translation>
    </message>
    <message>
        <source>Show the archive…</source>
        <translation>Archiv anzeigen…</translation>
    </message>
    <message numerus="yes">
        <source>The critical path, in colour, has %Ln ticket(s)</source>
        <translation>
            <numerusform>Der kritische Pfad, farbig, hat %Ln Ticket</numerusform>
            <numerusform>Der kritische Pfad, farbig, hat %Ln Tickets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::OwnershipModel</name>
    <message numerus="yes">
        <source>%n overlapping</source>
        <translation>
            <numerusform>%n überlappend</numerusform>
            <numerusform>%n überlappend</numerusform>
        </translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message numerus="yes">
        <source>%n unowned</source>
        <translation>
            <numerusform>%n ohne Eigentümer</numerusform>
            <numerusform>%n ohne Eigentümer</numerusform>
        </translation>
    </message>
    <message>
        <source>unowned</source>
        <translation>ohne Eigentümer</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Eigentümer</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
</context>
<context>
    <name>muster::ui::OwnershipView</name>
    <message>
        <source>Reading the project&apos;s files…</source>
        <translation>Projektdateien werden gelesen…</translation>
    </message>
    <message>
        <source>Propose a map…</source>
        <translation>Karte vorschlagen…</translation>
    </message>
    <message>
        <source>Show the next fault</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>Zuweisen…</translation>
    </message>
    <message>
        <source>The project&apos;s files and their owners</source>
        <translation>Die Dateien des Projekts und ihre Eigentümer</translation>
    </message>
    <message>
        <source>New owner</source>
        <translation>Neuer Eigentümer</translation>
    </message>
    <message>
        <source>Open the map</source>
        <translation>Karte öffnen</translation>
    </message>
    <message>
        <source>A surface map gives every path one owner, and the guard keeps each builder to its own. Muster can propose one from the project&apos;s folders.</source>
        <translation>Eine Bereichskarte gibt jedem Pfad einen Eigentümer, und der Guard hält jeden Builder in seinem Bereich. Muster kann aus den Ordnern des Projekts eine vorschlagen.</translation>
    </message>
    <message>
        <source>A surface map gives every path one owner. Staff the project first.</source>
        <translation>Eine Bereichskarte gibt jedem Pfad einen Eigentümer. Besetzen Sie zuerst das Projekt.</translation>
    </message>
    <message>
        <source>Nobody owns a path yet</source>
        <translation>Noch hat kein Pfad einen Eigentümer</translation>
    </message>
    <message>
        <source>The map cannot be read</source>
        <translation>Die Karte ist nicht lesbar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), each with one owner.</source>
        <translation>
            <numerusform>%Ln Datei, mit einem Eigentümer.</numerusform>
            <numerusform>%Ln Dateien, jede mit einem Eigentümer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln file(s), %L1 without an owner and %L2 with several.</source>
        <translation>
            <numerusform>Von %Ln Datei: %L1 ohne Eigentümer, %L2 mit mehreren.</numerusform>
            <numerusform>Von %Ln Dateien: %L1 ohne Eigentümer, %L2 mit mehreren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a folder or a file to give it to a role.</source>
        <translation>Wählen Sie einen Ordner oder eine Datei zum Zuweisen an eine Rolle.</translation>
    </message>
    <message>
        <source>Assign to %1</source>
        <translation>An %1 zuweisen</translation>
    </message>
    <message>
        <source>A first surface map</source>
        <translation>Eine erste Bereichskarte</translation>
    </message>
</context>
<context>
    <name>muster::ui::PathCompleter</name>
    <message>
        <source>Files of the project</source>
        <translation>Dateien des Projekts</translation>
    </message>
</context>
<context>
    <name>muster::ui::PlanDialog</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>muster::ui::PlanReview</name>
    <message>
        <source>Changes to the chosen file</source>
        <translation>Änderungen an der gewählten Datei</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Wird geplant…</translation>
    </message>
    <message>
        <source>Nothing can be written until this is put right.</source>
        <translation>Bis das behoben ist, kann nichts geschrieben werden.</translation>
    </message>
    <message>
        <source>Everything is up to date: there is nothing to write.</source>
        <translation>Alles ist aktuell: Es gibt nichts zu schreiben.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be written, all or none. You can undo it afterwards.</source>
        <translation>
            <numerusform>%n Datei wird geschrieben. Sie können das danach rückgängig machen.</numerusform>
            <numerusform>%n Dateien werden geschrieben, alle oder keine. Sie können das danach rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
    <message>
        <source>Nothing was written, and here is the plan again: %1</source>
        <translation>Nichts wurde geschrieben; hier ist der Plan noch einmal: %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::PracticeList</name>
    <message>
        <source>Install the guard</source>
        <translation>Guard installieren</translation>
    </message>
    <message>
        <source>Hooks that make the rules bind: a reviewer cannot change code, and a builder stays within its ticket. Without it, the rules are only requests.</source>
        <translation>Hooks, die die Regeln bindend machen: Ein Reviewer kann keinen Code ändern, und ein Builder bleibt in seinem Ticket. Ohne den Guard sind die Regeln nur Bitten.</translation>
    </message>
</context>
<context>
    <name>muster::ui::ProblemList</name>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Muster can fix this</source>
        <translation>Muster kann das beheben</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Every agent loads as it is written. This list follows the files as they change; muster check gives the same in a terminal.</source>
        <translation>Jeder Agent wird so geladen, wie er geschrieben ist. Diese Liste folgt den Änderungen an den Dateien; muster check zeigt dasselbe im Terminal.</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n problem(s)…</source>
        <translation>
            <numerusform>%n Problem beheben…</numerusform>
            <numerusform>%n Probleme beheben…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::ProjectStep</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>What are you building?</source>
        <translation>Was entwickeln Sie?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What it is, in one line</source>
        <translation>Was es ist, in einer Zeile</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation>Ordner wird gelesen</translation>
    </message>
    <message>
        <source>Every role starts from this sentence</source>
        <translation>Jede Rolle geht von diesem Satz aus</translation>
    </message>
    <message>
        <source>How the team works</source>
        <translation>Arbeitsweise des Teams</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1 (empfohlen)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>These are the saved answers for %1.</source>
        <translation>Dies sind die gespeicherten Antworten für %1.</translation>
    </message>
    <message>
        <source>claude-stuffer staffed %1. These answers come from its files, which stay as they are.</source>
        <translation>claude-stuffer hat %1 besetzt. Diese Antworten stammen aus dessen Dateien, die unverändert bleiben.</translation>
    </message>
    <message>
        <source>Muster read %1 and filled this in. Change what is wrong.</source>
        <translation>Muster hat %1 gelesen und dies ausgefüllt. Ändern Sie, was nicht stimmt.</translation>
    </message>
    <message>
        <source>It could also be: %1</source>
        <translation>Auch möglich: %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::ProjectView</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>Diesen Schritt überspringen</translation>
    </message>
    <message>
        <source>Open the main checkout</source>
        <translation>Haupt-Checkout öffnen</translation>
    </message>
</context>
<context>
    <name>muster::ui::ProofView</name>
    <message>
        <source>Proof: %1</source>
        <translation>Nachweis: %1</translation>
    </message>
    <message>
        <source>This kind of file cannot be shown here.</source>
        <translation>Dieser Dateityp kann hier nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Bild %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::ReadinessPanel</name>
    <message>
        <source>Readiness</source>
        <translation>Reifegrad</translation>
    </message>
    <message>
        <source>The spec cannot be read</source>
        <translation>Die Spec ist nicht lesbar</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vollständig</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>%1: placeholder</source>
        <translation>%1: Platzhalter</translation>
    </message>
    <message>
        <source>%1: missing</source>
        <translation>%1: fehlt</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::ReviewStep</name>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Write these files?</source>
        <translation>Diese Dateien schreiben?</translation>
    </message>
    <message>
        <source>Also rewrite the files that were edited</source>
        <translation>Auch bearbeitete Dateien neu schreiben</translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleCard</name>
    <message>
        <source>Level of %1</source>
        <translation>Stufe von %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleEditor</name>
    <message>
        <source>Edit as a file</source>
        <translation>Als Datei bearbeiten</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Back to the team</source>
        <translation>Zurück zum Team</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplizieren…</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Ausmustern…</translation>
    </message>
    <message>
        <source>View of the prompt</source>
        <translation>Ansicht des Prompts</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Prompt</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>%1 serves all your projects.</source>
        <translation>%1 gilt für alle Ihre Projekte.</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>%1 and its prompt serve all your projects. Changing a field makes a copy for this one.</source>
        <translation>%1 gilt samt Prompt für alle Ihre Projekte. Ändern Sie ein Feld, entsteht eine Kopie für dieses.</translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleForm</name>
    <message>
        <source>No changes to dependencies</source>
        <translation>Keine Abhängigkeiten ändern</translation>
    </message>
    <message>
        <source>No changes to a schema</source>
        <translation>Kein Schema ändern</translation>
    </message>
    <message>
        <source>No changes to a public API</source>
        <translation>Keine öffentliche API ändern</translation>
    </message>
    <message>
        <source>No changes to authentication</source>
        <translation>Keine Authentifizierung ändern</translation>
    </message>
    <message>
        <source>No migrations</source>
        <translation>Keine Migrationen</translation>
    </message>
    <message>
        <source>With a scope or a limit, this agent is on the team: the Team block lists it, and the guard holds it to them.</source>
        <translation>Mit einem Umfang oder einer Grenze gehört dieser Agent zum Team: Der Team-Block nennt ihn, und der Guard setzt beides durch.</translation>
    </message>
    <message>
        <source>Scope and limits are for an agent of a staffed project, with a lowercase name and a file of that name.</source>
        <translation>Umfang und Grenzen gibt es für Agenten eines besetzten Projekts, mit kleingeschriebenem Namen und gleichnamiger Datei.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Work is routed to the agent by these words.</source>
        <translation>Anhand dieser Worte wird dem Agenten Arbeit zugeteilt.</translation>
    </message>
    <message>
        <source>Same as the main conversation</source>
        <translation>Wie die Hauptkonversation</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>It sets the level: haiku is junior, sonnet mid, opus senior.</source>
        <translation>Bestimmt die Stufe: haiku ist junior, sonnet mid, opus senior.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>Duplicate the role to give it another name.</source>
        <translation>Duplizieren Sie die Rolle, um sie anders zu nennen.</translation>
    </message>
    <message>
        <source>Its row in the Team block.</source>
        <translation>Ihre Zeile im Team-Block.</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>Wann einsetzen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Follows the level</source>
        <translation>Folgt der Stufe</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Duty</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Builds: writes code</source>
        <translation>Setzt um: schreibt Code</translation>
    </message>
    <message>
        <source>Tests: writes only tests</source>
        <translation>Testet: schreibt nur Tests</translation>
    </message>
    <message>
        <source>Reviews: writes only its report</source>
        <translation>Prüft: schreibt nur den Bericht</translation>
    </message>
    <message>
        <source>Looks things up</source>
        <translation>Recherchiert</translation>
    </message>
    <message>
        <source>Keeps the backlog and the log</source>
        <translation>Führt Backlog und Log</translation>
    </message>
    <message>
        <source>Writes a ticket&apos;s documents</source>
        <translation>Schreibt die Ticketdokumente</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Committet</translation>
    </message>
    <message>
        <source>What it owns</source>
        <translation>Zuständig für</translation>
    </message>
    <message>
        <source>Patterns with commas, such as src/api/**</source>
        <translation>Patterns mit Kommas, etwa src/api/**</translation>
    </message>
    <message>
        <source>What it never touches</source>
        <translation>Ändert nie</translation>
    </message>
    <message>
        <source>Definition of done</source>
        <translation>Definition of Done</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Authority</source>
        <translation>Befugnis</translation>
    </message>
    <message>
        <source>Acts on its own</source>
        <translation>Handelt selbstständig</translation>
    </message>
    <message>
        <source>Proposes: you see the diff first</source>
        <translation>Schlägt vor: Sie sehen erst den Diff</translation>
    </message>
    <message>
        <source>Escalates: asks before it starts</source>
        <translation>Eskaliert: fragt vor dem Start</translation>
    </message>
    <message>
        <source>Reading budget</source>
        <translation>Lesebudget</translation>
    </message>
    <message>
        <source>Such as: the spec and five files</source>
        <translation>Etwa: die Spec und fünf Dateien</translation>
    </message>
    <message>
        <source>Any number of files</source>
        <translation>Beliebig viele Dateien</translation>
    </message>
    <message>
        <source>Most files to change: </source>
        <translation>Max. geänderte Dateien: </translation>
    </message>
    <message>
        <source>Most files to change</source>
        <translation>Max. geänderte Dateien</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>A role&apos;s fields depend on the team file, which cannot be read.</source>
        <translation>Die Felder einer Rolle hängen von der Teamdatei ab, die nicht gelesen werden kann.</translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleList</name>
    <message>
        <source>From the catalog…</source>
        <translation>Aus dem Katalog…</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Eigene…</translation>
    </message>
    <message>
        <source>Start small. A role earns its place when the backlog has three tasks for it.</source>
        <translation>Fangen Sie klein an. Eine Rolle lohnt sich, wenn das Backlog drei Aufgaben für sie hat.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n project role(s). Each costs tokens on every turn and is one more way to misroute work. Keep those that the backlog has tasks for.</source>
        <translation>
            <numerusform>Das ergibt %n Projektrolle. Jede kostet in jeder Runde Tokens und ist eine weitere Gelegenheit, Arbeit falsch zuzuteilen. Behalten Sie die, für die das Backlog Aufgaben hat.</numerusform>
            <numerusform>Das ergibt %n Projektrollen. Jede kostet in jeder Runde Tokens und ist eine weitere Gelegenheit, Arbeit falsch zuzuteilen. Behalten Sie die, für die das Backlog Aufgaben hat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::RolesStep</name>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Who is on the team?</source>
        <translation>Wer ist im Team?</translation>
    </message>
    <message>
        <source>Parts of the team</source>
        <translation>Teile des Teams</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Skills</translation>
    </message>
</context>
<context>
    <name>muster::ui::RoutingCompleter</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>muster::ui::SettingsMenu</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Hell oder dunkel, wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Systemsprache</translation>
    </message>
</context>
<context>
    <name>muster::ui::SkillList</name>
    <message>
        <source>Install the slash commands</source>
        <translation>Slash-Befehle installieren</translation>
    </message>
    <message>
        <source>Use those that fit</source>
        <translation>Passende verwenden</translation>
    </message>
    <message>
        <source>Skills that fit this team</source>
        <translation>Passende Skills für dieses Team</translation>
    </message>
    <message>
        <source>Other skills</source>
        <translation>Weitere Skills</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) chosen.</source>
        <translation>
            <numerusform>%n Skill gewählt.</numerusform>
            <numerusform>%n Skills gewählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An agent reads a skill only when it applies. The descriptions add about %Ln token(s) to each turn.</source>
        <translation>
            <numerusform>Ein Agent liest einen Skill nur bei Bedarf. Die Beschreibungen kosten etwa %Ln Token pro Runde.</numerusform>
            <numerusform>Ein Agent liest einen Skill nur bei Bedarf. Die Beschreibungen kosten etwa %Ln Tokens pro Runde.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::SourceEdit</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
</context>
<context>
    <name>muster::ui::SpecForm</name>
    <message>
        <source>Auto (%1)</source>
        <translation>Auto (%1)</translation>
    </message>
    <message>
        <source>The spec as a form</source>
        <translation>Die Spec als Formular</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The change and its reason, for a reader who missed the conversation.</source>
        <translation>Die Änderung und ihr Grund, für alle, die das Gespräch nicht kennen.</translation>
    </message>
    <message>
        <source>The only files that the builder may change.</source>
        <translation>Die einzigen Dateien, die der Builder ändern darf.</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Datei hinzufügen</translation>
    </message>
    <message>
        <source>What must stay as it is, and what to build on.</source>
        <translation>Was bleiben muss, wie es ist, und worauf aufzubauen ist.</translation>
    </message>
    <message>
        <source>Add a constraint</source>
        <translation>Vorgabe hinzufügen</translation>
    </message>
    <message>
        <source>Results that anyone can observe.</source>
        <translation>Ergebnisse, die jeder beobachten kann.</translation>
    </message>
    <message>
        <source>Add a result</source>
        <translation>Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>The command to run, or another way to verify the change.</source>
        <translation>Der auszuführende Befehl oder ein anderer Weg, die Änderung zu prüfen.</translation>
    </message>
    <message>
        <source>Who builds it first. Optional.</source>
        <translation>Wer es zuerst umsetzt. Optional.</translation>
    </message>
    <message>
        <source>Anything else that the builder should know. Optional.</source>
        <translation>Was der Builder sonst noch wissen sollte. Optional.</translation>
    </message>
    <message>
        <source>Add a test or a command</source>
        <translation>Test oder Befehl hinzufügen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Chore</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Add the project&apos;s test command: %1</source>
        <translation>Testbefehl des Projekts hinzufügen: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Done means</source>
        <translation>Erledigt heißt</translation>
    </message>
    <message>
        <source>Tests that must pass</source>
        <translation>Zu bestehende Tests</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routing</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>It waits until the tickets that it depends on are done. Optional.</source>
        <translation>Es wartet, bis die Tickets erledigt sind, von denen es abhängt. Optional.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Hängt ab von</translation>
    </message>
    <message>
        <source>Tickets, with commas between</source>
        <translation>Tickets, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
</context>
<context>
    <name>muster::ui::StackStep</name>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>What must every role know?</source>
        <translation>Was muss jede Rolle wissen?</translation>
    </message>
    <message>
        <source>Command that runs the tests</source>
        <translation>Befehl, der die Tests ausführt</translation>
    </message>
    <message>
        <source>It reaches servers, scheduled jobs or live data</source>
        <translation>Es berührt Server, geplante Jobs oder Live-Daten</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>No test suite</source>
        <translation>Keine Testsuite</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>Frameworks</translation>
    </message>
    <message>
        <source>Documents to read first</source>
        <translation>Zuerst zu lesende Dokumente</translation>
    </message>
    <message>
        <source>A subagent starts cold, so this goes into each role&apos;s prompt.</source>
        <translation>Ein Subagent startet ohne Vorwissen, daher kommt dies in den Prompt jeder Rolle.</translation>
    </message>
    <message>
        <source>None. Separate several with commas</source>
        <translation>Keine. Mehrere mit Kommas trennen</translation>
    </message>
    <message>
        <source>Without tests, every code change goes to the senior level, which costs the most.</source>
        <translation>Ohne Tests geht jede Codeänderung an die Senior-Stufe, die am meisten kostet.</translation>
    </message>
    <message numerus="yes">
        <source>The roles are also told how to test %n package(s).</source>
        <translation>
            <numerusform>Die Rollen erfahren auch, wie %n Paket getestet wird.</numerusform>
            <numerusform>Die Rollen erfahren auch, wie %n Pakete getestet werden.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::StageColumn</name>
    <message>
        <source>Fold or unfold this column</source>
        <translation>Spalte ein- oder ausklappen</translation>
    </message>
</context>
<context>
    <name>muster::ui::StepList</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>muster::ui::TeamBlockPreview</name>
    <message>
        <source>What goes into CLAUDE.md</source>
        <translation>Was in CLAUDE.md kommt</translation>
    </message>
    <message>
        <source>Team block</source>
        <translation>Team-Block</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Routing rule</source>
        <translation>Routing-Regel</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln token(s) on every turn: this block, the routing rule, and descriptions of roles and skills.</source>
        <translation>
            <numerusform>Etwa %Ln Token pro Runde: dieser Block, die Routing-Regel und die Beschreibungen der Rollen und Skills.</numerusform>
            <numerusform>Etwa %Ln Tokens pro Runde: dieser Block, die Routing-Regel und die Beschreibungen der Rollen und Skills.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::TeamPage</name>
    <message>
        <source>Org chart</source>
        <translation>Organigramm</translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation>Zuständigkeit</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Staff again…</source>
        <translation>Neu besetzen…</translation>
    </message>
    <message>
        <source>Staff this project…</source>
        <translation>Projekt besetzen…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Add a role</source>
        <translation>Rolle hinzufügen</translation>
    </message>
    <message>
        <source>Views of the team</source>
        <translation>Ansichten des Teams</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>From the catalog…</source>
        <translation>Aus dem Katalog…</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>A role of your own…</source>
        <translation>Eigene Rolle…</translation>
    </message>
    <message>
        <source>Import an agent file…</source>
        <translation>Agentendatei importieren…</translation>
    </message>
    <message>
        <source>Org chart as SVG…</source>
        <translation>Organigramm als SVG…</translation>
    </message>
    <message>
        <source>Org chart as PNG…</source>
        <translation>Organigramm als PNG…</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
    <message>
        <source>There is no agent file %1.</source>
        <translation>Es gibt keine Agentendatei %1.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>Duplizieren…</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>Ausmustern…</translation>
    </message>
    <message>
        <source>Duplicate a role</source>
        <translation>Rolle duplizieren</translation>
    </message>
    <message>
        <source>Retire a role</source>
        <translation>Rolle ausmustern</translation>
    </message>
    <message>
        <source>Fix problems</source>
        <translation>Probleme beheben</translation>
    </message>
    <message>
        <source>Import an agent file</source>
        <translation>Agentendatei importieren</translation>
    </message>
    <message>
        <source>Agent files (*.md *.markdown)</source>
        <translation>Agentendateien (*.md *.markdown)</translation>
    </message>
    <message>
        <source>Export the org chart</source>
        <translation>Organigramm exportieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guard</translation>
    </message>
    <message>
        <source>The team, for another tool…</source>
        <translation>Das Team, für ein anderes Werkzeug…</translation>
    </message>
</context>
<context>
    <name>muster::ui::TestRunPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Hide the test output</source>
        <translation>Testausgabe ausblenden</translation>
    </message>
    <message>
        <source>Test run</source>
        <translation>Testlauf</translation>
    </message>
    <message>
        <source> min</source>
        <translation> Min.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Test output</source>
        <translation>Testausgabe</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was recorded.</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Running the tests… %1</source>
        <translation>Die Tests laufen… %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::TicketEditor</name>
    <message>
        <source>Spec</source>
        <translation>Spec</translation>
    </message>
    <message>
        <source>A spec says what to build, in which files, and what done means.</source>
        <translation>Eine Spec sagt, was in welchen Dateien umzusetzen ist und wann es erledigt ist.</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Scout</translation>
    </message>
    <message>
        <source>The scout writes here when it is asked to look something up.</source>
        <translation>Der Scout schreibt hier, wenn er etwas recherchieren soll.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>The tester reports here on the tests written before the build.</source>
        <translation>Der Tester berichtet hier über die Tests, die vor dem Build geschrieben wurden.</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>Each builder adds a report here, with a verdict.</source>
        <translation>Jeder Builder ergänzt hier einen Bericht mit Urteil.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>The reviewer adds a verdict here once a build is done.</source>
        <translation>Der Reviewer ergänzt hier ein Urteil, sobald ein Build fertig ist.</translation>
    </message>
    <message>
        <source>Files of the ticket</source>
        <translation>Dateien des Tickets</translation>
    </message>
    <message>
        <source>There is no %1 yet</source>
        <translation>%1 gibt es noch nicht</translation>
    </message>
    <message>
        <source>It will appear here as soon as it is written.</source>
        <translation>Die Datei erscheint hier, sobald sie geschrieben ist.</translation>
    </message>
    <message>
        <source>Write it yourself</source>
        <translation>Selbst schreiben</translation>
    </message>
    <message>
        <source>Start it from the template</source>
        <translation>Aus der Vorlage anlegen</translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation>ungespeichert</translation>
    </message>
    <message>
        <source>not written yet</source>
        <translation>noch nicht geschrieben</translation>
    </message>
    <message>
        <source>%1 is a folder. Only files and tickets open here.</source>
        <translation>%1 ist ein Ordner. Hier lassen sich nur Dateien und Tickets öffnen.</translation>
    </message>
</context>
<context>
    <name>muster::ui::TicketView</name>
    <message>
        <source>Show the timeline</source>
        <translation>Verlauf zeigen</translation>
    </message>
    <message>
        <source>Back to the tickets</source>
        <translation>Zurück zu den Tickets</translation>
    </message>
    <message>
        <source>%1 in the worktree %2</source>
        <translation>%1 im Worktree %2</translation>
    </message>
    <message>
        <source>In the worktree %1</source>
        <translation>Im Worktree %1</translation>
    </message>
    <message>
        <source>Rename, drop or reopen</source>
        <translation>Umbenennen, verwerfen oder wieder öffnen</translation>
    </message>
</context>
<context>
    <name>muster::ui::TicketsPage</name>
    <message>
        <source>Copied. Save your edits first, or the agent will not see them.</source>
        <translation>Kopiert. Speichern Sie zuerst Ihre Änderungen, sonst sieht der Agent sie nicht.</translation>
    </message>
    <message>
        <source>Copied, to paste into Claude Code: %1</source>
        <translation>Kopiert, zum Einfügen in Claude Code: %1</translation>
    </message>
    <message>
        <source>Close it on my word</source>
        <translation>Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>muster::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>muster::ui::ToolPicker</name>
    <message>
        <source>All tools</source>
        <translation>Alle Tools</translation>
    </message>
    <message>
        <source>Other tools, with commas</source>
        <translation>Weitere Tools, mit Kommas</translation>
    </message>
</context>
<context>
    <name>muster::ui::Welcome</name>
    <message>
        <source>Staff your project with a team of Claude Code subagents, then follow their tickets from spec to review.</source>
        <translation>Besetzen Sie Ihr Projekt mit einem Team aus Claude-Code-Subagenten und verfolgen Sie deren Tickets von der Spec bis zum Review.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>or drop a folder on this window</source>
        <translation>oder einen Ordner auf dieses Fenster ziehen</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
</context>
<context>
    <name>muster::ui::WizardView</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>&amp;Open the board</source>
        <translation>&amp;Board öffnen</translation>
    </message>
</context>
</TS>
