<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>catalog</name>
    <message>
        <source>A blog, book or documentation site.</source>
        <translation>ブログ、書籍、ドキュメントサイトです。</translation>
    </message>
    <message>
        <source>A commit waits until the tests have been run on the latest edits.</source>
        <translation>最新の編集に対してテストを実行するまで、コミットを止めます。</translation>
    </message>
    <message>
        <source>A full department of 21 roles on four tiers. Each tier has a ceiling on what it may change, and work that reaches the ceiling goes up in a structured packet. Choose it when a wrong decision costs more than tokens.</source>
        <translation>4 階層 21 ロールの本格的な部門です。階層ごとに変更上限があり、上限に達した作業は定型のパケットで上位に渡ります。判断ミスがトークンより高くつく場合に選んでください。</translation>
    </message>
    <message>
        <source>A large ticket gets a proposal, a design and a task list before it is built.</source>
        <translation>大きなチケットでは、実装の前に提案書、設計書、タスクリストを作ります。</translation>
    </message>
    <message>
        <source>A map gives every path one owner, and builders write only what they own.</source>
        <translation>マップで各パスの担当者を 1 人に決め、実装者は自分の担当だけに書き込みます。</translation>
    </message>
    <message>
        <source>A program that people and scripts run in a terminal.</source>
        <translation>人やスクリプトがターミナルで実行するプログラムです。</translation>
    </message>
    <message>
        <source>A program with windows, installed on a computer.</source>
        <translation>コンピューターにインストールする、ウィンドウのあるプログラムです。</translation>
    </message>
    <message>
        <source>A small crew for work that you judge by eye. It starts with three roles: a coordinator who never builds, and specialists with firm boundaries. Work changes hands through a log, and nothing is done without proof.</source>
        <translation>目で見て判断する仕事向けの少人数チームです。実装をしないコーディネーターと、分担の明確な専門家の計 3 ロールで始めます。作業はログで引き継ぎ、証跡がなければ完了になりません。</translation>
    </message>
    <message>
        <source>AGENTS.md</source>
        <translation>AGENTS.md</translation>
    </message>
    <message>
        <source>API design</source>
        <translation>API 設計</translation>
    </message>
    <message>
        <source>After edits, reminds the main conversation to have them reviewed.</source>
        <translation>編集の後、レビューを受けるようメイン会話に促します。</translation>
    </message>
    <message>
        <source>An API, daemon or worker, usually with a database.</source>
        <translation>API、デーモン、ワーカーです。多くはデータベースを伴います。</translation>
    </message>
    <message>
        <source>An agent must read a file again if it changed since the agent last saw it.</source>
        <translation>前回読んだ後に変更されたファイルは、エージェントが読み直す必要があります。</translation>
    </message>
    <message>
        <source>An app for phones and tablets.</source>
        <translation>スマートフォンやタブレット向けのアプリです。</translation>
    </message>
    <message>
        <source>An interface in the browser and the server behind it.</source>
        <translation>ブラウザー上の画面と、その背後のサーバーです。</translation>
    </message>
    <message>
        <source>Answers a few narrow questions about the codebase, with file and line references.</source>
        <translation>コードベースについての少数の具体的な質問に、ファイルと行を示して答えます。</translation>
    </message>
    <message>
        <source>Answers a question from data and says how sure the answer is.</source>
        <translation>データから質問に答え、その確からしさを示します。</translation>
    </message>
    <message>
        <source>Answers questions from data with reproducible queries, charts and stated uncertainty.</source>
        <translation>再現可能なクエリとグラフを使い、不確かさを明示して、データから質問に答えます。</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>アプリケーション</translation>
    </message>
    <message>
        <source>Architecture decision</source>
        <translation>アーキテクチャの決定</translation>
    </message>
    <message>
        <source>Backend service</source>
        <translation>バックエンドサービス</translation>
    </message>
    <message>
        <source>Breaks a large piece of work into ordered tasks that can each be verified.</source>
        <translation>大きな作業を、個別に検証できる順序付きのタスクに分解します。</translation>
    </message>
    <message>
        <source>Briefs and handoff packets</source>
        <translation>ブリーフと引き継ぎパケット</translation>
    </message>
    <message>
        <source>Browser verification</source>
        <translation>ブラウザーでの検証</translation>
    </message>
    <message>
        <source>Builders in worktrees</source>
        <translation>ワークツリーで実装</translation>
    </message>
    <message>
        <source>Builders work in their own git worktrees, so that parallel tickets cannot collide.</source>
        <translation>実装者は各自の git ワークツリーで作業するため、並行するチケットが衝突しません。</translation>
    </message>
    <message>
        <source>Builds a batch or streaming job that can be rerun safely.</source>
        <translation>安全に再実行できるバッチジョブやストリーミングジョブを実装します。</translation>
    </message>
    <message>
        <source>Builds a web page or screen that is responsive and accessible.</source>
        <translation>レスポンシブでアクセシブルな Web ページや画面を実装します。</translation>
    </message>
    <message>
        <source>Builds behaviour test first: red, green, refactor.</source>
        <translation>テストファーストで実装します (レッド、グリーン、リファクタリング)。</translation>
    </message>
    <message>
        <source>Builds game systems in the engine: input, movement, physics, AI and saves.</source>
        <translation>入力、移動、物理、AI、セーブなどのゲームシステムをエンジン上に実装します。</translation>
    </message>
    <message>
        <source>Builds pipelines that ingest, transform and deliver data, and can be rerun safely.</source>
        <translation>データを取り込み、変換、配信する、安全に再実行できるパイプラインを実装します。</translation>
    </message>
    <message>
        <source>Builds the command line: arguments, help, output and exit codes, for people and for scripts.</source>
        <translation>人とスクリプトの両方に向けて、引数、ヘルプ、出力、終了コードなどのコマンドラインを実装します。</translation>
    </message>
    <message>
        <source>Builds the desktop application: windows, documents, shortcuts and system integration.</source>
        <translation>ウィンドウ、ドキュメント、ショートカット、システム連携など、デスクトップアプリケーションを実装します。</translation>
    </message>
    <message>
        <source>Builds the hard parts: features that span files, open design choices and failures nobody has explained.</source>
        <translation>複数ファイルにまたがる機能、未決の設計判断、原因不明の障害など、難しい部分を実装します。</translation>
    </message>
    <message>
        <source>Builds the library and guards its public API and compatibility.</source>
        <translation>ライブラリを実装し、公開 API と互換性を守ります。</translation>
    </message>
    <message>
        <source>Builds the mobile app: screens, navigation, local storage and platform integration.</source>
        <translation>画面、ナビゲーション、ローカルストレージ、プラットフォーム連携など、モバイルアプリを実装します。</translation>
    </message>
    <message>
        <source>Builds the server side: endpoints, business rules, background jobs and calls to other services.</source>
        <translation>エンドポイント、ビジネスルール、バックグラウンドジョブ、他サービスの呼び出しなど、サーバー側を実装します。</translation>
    </message>
    <message>
        <source>Builds the web interface: components, state, routing and calls to the server.</source>
        <translation>コンポーネント、状態、ルーティング、サーバーの呼び出しなど、Web の画面を実装します。</translation>
    </message>
    <message>
        <source>Builds well-defined tickets of a few files, following the patterns already in the code.</source>
        <translation>数ファイル程度の明確なチケットを、既存コードのパターンに沿って実装します。</translation>
    </message>
    <message>
        <source>Checks a change against a security checklist and closes the holes.</source>
        <translation>変更をセキュリティチェックリストで点検し、穴をふさぎます。</translation>
    </message>
    <message>
        <source>Chooses between technical options and records why, as an ADR.</source>
        <translation>技術的な選択肢から 1 つを選び、理由を ADR に記録します。</translation>
    </message>
    <message>
        <source>Claude Code plugin</source>
        <translation>Claude Code プラグイン</translation>
    </message>
    <message>
        <source>Code for microcontrollers and custom boards.</source>
        <translation>マイコンやカスタムボード向けのコードです。</translation>
    </message>
    <message>
        <source>Code review</source>
        <translation>コードレビュー</translation>
    </message>
    <message>
        <source>Code that other programs depend on.</source>
        <translation>他のプログラムが依存するコードです。</translation>
    </message>
    <message>
        <source>Codex</source>
        <translation>Codex</translation>
    </message>
    <message>
        <source>Command-line tool</source>
        <translation>コマンドラインツール</translation>
    </message>
    <message>
        <source>Confirms a change in a real browser, with screenshots as proof.</source>
        <translation>変更を実際のブラウザーで確認し、スクリーンショットを証跡にします。</translation>
    </message>
    <message>
        <source>Core team</source>
        <translation>コアチーム</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Custom agents with their tool lists, skills, and prompt files for the editor.</source>
        <translation>ツールリスト付きのカスタムエージェント、スキル、エディター用のプロンプトファイルです。</translation>
    </message>
    <message>
        <source>Data analysis</source>
        <translation>データ分析</translation>
    </message>
    <message>
        <source>Data and machine learning</source>
        <translation>データと機械学習</translation>
    </message>
    <message>
        <source>Data modelling</source>
        <translation>データモデリング</translation>
    </message>
    <message>
        <source>Data pipeline</source>
        <translation>データパイプライン</translation>
    </message>
    <message>
        <source>Data project</source>
        <translation>データプロジェクト</translation>
    </message>
    <message>
        <source>Data quality</source>
        <translation>データ品質</translation>
    </message>
    <message>
        <source>Decides what to test, at which layer, and what to mock.</source>
        <translation>何をどの層でテストし、何をモックにするかを決めます。</translation>
    </message>
    <message>
        <source>Decision log</source>
        <translation>決定ログ</translation>
    </message>
    <message>
        <source>Designs an interface that others will depend on.</source>
        <translation>他から依存されるインターフェイスを設計します。</translation>
    </message>
    <message>
        <source>Designs mechanics, progression and balance, as documents and tuning data.</source>
        <translation>メカニクス、進行、バランスを、ドキュメントと調整データとして設計します。</translation>
    </message>
    <message>
        <source>Designs tables, migrations, indexes and queries that are safe to run on live data.</source>
        <translation>本番データで安全に実行できるテーブル、マイグレーション、インデックス、クエリを設計します。</translation>
    </message>
    <message>
        <source>Designs tables: their grain, keys, relationships and history.</source>
        <translation>テーブルの粒度、キー、リレーション、履歴を設計します。</translation>
    </message>
    <message>
        <source>Designs the solution and cuts it into tasks that others can build.</source>
        <translation>解決策を設計し、他のメンバーが実装できるタスクに分けます。</translation>
    </message>
    <message>
        <source>Desktop application</source>
        <translation>デスクトップアプリケーション</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>統括</translation>
    </message>
    <message>
        <source>Directs the response to an outage: impact, mitigation, updates and the postmortem.</source>
        <translation>影響の把握、緩和、状況報告、ポストモーテムなど、障害対応を指揮します。</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>ドキュメント</translation>
    </message>
    <message>
        <source>Does mechanical chores exactly as specified: renames, moves, typos and formatting.</source>
        <translation>名前の変更、移動、誤字修正、整形などの機械的な軽作業を、指示どおりに行います。</translation>
    </message>
    <message>
        <source>Drafts articles, tutorials and guides for a named reader.</source>
        <translation>想定読者に向けて、記事、チュートリアル、ガイドの草稿を書きます。</translation>
    </message>
    <message>
        <source>Draws out what the user really needs by asking questions.</source>
        <translation>質問を重ねて、ユーザーが本当に必要としていることを引き出します。</translation>
    </message>
    <message>
        <source>Each role as a rule that Cascade picks up when it applies, with skills and workflows.</source>
        <translation>各ロールを Cascade が必要に応じて使うルールにし、スキルとワークフローを添えます。</translation>
    </message>
    <message>
        <source>Edits drafts for structure, accuracy and clarity while keeping the author&apos;s voice.</source>
        <translation>著者の語り口を保ちながら、草稿の構成、正確さ、わかりやすさを整えます。</translation>
    </message>
    <message>
        <source>Eleven narrow specialists, with a fixed route for each kind of request. Builders work in their own git worktrees, one agent makes every commit, and all the safety rules are on.</source>
        <translation>専門を絞った 11 ロールで、依頼の種類ごとに経路が決まっています。実装者は各自の git ワークツリーで作業し、コミットは 1 つのエージェントがすべて行い、安全ルールはすべて有効です。</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>エスカレーション</translation>
    </message>
    <message>
        <source>Explains how this team works and picks the agent, role and level for a task.</source>
        <translation>このチームの進め方を説明し、タスクに合うエージェント、ロール、レベルを選びます。</translation>
    </message>
    <message>
        <source>Finds and proves the root cause of a bug before fixing it.</source>
        <translation>バグを修正する前に、根本原因を突き止めて立証します。</translation>
    </message>
    <message>
        <source>Finds out how a library, service or standard really works, with sources.</source>
        <translation>ライブラリ、サービス、規格の実際の動作を、出典付きで調べます。</translation>
    </message>
    <message>
        <source>Firmware build</source>
        <translation>ファームウェア実装</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>ファームウェア</translation>
    </message>
    <message>
        <source>For a large repository. Every path has exactly one builder who may write it, reviewers only read, and the main conversation makes every commit. A map says who owns what, and CI can check it.</source>
        <translation>大規模リポジトリ向けです。各パスに書き込める実装者は 1 人だけで、レビュアーは読むだけ、コミットはすべてメイン会話が行います。担当はマップに記され、CI でチェックできます。</translation>
    </message>
    <message>
        <source>Frontend build</source>
        <translation>フロントエンド実装</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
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
        <translation>シェルなしでチケットの一覧やファクトの参照と記録ができるツールを、エージェントに提供します。</translation>
    </message>
    <message>
        <source>Handoff log</source>
        <translation>引き継ぎログ</translation>
    </message>
    <message>
        <source>Hands work up to a more senior level with all that it needs.</source>
        <translation>必要な情報をすべて添えて、作業を上位のレベルに引き継ぎます。</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>ハードウェア</translation>
    </message>
    <message>
        <source>Incident response</source>
        <translation>インシデント対応</translation>
    </message>
    <message>
        <source>Incremental delivery</source>
        <translation>段階的なデリバリー</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>インフラ</translation>
    </message>
    <message>
        <source>Investigation</source>
        <translation>調査</translation>
    </message>
    <message>
        <source>Judges a finished change against its spec and returns PASS or FAIL; no code edits.</source>
        <translation>完了した変更を仕様書に照らして判定し、PASS か FAIL を返します。コードは編集しません。</translation>
    </message>
    <message>
        <source>Keeps Python idiomatic, typed and safe.</source>
        <translation>Python を慣用的で、型付きの安全なコードに保ちます。</translation>
    </message>
    <message>
        <source>Keeps React components simple and predictable.</source>
        <translation>React コンポーネントをシンプルで予測しやすく保ちます。</translation>
    </message>
    <message>
        <source>Keeps the README, reference and changelog true to the code.</source>
        <translation>README、リファレンス、変更履歴をコードと一致させます。</translation>
    </message>
    <message>
        <source>Keeps the backlog and the ticket log, and says what is blocked on whom; no code edits.</source>
        <translation>バックログとチケットログを管理し、何が誰を待っているかを示します。コードは編集しません。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>ラダー</translation>
    </message>
    <message>
        <source>Lands a large change as small steps that each work.</source>
        <translation>大きな変更を、それぞれが動作する小さなステップで取り込みます。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Looks after servers, deployments, CI and monitoring, with a way back from every change.</source>
        <translation>サーバー、デプロイ、CI、監視を管理し、どの変更にも戻す手段を用意します。</translation>
    </message>
    <message>
        <source>Machine learning</source>
        <translation>機械学習</translation>
    </message>
    <message>
        <source>Makes every change to git: commits, branches, merges, pushes and worktree cleanup.</source>
        <translation>コミット、ブランチ、マージ、プッシュ、ワークツリーの整理など、git の変更をすべて行います。</translation>
    </message>
    <message>
        <source>Makes slow code faster by measuring first.</source>
        <translation>まず計測してから、遅いコードを高速化します。</translation>
    </message>
    <message>
        <source>Makes the art that can be written: vectors, shaders, procedural and pixel art, and asset briefs.</source>
        <translation>ベクター、シェーダー、プロシージャルアート、ピクセルアート、アセットの指示書など、記述できるアートを作ります。</translation>
    </message>
    <message>
        <source>Measures where time and memory go, and removes the largest cost.</source>
        <translation>時間とメモリの使われ方を計測し、最大のコストを取り除きます。</translation>
    </message>
    <message>
        <source>Mechanics, engine code and art.</source>
        <translation>メカニクス、エンジンのコード、アートです。</translation>
    </message>
    <message>
        <source>Mobile app</source>
        <translation>モバイルアプリ</translation>
    </message>
    <message>
        <source>Model lifecycle</source>
        <translation>モデルのライフサイクル</translation>
    </message>
    <message>
        <source>Models and tool lists bind. The guard is not in the plugin: scope, surfaces, ceilings and the safety rules bind only in a project that Muster has staffed.</source>
        <translation>モデルとツールリストは強制されます。プラグインにガードは含まれないため、スコープ、担当範囲、変更上限、安全ルールが強制されるのは Muster で編成したプロジェクトだけです。</translation>
    </message>
    <message>
        <source>Models warehouse tables and defines each business metric once.</source>
        <translation>ウェアハウスのテーブルをモデリングし、各ビジネス指標を 1 か所で定義します。</translation>
    </message>
    <message>
        <source>No catch-all agents</source>
        <translation>汎用エージェントを禁止</translation>
    </message>
    <message>
        <source>No edits to stale files</source>
        <translation>再読み込み前の編集を禁止</translation>
    </message>
    <message>
        <source>Nothing is enforced. Models, tools, scope and ceilings are only instructions, and the reviewer shares the builder&apos;s context.</source>
        <translation>何も強制されません。モデル、ツール、スコープ、変更上限は指示にすぎず、レビュアーは実装者とコンテキストを共有します。</translation>
    </message>
    <message>
        <source>Nothing is enforced. One assistant plays the roles in turn, so models, tools, scope and ceilings are only instructions.</source>
        <translation>何も強制されません。1 つのアシスタントが各ロールを順に演じるため、モデル、ツール、スコープ、変更上限は指示にすぎません。</translation>
    </message>
    <message>
        <source>One committer</source>
        <translation>コミッターを 1 人に限定</translation>
    </message>
    <message>
        <source>Only the git role, or the main conversation if there is none, may commit, merge or push.</source>
        <translation>コミット、マージ、プッシュができるのは git ロールだけです。git ロールがない場合はメイン会話だけです。</translation>
    </message>
    <message>
        <source>Open questions get a number, lettered options and a recommendation, and are answered in place.</source>
        <translation>未決の質問に番号、記号付きの選択肢、推奨案を付け、同じ場所に回答を記録します。</translation>
    </message>
    <message>
        <source>OpenCode</source>
        <translation>OpenCode</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>運用</translation>
    </message>
    <message>
        <source>Owns the look: layout, type, colour, icons and the design system, written as code.</source>
        <translation>レイアウト、文字、色、アイコン、デザインシステムなどの見た目を担当し、コードとして記述します。</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>パフォーマンス</translation>
    </message>
    <message>
        <source>Pick roles from the catalog or describe your own.</source>
        <translation>カタログからロールを選ぶか、独自のロールを記述します。</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>パイプライン</translation>
    </message>
    <message>
        <source>Pipelines, warehouse models and analysis.</source>
        <translation>パイプライン、ウェアハウスのモデル、分析です。</translation>
    </message>
    <message>
        <source>Plain text for any tool that reads AGENTS.md. One assistant plays the roles in turn.</source>
        <translation>AGENTS.md を読むあらゆるツール向けのプレーンテキストです。1 つのアシスタントが各ロールを順に演じます。</translation>
    </message>
    <message>
        <source>Plans a release, starting from how to take it back.</source>
        <translation>切り戻しの方法から先に、リリースを計画します。</translation>
    </message>
    <message>
        <source>Plans who does what in which order and keeps track of it; never builds.</source>
        <translation>誰が何をどの順で行うかを計画し、進捗を追います。実装はしません。</translation>
    </message>
    <message>
        <source>Project memory</source>
        <translation>プロジェクトメモリ</translation>
    </message>
    <message>
        <source>Proposal, design and tasks</source>
        <translation>提案書、設計書、タスク</translation>
    </message>
    <message>
        <source>Protect secret files</source>
        <translation>機密ファイルを保護</translation>
    </message>
    <message>
        <source>Python patterns</source>
        <translation>Python パターン</translation>
    </message>
    <message>
        <source>React patterns</source>
        <translation>React パターン</translation>
    </message>
    <message>
        <source>Refuses a push that would overwrite history on the remote.</source>
        <translation>リモートの履歴を上書きするプッシュを拒否します。</translation>
    </message>
    <message>
        <source>Refuses a recursive delete of the project, your home folder or the system.</source>
        <translation>プロジェクト、ホームフォルダー、システムの再帰的な削除を拒否します。</translation>
    </message>
    <message>
        <source>Refuses general-purpose agents, which would work outside every role&apos;s limits.</source>
        <translation>どのロールの制限も受けずに動く汎用エージェントを拒否します。</translation>
    </message>
    <message>
        <source>Refuses writes to .env files, private keys and credentials.</source>
        <translation>.env ファイル、秘密鍵、認証情報への書き込みを拒否します。</translation>
    </message>
    <message>
        <source>Release and rollback</source>
        <translation>リリースとロールバック</translation>
    </message>
    <message>
        <source>Reproduces a bug and proves its cause, then hands a diagnosis to a builder.</source>
        <translation>バグを再現して原因を立証し、診断結果を実装者に渡します。</translation>
    </message>
    <message>
        <source>Requirements interview</source>
        <translation>要件ヒアリング</translation>
    </message>
    <message>
        <source>Restores service in an outage, then learns from it.</source>
        <translation>障害時にサービスを復旧し、そこから教訓を得ます。</translation>
    </message>
    <message>
        <source>Review reminder</source>
        <translation>レビューのリマインダー</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Reviewers and scouts are read-only. Cursor has no tool list for an agent, every role runs on the session&apos;s model, and a ticket&apos;s scope, surfaces, ceilings and the safety rules are not enforced.</source>
        <translation>レビュアーとスカウトは読み取り専用です。Cursor にはエージェントごとのツールリストがなく、すべてのロールがセッションのモデルで動きます。チケットのスコープ、担当範囲、変更上限、安全ルールは強制されません。</translation>
    </message>
    <message>
        <source>Reviewers and scouts get a read-only sandbox. Codex has no tool list for an agent, and does not enforce a ticket&apos;s scope, surfaces, ceilings or the safety rules.</source>
        <translation>レビュアーとスカウトは読み取り専用のサンドボックスで動きます。Codex にはエージェントごとのツールリストがなく、チケットのスコープ、担当範囲、変更上限、安全ルールは強制されません。</translation>
    </message>
    <message>
        <source>Reviews a diff for defects and gives a verdict.</source>
        <translation>差分に欠陥がないかレビューし、判定を出します。</translation>
    </message>
    <message>
        <source>Reviews an interface for usability and accessibility; no code edits.</source>
        <translation>UI の使いやすさとアクセシビリティをレビューします。コードは編集しません。</translation>
    </message>
    <message>
        <source>Reviews changes for exploitable flaws, exposed secrets and excess privilege; no code edits.</source>
        <translation>悪用可能な欠陥、機密情報の露出、過剰な権限がないか変更をレビューします。コードは編集しません。</translation>
    </message>
    <message>
        <source>Roles pass work to each other through one log, and close an entry only with a proof file.</source>
        <translation>ロール同士が 1 つのログで作業を引き継ぎ、証跡ファイルがある場合だけエントリを完了にします。</translation>
    </message>
    <message>
        <source>Runs a ticket end to end on autopilot, passing it from role to role.</source>
        <translation>チケットをロールからロールへ渡しながら、最初から最後まで自動で進めます。</translation>
    </message>
    <message>
        <source>Security hardening</source>
        <translation>セキュリティ強化</translation>
    </message>
    <message>
        <source>Servers, clusters and deployments, kept as code.</source>
        <translation>コードで管理するサーバー、クラスター、デプロイです。</translation>
    </message>
    <message>
        <source>Settles and builds what nobody else can: irreversible changes and problems across subsystems.</source>
        <translation>不可逆な変更やサブシステムをまたぐ問題など、他の誰にも扱えないものを判断して実装します。</translation>
    </message>
    <message>
        <source>Simplification</source>
        <translation>簡素化</translation>
    </message>
    <message>
        <source>Simplifies working code without changing its behaviour.</source>
        <translation>動作を変えずに、動いているコードを簡素化します。</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Spec writing</source>
        <translation>仕様書の作成</translation>
    </message>
    <message>
        <source>Stop destructive deletes</source>
        <translation>破壊的な削除を禁止</translation>
    </message>
    <message>
        <source>Stop force pushes</source>
        <translation>強制プッシュを禁止</translation>
    </message>
    <message>
        <source>Studio</source>
        <translation>スタジオ</translation>
    </message>
    <message>
        <source>Subagents with a reasoning effort for each level, skills, and the commands as skills.</source>
        <translation>レベルごとの推論量を設定したサブエージェント、スキル、スキル形式のコマンドです。</translation>
    </message>
    <message>
        <source>Subagents with permissions, skills and slash commands.</source>
        <translation>権限付きのサブエージェント、スキル、スラッシュコマンドです。</translation>
    </message>
    <message>
        <source>Subagents, skills and slash commands.</source>
        <translation>サブエージェント、スキル、スラッシュコマンドです。</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>担当範囲</translation>
    </message>
    <message>
        <source>Systematic debugging</source>
        <translation>体系的なデバッグ</translation>
    </message>
    <message>
        <source>Takes a machine learning model from baseline to monitored use.</source>
        <translation>機械学習モデルを、ベースラインから監視付きの運用まで進めます。</translation>
    </message>
    <message>
        <source>Takes a new board from first power to working peripherals, one measurement at a time.</source>
        <translation>新しいボードを、初回の通電から周辺機能の動作まで、1 つずつ計測しながら立ち上げます。</translation>
    </message>
    <message>
        <source>Test-first loop</source>
        <translation>テストファーストのループ</translation>
    </message>
    <message>
        <source>Testing strategy</source>
        <translation>テスト戦略</translation>
    </message>
    <message>
        <source>Tests before a commit</source>
        <translation>コミット前のテスト</translation>
    </message>
    <message>
        <source>The whole team in one folder, claude-plugin, to load with --plugin-dir or to publish.</source>
        <translation>チーム全体を 1 つのフォルダー claude-plugin にまとめます。--plugin-dir で読み込むことも、公開することもできます。</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>階層</translation>
    </message>
    <message>
        <source>Tool lists bind, and roles that do not build may edit only the team&apos;s records, though a shell can still write. Every role runs on the session&apos;s model, and a ticket&apos;s scope, surfaces, ceilings and the safety rules are not enforced.</source>
        <translation>ツールリストは強制され、実装しないロールが編集できるのはチームの記録だけですが、シェルからは書き込めます。すべてのロールがセッションのモデルで動き、チケットのスコープ、担当範囲、変更上限、安全ルールは強制されません。</translation>
    </message>
    <message>
        <source>Tool lists bind, but not which paths a tool may write. Every role runs on the session&apos;s model, and a ticket&apos;s scope, surfaces, ceilings and the safety rules are not enforced.</source>
        <translation>ツールリストは強制されますが、ツールの書き込み先は制限されません。すべてのロールがセッションのモデルで動き、チケットのスコープ、担当範囲、変更上限、安全ルールは強制されません。</translation>
    </message>
    <message>
        <source>Training, evaluating and serving models.</source>
        <translation>モデルの学習、評価、サービングです。</translation>
    </message>
    <message>
        <source>Trains, evaluates and serves models, with results that can be reproduced.</source>
        <translation>結果を再現できる形で、モデルの学習、評価、サービングを行います。</translation>
    </message>
    <message>
        <source>Turns a spec into failing tests before anyone builds it.</source>
        <translation>実装の前に、仕様書から失敗するテストを作ります。</translation>
    </message>
    <message>
        <source>Turns a vague wish into requirements, scope and acceptance criteria.</source>
        <translation>あいまいな要望を、要件、スコープ、受け入れ基準にまとめます。</translation>
    </message>
    <message>
        <source>Turns the build into installers and packages that install, upgrade and uninstall cleanly.</source>
        <translation>ビルドから、インストール、アップグレード、アンインストールが問題なく行えるインストーラーとパッケージを作ります。</translation>
    </message>
    <message>
        <source>Unattended run</source>
        <translation>無人実行</translation>
    </message>
    <message>
        <source>Using the team</source>
        <translation>チームの使い方</translation>
    </message>
    <message>
        <source>Validates that a dataset can be trusted, and keeps it so.</source>
        <translation>データセットが信頼できることを検証し、その状態を保ちます。</translation>
    </message>
    <message>
        <source>Web application</source>
        <translation>Web アプリケーション</translation>
    </message>
    <message>
        <source>Windsurf</source>
        <translation>Windsurf</translation>
    </message>
    <message>
        <source>Work breakdown</source>
        <translation>作業の分解</translation>
    </message>
    <message>
        <source>Work goes down with a complete brief and comes up with a structured packet.</source>
        <translation>作業は完全なブリーフを添えて下位に渡し、定型のパケットで上位に返します。</translation>
    </message>
    <message>
        <source>Write surfaces</source>
        <translation>書き込みの担当範囲</translation>
    </message>
    <message>
        <source>Writes a ticket&apos;s specification so that someone with no context can build it.</source>
        <translation>背景を知らない人でも実装できるように、チケットの仕様書を書きます。</translation>
    </message>
    <message>
        <source>Writes and verifies embedded code for a microcontroller or a new board.</source>
        <translation>マイコンや新しいボード向けの組み込みコードを書いて検証します。</translation>
    </message>
    <message>
        <source>Writes documentation that matches the product.</source>
        <translation>製品と一致するドキュメントを書きます。</translation>
    </message>
    <message>
        <source>Writes embedded code within the chip&apos;s limits of memory, timing and power.</source>
        <translation>チップのメモリ、タイミング、電力の制約内で組み込みコードを書きます。</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>執筆</translation>
    </message>
    <message>
        <source>You talk to an architect, who writes a spec and gives it to the most junior level that can do it well. Tests come first, a review comes last, and failures climb one level at a time.</source>
        <translation>あなたが話す相手はアーキテクトです。アーキテクトは仕様書を書き、十分にこなせる最も下のレベルに任せます。最初にテスト、最後にレビューを行い、失敗すると 1 レベルずつ上に渡ります。</translation>
    </message>
    <message>
        <source>Subagents with their tool lists, skills and slash commands. Gemini CLI asks you to accept a project&apos;s agents once.</source>
        <translation>ツールリスト付きのサブエージェント、スキル、スラッシュコマンドです。Gemini CLI はプロジェクトのエージェントの承認を一度だけ求めます。</translation>
    </message>
</context>
<context>
    <name>muster::Tr</name>
    <message numerus="yes">
        <source>No problems in %n agent file(s).</source>
        <translation>
            <numerusform>%n 個のエージェントファイルに問題はありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>muster check --fix mends %n of them.</source>
        <translation>
            <numerusform>うち %n 件は muster check --fix で修正できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Find what Claude Code will not load, and what will not bind</source>
        <translation>Claude Code が読み込まないものと、効力のない設定を検出します</translation>
    </message>
    <message>
        <source>Mend what is mechanical</source>
        <translation>機械的に直せるものを修正します</translation>
    </message>
    <message>
        <source>%1 To close it on your own word, which the log records, add --force.</source>
        <translation>%1 自己判断でクローズするには --force を付けてください。その旨がログに記録されます。</translation>
    </message>
    <message>
        <source>Log a ticket as done, and tick its backlog item</source>
        <translation>チケットを完了としてログに記録し、バックログの項目にチェックを付けます</translation>
    </message>
    <message>
        <source>Work on this folder, instead of the project around the current one</source>
        <translation>現在のフォルダーを含むプロジェクトではなく、このフォルダーを対象にします</translation>
    </message>
    <message>
        <source>Staff from this JSON file, without questions</source>
        <translation>質問せずに、この JSON ファイルから編成します</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON を出力します</translation>
    </message>
    <message>
        <source>Show what would be written, and write nothing</source>
        <translation>書き込む内容を表示するだけで、何も書き込みません</translation>
    </message>
    <message>
        <source>Show each change as a diff</source>
        <translation>各変更を差分で表示します</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>このヘルプを表示します</translation>
    </message>
    <message>
        <source>Print the completion script for bash, zsh or fish</source>
        <translation>bash、zsh、fish 用の補完スクリプトを出力します</translation>
    </message>
    <message>
        <source>role</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>ticket</source>
        <translation>チケット</translation>
    </message>
    <message>
        <source>model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>day</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>configured</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>used</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>cache read</source>
        <translation>キャッシュ読取</translation>
    </message>
    <message>
        <source>cache write</source>
        <translation>キャッシュ書込</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Estimate: the same tokens would have cost %1 on %2, the %3&apos;s model.</source>
        <translation>試算: 同じトークンを %3 のモデル %2 で使うと %1 になります。</translation>
    </message>
    <message>
        <source>%1 is configured for %2, but ran on %3.</source>
        <translation>%1 の設定は %2 ですが、%3 で実行されました。</translation>
    </message>
    <message>
        <source>--since: &quot;%1&quot; is not a date; write it as YYYY-MM-DD</source>
        <translation>--since: &quot;%1&quot; は日付ではありません。YYYY-MM-DD の形式で指定してください</translation>
    </message>
    <message>
        <source>No usage found for this project in %1.</source>
        <translation>%1 にこのプロジェクトの使用記録はありません。</translation>
    </message>
    <message>
        <source>Add up tokens and money from Claude Code&apos;s transcripts</source>
        <translation>Claude Code のトランスクリプトからトークンと金額を集計します</translation>
    </message>
    <message>
        <source>Group by role, ticket, model or day; several with commas</source>
        <translation>role、ticket、model、day でグループ化します。複数はカンマで区切ります</translation>
    </message>
    <message>
        <source>Leave out the days before this one (YYYY-MM-DD)</source>
        <translation>この日 (YYYY-MM-DD) より前を除外します</translation>
    </message>
    <message>
        <source>Lay the prices in this JSON file over the built-in ones</source>
        <translation>この JSON ファイルの価格を組み込みの価格より優先します</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>決定済み</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>%1 (chosen)</source>
        <translation>%1 (採用)</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1 (推奨)</translation>
    </message>
    <message>
        <source>No decisions to show. Raise one with: muster decision add</source>
        <translation>表示する決定事項はありません。起票するには: muster decision add</translation>
    </message>
    <message>
        <source>Raise a question, and give it the next number</source>
        <translation>質問を起票し、次の番号を付けます</translation>
    </message>
    <message>
        <source>A possible answer; give two or more, as A, B and so on</source>
        <translation>回答の選択肢。2 つ以上指定すると、順に A、B などになります</translation>
    </message>
    <message>
        <source>The option that you recommend</source>
        <translation>推奨する選択肢</translation>
    </message>
    <message>
        <source>The reason for recommending it</source>
        <translation>推奨する理由</translation>
    </message>
    <message>
        <source>What a reader needs to know</source>
        <translation>読み手が知っておくべきこと</translation>
    </message>
    <message>
        <source>Record the answer in the question&apos;s own entry</source>
        <translation>質問のエントリに回答を記録します</translation>
    </message>
    <message>
        <source>Why this option was chosen</source>
        <translation>この選択肢を選んだ理由</translation>
    </message>
    <message>
        <source>List the decisions</source>
        <translation>決定事項を一覧表示します</translation>
    </message>
    <message>
        <source>Only those that wait for an answer</source>
        <translation>回答待ちのものだけ</translation>
    </message>
    <message>
        <source>Keep the numbered log of questions and their answers</source>
        <translation>質問と回答の番号付きログを管理します</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>追加の種類</translation>
    </message>
    <message>
        <source>Runners-up</source>
        <translation>次点</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>フレームワーク</translation>
    </message>
    <message>
        <source>Test command</source>
        <translation>テストコマンド</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>本番環境</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>機密性</translation>
    </message>
    <message>
        <source>Read first</source>
        <translation>最初に読む文書</translation>
    </message>
    <message>
        <source>Show what Muster makes of this project, and why</source>
        <translation>Muster がこのプロジェクトをどう判断したかを、根拠とともに表示します</translation>
    </message>
    <message>
        <source>say where to, with --to and one of: %1</source>
        <translation>--to で次のいずれかの出力先を指定してください: %1</translation>
    </message>
    <message>
        <source>Write the team for another coding tool</source>
        <translation>他のコーディングツール向けにチームを書き出します</translation>
    </message>
    <message>
        <source>One or more of agents-md, codex, gemini, cursor, opencode, copilot, windsurf, plugin</source>
        <translation>agents-md、codex、gemini、cursor、opencode、copilot、windsurf、plugin から 1 つ以上</translation>
    </message>
    <message numerus="yes">
        <source>%1 owns %n file(s)</source>
        <translation>
            <numerusform>%1 の担当は %n ファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>Agent surfaces passed.</source>
        <translation>担当範囲のチェックに合格しました。</translation>
    </message>
    <message numerus="yes">
        <source>Agent surfaces FAILED — %n problem(s):</source>
        <translation>
            <numerusform>担当範囲のチェック FAILED — 問題 %n 件:</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no map at %1; the &quot;surfaces&quot; preset writes one</source>
        <translation>%1 にマップがありません。&quot;surfaces&quot; プリセットで作成できます</translation>
    </message>
    <message>
        <source>belongs to %1 — HANDOFF:</source>
        <translation>%1 の担当 — HANDOFF:</translation>
    </message>
    <message>
        <source>(unowned)</source>
        <translation>(担当なし)</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>変更はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s), all within the limits of %1.</source>
        <translation>
            <numerusform>変更された %n 個のファイルは、すべて %1 の制限内です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The authority of %1 is &quot;%2&quot;: get a decision before you commit this.</source>
        <translation>%1 の権限は &quot;%2&quot; です。コミットする前に判断を仰いでください。</translation>
    </message>
    <message numerus="yes">
        <source>agents:diff FAILED — %n changed file(s) outside the limits of %1:</source>
        <translation>
            <numerusform>agents:diff FAILED — 変更された %n 個のファイルが %1 の制限外です:</numerusform>
        </translation>
    </message>
    <message>
        <source>time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>The guard has refused nothing here.</source>
        <translation>ここでガードが拒否したものはありません。</translation>
    </message>
    <message numerus="yes">
        <source>--json also lists %n earlier denial(s).</source>
        <translation>
            <numerusform>--json を付けると、以前の拒否 %n 件も表示します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the surface map or a role&apos;s changes, and see what the guard refused</source>
        <translation>担当マップやロールの変更をチェックし、ガードが拒否した内容を確認します</translation>
    </message>
    <message>
        <source>Check that the surface map gives every file one owner</source>
        <translation>担当マップで各ファイルの担当者が 1 人であることをチェックします</translation>
    </message>
    <message>
        <source>Check that the changes in git are within a role&apos;s limits</source>
        <translation>git の変更がロールの制限内であることをチェックします</translation>
    </message>
    <message>
        <source>Also check them against the Files of this ticket</source>
        <translation>このチケットの Files とも照合します</translation>
    </message>
    <message>
        <source>Also check the commits since this one</source>
        <translation>このコミット以降のコミットもチェックします</translation>
    </message>
    <message>
        <source>List what the guard refused</source>
        <translation>ガードが拒否した内容を一覧表示します</translation>
    </message>
    <message>
        <source>%1: no such file</source>
        <translation>%1: ファイルがありません</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 を起動できません: %2</translation>
    </message>
    <message>
        <source>Open the window on a project, a ticket or one of its files</source>
        <translation>プロジェクト、チケット、またはそのファイルをウィンドウで開きます</translation>
    </message>
    <message>
        <source>say who hands off to whom, with --from ROLE and --to ROLE</source>
        <translation>--from ROLE と --to ROLE で引き継ぎ元と引き継ぎ先を指定してください</translation>
    </message>
    <message>
        <source>--verdict takes pass or fail</source>
        <translation>--verdict には pass か fail を指定してください</translation>
    </message>
    <message>
        <source>marked done, but its proof is missing</source>
        <translation>完了済みですが、証跡がありません</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>依頼</translation>
    </message>
    <message>
        <source>files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>proof</source>
        <translation>証跡</translation>
    </message>
    <message>
        <source>result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>No handoffs are waiting.</source>
        <translation>待機中の引き継ぎはありません。</translation>
    </message>
    <message>
        <source>A screenshot, log or test output in the project; may be repeated</source>
        <translation>プロジェクト内のスクリーンショット、ログ、テスト出力。複数回指定できます</translation>
    </message>
    <message>
        <source>Leave work for another role</source>
        <translation>別のロールに作業を引き継ぎます</translation>
    </message>
    <message>
        <source>Who is handing off</source>
        <translation>引き継ぎ元</translation>
    </message>
    <message>
        <source>Who must pick it up; &quot;owner&quot; for the user&apos;s verdict</source>
        <translation>引き継ぎ先。ユーザーの判定を求める場合は &quot;owner&quot;</translation>
    </message>
    <message>
        <source>What they are to do</source>
        <translation>依頼する内容</translation>
    </message>
    <message>
        <source>The files concerned, separated by commas</source>
        <translation>関係するファイル (カンマ区切り)</translation>
    </message>
    <message>
        <source>The ticket that it belongs to</source>
        <translation>対応するチケット</translation>
    </message>
    <message>
        <source>Mark a handoff done, with its proof</source>
        <translation>証跡を添えて、引き継ぎを完了にします</translation>
    </message>
    <message>
        <source>What was done, or the owner&apos;s own words</source>
        <translation>行った内容、またはオーナー自身の言葉</translation>
    </message>
    <message>
        <source>The owner&apos;s verdict, for a handoff to them</source>
        <translation>オーナー宛ての引き継ぎに対する、オーナーの判定</translation>
    </message>
    <message>
        <source>List the handoffs that are waiting</source>
        <translation>待機中の引き継ぎを一覧表示します</translation>
    </message>
    <message>
        <source>Only this role&apos;s inbox</source>
        <translation>このロールの受信箱だけ</translation>
    </message>
    <message>
        <source>Include those that are done</source>
        <translation>完了したものも含めます</translation>
    </message>
    <message>
        <source>Pass work between roles through the handoff log</source>
        <translation>引き継ぎログを使って、ロール間で作業を渡します</translation>
    </message>
    <message>
        <source>Answer one event of Claude Code, given as JSON on standard input</source>
        <translation>標準入力から JSON で渡された Claude Code のイベント 1 件に応答します</translation>
    </message>
    <message>
        <source>Claude Code runs this command; to see what it refused, run `muster guard log`</source>
        <translation>このコマンドは Claude Code が実行します。拒否した内容を見るには `muster guard log` を実行してください</translation>
    </message>
    <message>
        <source>The bench and the routing rule, for all your projects:</source>
        <translation>すべてのプロジェクトで使うベンチとルーティングルール:</translation>
    </message>
    <message>
        <source>Install the bench and the routing rule for this user</source>
        <translation>このユーザー用にベンチとルーティングルールをインストールします</translation>
    </message>
    <message>
        <source>This needs an answer.</source>
        <translation>回答が必要です。</translation>
    </message>
    <message>
        <source>Kinds:</source>
        <translation>種類:</translation>
    </message>
    <message>
        <source>Project name</source>
        <translation>プロジェクト名</translation>
    </message>
    <message>
        <source>Describe it in one line</source>
        <translation>1 行の説明</translation>
    </message>
    <message>
        <source>Languages and frameworks, with commas</source>
        <translation>言語とフレームワーク (カンマ区切り)</translation>
    </message>
    <message>
        <source>Command that runs the tests, or &quot;none&quot;</source>
        <translation>テストを実行するコマンド、または &quot;none&quot;</translation>
    </message>
    <message>
        <source>Does it reach production (servers, scheduled jobs, live data)?</source>
        <translation>本番環境 (サーバー、定期ジョブ、本番データ) に影響しますか?</translation>
    </message>
    <message>
        <source>Documents that every role reads first, with commas</source>
        <translation>すべてのロールが最初に読む文書 (カンマ区切り)</translation>
    </message>
    <message>
        <source>Keep %1 (%2): %3?</source>
        <translation>%1 (%2): %3 — 残しますか?</translation>
    </message>
    <message>
        <source>Add %1 (%2): %3?</source>
        <translation>%1 (%2): %3 — 追加しますか?</translation>
    </message>
    <message>
        <source>Roles of your own. An empty name ends the list.</source>
        <translation>独自のロールを入力します。名前を空にすると終了します。</translation>
    </message>
    <message>
        <source>Already on the team: %1</source>
        <translation>参加済み: %1</translation>
    </message>
    <message>
        <source>Name, in lowercase with hyphens</source>
        <translation>名前 (英小文字とハイフン)</translation>
    </message>
    <message>
        <source>Its job, in one line</source>
        <translation>仕事の内容 (1 行)</translation>
    </message>
    <message>
        <source>Paths or notes that it must know, with commas</source>
        <translation>知っておくべきパスやメモ (カンマ区切り)</translation>
    </message>
    <message>
        <source>Level: senior, mid or junior</source>
        <translation>レベル: senior、mid、junior</translation>
    </message>
    <message>
        <source>Muster %1. Press Enter to take the answer in brackets.</source>
        <translation>Muster %1 です。Enter を押すと、角かっこ内の回答を使います。</translation>
    </message>
    <message>
        <source>The answers come from this project&apos;s claude-stuffer files.</source>
        <translation>回答は、このプロジェクトの claude-stuffer のファイルから取得しました。</translation>
    </message>
    <message>
        <source>(only roles of your own)</source>
        <translation>(独自のロールのみ)</translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation>出力を書き込めません: %1</translation>
    </message>
    <message>
        <source>Print the manual page, for man -l -</source>
        <translation>man -l - 用のマニュアルページを出力します</translation>
    </message>
    <message>
        <source>Serve the tickets and the project&apos;s memory to agents, on standard input and output</source>
        <translation>標準入出力で、チケットとプロジェクトメモリをエージェントに提供します</translation>
    </message>
    <message>
        <source>%1 (%2): next is %3. %4</source>
        <translation>%1 (%2): 次は %3 です。%4</translation>
    </message>
    <message>
        <source>%1 is done: nobody is next</source>
        <translation>%1 は完了しています。次の担当はいません</translation>
    </message>
    <message>
        <source>Can run in parallel: %1</source>
        <translation>並行して進められます: %1</translation>
    </message>
    <message>
        <source>Collide on %1: %2</source>
        <translation>%1 で衝突: %2</translation>
    </message>
    <message>
        <source>no open tickets; start one with `muster ticket SLUG`</source>
        <translation>未完了のチケットはありません。`muster ticket SLUG` で作成してください</translation>
    </message>
    <message>
        <source>Say who is next, why, and the line to hand off with</source>
        <translation>次の担当とその理由、引き継ぎ用の文を表示します</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>unknown option --%1; see --help</source>
        <translation>不明なオプション --%1 です。--help を参照してください</translation>
    </message>
    <message>
        <source>unknown option --%1; did you mean --%2?</source>
        <translation>不明なオプション --%1 です。--%2 の誤りではありませんか?</translation>
    </message>
    <message>
        <source>--%1 takes no value</source>
        <translation>--%1 に値は指定できません</translation>
    </message>
    <message>
        <source>--%1 needs a value: %2</source>
        <translation>--%1 には値が必要です: %2</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;; see %2 --help</source>
        <translation>不明なコマンド &quot;%1&quot; です。%2 --help を参照してください</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>不明なコマンド &quot;%1&quot; です。&quot;%2&quot; の誤りではありませんか?</translation>
    </message>
    <message>
        <source>usage: %1 [options]</source>
        <translation>使い方: %1 [オプション]</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 がありません</translation>
    </message>
    <message>
        <source>unexpected argument &quot;%1&quot;</source>
        <translation>予期しない引数 &quot;%1&quot; です</translation>
    </message>
    <message>
        <source>--project: %1 is not a folder</source>
        <translation>--project: %1 はフォルダーではありません</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>コマンド:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>wrote</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>would write</source>
        <translation>作成予定</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>would update</source>
        <translation>更新予定</translation>
    </message>
    <message>
        <source>rewrote</source>
        <translation>書き直し</translation>
    </message>
    <message>
        <source>would rewrite</source>
        <translation>書き直し予定</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>would remove</source>
        <translation>削除予定</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>not ours</source>
        <translation>管理外</translation>
    </message>
    <message>
        <source>exists; --force rewrites it</source>
        <translation>既に存在します。--force で書き直します</translation>
    </message>
    <message>
        <source>no Muster marker; left alone</source>
        <translation>Muster のマーカーがないため、変更しません</translation>
    </message>
    <message>
        <source>Dry run: nothing written.</source>
        <translation>ドライラン: 何も書き込んでいません。</translation>
    </message>
    <message>
        <source>Not applied:</source>
        <translation>未適用:</translation>
    </message>
    <message>
        <source>Answer y or n.</source>
        <translation>y か n で答えてください。</translation>
    </message>
    <message>
        <source>say what is to be done, such as: muster route &quot;add a --since flag&quot;</source>
        <translation>作業内容を指定してください。例: muster route &quot;add a --since flag&quot;</translation>
    </message>
    <message>
        <source>no team here, run muster</source>
        <translation>ここにはチームがありません。muster を実行してください</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>ワークフロー</translation>
    </message>
    <message>
        <source>none needed</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Or else</source>
        <translation>他の候補</translation>
    </message>
    <message>
        <source>Suggest the role, level and workflow for a request</source>
        <translation>依頼に合うロール、レベル、ワークフローを提案します</translation>
    </message>
    <message>
        <source>--limit takes a number from 1 up, not &quot;%1&quot;</source>
        <translation>--limit には &quot;%1&quot; ではなく 1 以上の数を指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no word to search for</source>
        <translation>&quot;%1&quot; には検索できる語がありません</translation>
    </message>
    <message>
        <source>nothing matches &quot;%1&quot;</source>
        <translation>&quot;%1&quot; に一致するものはありません</translation>
    </message>
    <message>
        <source>Search the tickets, facts, decisions and backlog</source>
        <translation>チケット、ファクト、決定事項、バックログを検索します</translation>
    </message>
    <message>
        <source>Show the best N, instead of %1</source>
        <translation>%1 件ではなく上位 N 件を表示します</translation>
    </message>
    <message numerus="yes">
        <source>Claude Code will not load %n of these file(s); muster check says why</source>
        <translation>
            <numerusform>このうち %n 個のファイルを Claude Code は読み込みません。理由は muster check で確認できます</numerusform>
        </translation>
    </message>
    <message>
        <source>List the project&apos;s agents, then the user&apos;s</source>
        <translation>プロジェクトのエージェント、ユーザーのエージェントの順に一覧表示します</translation>
    </message>
    <message>
        <source>the saved answers say that there is no test suite, but `%1` looks like one; set &quot;test_command&quot;</source>
        <translation>保存済みの回答ではテストスイートなしですが、`%1` が該当するようです。&quot;test_command&quot; を設定してください</translation>
    </message>
    <message>
        <source>Files for %1 (%2):</source>
        <translation>%1 のファイル (%2):</translation>
    </message>
    <message>
        <source>Staffed %1:</source>
        <translation>%1 を編成しました:</translation>
    </message>
    <message>
        <source>The bench is not installed yet: run muster init.</source>
        <translation>ベンチがまだインストールされていません。muster init を実行してください。</translation>
    </message>
    <message>
        <source>Start a new Claude Code session to load the team. muster show lists it; muster undo takes this back.</source>
        <translation>チームを読み込むには、Claude Code の新しいセッションを開始してください。muster show で一覧を表示し、muster undo で元に戻せます。</translation>
    </message>
    <message>
        <source>The bench is missing. Install it in %1, for all your projects?</source>
        <translation>ベンチがありません。すべてのプロジェクト用に %1 にインストールしますか?</translation>
    </message>
    <message>
        <source>Put it in this project instead?</source>
        <translation>代わりに、このプロジェクトに置きますか?</translation>
    </message>
    <message>
        <source>Write these files?</source>
        <translation>これらのファイルを書き込みますか?</translation>
    </message>
    <message>
        <source>aborted; nothing written</source>
        <translation>中止しました。何も書き込んでいません</translation>
    </message>
    <message>
        <source>%1, so here is the plan again.</source>
        <translation>%1。プランをもう一度表示します。</translation>
    </message>
    <message>
        <source>no roles chosen, nothing to do</source>
        <translation>ロールが選ばれていないため、行うことはありません</translation>
    </message>
    <message>
        <source>Staffs a project with a team of Claude Code subagents and runs their tickets.
Without a command, it asks a few questions and staffs this project.</source>
        <translation>プロジェクトに Claude Code サブエージェントのチームを編成し、チケットを管理します。
コマンドを省略すると、いくつか質問してからこのプロジェクトを編成します。</translation>
    </message>
    <message>
        <source>How the team works: %1</source>
        <translation>チームの進め方: %1</translation>
    </message>
    <message>
        <source>List the kinds of project and their roles</source>
        <translation>プロジェクトの種類とそのロールを一覧表示します</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>バージョンを表示します</translation>
    </message>
    <message>
        <source>level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>tickets</source>
        <translation>チケット</translation>
    </message>
    <message>
        <source>escalated</source>
        <translation>エスカレーション</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Passed review first time: %1 of %2 (%3)</source>
        <translation>初回レビューで合格: %2 件中 %1 件 (%3)</translation>
    </message>
    <message>
        <source>Closed: %1</source>
        <translation>クローズ済み: %1</translation>
    </message>
    <message>
        <source>week of %1</source>
        <translation>%1 の週</translation>
    </message>
    <message>
        <source>Show escalations, pass rates and the patterns in them</source>
        <translation>エスカレーション、合格率、その傾向を表示します</translation>
    </message>
    <message>
        <source>In flight</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>ブロック中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>着手可能</translation>
    </message>
    <message>
        <source>and %1 more; `muster next` has them all</source>
        <translation>他 %1 件。`muster next` ですべて表示できます</translation>
    </message>
    <message>
        <source>Backlog: %1. Done: %2.</source>
        <translation>バックログ: %1 件。完了: %2 件。</translation>
    </message>
    <message>
        <source>With problems: %1; `muster tickets` names them.</source>
        <translation>問題あり: %1 件。`muster tickets` で確認できます。</translation>
    </message>
    <message>
        <source>Show on one screen what is in flight, blocked and ready</source>
        <translation>進行中、ブロック中、着手可能なものを 1 画面で表示します</translation>
    </message>
    <message>
        <source>Next: fill spec.md, then run `muster next %1` to see who takes it.</source>
        <translation>次は spec.md を記入し、`muster next %1` で担当を確認してください。</translation>
    </message>
    <message>
        <source>The spec&apos;s title, instead of the slug</source>
        <translation>スラッグの代わりに使う仕様書のタイトル</translation>
    </message>
    <message>
        <source>The user&apos;s own words, to quote under What</source>
        <translation>What に引用する、ユーザー自身の言葉</translation>
    </message>
    <message>
        <source>Also start a proposal, a design and a task list</source>
        <translation>提案書、設計書、タスクリストも作成します</translation>
    </message>
    <message>
        <source>slug</source>
        <translation>スラッグ</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>next</source>
        <translation>次の担当</translation>
    </message>
    <message>
        <source>verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>age</source>
        <translation>経過</translation>
    </message>
    <message>
        <source>title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>No tickets yet. Start one with `muster ticket SLUG`.</source>
        <translation>チケットはまだありません。`muster ticket SLUG` で作成してください。</translation>
    </message>
    <message>
        <source>List the tickets, each with its stage and who is next</source>
        <translation>チケットを、ステージと次の担当とともに一覧表示します</translation>
    </message>
    <message>
        <source>Only these stages, such as ready,tested</source>
        <translation>これらのステージだけ (例: ready,tested)</translation>
    </message>
    <message>
        <source>Undoing &quot;%1&quot;:</source>
        <translation>「%1」を元に戻します:</translation>
    </message>
    <message>
        <source>Take back the last change that Muster made here</source>
        <translation>Muster がここで行った最後の変更を元に戻します</translation>
    </message>
    <message>
        <source>For this run: light, dark or system.</source>
        <translation>今回の起動のみ: light、dark、system のいずれか。</translation>
    </message>
    <message>
        <source>A project, a ticket&apos;s folder or a file in one.</source>
        <translation>プロジェクト、チケットのフォルダー、またはその中のファイル。</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>入れ子が %1 階層を超えています</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>JSON が不正です: %1</translation>
    </message>
    <message>
        <source>not valid JSON at or after &quot;%1&quot;: %2</source>
        <translation>&quot;%1&quot; 以降の JSON が不正です: %2</translation>
    </message>
    <message>
        <source>not valid TOML at line %1: %2</source>
        <translation>%1 行目の TOML が不正です: %2</translation>
    </message>
    <message>
        <source>not valid YAML at line %1: %2</source>
        <translation>%1 行目の YAML が不正です: %2</translation>
    </message>
    <message>
        <source>expected a JSON object, in braces</source>
        <translation>波かっこで囲んだ JSON オブジェクトが必要です</translation>
    </message>
    <message>
        <source>expected text, in quotes</source>
        <translation>引用符で囲んだテキストが必要です</translation>
    </message>
    <message>
        <source>expected a list of strings, or one string with commas</source>
        <translation>文字列のリスト、またはカンマ区切りの文字列が必要です</translation>
    </message>
    <message>
        <source>expected true or false, without quotes</source>
        <translation>引用符なしの true か false が必要です</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>整数が必要です</translation>
    </message>
    <message>
        <source>unknown value &quot;%1&quot;; choose from %2</source>
        <translation>不明な値 &quot;%1&quot; です。%2 から選んでください</translation>
    </message>
    <message>
        <source>unknown value &quot;%1&quot;; did you mean &quot;%2&quot;?</source>
        <translation>不明な値 &quot;%1&quot; です。&quot;%2&quot; の誤りではありませんか?</translation>
    </message>
    <message>
        <source>three dashes on line %1 end the frontmatter early</source>
        <translation>%1 行目の --- でフロントマターが途中で終わっています</translation>
    </message>
    <message>
        <source>its name must end in .md, in lowercase</source>
        <translation>ファイル名は小文字の .md で終わる必要があります</translation>
    </message>
    <message>
        <source>it is larger than 1 MiB</source>
        <translation>サイズが 1 MiB を超えています</translation>
    </message>
    <message>
        <source>it must be saved as UTF-8, with LF or CRLF line ends</source>
        <translation>UTF-8、改行コード LF または CRLF で保存する必要があります</translation>
    </message>
    <message>
        <source>it has no frontmatter; start it with a name and a description between lines of three dashes</source>
        <translation>フロントマターがありません。先頭に、--- の行で挟んだ name と description を書いてください</translation>
    </message>
    <message>
        <source>its very first line must be three dashes</source>
        <translation>先頭の行は --- である必要があります</translation>
    </message>
    <message>
        <source>its frontmatter has no closing line of three dashes</source>
        <translation>フロントマターを閉じる --- の行がありません</translation>
    </message>
    <message>
        <source>this value is not valid YAML; put it in double quotes, on one line</source>
        <translation>この値は YAML として不正です。二重引用符で囲み、1 行で書いてください</translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation>name がありません</translation>
    </message>
    <message>
        <source>a name must be text of at most 256 characters, with no colon and no leading hyphen</source>
        <translation>name は 256 文字以内のテキストで、コロンや先頭のハイフンは使えません</translation>
    </message>
    <message>
        <source>it needs a description, as text</source>
        <translation>テキストの description が必要です</translation>
    </message>
    <message>
        <source>its hooks are malformed; under &quot;hooks&quot;, each event takes a list of matchers with their own &quot;hooks&quot;</source>
        <translation>フックの形式が不正です。&quot;hooks&quot; の各イベントには、それぞれ &quot;hooks&quot; を持つマッチャーのリストを指定します</translation>
    </message>
    <message>
        <source>all tools</source>
        <translation>すべてのツール</translation>
    </message>
    <message>
        <source>no tools</source>
        <translation>ツールなし</translation>
    </message>
    <message>
        <source>the frontmatter does not end within %L1 lines and %L2 characters, so it was not checked</source>
        <translation>フロントマターが %L1 行、%L2 文字以内で終わらないため、チェックしていません</translation>
    </message>
    <message>
        <source>Claude Code will not load this agent: %1</source>
        <translation>Claude Code はこのエージェントを読み込みません: %1</translation>
    </message>
    <message>
        <source>three dashes end the frontmatter here: the rest of it is lost, and the agent has %1</source>
        <translation>ここの --- でフロントマターが終わるため、残りは失われ、エージェントのツールは「%1」になります</translation>
    </message>
    <message>
        <source>this leaves the agent no tools; list their names, or leave &quot;tools&quot; out to give it all</source>
        <translation>これではエージェントが使えるツールがありません。ツール名を列挙するか、&quot;tools&quot; を省略してすべて許可してください</translation>
    </message>
    <message>
        <source>Claude Code reads this as %1</source>
        <translation>Claude Code はこれを「%1」と解釈します</translation>
    </message>
    <message>
        <source>Claude Code reads only part of this description, which ends &quot;%1&quot;; put it in double quotes</source>
        <translation>Claude Code はこの説明を &quot;%1&quot; までしか読みません。二重引用符で囲んでください</translation>
    </message>
    <message>
        <source>tool names are case-sensitive, so the agent does not get %1</source>
        <translation>ツール名は大文字と小文字を区別するため、エージェントは %1 を使えません</translation>
    </message>
    <message>
        <source>Claude Code has none of these tools, so it will refuse to start the agent: %1</source>
        <translation>Claude Code にはこれらのツールが 1 つもないため、エージェントを起動できません: %1</translation>
    </message>
    <message>
        <source>Claude Code leaves out the tools that it does not have: %1</source>
        <translation>Claude Code は存在しないツールを除外します: %1</translation>
    </message>
    <message>
        <source>a pattern does not limit a subagent&apos;s tool: %1 grants all of it</source>
        <translation>パターンではサブエージェントのツールを制限できません。%1 はツール全体を許可します</translation>
    </message>
    <message>
        <source>%1 takes the whole tool away; put the pattern under permissions.deny in the settings</source>
        <translation>%1 はツール全体を禁止します。パターンは設定の permissions.deny に書いてください</translation>
    </message>
    <message>
        <source>&quot;memory&quot; gives this agent Write and Edit, for any file; list them under &quot;tools&quot; or &quot;disallowedTools&quot;</source>
        <translation>&quot;memory&quot; により、このエージェントはあらゆるファイルに Write と Edit を使えます。&quot;tools&quot; か &quot;disallowedTools&quot; に明記してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; goes to the API as it stands; use a full model id or one of %2</source>
        <translation>&quot;%1&quot; はそのまま API に送られます。完全なモデル ID か、%2 のいずれかを使ってください</translation>
    </message>
    <message>
        <source>Fix problems</source>
        <translation>問題を修正</translation>
    </message>
    <message>
        <source>the Team block lists %1, but no agent of that name loads</source>
        <translation>Team ブロックに %1 がありますが、その名前のエージェントは読み込まれません</translation>
    </message>
    <message>
        <source>the Team block says that %1 runs on %2, but its file says %3</source>
        <translation>Team ブロックでは %1 のモデルは %2 ですが、ファイルでは %3 です</translation>
    </message>
    <message>
        <source>this file was edited, and the team has changed since; muster --force rewrites it</source>
        <translation>このファイルは編集されており、その後チームが変更されました。muster --force で書き直せます</translation>
    </message>
    <message>
        <source>Muster&apos;s blocks here are out of step with the team file</source>
        <translation>ここにある Muster のブロックがチームファイルと一致していません</translation>
    </message>
    <message>
        <source>the guard&apos;s hooks here are missing, or not as the team file asks</source>
        <translation>ここにガードのフックがないか、チームファイルの指定と異なります</translation>
    </message>
    <message>
        <source>the team needs this file, and it is missing</source>
        <translation>チームに必要なこのファイルがありません</translation>
    </message>
    <message>
        <source>this file is out of step with the team file</source>
        <translation>このファイルはチームファイルと一致していません</translation>
    </message>
    <message>
        <source>the team cannot be staffed again: %1</source>
        <translation>チームを再編成できません: %1</translation>
    </message>
    <message>
        <source>the team counts on bench roles that are not installed: %1; run muster init</source>
        <translation>チームに必要なベンチのロールがインストールされていません: %1。muster init を実行してください</translation>
    </message>
    <message>
        <source>%1 has left the team, but Claude Code still loads this file</source>
        <translation>%1 はチームから外れていますが、Claude Code はまだこのファイルを読み込みます</translation>
    </message>
    <message>
        <source>agents are told to read %1, which does not exist</source>
        <translation>エージェントは %1 を読むよう指示されていますが、存在しません</translation>
    </message>
    <message>
        <source>while this file exists, Claude Code does not read AGENTS.md; import it with a line &quot;@%1&quot;</source>
        <translation>このファイルがある間、Claude Code は AGENTS.md を読みません。&quot;@%1&quot; の行でインポートしてください</translation>
    </message>
    <message>
        <source>%1 is named &quot;%2&quot; too, and Claude Code loads only one of them</source>
        <translation>%1 の名前も &quot;%2&quot; のため、Claude Code は片方しか読み込みません</translation>
    </message>
    <message>
        <source>in this project, this agent takes the place of %1</source>
        <translation>このプロジェクトでは、%1 の代わりにこのエージェントが使われます</translation>
    </message>
    <message>
        <source>%1 reviews, but can change any file with %2, and no guard stops it</source>
        <translation>%1 はレビュー担当ですが、%2 であらゆるファイルを変更でき、止めるガードもありません</translation>
    </message>
    <message>
        <source>this description is %1% like that of %2; say when each is the one to use</source>
        <translation>この説明は %2 の説明と %1% 類似しています。それぞれをいつ使うかを書いてください</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Claude Code runs none of this file&apos;s hooks: %1</source>
        <translation>Claude Code はこのファイルのフックを一切実行しません: %1</translation>
    </message>
    <message>
        <source>it must hold one JSON object</source>
        <translation>内容は 1 つの JSON オブジェクトである必要があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a value that it does not accept there</source>
        <translation>&quot;%1&quot; に使用できない値があります</translation>
    </message>
    <message>
        <source>&quot;disableAllHooks&quot; switches every hook off, the guard among them</source>
        <translation>&quot;disableAllHooks&quot; により、ガードを含むすべてのフックが無効になります</translation>
    </message>
    <message>
        <source>keys outside the Agent Skills specification, which other tools may refuse: %1</source>
        <translation>Agent Skills 仕様にないキーがあり、他のツールで拒否される可能性があります: %1</translation>
    </message>
    <message>
        <source>the Agent Skills specification wants a name that equals the folder&apos;s, in at most 64 lowercase letters, digits and hyphens</source>
        <translation>Agent Skills 仕様では、name はフォルダー名と同じで、64 文字以内の英小文字、数字、ハイフンにする必要があります</translation>
    </message>
    <message>
        <source>the Agent Skills specification wants a description of 1 to 1,024 characters</source>
        <translation>Agent Skills 仕様では、description は 1～1,024 文字にする必要があります</translation>
    </message>
    <message>
        <source>The folder&apos;s name</source>
        <translation>フォルダー名</translation>
    </message>
    <message>
        <source>Nothing here points to one kind of project</source>
        <translation>プロジェクトの種類を示す手がかりがありません</translation>
    </message>
    <message>
        <source>%1 is written for contributors</source>
        <translation>%1 はコントリビューター向けの文書です</translation>
    </message>
    <message>
        <source>No sign of servers or deployments</source>
        <translation>サーバーやデプロイの形跡はありません</translation>
    </message>
    <message>
        <source>No sign of logins, credentials or payments</source>
        <translation>ログイン、認証情報、決済の形跡はありません</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n file(s)</source>
        <translation>
            <numerusform>%1: %n ファイル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n smaller package(s) left out</source>
        <translation>
            <numerusform>小さいパッケージ %n 個を省略</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a folder</source>
        <translation>%1 はフォルダーではありません</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセルしました</translation>
    </message>
    <message>
        <source>%1 has “%2”</source>
        <translation>%1 に「%2」があります</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1 が %2 を使用しています</translation>
    </message>
    <message>
        <source>Much of it is %1</source>
        <translation>多くの部分が %1 です</translation>
    </message>
    <message>
        <source>%1 runs it</source>
        <translation>%1 が実行しています</translation>
    </message>
    <message>
        <source>%1 mentions it</source>
        <translation>%1 に記載があります</translation>
    </message>
    <message>
        <source>No tests were found that a known runner would run</source>
        <translation>既知のランナーで実行できるテストは見つかりませんでした</translation>
    </message>
    <message>
        <source>%1 is longer than the %2 characters that %3 reads; shorten it.</source>
        <translation>%1 は、%3 が読み込む %2 文字を超えています。短くしてください。</translation>
    </message>
    <message>
        <source>%1: give this agent a name of its own, in Latin letters</source>
        <translation>%1: このエージェントに、ラテン文字で固有の名前を付けてください</translation>
    </message>
    <message>
        <source>Export to %1</source>
        <translation>%1 にエクスポート</translation>
    </message>
    <message>
        <source>%1 does not load; &quot;muster check&quot; says why</source>
        <translation>%1 は読み込まれません。理由は &quot;muster check&quot; で確認できます</translation>
    </message>
    <message>
        <source>another Muster is still writing; try again when it has finished</source>
        <translation>別の Muster が書き込み中です。終了してから再試行してください</translation>
    </message>
    <message>
        <source>cannot write in %1; is the disk full?</source>
        <translation>%1 に書き込めません。ディスクの空き容量を確認してください</translation>
    </message>
    <message>
        <source>cannot create the folder %1: %2</source>
        <translation>フォルダー %1 を作成できません: %2</translation>
    </message>
    <message>
        <source>nothing to undo here</source>
        <translation>元に戻せる変更はありません</translation>
    </message>
    <message>
        <source>cannot run git: %1</source>
        <translation>git を実行できません: %1</translation>
    </message>
    <message>
        <source>git failed: %1</source>
        <translation>git が失敗しました: %1</translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer Muster; update Muster or remove the file</source>
        <translation>%1 は破損しているか、新しい Muster で作成されています。Muster を更新するか、ファイルを削除してください</translation>
    </message>
    <message>
        <source>cannot write a temporary file: %1</source>
        <translation>一時ファイルに書き込めません: %1</translation>
    </message>
    <message>
        <source>%1 points outside the project (to %2); Muster writes only inside it</source>
        <translation>%1 はプロジェクトの外 (%2) を指しています。Muster はプロジェクト内にしか書き込みません</translation>
    </message>
    <message>
        <source>%1 is a link that leads back to itself</source>
        <translation>%1 は循環しているリンクです</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB</source>
        <translation>%1 は上限の %2 MiB を超えています</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text; save it as UTF-8</source>
        <translation>%1 は UTF-8 のテキストではありません。UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>%1 is not a regular file</source>
        <translation>%1 は通常のファイルではありません</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>%1 changed after it was read</source>
        <translation>%1 は読み込み後に変更されました</translation>
    </message>
    <message>
        <source>another program has it open; try again when that has finished</source>
        <translation>別のプログラムが開いています。終了してから再試行してください</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>ファイルは読み取り専用です</translation>
    </message>
    <message>
        <source>merged with your edits</source>
        <translation>編集内容とマージ</translation>
    </message>
    <message>
        <source>Kept as they are, and out of date: %1</source>
        <translation>古いまま保持しました: %1</translation>
    </message>
    <message>
        <source>No longer part of the team, remove by hand: %1</source>
        <translation>チームから外れました。手動で削除してください: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a JSON object, in braces</source>
        <translation>&quot;%1&quot; は波かっこで囲んだ JSON オブジェクトである必要があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list, or Claude Code runs none of the file&apos;s hooks</source>
        <translation>&quot;%1&quot; はリストである必要があります。リストでないと、Claude Code はこのファイルのフックを一切実行しません</translation>
    </message>
    <message>
        <source>%1 holds a path on this machine but is tracked by git; untrack it with `git rm --cached %1`.</source>
        <translation>%1 にはこのマシン固有のパスが含まれますが、git で追跡されています。`git rm --cached %1` で追跡を解除してください。</translation>
    </message>
    <message>
        <source>Staff %1</source>
        <translation>%1 を編成</translation>
    </message>
    <message>
        <source>Install the bench</source>
        <translation>ベンチをインストール</translation>
    </message>
    <message>
        <source>Outside the role</source>
        <translation>ロールの範囲外</translation>
    </message>
    <message>
        <source>Outside the ticket</source>
        <translation>チケットの範囲外</translation>
    </message>
    <message>
        <source>Outside the surface</source>
        <translation>担当範囲外</translation>
    </message>
    <message>
        <source>Above the ceiling</source>
        <translation>変更上限を超過</translation>
    </message>
    <message>
        <source>Not the committer</source>
        <translation>コミッター以外</translation>
    </message>
    <message>
        <source>Team file</source>
        <translation>チームファイル</translation>
    </message>
    <message>
        <source>Draft spec</source>
        <translation>下書きの仕様書</translation>
    </message>
    <message>
        <source>Same level again</source>
        <translation>同じレベルで再試行</translation>
    </message>
    <message>
        <source>Catch-all agent</source>
        <translation>汎用エージェント</translation>
    </message>
    <message>
        <source>Destructive delete</source>
        <translation>破壊的な削除</translation>
    </message>
    <message>
        <source>Force push</source>
        <translation>強制プッシュ</translation>
    </message>
    <message>
        <source>Secret file</source>
        <translation>機密ファイル</translation>
    </message>
    <message>
        <source>Stale file</source>
        <translation>再読み込みが必要</translation>
    </message>
    <message>
        <source>Untested commit</source>
        <translation>未テストのコミット</translation>
    </message>
    <message>
        <source>Could not check</source>
        <translation>チェック不能</translation>
    </message>
    <message>
        <source>%1 is the main conversation, which has no limits to check</source>
        <translation>%1 はメイン会話のため、チェックする制限がありません</translation>
    </message>
    <message>
        <source>no such role: %1</source>
        <translation>ロールがありません: %1</translation>
    </message>
    <message>
        <source>%1/%2 lists no path under Files</source>
        <translation>%1/%2 の Files にパスがありません</translation>
    </message>
    <message>
        <source>there is no %1 and %2 has no limits of its own, so there is nothing to check; name a ticket with --ticket</source>
        <translation>%1 がなく、%2 に固有の制限もないため、チェックするものがありません。--ticket でチケットを指定してください</translation>
    </message>
    <message numerus="yes">
        <source>%1 each claim the same %n file(s): %2</source>
        <translation>
            <numerusform>%1 が同じ %n 個のファイルを重複して担当しています: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no surface claims %n file(s): %1</source>
        <translation>
            <numerusform>%n 個のファイルがどの担当範囲にも含まれていません: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, in the surface of %2, matches no file yet</source>
        <translation>%2 の担当範囲にある %1 に一致するファイルはまだありません</translation>
    </message>
    <message>
        <source>%1 has no roster row; add one for %2</source>
        <translation>%1 の行が名簿にありません。%2 の行を追加してください</translation>
    </message>
    <message>
        <source>%1 is marked installed, but there is no %2</source>
        <translation>%1 は installed とされていますが、%2 がありません</translation>
    </message>
    <message>
        <source>%1 is marked planned, but %2 exists</source>
        <translation>%1 は planned とされていますが、%2 が存在します</translation>
    </message>
    <message>
        <source>%1 is a reviewer, and a reviewer has no surface</source>
        <translation>%1 はレビュアーです。レビュアーは担当範囲を持てません</translation>
    </message>
    <message>
        <source>%1 may write nothing, so the authority &quot;%2&quot; governs nothing</source>
        <translation>%1 は何も書き込めないため、権限 &quot;%2&quot; には効果がありません</translation>
    </message>
    <message>
        <source>%1 has a surface but no roster row</source>
        <translation>%1 には担当範囲がありますが、名簿に行がありません</translation>
    </message>
    <message>
        <source>D%1 is a duplicate of line %2; give the later one a new number</source>
        <translation>D%1 は %2 行目と重複しています。後のほうに新しい番号を付けてください</translation>
    </message>
    <message>
        <source>a roster row is a name, builder or reviewer, installed or planned, and an optional authority; found &quot;%1&quot;</source>
        <translation>名簿の行は、名前、builder か reviewer、installed か planned、権限 (任意) の順です。実際の内容: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 is on the roster twice</source>
        <translation>%1 が名簿に 2 回あります</translation>
    </message>
    <message>
        <source>name the owner after &quot;surface:&quot;</source>
        <translation>&quot;surface:&quot; の後に担当者を書いてください</translation>
    </message>
    <message>
        <source>%1 has a second surface; merge the two</source>
        <translation>%1 の担当範囲が 2 つあります。1 つにまとめてください</translation>
    </message>
    <message>
        <source>line %1 is nested more than %2 levels deep</source>
        <translation>%1 行目の入れ子が %2 階層を超えています</translation>
    </message>
    <message>
        <source>the frontmatter has no closing line of three dashes</source>
        <translation>フロントマターを閉じる --- の行がありません</translation>
    </message>
    <message>
        <source>Remote image, not loaded: %1</source>
        <translation>リモート画像のため読み込みません: %1</translation>
    </message>
    <message>
        <source>Missing image: %1</source>
        <translation>画像がありません: %1</translation>
    </message>
    <message>
        <source>Image outside the project, not loaded: %1</source>
        <translation>プロジェクト外の画像のため読み込みません: %1</translation>
    </message>
    <message>
        <source>line %1: unbalanced %2 markers: %3</source>
        <translation>%1 行目: %2 マーカーの対応が取れていません: %3</translation>
    </message>
    <message>
        <source>this one closes a block that was not opened; move or remove it</source>
        <translation>開始されていないブロックを閉じています。移動するか削除してください</translation>
    </message>
    <message>
        <source>this block is never closed; close it or remove the marker</source>
        <translation>このブロックは閉じられていません。閉じるか、マーカーを削除してください</translation>
    </message>
    <message>
        <source>this one is a second of its kind; keep one pair</source>
        <translation>同じ種類の 2 つ目のマーカーです。1 組だけ残してください</translation>
    </message>
    <message>
        <source>the file ends inside a code fence that is never closed; close it first</source>
        <translation>コードフェンスが閉じられないままファイルが終わっています。先に閉じてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot stand in a surface map; rename the agent to one word</source>
        <translation>&quot;%1&quot; は担当マップに記載できません。エージェントの名前を 1 語に変更してください</translation>
    </message>
    <message>
        <source>give the fact to remember</source>
        <translation>記録するファクトを指定してください</translation>
    </message>
    <message>
        <source>a fact may have at most %1 characters; put longer notes in a ticket</source>
        <translation>ファクトは %1 文字までです。長いメモはチケットに書いてください</translation>
    </message>
    <message>
        <source>Remember a fact</source>
        <translation>ファクトを記録</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option; choose one of %2</source>
        <translation>&quot;%1&quot; は選択肢にありません。%2 から選んでください</translation>
    </message>
    <message>
        <source>a decision needs a question</source>
        <translation>決定事項には質問が必要です</translation>
    </message>
    <message>
        <source>a decision needs between 2 and %1 options, none of them empty</source>
        <translation>決定事項には、空でない選択肢が 2～%1 個必要です</translation>
    </message>
    <message>
        <source>a decision needs a recommendation: the letter of one option</source>
        <translation>決定事項には推奨案 (いずれかの選択肢の記号) が必要です</translation>
    </message>
    <message>
        <source>Raise a decision</source>
        <translation>決定事項を起票</translation>
    </message>
    <message>
        <source>Resolve %1</source>
        <translation>%1 を決定</translation>
    </message>
    <message>
        <source>%1 is already resolved; to change it, raise a new decision that names it</source>
        <translation>%1 は決定済みです。変更するには、その番号を挙げて新しい決定事項を起票してください</translation>
    </message>
    <message>
        <source>it ends inside a code fence or a comment; close that first</source>
        <translation>コードフェンスまたはコメントの途中で終わっています。先に閉じてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an id; write it like %2</source>
        <translation>&quot;%1&quot; は ID ではありません。%2 のように指定してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a role</source>
        <translation>&quot;%1&quot; はロール名ではありません</translation>
    </message>
    <message>
        <source>a handoff needs a title</source>
        <translation>引き継ぎにはタイトルが必要です</translation>
    </message>
    <message>
        <source>a handoff to the owner needs a proof file for them to judge</source>
        <translation>オーナーへの引き継ぎには、判定に使う証跡ファイルが必要です</translation>
    </message>
    <message>
        <source>Hand off to %1</source>
        <translation>%1 に引き継ぐ</translation>
    </message>
    <message>
        <source>Finish handoff %1</source>
        <translation>引き継ぎ %1 を完了</translation>
    </message>
    <message>
        <source>%1 is already done</source>
        <translation>%1 は既に完了しています</translation>
    </message>
    <message>
        <source>%1 cannot be done without a proof file: a screenshot, a log or test output</source>
        <translation>%1 を完了するには証跡ファイル (スクリーンショット、ログ、テスト出力) が必要です</translation>
    </message>
    <message>
        <source>the proof %1 is outside the project; copy it in, so that others can open it</source>
        <translation>証跡 %1 はプロジェクトの外にあります。他の人が開けるよう、プロジェクト内にコピーしてください</translation>
    </message>
    <message>
        <source>the proof %1 does not exist</source>
        <translation>証跡 %1 が存在しません</translation>
    </message>
    <message>
        <source>%1 proves nothing; give a screenshot, a log or test output</source>
        <translation>%1 は証跡になりません。スクリーンショット、ログ、テスト出力を指定してください</translation>
    </message>
    <message>
        <source>%1 has no entry %2</source>
        <translation>%1 にエントリ %2 はありません</translation>
    </message>
    <message>
        <source>%1:%2: a second entry is numbered %3; give it a new number</source>
        <translation>%1:%2: 番号 %3 のエントリが重複しています。新しい番号を付けてください</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 を複製</translation>
    </message>
    <message>
        <source>%1 is a link to a file elsewhere; remove the link by hand</source>
        <translation>%1 は別の場所にあるファイルへのリンクです。リンクは手動で削除してください</translation>
    </message>
    <message>
        <source>Retire %1</source>
        <translation>%1 を外す</translation>
    </message>
    <message>
        <source>These builders own no path, so the guard lets them change nothing until you assign one: %1</source>
        <translation>次の実装者には担当パスがないため、割り当てるまでガードがすべての変更を拒否します: %1</translation>
    </message>
    <message>
        <source>Propose a surface map</source>
        <translation>担当マップを提案</translation>
    </message>
    <message>
        <source>Assign %1 to %2</source>
        <translation>%1 を %2 に割り当て</translation>
    </message>
    <message>
        <source>the team already has a role named &quot;%1&quot;</source>
        <translation>チームには既に &quot;%1&quot; という名前のロールがあります</translation>
    </message>
    <message>
        <source>%1 is not an agent file</source>
        <translation>%1 はエージェントファイルではありません</translation>
    </message>
    <message>
        <source>%1 has just changed; try again</source>
        <translation>%1 が直前に変更されました。再試行してください</translation>
    </message>
    <message>
        <source>The prompt of %1 is in its own words in places, and those stay as they are. See that they agree with this change.</source>
        <translation>%1 のプロンプトには独自に書かれた箇所があり、そこは変更されません。今回の変更と矛盾しないか確認してください。</translation>
    </message>
    <message>
        <source>a role from the catalog keeps its name; duplicate it to give it another</source>
        <translation>カタログのロールは名前を変更できません。別の名前にするには複製してください</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 を編集</translation>
    </message>
    <message>
        <source>%1 cannot be put on the team, and so cannot have limits</source>
        <translation>%1 はチームに追加できないため、制限を設定できません</translation>
    </message>
    <message>
        <source>another program has changed the same lines of the prompt; copy your text, then open the role again</source>
        <translation>別のプログラムがプロンプトの同じ行を変更しました。入力したテキストをコピーしてから、ロールを開き直してください</translation>
    </message>
    <message>
        <source>Changes to %1 are above the ceiling of %2.</source>
        <translation>%1 の変更は %2 の変更上限を超えます。</translation>
    </message>
    <message>
        <source>It touches %1, which is senior work.</source>
        <translation>%1 に関わるため、senior の作業です。</translation>
    </message>
    <message>
        <source>The project has no test suite, so changes are built at senior level.</source>
        <translation>プロジェクトにテストスイートがないため、変更は senior レベルで実装します。</translation>
    </message>
    <message>
        <source>No role&apos;s description matches, so it goes to the team&apos;s general builder.</source>
        <translation>説明が一致するロールがないため、チームの汎用の実装者が担当します。</translation>
    </message>
    <message>
        <source>The description of %1 matches best, on: %2.</source>
        <translation>%1 の説明が最もよく一致します。一致した語: %2。</translation>
    </message>
    <message>
        <source>not valid YAML</source>
        <translation>YAML が不正です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a role name: use 2 to 41 lowercase letters, digits and hyphens, starting with a letter</source>
        <translation>&quot;%1&quot; はロール名に使えません。英字で始まる 2～41 文字の英小文字、数字、ハイフンにしてください</translation>
    </message>
    <message>
        <source>%1, such as &quot;%2&quot;</source>
        <translation>%1 (例: &quot;%2&quot;)</translation>
    </message>
    <message>
        <source>the custom role &quot;%1&quot; needs a description</source>
        <translation>独自のロール &quot;%1&quot; には説明が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is what this team calls the main conversation; choose another name</source>
        <translation>&quot;%1&quot; はこのチームでのメイン会話の呼び名です。別の名前を選んでください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a bench role, and a custom role of that name would replace it in this project; choose another name, or add &quot;override&quot;: true</source>
        <translation>&quot;%1&quot; はベンチのロールで、同名の独自のロールを作るとこのプロジェクトでは置き換わります。別の名前を選ぶか、&quot;override&quot;: true を追加してください</translation>
    </message>
    <message>
        <source>role named twice: %1</source>
        <translation>ロール名が重複しています: %1</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown and was ignored</source>
        <translation>不明なキー &quot;%1&quot; を無視しました</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is unknown and was ignored; did you mean &quot;%2&quot;?</source>
        <translation>不明なキー &quot;%1&quot; を無視しました。&quot;%2&quot; の誤りではありませんか?</translation>
    </message>
    <message>
        <source>expected a list of objects</source>
        <translation>オブジェクトのリストが必要です</translation>
    </message>
    <message>
        <source>say in one line what the project is</source>
        <translation>プロジェクトの内容を 1 行で書いてください</translation>
    </message>
    <message>
        <source>version %1 is from a newer Muster; update Muster to use this file</source>
        <translation>バージョン %1 は新しい Muster のものです。このファイルを使うには Muster を更新してください</translation>
    </message>
    <message>
        <source>%1 has changed, and no longer has this item</source>
        <translation>%1 が変更され、この項目はなくなりました</translation>
    </message>
    <message>
        <source>%1 is closed already (%2:%3).</source>
        <translation>%1 は既にクローズされています (%2:%3)。</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 をクローズ</translation>
    </message>
    <message>
        <source>%1 cannot take a row for &quot;%2&quot;: close any open code fence or comment in it, and name the ticket&apos;s folder with letters, digits and hyphens</source>
        <translation>%1 に &quot;%2&quot; の行を追加できません。閉じていないコードフェンスやコメントを閉じ、チケットのフォルダー名を英字、数字、ハイフンにしてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a slug: use 2 to 61 lowercase letters, digits and hyphens</source>
        <translation>&quot;%1&quot; はスラッグに使えません。2～61 文字の英小文字、数字、ハイフンにしてください</translation>
    </message>
    <message>
        <source>ticket exists: %1</source>
        <translation>チケットは既に存在します: %1</translation>
    </message>
    <message>
        <source>New ticket %1</source>
        <translation>チケット %1 を作成</translation>
    </message>
    <message>
        <source>%1 needs a file that the spec does not list. Amend the spec, then append &quot;## %2 note&quot; to %3.</source>
        <translation>%1 には仕様書にないファイルが必要です。仕様書を修正してから、%3 に &quot;## %2 note&quot; を追記してください。</translation>
    </message>
    <message>
        <source>%1 needs a decision. Amend the spec, then append &quot;## %2 note&quot; to %3.</source>
        <translation>%1 が判断を求めています。仕様書を修正してから、%3 に &quot;## %2 note&quot; を追記してください。</translation>
    </message>
    <message>
        <source>The %1 has answered what stopped %2, who can carry on.</source>
        <translation>%2 が止まっていた点に %1 が回答したため、作業を続けられます。</translation>
    </message>
    <message>
        <source>%1 has handed it up to %2.</source>
        <translation>%1 が上位の %2 に引き継ぎました。</translation>
    </message>
    <message>
        <source>%1 reports a logic problem, so it skips %2.</source>
        <translation>%1 がロジックの問題を報告したため、%2 を飛ばします。</translation>
    </message>
    <message>
        <source>%1 reports %2, and the ladder has no level above.</source>
        <translation>%1 が %2 を報告しましたが、ラダーにこれより上のレベルはありません。</translation>
    </message>
    <message>
        <source>%1 reports %2, so it goes one level up.</source>
        <translation>%1 が %2 を報告したため、1 つ上のレベルに渡ります。</translation>
    </message>
    <message>
        <source>%1 could not finish the review: read %2.</source>
        <translation>%1 はレビューを完了できませんでした。%2 を確認してください。</translation>
    </message>
    <message>
        <source>%1 found mechanical faults, which the author fixes.</source>
        <translation>%1 が機械的な不備を見つけたため、実装した本人が修正します。</translation>
    </message>
    <message>
        <source>%1 found a logic problem, so it goes one level up.</source>
        <translation>%1 がロジックの問題を見つけたため、1 つ上のレベルに渡ります。</translation>
    </message>
    <message>
        <source>%1 failed it and does not call the faults mechanical, so it goes one level up.</source>
        <translation>%1 が不合格とし、機械的な不備とはしていないため、1 つ上のレベルに渡ります。</translation>
    </message>
    <message>
        <source>It waits for the owner&apos;s verdict.</source>
        <translation>オーナーの判定を待っています。</translation>
    </message>
    <message>
        <source>The build is done, and %1 has not judged it yet.</source>
        <translation>実装は完了していますが、%1 がまだ判定していません。</translation>
    </message>
    <message>
        <source>Every review passed, so it can be closed.</source>
        <translation>すべてのレビューに合格したため、クローズできます。</translation>
    </message>
    <message>
        <source>The tests are written. %1</source>
        <translation>テストは作成済みです。%1</translation>
    </message>
    <message>
        <source>%1 could not write working tests.</source>
        <translation>%1 は動作するテストを書けませんでした。</translation>
    </message>
    <message>
        <source>It has no spec that can be read.</source>
        <translation>読み込める仕様書がありません。</translation>
    </message>
    <message>
        <source>The spec is complete, and tests come first.</source>
        <translation>仕様書は完成しています。まずテストを書きます。</translation>
    </message>
    <message>
        <source>%1 needs a BRIEF at the end of the spec.</source>
        <translation>%1 には、仕様書の末尾に BRIEF が必要です。</translation>
    </message>
    <message>
        <source>The brief for %1 is incomplete. It lacks: %2.</source>
        <translation>%1 へのブリーフが不完全です。不足: %2。</translation>
    </message>
    <message>
        <source>The spec&apos;s Routing names %1, who is not on the team.</source>
        <translation>仕様書の Routing に指定された %1 はチームにいません。</translation>
    </message>
    <message>
        <source>spec.md:%1: the BRIEF lacks: %2.</source>
        <translation>spec.md:%1: BRIEF の不足項目: %2。</translation>
    </message>
    <message>
        <source>build.md:%1: the HANDOFF lacks: %2.</source>
        <translation>build.md:%1: HANDOFF の不足項目: %2。</translation>
    </message>
    <message>
        <source>%1 has just changed</source>
        <translation>%1 が直前に変更されました</translation>
    </message>
    <message>
        <source>%1 is for %2, and only the owner gives a verdict</source>
        <translation>%1 は %2 宛てです。判定を出せるのはオーナーだけです</translation>
    </message>
    <message>
        <source>say what should change, in your own words</source>
        <translation>何を変えるべきかを、自分の言葉で書いてください</translation>
    </message>
    <message>
        <source>the ticket %1 waits for a verdict; add --verdict pass or --verdict fail</source>
        <translation>チケット %1 は判定待ちです。--verdict pass か --verdict fail を付けてください</translation>
    </message>
    <message>
        <source>%1 is not text</source>
        <translation>%1 はテキストではありません</translation>
    </message>
    <message>
        <source>no ticket &quot;%1&quot; in %2; `muster tickets` lists them</source>
        <translation>%2 にチケット &quot;%1&quot; はありません。`muster tickets` で一覧を表示できます</translation>
    </message>
    <message>
        <source>no ticket &quot;%1&quot; in %2; did you mean &quot;%3&quot;?</source>
        <translation>%2 にチケット &quot;%1&quot; はありません。&quot;%3&quot; の誤りではありませんか?</translation>
    </message>
    <message>
        <source>cannot read the folder %1</source>
        <translation>フォルダー %1 を読み込めません</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 に %2 がありません。</translation>
    </message>
    <message>
        <source>Waits for %1, which also changes %2.</source>
        <translation>同じく %2 を変更する %1 を待っています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level: write junior, mid or senior</source>
        <translation>&quot;%1&quot; はレベルではありません。junior、mid、senior のいずれかを書いてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of attempts: write 1 or more</source>
        <translation>&quot;%1&quot; は試行回数として不正です。1 以上を書いてください</translation>
    </message>
    <message>
        <source>Chore takes yes or no, not &quot;%1&quot;</source>
        <translation>Chore には &quot;%1&quot; ではなく yes か no を書いてください</translation>
    </message>
    <message>
        <source>The spec still lacks: %1.</source>
        <translation>仕様書の不足項目: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no observable result: say under Done means what will be different</source>
        <translation>&quot;%1&quot; には確認できる結果がありません。何が変わるかを Done means に書いてください</translation>
    </message>
    <message>
        <source>Junior tickets are not junior-sized</source>
        <translation>junior のチケットが junior には大きすぎます</translation>
    </message>
    <message>
        <source>Specs leave too much open</source>
        <translation>仕様書に未決事項が多すぎます</translation>
    </message>
    <message>
        <source>No ticket uses %1</source>
        <translation>%1 を使うチケットがありません</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>テスト作成済み</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>エスカレーション</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>実装済み</translation>
    </message>
    <message>
        <source>Rework</source>
        <translation>手直し</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>build %1</source>
        <translation>実装 %1</translation>
    </message>
    <message>
        <source>now</source>
        <translation>今</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 日</translation>
    </message>
    <message>
        <source>The spec&apos;s Routing sets the level.</source>
        <translation>仕様書の Routing でレベルが指定されています。</translation>
    </message>
    <message>
        <source>It is a mechanical chore.</source>
        <translation>機械的な軽作業です。</translation>
    </message>
    <message>
        <source>The spec&apos;s Routing names %1.</source>
        <translation>仕様書の Routing で %1 が指定されています。</translation>
    </message>
    <message>
        <source>The spec leaves a decision open.</source>
        <translation>仕様書に未決事項があります。</translation>
    </message>
    <message>
        <source>It is a defined change in up to three files.</source>
        <translation>3 ファイル以内の明確な変更です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, 0 or more</source>
        <translation>&quot;%1&quot; は 0 以上の数値である必要があります</translation>
    </message>
    <message>
        <source>a model needs &quot;input&quot;, &quot;output&quot;, &quot;cache_read&quot; and &quot;cache_write&quot;</source>
        <translation>モデルには &quot;input&quot;、&quot;output&quot;、&quot;cache_read&quot;、&quot;cache_write&quot; が必要です</translation>
    </message>
    <message>
        <source>&quot;models&quot; must be an object, with a key for each model</source>
        <translation>&quot;models&quot; は、モデルごとのキーを持つオブジェクトである必要があります</translation>
    </message>
    <message>
        <source>There is no price for %1, so the sums of money leave those tokens out. Add one in %2.</source>
        <translation>%1 の価格がないため、そのトークンは金額に含まれません。%2 に価格を追加してください。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) that could not be read.</source>
        <translation>
            <numerusform>読み込めない %n 行をスキップしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Chore</source>
        <translation>軽作業</translation>
    </message>
    <message>
        <source>Next: %1. %2</source>
        <translation>次の担当: %1。%2</translation>
    </message>
    <message>
        <source>In the worktree %1</source>
        <translation>ワークツリー %1 内</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>バックログ</translation>
    </message>
    <message>
        <source>Edit spec</source>
        <translation>仕様書を編集</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>内容を確認</translation>
    </message>
    <message>
        <source>Close ticket</source>
        <translation>チケットをクローズ</translation>
    </message>
    <message>
        <source>Make a ticket</source>
        <translation>チケットを作成</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>調査結果</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Spec</source>
        <translation>仕様書</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>クローズ済み</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次の担当</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Junior</source>
        <translation>ジュニア</translation>
    </message>
    <message>
        <source>Mid</source>
        <translation>ミドル</translation>
    </message>
    <message>
        <source>Senior</source>
        <translation>シニア</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Rewritten</source>
        <translation>書き直し</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Kept, out of date</source>
        <translation>古いまま保持</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Not ours</source>
        <translation>管理外</translation>
    </message>
    <message>
        <source>This file is already as it should be.</source>
        <translation>このファイルは既に最新です。</translation>
    </message>
    <message>
        <source>This file was edited, so it stays as it is. The diff shows what rewriting it would change.</source>
        <translation>このファイルは編集されているため、そのままにします。差分は、書き直した場合の変更内容です。</translation>
    </message>
    <message>
        <source>This file was edited, and your edits stay.</source>
        <translation>このファイルは編集されており、編集内容は保持されます。</translation>
    </message>
    <message>
        <source>Muster did not write this file, so it never replaces it. The diff shows what it would have written.</source>
        <translation>Muster が作成したファイルではないため、置き換えません。差分は、Muster が書き込むはずだった内容です。</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推奨</translation>
    </message>
    <message>
        <source>Why, for whoever reads this later</source>
        <translation>後で読む人のための理由</translation>
    </message>
    <message>
        <source>Record the decision</source>
        <translation>決定を記録</translation>
    </message>
    <message>
        <source>%1, raised on %2</source>
        <translation>%1、%2 に起票</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>This entry has no lettered options. Open the log to read it.</source>
        <translation>このエントリには記号付きの選択肢がありません。ログを開いて確認してください。</translation>
    </message>
    <message>
        <source>Reason for the recommendation</source>
        <translation>推奨の理由</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>決定内容</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>決定済み</translation>
    </message>
    <message>
        <source>Waiting for an answer</source>
        <translation>回答待ち</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>決定事項</translation>
    </message>
    <message>
        <source>Show resolved</source>
        <translation>決定済みを表示</translation>
    </message>
    <message>
        <source>No open questions</source>
        <translation>未決の質問はありません</translation>
    </message>
    <message>
        <source>When the team needs your decision, it appears here with its options and a recommendation. Agents raise one with “muster decision add”.</source>
        <translation>あなたの判断が必要になると、選択肢と推奨案がここに表示されます。エージェントは「muster decision add」で起票します。</translation>
    </message>
    <message>
        <source>Proof missing</source>
        <translation>証跡なし</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Open the ticket</source>
        <translation>チケットを開く</translation>
    </message>
    <message>
        <source>Your verdict, in your own words</source>
        <translation>判定を自分の言葉で入力</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>差し戻し</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>行った内容</translation>
    </message>
    <message>
        <source>Proof file: a screenshot, a log or test output</source>
        <translation>証跡ファイル: スクリーンショット、ログ、テスト出力</translation>
    </message>
    <message>
        <source>Choose the proof file</source>
        <translation>証跡ファイルを選択</translation>
    </message>
    <message>
        <source>Mark done</source>
        <translation>完了にする</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>依頼内容</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>あなた宛て</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>受信箱</translation>
    </message>
    <message>
        <source>Show finished</source>
        <translation>完了済みを表示</translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>待機中のものはありません</translation>
    </message>
    <message>
        <source>When a role leaves work for another, or asks for your verdict, it appears here with its proof. Agents add entries with “muster handoff add”.</source>
        <translation>ロールが別のロールに作業を引き継いだり、あなたの判定を求めたりすると、証跡とともにここに表示されます。エージェントは「muster handoff add」でエントリを追加します。</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>チケット</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>ファクト</translation>
    </message>
    <message>
        <source>Decision %1</source>
        <translation>決定事項 %1</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>チケット</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>no file</source>
        <translation>ファイルなし</translation>
    </message>
    <message>
        <source>won&apos;t load</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>The main conversation</source>
        <translation>メイン会話</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>ラダー</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>実装者</translation>
    </message>
    <message>
        <source>Beside the ladder</source>
        <translation>ラダー外</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>ベンチ</translation>
    </message>
    <message>
        <source>Project roles</source>
        <translation>プロジェクトのロール</translation>
    </message>
    <message>
        <source>Other agents in this project</source>
        <translation>このプロジェクトの他のエージェント</translation>
    </message>
    <message>
        <source>Agents in this project</source>
        <translation>このプロジェクトのエージェント</translation>
    </message>
    <message>
        <source>Your own agents, in every project</source>
        <translation>全プロジェクト共通の個人エージェント</translation>
    </message>
    <message>
        <source>escalates</source>
        <translation>上位へ</translation>
    </message>
    <message>
        <source>Org chart</source>
        <translation>組織図</translation>
    </message>
    <message>
        <source>Drawn by Muster</source>
        <translation>Muster で作成</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存の編集</translation>
    </message>
    <message>
        <source>Save your edits to %1?</source>
        <translation>%1 の編集内容を保存しますか?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>%1 is malformed or too large, so it was not read</source>
        <translation>%1 は形式が不正か大きすぎるため、読み込みませんでした</translation>
    </message>
    <message>
        <source>The guard follows %1 for as long as it exists; remove it by hand.</source>
        <translation>%1 が存在する間、ガードはそれに従います。手動で削除してください。</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>ブリーフ</translation>
    </message>
    <message>
        <source>It lacks: %1.</source>
        <translation>不足項目: %1。</translation>
    </message>
    <message>
        <source>It names no files yet, and nothing calls for another level.</source>
        <translation>まだファイルの指定がなく、他のレベルが必要な理由もありません。</translation>
    </message>
    <message>
        <source>Claude Code ignores &quot;%1&quot; in an agent, so it has all tools; the key is &quot;tools&quot;</source>
        <translation>Claude Code はエージェントの &quot;%1&quot; を無視するため、すべてのツールが使える状態です。正しいキーは &quot;tools&quot; です</translation>
    </message>
    <message>
        <source>Prices as of %1. Source: %2.</source>
        <translation>%1 時点の価格です。出典: %2。</translation>
    </message>
    <message>
        <source>%1: built by: %2; escalations: %3; %4</source>
        <translation>%1: 実装: %2、エスカレーション: %3、%4</translation>
    </message>
    <message>
        <source>other projects may use it; left alone</source>
        <translation>他のプロジェクトが使っている可能性があるため、そのままにしました</translation>
    </message>
    <message>
        <source>the agents folder holds more than %L1 files and folders, so the rest, from here on, were not read; does a link lead to a large tree?</source>
        <translation>エージェントフォルダーのファイルとフォルダーが %L1 個を超えるため、ここから先は読み込んでいません。大きなツリーへのリンクがありませんか？</translation>
    </message>
    <message>
        <source>%1 points outside the project: %2 is a link to %3</source>
        <translation>%1 がプロジェクトの外を指しています: %2 は %3 へのリンクです</translation>
    </message>
    <message>
        <source>%1 was written by two programs at once; the other version is in %2</source>
        <translation>%1 に 2 つのプログラムが同時に書き込みました。もう一方の内容は %2 にあります</translation>
    </message>
    <message>
        <source>This is your home folder. If you meant a project, undo this and start the ticket there.</source>
        <translation>ここはホームフォルダーです。プロジェクトのつもりだった場合は、元に戻してそちらでチケットを作成してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 were handed up. Start such work a level higher, or cut it into chores.</source>
        <translation>
            <numerusform>%1 件中 %n 件が上位に引き継がれました。このような作業は 1 つ上のレベルから始めるか、軽作業に分割してください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 built tickets came back to the %2. Settle the decisions and the Files before handing off.</source>
        <translation>
            <numerusform>実装されたチケット %1 件中 %n 件が %2 に戻りました。引き継ぐ前に、決定事項と Files を確定してください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ticket(s) were built without it. Retire it unless the backlog has work for it: an idle role invites misrouting.</source>
        <translation>
            <numerusform>%n 件のチケットがこのロールなしで実装されました。バックログに仕事がなければ外してください。使われないロールは誤ったルーティングの原因になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>awaited</source>
        <translation>判定待ち</translation>
    </message>
    <message numerus="yes">
        <source>It touches %n file(s), and is not a rename.</source>
        <translation>
            <numerusform>%n 個のファイルに関わり、名前の変更でもありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) missing</source>
        <translation>
            <numerusform>%n 項目が不足</numerusform>
        </translation>
    </message>
    <message>
        <source>mechanical</source>
        <translation>機械的</translation>
    </message>
    <message>
        <source>logic</source>
        <translation>ロジック</translation>
    </message>
    <message>
        <source>decision</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>スコープ</translation>
    </message>
    <message>
        <source>Brief · incomplete</source>
        <translation>ブリーフ · 不完全</translation>
    </message>
    <message>
        <source>%1 points outside the project, to %2</source>
        <translation>%1 がプロジェクトの外 (%2) を指しています</translation>
    </message>
    <message>
        <source>%1 `muster undo --skip` goes on to the step before it.</source>
        <translation>%1 `muster undo --skip` で、その前の操作に進めます。</translation>
    </message>
    <message>
        <source>Skipping &quot;%1&quot;, which stays as it is.</source>
        <translation>「%1」はそのまま残してスキップします。</translation>
    </message>
    <message>
        <source>Leave the last change in place, and forget it</source>
        <translation>最後の変更をそのまま残し、履歴から外します</translation>
    </message>
    <message>
        <source>cannot write in %1; run this outside any sandbox, or set XDG_STATE_HOME to a folder that you can write to</source>
        <translation>%1 に書き込めません。サンドボックスの外で実行するか、XDG_STATE_HOME に書き込み可能なフォルダーを指定してください</translation>
    </message>
    <message>
        <source>This cannot be undone, since Muster&apos;s state folder cannot be written here.</source>
        <translation>ここでは Muster の状態フォルダーに書き込めないため、この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>in use by now; left alone</source>
        <translation>すでに使われているため、そのままにしました</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not undone, since that would lose later changes to %2.</source>
        <translation>%2 へのその後の変更が失われるため、「%1」は元に戻しませんでした。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has nothing left to undo.</source>
        <translation>「%1」には元に戻すものが残っていません。</translation>
    </message>
    <message>
        <source>%1:%2: two checkouts changed these lines differently, and both versions stand. Keep one, in the window or by making the copies agree: %3</source>
        <translation>%1:%2: 2 つのチェックアウトがこの行を別々に変更しており、両方の内容が残っています。ウィンドウで選ぶか、コピーの内容を揃えて一方だけを残してください: %3</translation>
    </message>
    <message>
        <source>%1 has a merge conflict; resolve that first, keeping the entries of both sides</source>
        <translation>%1 にマージの競合があります。両方の項目を残して、先に解決してください</translation>
    </message>
    <message>
        <source>Copy prompt</source>
        <translation>プロンプトをコピー</translation>
    </message>
    <message>
        <source>the picture is too large</source>
        <translation>画像が大きすぎます</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>エスカレーション</translation>
    </message>
    <message>
        <source>Escalation · incomplete</source>
        <translation>エスカレーション · 不完全</translation>
    </message>
    <message>
        <source>Rewrite generated files that were edited; close a ticket on your own word</source>
        <translation>編集された生成ファイルを書き直す。チケットを自分の判断でクローズする</translation>
    </message>
    <message>
        <source>Would run in %1: %2</source>
        <translation>%1 で実行予定: %2</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds, 1 or more</source>
        <translation>--timeout には 1 以上の秒数を指定してください</translation>
    </message>
    <message>
        <source>cancelled; nothing was recorded</source>
        <translation>中止しました。何も記録していません</translation>
    </message>
    <message>
        <source>Run the team&apos;s tests where a ticket&apos;s code is, and record the result</source>
        <translation>チケットのコードがある場所でチームのテストを実行し、結果を記録する</translation>
    </message>
    <message>
        <source>Stop each test command after this long; half an hour by default</source>
        <translation>各テストコマンドをこの時間で停止する。既定は 30 分</translation>
    </message>
    <message>
        <source>Muster&apos;s own record</source>
        <translation>Muster 自身の記録</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>%1 cannot be closed yet. %2</source>
        <translation>%1 はまだクローズできません。%2</translation>
    </message>
    <message>
        <source>git shows no change to the ticket&apos;s files</source>
        <translation>git ではチケットのファイルに変更がありません</translation>
    </message>
    <message>
        <source>the work tree is too large to copy</source>
        <translation>作業ツリーが大きすぎてコピーできません</translation>
    </message>
    <message>
        <source>cannot copy %1: %2</source>
        <translation>%1 をコピーできません: %2</translation>
    </message>
    <message>
        <source>the project is not in git</source>
        <translation>プロジェクトが git で管理されていません</translation>
    </message>
    <message>
        <source>the test command names this folder, so it cannot run in a copy</source>
        <translation>テストコマンドがこのフォルダーを指定しているため、コピーでは実行できません</translation>
    </message>
    <message>
        <source>without it they fail in another way, with exit status %1. %2</source>
        <translation>変更なしでは別の形で失敗します（終了ステータス %1）。%2</translation>
    </message>
    <message>
        <source>%1 was written by a later Muster; upgrade to read it</source>
        <translation>%1 は新しい Muster が書いたものです。読むには更新してください</translation>
    </message>
    <message>
        <source>%1:%2: this entry is damaged. Restore it from git, or delete the line.</source>
        <translation>%1:%2: この項目は壊れています。git から復元するか、行を削除してください。</translation>
    </message>
    <message>
        <source>cannot run `%1` in %2: %3</source>
        <translation>%2 で `%1` を実行できません: %3</translation>
    </message>
    <message>
        <source>%1 has no %2, so its tests would load the packages of the main checkout. Install them there first.</source>
        <translation>%1 に %2 がないため、テストはメインのチェックアウトのパッケージを読み込んでしまいます。先にそこでインストールしてください。</translation>
    </message>
    <message>
        <source>Running them again, in a copy without this ticket&apos;s change…</source>
        <translation>このチケットの変更を除いたコピーでもう一度実行しています…</translation>
    </message>
    <message>
        <source>Whether the change is the cause is not known: %1</source>
        <translation>変更が原因かどうかは不明です: %1</translation>
    </message>
    <message>
        <source>They fail without this ticket&apos;s change too, so the reviewer and you have to judge.</source>
        <translation>このチケットの変更がなくても失敗するため、レビュアーとあなたの判断が必要です。</translation>
    </message>
    <message>
        <source>They pass without this ticket&apos;s change.</source>
        <translation>このチケットの変更がなければ成功します。</translation>
    </message>
    <message>
        <source>Lines about a failure that come only with the change: %1.</source>
        <translation>変更がある場合にだけ出る失敗の行: %1。</translation>
    </message>
    <message>
        <source>the team has no test command; staff the project, or set &quot;test_command&quot; in %1</source>
        <translation>チームにテストコマンドがありません。プロジェクトにチームを配置するか、%1 に &quot;test_command&quot; を設定してください</translation>
    </message>
    <message>
        <source>The tests pass.</source>
        <translation>テストは成功しました。</translation>
    </message>
    <message>
        <source>The tests ran past the time limit, which can be raised, and were stopped.</source>
        <translation>テストが制限時間を超えたため停止しました。制限時間は延ばせます。</translation>
    </message>
    <message>
        <source>The test command, or a program that it runs, was not found (exit status 127).</source>
        <translation>テストコマンド、またはそれが実行するプログラムが見つかりません（終了ステータス 127）。</translation>
    </message>
    <message>
        <source>The tests fail, with exit status %1.</source>
        <translation>テストは失敗しました（終了ステータス %1）。</translation>
    </message>
    <message>
        <source>%1 reports DONE, but the tests fail (`muster verify %2`).</source>
        <translation>%1 は DONE と報告していますが、テストは失敗します（`muster verify %2`）。</translation>
    </message>
    <message>
        <source>It has an attempt left.</source>
        <translation>試行回数はまだ残っています。</translation>
    </message>
    <message>
        <source>Its attempts are used up.</source>
        <translation>試行回数を使い切りました。</translation>
    </message>
    <message>
        <source>It has failed review %1 times, so the user decides how it goes on. Then append &quot;## %2 note&quot; to %3.</source>
        <translation>レビューに %1 回落ちたため、進め方はユーザーが決めます。その後、%3 に &quot;## %2 note&quot; を追記してください。</translation>
    </message>
    <message>
        <source>The verdict is unknown. %1</source>
        <translation>判定が不明です。%1</translation>
    </message>
    <message>
        <source>The PASS is stale, so it needs a new review. Changed since: %1.</source>
        <translation>PASS が古くなったため、再レビューが必要です。その後の変更: %1。</translation>
    </message>
    <message>
        <source>The tests fail, but also without its change.</source>
        <translation>テストは失敗しますが、変更がなくても失敗します。</translation>
    </message>
    <message>
        <source>Run `muster verify %1` first.</source>
        <translation>先に `muster verify %1` を実行してください。</translation>
    </message>
    <message>
        <source>A chore has no review, so it can be closed.</source>
        <translation>雑務にはレビューがないため、クローズできます。</translation>
    </message>
    <message>
        <source>The team has no reviewer, so it can be closed.</source>
        <translation>チームにレビュアーがいないため、クローズできます。</translation>
    </message>
    <message>
        <source>The tests fail.</source>
        <translation>テストは失敗します。</translation>
    </message>
    <message>
        <source>A report cannot be read, so the next step is unknown. %1</source>
        <translation>レポートを読めないため、次の手順は不明です。%1</translation>
    </message>
    <message>
        <source>It is logged as done, but the last verdict in %1 is %2.</source>
        <translation>完了と記録されていますが、%1 の最後の判定は %2 です。</translation>
    </message>
    <message>
        <source>The log claims a PASS, but no review has passed its last build.</source>
        <translation>ログには PASS とありますが、最後のビルドを通したレビューはありません。</translation>
    </message>
    <message>
        <source>Its code was built in the worktree %1, and is not merged yet: commit and merge all of it.</source>
        <translation>コードはワークツリー %1 で作られ、まだマージされていません。すべてコミットしてマージしてください。</translation>
    </message>
    <message>
        <source>%1:%2: git has left a conflict here. Keep the rows of both sides, and remove the markers.</source>
        <translation>%1:%2: git の競合が残っています。両方の行を残し、マーカーを削除してください。</translation>
    </message>
    <message>
        <source>%1 fails the work, but is not named as a review is. Rename it to review-&lt;role&gt;.md.</source>
        <translation>%1 は不合格としていますが、レビューの名前ではありません。review-&lt;role&gt;.md に名前を変えてください。</translation>
    </message>
    <message>
        <source>%1:%2: git has left a conflict here.</source>
        <translation>%1:%2: git の競合が残っています。</translation>
    </message>
    <message>
        <source>it has more than %1 rounds</source>
        <translation>ラウンドが %1 を超えています</translation>
    </message>
    <message>
        <source>this round has no line &quot;Verdict:&quot; with one of %1.</source>
        <translation>このラウンドには、%1 のいずれかを示す &quot;Verdict:&quot; の行がありません。</translation>
    </message>
    <message>
        <source>this verdict is not plainly one of %1, without a condition.</source>
        <translation>この判定は、条件なしで明確に %1 のいずれかになっていません。</translation>
    </message>
    <message>
        <source>this line speaks against the verdict %1.</source>
        <translation>この行は判定 %1 と矛盾します。</translation>
    </message>
    <message>
        <source>this code fence or comment is never closed, and hides what is below it.</source>
        <translation>このコードブロックまたはコメントが閉じられておらず、以降の内容を隠しています。</translation>
    </message>
    <message>
        <source>this heading is swallowed by what stands before it. It needs a blank line above it, outside any fence.</source>
        <translation>この見出しは直前の内容に取り込まれています。コードブロックの外で、上に空行が必要です。</translation>
    </message>
    <message>
        <source>git has left a conflict here. Keep the rounds of both sides, and remove the markers.</source>
        <translation>git の競合が残っています。両方のラウンドを残し、マーカーを削除してください。</translation>
    </message>
    <message>
        <source>this line of Files names no path: add one in backticks, or move the line to Notes</source>
        <translation>Files のこの行にはパスがありません。バッククォートで加えるか、行を Notes に移してください</translation>
    </message>
    <message>
        <source>tests fail anyway</source>
        <translation>テストは元から失敗</translation>
    </message>
    <message>
        <source>tests fail</source>
        <translation>テスト失敗</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>検証済み</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>要再確認</translation>
    </message>
    <message>
        <source>%1 asks (%2:%3): %4</source>
        <translation>%1 の質問（%2:%3）: %4</translation>
    </message>
    <message>
        <source>%1 suggests a follow-up (%2:%3): %4</source>
        <translation>%1 の追加作業の提案（%2:%3）: %4</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Tests pass</source>
        <translation>テスト成功</translation>
    </message>
    <message>
        <source>Tests fail</source>
        <translation>テスト失敗</translation>
    </message>
    <message>
        <source>Somebody else&apos;s work</source>
        <translation>他の人の作業</translation>
    </message>
    <message>
        <source>Changed outside its limits</source>
        <translation>制限外の変更</translation>
    </message>
    <message>
        <source>the last Claude Code session here, of %1, ran without the guard: see what /hooks lists in it</source>
        <translation>ここでの最後の Claude Code セッション (%1) はガードなしで実行されました。そのセッションで /hooks の一覧を確認してください</translation>
    </message>
    <message>
        <source>the guard&apos;s hooks are from another release, and miss some of what agents do: staff the project again</source>
        <translation>ガードのフックは別のリリースのもので、エージェントの操作の一部を見逃します。プロジェクトを再編成してください</translation>
    </message>
    <message>
        <source>the guard is off, since its hooks are missing: staff the project again</source>
        <translation>フックがないため、ガードは無効です。プロジェクトを再編成してください</translation>
    </message>
    <message>
        <source>the guard is off: %1 is not Muster</source>
        <translation>ガードは無効です: %1 は Muster ではありません</translation>
    </message>
    <message>
        <source>the guard is off on this machine: no muster is on PATH, and nothing here names one</source>
        <translation>このマシンではガードは無効です: PATH に muster がなく、ここでも指定されていません</translation>
    </message>
    <message>
        <source>the guard is off: MUSTER names %1, which is missing</source>
        <translation>ガードは無効です: MUSTER が指す %1 がありません</translation>
    </message>
    <message>
        <source>The guard is off until this is mended. %1: %2</source>
        <translation>これを修正するまでガードは無効です。%1: %2</translation>
    </message>
    <message>
        <source>The guard is on. Claude Code last ran it on %1.</source>
        <translation>ガードは有効です。Claude Code が最後に実行したのは %1 です。</translation>
    </message>
    <message>
        <source>The guard is installed. Claude Code has not run it on this machine yet.</source>
        <translation>ガードはインストール済みです。このマシンでは Claude Code がまだ実行していません。</translation>
    </message>
    <message>
        <source>Changed outside the scope, but by whom cannot be known, so nobody is blamed: %1.</source>
        <translation>スコープ外の変更ですが、誰によるものか特定できないため、誰の責任にもしません: %1。</translation>
    </message>
    <message>
        <source>A member changed files outside its limits: %1. Take that change back or, for a builder&apos;s, list the file under Files and have it reviewed.</source>
        <translation>メンバーが制限外のファイルを変更しました: %1。変更を取り消すか、ビルダーの変更であればファイルを Files に追加してレビューを受けてください。</translation>
    </message>
    <message>
        <source>the backlog has no item &quot;%1&quot;; `muster backlog` numbers them</source>
        <translation>バックログに項目「%1」はありません。番号は `muster backlog` で確認できます</translation>
    </message>
    <message>
        <source>%1 (has a ticket)</source>
        <translation>%1 (チケットあり)</translation>
    </message>
    <message>
        <source>The backlog is empty. Add to it with `muster backlog add TEXT`.</source>
        <translation>バックログは空です。`muster backlog add TEXT` で追加できます。</translation>
    </message>
    <message>
        <source>List the open items of PENDING.md, or change them</source>
        <translation>PENDING.md の未完了の項目を一覧または変更します</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>項目を追加</translation>
    </message>
    <message>
        <source>Reword item N</source>
        <translation>項目 N を書き換えます</translation>
    </message>
    <message>
        <source>Make item N number TO</source>
        <translation>項目 N を TO 番目に移動します</translation>
    </message>
    <message>
        <source>Tick item N</source>
        <translation>項目 N を完了にします</translation>
    </message>
    <message>
        <source>Make a ticket of item N</source>
        <translation>項目 N をチケットにします</translation>
    </message>
    <message>
        <source>--from is missing: give one of %1</source>
        <translation>--from がありません。次のいずれかを指定してください: %1</translation>
    </message>
    <message numerus="yes">
        <source>--from %1 would add %n draft(s)</source>
        <translation>
            <numerusform>--from %1 で %n 件の下書きが追加されます</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no open work.</source>
        <translation>%1 に未完了の作業はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing is new: %n open item(s) came in earlier.</source>
        <translation>
            <numerusform>新しい項目はありません。未完了の %n 件はインポート済みです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring in another tracker&apos;s open work, as drafts</source>
        <translation>他のトラッカーの未完了の作業を下書きとして取り込みます</translation>
    </message>
    <message>
        <source>For GitHub: this repository, instead of the project&apos;s remote</source>
        <translation>GitHub 用: プロジェクトのリモートの代わりに使うリポジトリ</translation>
    </message>
    <message>
        <source>Why, for the log</source>
        <translation>ログに残す理由</translation>
    </message>
    <message>
        <source>--before takes a date such as 2027-01-31, and no slugs</source>
        <translation>--before には 2027-01-31 のような日付を指定します。スラッグとは併用できません</translation>
    </message>
    <message>
        <source>No closed ticket is left to archive.</source>
        <translation>アーカイブできるクローズ済みのチケットはありません。</translation>
    </message>
    <message>
        <source>Give a ticket another slug, with its log, backlog item, dependents and cost</source>
        <translation>チケットのスラッグを変更します。ログ、バックログ項目、依存するチケット、コストも引き継がれます</translation>
    </message>
    <message>
        <source>Give a ticket up, without counting it as done</source>
        <translation>完了とは数えずにチケットを取り下げます</translation>
    </message>
    <message>
        <source>Open a done, dropped or archived ticket again</source>
        <translation>完了、取り下げ、またはアーカイブ済みのチケットを再オープンします</translation>
    </message>
    <message>
        <source>Move closed tickets into the archive, where search still finds them</source>
        <translation>クローズ済みのチケットをアーカイブに移します。検索は引き続き可能です</translation>
    </message>
    <message>
        <source>Only those that were closed before this day</source>
        <translation>この日より前にクローズされたもののみ</translation>
    </message>
    <message>
        <source>%1 was dropped: nobody is next</source>
        <translation>%1 は取り下げられました。次の担当はいません</translation>
    </message>
    <message>
        <source>Critical path: %1</source>
        <translation>クリティカルパス: %1</translation>
    </message>
    <message>
        <source>Dropped: %1.</source>
        <translation>取り下げ: %1。</translation>
    </message>
    <message>
        <source>Start a ticket from a slug or a title, or change its priority, dependencies or labels</source>
        <translation>スラッグまたはタイトルからチケットを作成するか、優先度、依存関係、ラベルを変更します</translation>
    </message>
    <message>
        <source>high, normal or low</source>
        <translation>high、normal、low のいずれか</translation>
    </message>
    <message>
        <source>The tickets that must be done first</source>
        <translation>先に完了している必要があるチケット</translation>
    </message>
    <message>
        <source>Its labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>several tickets have that title, such as %1 and %2: give the slug</source>
        <translation>%1 や %2 など、同じタイトルのチケットが複数あります。スラッグを指定してください</translation>
    </message>
    <message>
        <source>%1, waits</source>
        <translation>%1 (待機中)</translation>
    </message>
    <message>
        <source>No ticket matches.</source>
        <translation>該当するチケットはありません。</translation>
    </message>
    <message>
        <source>Only those with one of these labels</source>
        <translation>これらのラベルのいずれかを持つもののみ</translation>
    </message>
    <message>
        <source>Only those that one of these roles builds, or is next on</source>
        <translation>これらのロールがビルドするか、次に担当するもののみ</translation>
    </message>
    <message>
        <source>Only these levels</source>
        <translation>これらのレベルのみ</translation>
    </message>
    <message>
        <source>Only these priorities</source>
        <translation>これらの優先度のみ</translation>
    </message>
    <message>
        <source>Also the archived ones</source>
        <translation>アーカイブ済みのものも含める</translation>
    </message>
    <message>
        <source>%1 is a link, which Muster does not move</source>
        <translation>%1 はリンクのため、Muster は移動しません</translation>
    </message>
    <message>
        <source>%1 is in the way</source>
        <translation>%1 がすでに存在します</translation>
    </message>
    <message>
        <source>Waits for another ticket</source>
        <translation>他のチケットを待機中</translation>
    </message>
    <message>
        <source>For sessions that start in a subfolder of this clone, staff it again.</source>
        <translation>このクローンのサブフォルダーで開始するセッションにも適用するには、再編成してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot hold the tickets: name a folder inside the project, outside .git and .claude, with letters, digits, dots, hyphens and underscores</source>
        <translation>「%1」にはチケットを置けません。プロジェクト内で .git と .claude の外にあり、英数字、ドット、ハイフン、アンダースコアからなるフォルダーを指定してください</translation>
    </message>
    <message>
        <source>%1 holds other files: the tickets need a folder of their own</source>
        <translation>%1 には他のファイルがあります。チケットには専用のフォルダーが必要です</translation>
    </message>
    <message>
        <source>the tickets cannot move into a folder inside %1</source>
        <translation>チケットを %1 の中のフォルダーに移動することはできません</translation>
    </message>
    <message>
        <source>a backlog item needs some text</source>
        <translation>バックログの項目にはテキストが必要です</translation>
    </message>
    <message>
        <source>Add to the backlog</source>
        <translation>バックログに追加</translation>
    </message>
    <message>
        <source>The backlog has that item already.</source>
        <translation>その項目はすでにバックログにあります。</translation>
    </message>
    <message>
        <source>%1 cannot take an item: close any open code fence or comment in it</source>
        <translation>%1 に項目を追加できません。閉じられていないコードフェンスやコメントを閉じてください</translation>
    </message>
    <message>
        <source>Edit a backlog item</source>
        <translation>バックログ項目の編集</translation>
    </message>
    <message>
        <source>Tick a backlog item</source>
        <translation>バックログ項目の完了</translation>
    </message>
    <message>
        <source>Move a backlog item</source>
        <translation>バックログ項目の移動</translation>
    </message>
    <message>
        <source>%1 was dropped. Reopen it first.</source>
        <translation>%1 は取り下げられています。先に再オープンしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the name of the archive: choose another slug</source>
        <translation>「%1」はアーカイブの名前です。別のスラッグを選んでください</translation>
    </message>
    <message>
        <source>%1:%2 already logs &quot;%3&quot;, so this ticket counts as closed until you reopen it.</source>
        <translation>%1:%2 にすでに「%3」が記録されているため、再オープンするまでこのチケットはクローズ済みとして扱われます。</translation>
    </message>
    <message>
        <source>Depends on %1, but there is no such ticket.</source>
        <translation>%1 に依存していますが、そのチケットは存在しません。</translation>
    </message>
    <message>
        <source>Depends on %1, which was dropped. Reopen that, or take it out of this ticket&apos;s dependencies.</source>
        <translation>依存先の %1 は取り下げられました。再オープンするか、このチケットの依存関係から外してください。</translation>
    </message>
    <message>
        <source>Its dependencies form a cycle: %1.</source>
        <translation>依存関係が循環しています: %1。</translation>
    </message>
    <message>
        <source>Waits for %1 to be done.</source>
        <translation>%1 の完了を待っています。</translation>
    </message>
    <message>
        <source>this project has no %1</source>
        <translation>このプロジェクトに %1 はありません</translation>
    </message>
    <message>
        <source>GitHub&apos;s rate limit is reached, so nothing was imported. Try again later: `gh api rate_limit` says when it resets.</source>
        <translation>GitHub のレート制限に達したため、何もインポートされませんでした。後で再試行してください。リセット時刻は `gh api rate_limit` で確認できます。</translation>
    </message>
    <message>
        <source>this project has no remote on GitHub: name the repository as OWNER/NAME (gh: %1)</source>
        <translation>このプロジェクトには GitHub のリモートがありません。リポジトリを OWNER/NAME で指定してください (gh: %1)</translation>
    </message>
    <message>
        <source>gh is not logged in to GitHub: run `gh auth login`, then import again</source>
        <translation>gh が GitHub にログインしていません。`gh auth login` を実行してから再度インポートしてください</translation>
    </message>
    <message>
        <source>GitHub has no such repository, or your login cannot see it</source>
        <translation>GitHub にそのリポジトリがないか、現在のログインでは参照できません</translation>
    </message>
    <message>
        <source>gh failed: %1</source>
        <translation>gh が失敗しました: %1</translation>
    </message>
    <message>
        <source>GitHub&apos;s command line, gh, is not installed or not on PATH. Install it and run `gh auth login`.</source>
        <translation>GitHub のコマンドライン gh がインストールされていないか、PATH にありません。インストールして `gh auth login` を実行してください。</translation>
    </message>
    <message>
        <source>gh printed something that is no list of issues</source>
        <translation>gh の出力が Issue の一覧ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no repository: write OWNER/NAME</source>
        <translation>「%1」はリポジトリではありません。OWNER/NAME の形で指定してください</translation>
    </message>
    <message numerus="yes">
        <source>Import %n draft(s) from %1</source>
        <translation>
            <numerusform>%1 から %n 件の下書きをインポート</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>除外: %1</translation>
    </message>
    <message>
        <source>%1 holds no list of tasks</source>
        <translation>%1 にタスクの一覧がありません</translation>
    </message>
    <message>
        <source>%1:%2: this line is no issue</source>
        <translation>%1:%2: この行は Issue ではありません</translation>
    </message>
    <message>
        <source>%1 cannot be moved from here, since %2 has work on it. Merge that first.</source>
        <translation>%2 に作業があるため、ここから %1 を移動できません。先にマージしてください。</translation>
    </message>
    <message>
        <source>There is no ticket &quot;%1&quot; yet, so this one waits for it.</source>
        <translation>チケット「%1」はまだないため、このチケットはそれを待ちます。</translation>
    </message>
    <message>
        <source>There is no ticket &quot;%1&quot; yet, so this one waits for it. Did you mean &quot;%2&quot;?</source>
        <translation>チケット「%1」はまだないため、このチケットはそれを待ちます。「%2」のことですか?</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 の変更</translation>
    </message>
    <message>
        <source>%1:%2 has a row for an earlier &quot;%3&quot;: choose another slug</source>
        <translation>%1:%2 に以前の「%3」の行があります。別のスラッグを選んでください</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 を %2 に名前変更</translation>
    </message>
    <message>
        <source>%1 is dropped already.</source>
        <translation>%1 はすでに取り下げられています。</translation>
    </message>
    <message>
        <source>%1 is done. To drop it, reopen it first.</source>
        <translation>%1 は完了しています。取り下げるには、先に再オープンしてください。</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 の取り下げ</translation>
    </message>
    <message>
        <source>These depend on it, and wait until you take it out of their specs: %1.</source>
        <translation>次のチケットが依存しており、仕様から外すまで待機します: %1。</translation>
    </message>
    <message>
        <source>The code and tests that were written for it stay as they are.</source>
        <translation>このチケットのために書かれたコードとテストはそのまま残ります。</translation>
    </message>
    <message>
        <source>%1 is open already.</source>
        <translation>%1 はすでにオープンです。</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>%1 の再オープン</translation>
    </message>
    <message>
        <source>A ticket is called &quot;%1&quot;. Rename it first.</source>
        <translation>「%1」という名前のチケットがあります。先に名前を変更してください。</translation>
    </message>
    <message>
        <source>Archive %1</source>
        <translation>%1 のアーカイブ</translation>
    </message>
    <message numerus="yes">
        <source>Archive %n ticket(s)</source>
        <translation>
            <numerusform>%n 件のチケットのアーカイブ</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is archived already.</source>
        <translation>%1 はすでにアーカイブされています。</translation>
    </message>
    <message>
        <source>%1 is open. Close or drop it first.</source>
        <translation>%1 はオープンです。先にクローズするか取り下げてください。</translation>
    </message>
    <message>
        <source>Routing has no &quot;%1&quot;: its keys are %2. Other text belongs under Notes</source>
        <translation>Routing に「%1」はありません。使えるキーは %2 です。その他の文は Notes に書いてください</translation>
    </message>
    <message>
        <source>Routing has no &quot;%1&quot;: did you mean &quot;%2:&quot;?</source>
        <translation>Routing に「%1」はありません。「%2:」のことですか?</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a priority: write high, normal or low</source>
        <translation>「%1」は優先度ではありません。high、normal、low のいずれかを指定してください</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>取り下げ</translation>
    </message>
    <message>
        <source>cycle with %1</source>
        <translation>%1 と循環</translation>
    </message>
    <message>
        <source>%1 was dropped</source>
        <translation>%1 は取り下げ済み</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>%1 の後</translation>
    </message>
    <message>
        <source>Priority: %1</source>
        <translation>優先度: %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 の名前を変更</translation>
    </message>
    <message>
        <source>New slug</source>
        <translation>新しいスラッグ</translation>
    </message>
    <message>
        <source>Its rows in the log, its backlog item, its cost and the tickets that depend on it follow.</source>
        <translation>ログの行、バックログ項目、コスト、依存しているチケットも更新されます。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Optional, for the log. The ticket&apos;s files stay, and you can reopen it.</source>
        <translation>任意。ログに残ります。チケットのファイルは残り、再オープンできます。</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>取り下げる</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Drop…</source>
        <translation>取り下げる…</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>再オープン</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>アーカイブ</translation>
    </message>
    <message>
        <source>The item cannot go there without hiding another. Move it in %1 itself.</source>
        <translation>その位置に移動すると別の項目が隠れます。%1 で直接移動してください。</translation>
    </message>
    <message>
        <source>%1 was reopened, but is in the archive. `muster reopen %1` takes it out.</source>
        <translation>%1 は再開されましたが、アーカイブにあります。`muster reopen %1` で取り出せます。</translation>
    </message>
    <message>
        <source>The tickets are in %1, but %2 still has %3. Staff the project again to move them.</source>
        <translation>チケットは %1 にありますが、%2 にまだ %3 が残っています。移動するには、プロジェクトを再編成してください。</translation>
    </message>
    <message>
        <source>Its item in %1 also says that it needs %2.</source>
        <translation>%1 の項目には、%2 が必要であるとも書かれています。</translation>
    </message>
    <message>
        <source>%1 can be moved only from the main checkout, %2.</source>
        <translation>%1 はメインのチェックアウト (%2) からのみ移動できます。</translation>
    </message>
    <message>
        <source>%1 has a log of its own, so copy the rows of %2 into it.</source>
        <translation>%1 には独自のログがあります。%2 の行をそこへコピーしてください。</translation>
    </message>
</context>
<context>
    <name>muster::ui::ArchiveDialog</name>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Archived tickets</source>
        <translation>アーカイブ済みのチケット</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>再オープン</translation>
    </message>
    <message>
        <source>The archive is empty. Done and dropped tickets can be put here, off the board.</source>
        <translation>アーカイブは空です。完了または取り下げたチケットをボードからここへ移せます。</translation>
    </message>
    <message>
        <source>Search finds these tickets too. Double-click one to read its spec.</source>
        <translation>これらのチケットも検索できます。ダブルクリックで仕様を開きます。</translation>
    </message>
</context>
<context>
    <name>muster::ui::BacklogEditor</name>
    <message>
        <source>Add an item</source>
        <translation>項目を追加</translation>
    </message>
    <message>
        <source>Text of the item</source>
        <translation>項目のテキスト</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Tick it off</source>
        <translation>完了にする</translation>
    </message>
    <message>
        <source>The item changed on disk meanwhile, so your text is a new item.</source>
        <translation>その間に項目がディスク上で変更されたため、入力内容を新しい項目として追加しました。</translation>
    </message>
    <message>
        <source>Add to the backlog</source>
        <translation>バックログに追加</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>One line of %1.</source>
        <translation>%1 の 1 行です。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
</context>
<context>
    <name>muster::ui::BenchChoice</name>
    <message>
        <source>Put it in this project</source>
        <translation>このプロジェクトに置く</translation>
    </message>
    <message>
        <source>In %1, for all your projects.</source>
        <translation>%1 に置き、すべてのプロジェクトで使います。</translation>
    </message>
    <message>
        <source>Teammates get the bench and the routing rule through git.</source>
        <translation>ベンチとルーティングルールを git で同僚と共有できます。</translation>
    </message>
    <message>
        <source>The bench</source>
        <translation>ベンチ</translation>
    </message>
    <message>
        <source>Always on the team: %1.</source>
        <translation>常にチームに参加: %1。</translation>
    </message>
    <message>
        <source>Use the one I have installed</source>
        <translation>インストール済みのものを使う</translation>
    </message>
    <message>
        <source>Install it for me</source>
        <translation>自分用にインストール</translation>
    </message>
</context>
<context>
    <name>muster::ui::CardModel</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Slug</source>
        <translation>スラッグ</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次の担当</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>経過</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
</context>
<context>
    <name>muster::ui::CardTable</name>
    <message>
        <source>Tickets</source>
        <translation>チケット</translation>
    </message>
    <message>
        <source>Alt+1 to Alt+8 sort by a column.</source>
        <translation>Alt+1 から Alt+8 で列ごとに並べ替えます。</translation>
    </message>
</context>
<context>
    <name>muster::ui::CardViews</name>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>muster::ui::CatalogDialog</name>
    <message>
        <source>Filter roles</source>
        <translation>ロールを絞り込む</translation>
    </message>
    <message>
        <source>Roles in the catalog</source>
        <translation>カタログのロール</translation>
    </message>
    <message>
        <source>The role&apos;s prompt</source>
        <translation>ロールのプロンプト</translation>
    </message>
    <message>
        <source>Role catalog</source>
        <translation>ロールカタログ</translation>
    </message>
    <message>
        <source>Add to the team</source>
        <translation>チームに追加</translation>
    </message>
    <message>
        <source>%1 (on the team)</source>
        <translation>%1 (参加済み)</translation>
    </message>
    <message>
        <source>Choose a role to read its prompt. If none fits, add a role of your own.</source>
        <translation>ロールを選ぶとプロンプトを読めます。合うものがなければ、独自のロールを追加してください。</translation>
    </message>
</context>
<context>
    <name>muster::ui::ChangeList</name>
    <message>
        <source>Files in the plan</source>
        <translation>プランのファイル</translation>
    </message>
</context>
<context>
    <name>muster::ui::ChartView</name>
    <message>
        <source>No team here yet</source>
        <translation>チームはまだありません</translation>
    </message>
    <message>
        <source>Answer a few questions, and Muster writes the agents that this project needs.</source>
        <translation>いくつかの質問に答えると、このプロジェクトに必要なエージェントを Muster が作成します。</translation>
    </message>
    <message>
        <source>Staff this project</source>
        <translation>このプロジェクトを編成</translation>
    </message>
    <message>
        <source>Team block</source>
        <translation>Team ブロック</translation>
    </message>
    <message>
        <source>Open CLAUDE.md</source>
        <translation>CLAUDE.md を開く</translation>
    </message>
    <message>
        <source>What Claude Code reads</source>
        <translation>Claude Code が読む内容</translation>
    </message>
    <message>
        <source>CLAUDE.md has no Team block. Staffing the project writes one.</source>
        <translation>CLAUDE.md に Team ブロックがありません。プロジェクトを編成すると作成されます。</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln token(s) a turn</source>
        <translation>
            <numerusform>1 ターンあたり約 %Ln トークン</numerusform>
        </translation>
    </message>
    <message>
        <source>This block %L1, the routing rule %L2, descriptions of agents and skills %L3.</source>
        <translation>このブロック %L1、ルーティングルール %L2、エージェントとスキルの説明 %L3。</translation>
    </message>
    <message>
        <source>The team file cannot be read</source>
        <translation>チームファイルを読み込めません</translation>
    </message>
    <message>
        <source>The chart comes back once the file is put right.</source>
        <translation>ファイルを修正すると、組織図が再び表示されます。</translation>
    </message>
</context>
<context>
    <name>muster::ui::CombinedFile</name>
    <message>
        <source>Preview of %1</source>
        <translation>%1 のプレビュー</translation>
    </message>
    <message>
        <source>Edit it here</source>
        <translation>ここで編集</translation>
    </message>
    <message>
        <source>Bring %1 together</source>
        <translation>%1 をまとめる</translation>
    </message>
    <message>
        <source>Changed in more than one checkout (%1). This shows all of it.</source>
        <translation>複数のチェックアウト (%1) で変更されています。ここにはそのすべてを表示しています。</translation>
    </message>
</context>
<context>
    <name>muster::ui::CostPanel</name>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>No ticket</source>
        <translation>チケットなし</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>価格なし</translation>
    </message>
    <message>
        <source>Not always the configured model: %1</source>
        <translation>設定と異なるモデルでの実行あり: %1</translation>
    </message>
    <message>
        <source>No usage in this period. Once Claude Code has worked on this project on this machine, its tokens and their cost show here.</source>
        <translation>この期間の使用記録はありません。このマシンで Claude Code がこのプロジェクトの作業をすると、トークンとコストがここに表示されます。</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>使用額</translation>
    </message>
    <message>
        <source>On one model (estimate)</source>
        <translation>単一モデルの場合 (試算)</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>All transcripts</source>
        <translation>全期間</translation>
    </message>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation>
            <numerusform>過去 %n 日間</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Reading the transcripts</source>
        <translation>トランスクリプトを読み込み中</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Costliest roles</source>
        <translation>コストの高いロール</translation>
    </message>
    <message>
        <source>Coloured by the level of the model used.</source>
        <translation>使用したモデルのレベルで色分けしています。</translation>
    </message>
    <message>
        <source>Cost by day</source>
        <translation>日別のコスト</translation>
    </message>
    <message>
        <source>Up to the last day of work.</source>
        <translation>最後の作業日までを表示しています。</translation>
    </message>
    <message>
        <source>By role</source>
        <translation>ロール別</translation>
    </message>
    <message>
        <source>By ticket</source>
        <translation>チケット別</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>モデル別</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>日別</translation>
    </message>
    <message>
        <source>Break the cost down</source>
        <translation>コストの内訳</translation>
    </message>
    <message>
        <source>Tokens and cost</source>
        <translation>トークンとコスト</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message numerus="yes">
        <source>in %Ln request(s)</source>
        <translation>
            <numerusform>リクエスト %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>the same tokens on %1, the %2&apos;s model</source>
        <translation>同じトークンを %2 のモデル %1 で使った場合</translation>
    </message>
    <message>
        <source>%1 output, %2 read from the cache</source>
        <translation>出力 %1、キャッシュ読取 %2</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>チケット</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日付</translation>
    </message>
</context>
<context>
    <name>muster::ui::CustomRoleDialog</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Lowercase with hyphens, such as release-notes-writer.</source>
        <translation>英小文字とハイフンで入力します (例: release-notes-writer)。</translation>
    </message>
    <message>
        <source>Its job</source>
        <translation>仕事の内容</translation>
    </message>
    <message>
        <source>One line. Work is routed to the role by these words.</source>
        <translation>1 行で書きます。この文をもとに作業がロールへルーティングされます。</translation>
    </message>
    <message>
        <source>What it must know</source>
        <translation>知っておくべきこと</translation>
    </message>
    <message>
        <source>Paths to read first, or short notes, with commas.</source>
        <translation>最初に読むパスや短いメモをカンマで区切ります。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>A role of your own</source>
        <translation>独自のロール</translation>
    </message>
    <message>
        <source>Add to the team</source>
        <translation>チームに追加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Say in one line what the role does.</source>
        <translation>ロールの仕事を 1 行で書いてください。</translation>
    </message>
</context>
<context>
    <name>muster::ui::DenialList</name>
    <message>
        <source>Main conversation</source>
        <translation>メイン会話</translation>
    </message>
    <message>
        <source>Open the wizard…</source>
        <translation>ウィザードを開く…</translation>
    </message>
    <message>
        <source>Refused calls</source>
        <translation>拒否された呼び出し</translation>
    </message>
    <message>
        <source>Rule to show</source>
        <translation>表示するルール</translation>
    </message>
    <message>
        <source>The guard&apos;s log cannot be read</source>
        <translation>ガードのログを読み込めません</translation>
    </message>
    <message>
        <source>Nothing refused</source>
        <translation>拒否された呼び出しはありません</translation>
    </message>
    <message>
        <source>When an agent steps outside its role or its ticket, the guard stops the call and lists it here.</source>
        <translation>エージェントがロールやチケットの範囲を外れると、ガードが呼び出しを止めてここに表示します。</translation>
    </message>
    <message>
        <source>The guard is off</source>
        <translation>ガードは無効です</translation>
    </message>
    <message>
        <source>Without it a role&apos;s limits are only advice. Switch it on in the wizard.</source>
        <translation>ガードがないと、ロールの制限は助言にすぎません。ウィザードで有効にしてください。</translation>
    </message>
    <message>
        <source>Every rule</source>
        <translation>すべてのルール</translation>
    </message>
    <message numerus="yes">
        <source>The latest %1 of %n refused call(s)</source>
        <translation>
            <numerusform>拒否された呼び出し %n 件のうち最新の %1 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n refused call(s)</source>
        <translation>
            <numerusform>拒否された呼び出し %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>The team file cannot be read</source>
        <translation>チームファイルを読み込めません</translation>
    </message>
    <message>
        <source>The guard needs attention</source>
        <translation>ガードの確認が必要です</translation>
    </message>
</context>
<context>
    <name>muster::ui::DependencyGraph</name>
    <message>
        <source>Dependencies</source>
        <translation>依存関係</translation>
    </message>
</context>
<context>
    <name>muster::ui::DoneStep</name>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Command that starts Claude Code here</source>
        <translation>ここで Claude Code を起動するコマンド</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Start a new Claude Code session</source>
        <translation>Claude Code の新しいセッションを開始する</translation>
    </message>
    <message>
        <source>It loads the team when it starts.</source>
        <translation>開始時にチームが読み込まれます。</translation>
    </message>
    <message>
        <source>Ask for a small feature</source>
        <translation>小さな機能を依頼する</translation>
    </message>
    <message>
        <source>It should write a spec and hand the work to the team, not write the code itself.</source>
        <translation>自分でコードを書かずに、仕様書を書いてチームに作業を任せるはずです。</translation>
    </message>
    <message>
        <source>Watch the board</source>
        <translation>ボードを見る</translation>
    </message>
    <message>
        <source>Each ticket moves as its reports are written, and says who is next.</source>
        <translation>レポートが書かれるたびにチケットが進み、次の担当が表示されます。</translation>
    </message>
    <message>
        <source>Commit the new files</source>
        <translation>新しいファイルをコミットする</translation>
    </message>
    <message>
        <source>%1 has a team</source>
        <translation>%1 のチームができました</translation>
    </message>
    <message>
        <source>Everything was already up to date.</source>
        <translation>すべて最新の状態でした。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) written.</source>
        <translation>
            <numerusform>%n 個のファイルを書き込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Teammates then have the same roles. If the bench is outside the project, each of them installs it with “muster init”.</source>
        <translation>同僚も同じロールを使えるようになります。ベンチがプロジェクトの外にある場合は、各自が「muster init」でインストールします。</translation>
    </message>
</context>
<context>
    <name>muster::ui::Draft</name>
    <message>
        <source>Evidence: %1</source>
        <translation>根拠: %1</translation>
    </message>
    <message>
        <source>In the folder now: %1</source>
        <translation>現在のフォルダーの内容: %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::EditorToolBar</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>フォーム</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>太字</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Strikethrough</source>
        <translation>取り消し線</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Bulleted list</source>
        <translation>箇条書き</translation>
    </message>
    <message>
        <source>Numbered list</source>
        <translation>番号付きリスト</translation>
    </message>
    <message>
        <source>Task list</source>
        <translation>タスクリスト</translation>
    </message>
    <message>
        <source>Tick or clear the task</source>
        <translation>タスクのチェックを切り替え</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>その他のコマンド</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Discard unsaved edits</source>
        <translation>未保存の編集を破棄</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前を検索</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>書式</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>標準サイズ</translation>
    </message>
    <message>
        <source>Lines that start with # appear here</source>
        <translation># で始まる行がここに表示されます</translation>
    </message>
    <message>
        <source>Paste as a code block</source>
        <translation>コードブロックとして貼り付け</translation>
    </message>
</context>
<context>
    <name>muster::ui::EntryList</name>
    <message>
        <source>%1, entry %2</source>
        <translation>%1、項目 %2</translation>
    </message>
    <message>
        <source>Met: %1</source>
        <translation>達成: %1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>This path is not in the project yet.</source>
        <translation>このパスはまだプロジェクトにありません。</translation>
    </message>
    <message numerus="yes">
        <source>Show more: %Ln entry(s) left</source>
        <translation>
            <numerusform>さらに表示: 残り %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, remove entry %2</source>
        <translation>%1、%2 番目の項目を削除</translation>
    </message>
</context>
<context>
    <name>muster::ui::ExportDialog</name>
    <message>
        <source>Export the team</source>
        <translation>チームをエクスポート</translation>
    </message>
    <message>
        <source>Review the files…</source>
        <translation>ファイルを確認…</translation>
    </message>
    <message>
        <source>Writes this team, with your edits, in another tool&apos;s own format. The guard runs only in Claude Code, so each tool enforces less; tick one to see what.</source>
        <translation>編集内容を含むこのチームを、他のツールの形式で書き出します。ガードは Claude Code でしか動作しないため、どのツールでも強制できる範囲は狭くなります。ツールを選ぶと詳細が表示されます。</translation>
    </message>
</context>
<context>
    <name>muster::ui::FileBuffer</name>
    <message>
        <source>%1 is a link to %2, outside the project, so it is not opened.</source>
        <translation>%1 はプロジェクト外の %2 へのリンクのため、開きません。</translation>
    </message>
    <message>
        <source>%1 is not valid UTF-8 or UTF-16 text, so it is read-only here: an edit could damage it. Convert it to UTF-8 to edit it.</source>
        <translation>%1 は有効な UTF-8 や UTF-16 のテキストではなく、編集すると破損するおそれがあるため、ここでは読み取り専用です。編集するには UTF-8 に変換してください。</translation>
    </message>
    <message>
        <source>%1 holds Unicode noncharacters that an edit would lose, so it is read-only here.</source>
        <translation>%1 には編集すると失われる Unicode の非文字が含まれるため、ここでは読み取り専用です。</translation>
    </message>
    <message>
        <source>%1 is read-only. Change its permissions to edit it.</source>
        <translation>%1 は読み取り専用です。編集するにはアクセス権を変更してください。</translation>
    </message>
    <message>
        <source>Choose which version of the overlapping lines to keep, then save.</source>
        <translation>競合している行のどちらを残すかを選んでから、保存してください。</translation>
    </message>
    <message>
        <source>The text is larger than %1 MiB, the most that Muster reads. Shorten it to save it.</source>
        <translation>テキストが Muster の読み込み上限 %1 MiB を超えています。保存するには短くしてください。</translation>
    </message>
    <message>
        <source>Unsaved text would not survive a crash: %1</source>
        <translation>クラッシュすると未保存のテキストは失われます: %1</translation>
    </message>
    <message>
        <source>%1 cannot be saved, because the folder %2 has been deleted or moved. Put it back, or save a copy.</source>
        <translation>フォルダー %2 が削除または移動されたため、%1 を保存できません。フォルダーを戻すか、コピーを保存してください。</translation>
    </message>
    <message>
        <source>Only Muster writes %1, so it is read-only here.</source>
        <translation>%1 を書くのは Muster だけなので、ここでは読み取り専用です。</translation>
    </message>
</context>
<context>
    <name>muster::ui::FileEditor</name>
    <message>
        <source>Source of %1</source>
        <translation>%1 のソース</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>%1 のプレビュー</translation>
    </message>
    <message>
        <source>Only web pages and this project&apos;s files are opened from here, not %1</source>
        <translation>ここから開けるのは Web ページとこのプロジェクトのファイルだけです。%1 は開けません</translation>
    </message>
    <message>
        <source>%1 has been deleted or moved. This is its last text.</source>
        <translation>%1 は削除または移動されました。これは最後の内容です。</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>保存し直す</translation>
    </message>
    <message>
        <source>Edits that were never saved have been recovered.</source>
        <translation>保存されていなかった編集内容を復元しました。</translation>
    </message>
    <message>
        <source>Save them</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Another program also changed line %1. Both versions are kept there.</source>
        <translation>別のプログラムも %1 行目を変更しました。両方の内容をその位置に残しています。</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>自分の変更を残す</translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <translation>相手の変更を残す</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>両方を残す</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 は存在しません。</translation>
    </message>
    <message>
        <source>Saved a copy as %1</source>
        <translation>コピーを %1 として保存しました</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Two checkouts changed line %1 differently. Both versions are kept there.</source>
        <translation>2 つのチェックアウトが %1 行目を別々に変更しました。両方の内容をその場所に残しています。</translation>
    </message>
    <message>
        <source>Keep the first</source>
        <translation>1 つ目を残す</translation>
    </message>
    <message>
        <source>Keep the second</source>
        <translation>2 つ目を残す</translation>
    </message>
</context>
<context>
    <name>muster::ui::FilterField</name>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Filter the tickets</source>
        <translation>チケットを絞り込む</translation>
    </message>
    <message>
        <source>Filter by label, role, level or priority</source>
        <translation>ラベル、ロール、レベル、優先度で絞り込む</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
</context>
<context>
    <name>muster::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前を検索</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>検索を閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 件一致</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n 件置換</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::GuardBar</name>
    <message>
        <source>Staff again…</source>
        <translation>再編成…</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>ファイルを開く</translation>
    </message>
</context>
<context>
    <name>muster::ui::ImagePaster</name>
    <message>
        <source>Paste as a code block</source>
        <translation>コードブロックとして貼り付け</translation>
    </message>
</context>
<context>
    <name>muster::ui::ImportDialog</name>
    <message>
        <source>OWNER/NAME, or empty for this project&apos;s remote</source>
        <translation>OWNER/NAME (空欄ならこのプロジェクトのリモート)</translation>
    </message>
    <message>
        <source>Fetch issues</source>
        <translation>Issue を取得</translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>トラッカー</translation>
    </message>
    <message>
        <source>Drafts to add</source>
        <translation>追加する下書き</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依存先</translation>
    </message>
    <message>
        <source>Each open item becomes a draft. Its source stays as it is, and what you have imported before is not added again.</source>
        <translation>未完了の各項目が下書きになります。元のデータは変更されず、インポート済みのものは再度追加されません。</translation>
    </message>
    <message>
        <source>Import open work</source>
        <translation>未完了の作業をインポート</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Issues on GitHub</source>
        <translation>GitHub の Issue</translation>
    </message>
    <message>
        <source>Muster fetches them with your own gh, and your login there.</source>
        <translation>お使いの gh とそのログイン情報で取得します。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Nothing can be imported</source>
        <translation>インポートできません</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>除外: %1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>新しい項目はありません</translation>
    </message>
    <message>
        <source>It has no open work.</source>
        <translation>未完了の作業はありません。</translation>
    </message>
    <message>
        <source>All its open work is here already.</source>
        <translation>未完了の作業はすべてインポート済みです。</translation>
    </message>
    <message numerus="yes">
        <source>Import %n draft(s)</source>
        <translation>
            <numerusform>%n 件の下書きをインポート</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::ImportOffer</name>
    <message numerus="yes">
        <source>%1 has %n open item(s) here that can become tickets.</source>
        <translation>
            <numerusform>%1 の未完了の項目 %n 件をチケットにできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>今回はしない</translation>
    </message>
</context>
<context>
    <name>muster::ui::InlineBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>muster::ui::InsightsPage</name>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>クローズ済み</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>エスカレーション</translation>
    </message>
    <message>
        <source>Passed first review</source>
        <translation>初回レビューで合格</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>集計するものはまだありません</translation>
    </message>
    <message>
        <source>As the team builds and reviews tickets, this page shows where work escalates and how often it passes first time.</source>
        <translation>チームがチケットの実装とレビューを進めると、エスカレーションの発生箇所と初回の合格率がこのページに表示されます。</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Go to the tickets</source>
        <translation>チケットへ移動</translation>
    </message>
    <message>
        <source>Escalations by level</source>
        <translation>レベル別のエスカレーション</translation>
    </message>
    <message>
        <source>The tickets that each level has had. The solid part was handed up.</source>
        <translation>各レベルが担当したチケットです。濃い部分は上位に引き継がれた分です。</translation>
    </message>
    <message>
        <source>Closed by week</source>
        <translation>週別のクローズ数</translation>
    </message>
    <message>
        <source>From the ticket log. Weeks start on Monday.</source>
        <translation>チケットログから集計しています。週は月曜始まりです。</translation>
    </message>
    <message>
        <source>Open tickets</source>
        <translation>未完了のチケット</translation>
    </message>
    <message>
        <source>By stage.</source>
        <translation>ステージ別です。</translation>
    </message>
    <message>
        <source>%L1 of %L2 (%3)</source>
        <translation>%L1 / %L2 (%3)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln escalated or in rework</source>
        <translation>
            <numerusform>エスカレーション・手直し %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln this week</source>
        <translation>
            <numerusform>今週 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln built ticket(s)</source>
        <translation>
            <numerusform>実装 %Ln 件中 %L1 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln reviewed ticket(s)</source>
        <translation>
            <numerusform>レビュー %Ln 件中 %L1 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::JumpDialog</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search tickets, facts, decisions and roles</source>
        <translation>チケット、ファクト、決定事項、ロールを検索</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation>プロジェクトを読み込み中…</translation>
    </message>
    <message>
        <source>Nothing matches. Try another word.</source>
        <translation>一致するものがありません。別の語を試してください。</translation>
    </message>
    <message>
        <source>Up and Down choose, Enter opens, Esc closes.</source>
        <translation>上下キーで選択、Enter で開く、Esc で閉じる。</translation>
    </message>
</context>
<context>
    <name>muster::ui::LogPage</name>
    <message>
        <source>Open the log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>What you typed for %1 has not been sent. Discard it?</source>
        <translation>%1 に入力した内容はまだ送信されていません。破棄しますか?</translation>
    </message>
</context>
<context>
    <name>muster::ui::MainWindow</name>
    <message>
        <source>Open a project…</source>
        <translation>プロジェクトを開く…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Staff again…</source>
        <translation>再編成…</translation>
    </message>
    <message>
        <source>Staff this project…</source>
        <translation>このプロジェクトを編成…</translation>
    </message>
    <message>
        <source>Export the team…</source>
        <translation>チームをエクスポート…</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>元に戻す: %1</translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation>元に戻せる変更なし</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>プロジェクトを閉じる</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 は存在しません。</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>Staff %1</source>
        <translation>%1 を編成</translation>
    </message>
</context>
<context>
    <name>muster::ui::MarkdownPreview</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>This cannot be previewed: %1.</source>
        <translation>プレビューできません: %1。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy link address</source>
        <translation>リンクのアドレスをコピー</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
</context>
<context>
    <name>muster::ui::NewTicketDialog</name>
    <message>
        <source>What should change?</source>
        <translation>何を変更しますか?</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Slug</source>
        <translation>スラッグ</translation>
    </message>
    <message>
        <source>The name of its folder in %1.</source>
        <translation>%1 内のフォルダー名になります。</translation>
    </message>
    <message>
        <source>New ticket</source>
        <translation>新規チケット</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依存先</translation>
    </message>
    <message>
        <source>Tickets that must be done first, with commas between. Down lists them.</source>
        <translation>先に完了すべきチケットをカンマ区切りで指定します。下矢印キーで一覧を表示します。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
</context>
<context>
    <name>muster::ui::NextStepBar</name>
    <message>
        <source>Next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Closed on %1</source>
        <translation>%1 にクローズ</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>クローズ済み</translation>
    </message>
    <message>
        <source>Built by %1. Verdicts: %2</source>
        <translation>実装: %1。判定: %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次の担当: %1</translation>
    </message>
    <message>
        <source>Run tests</source>
        <translation>テストを実行</translation>
    </message>
    <message>
        <source>Run the team&apos;s test command, and record the result (%1)</source>
        <translation>チームのテストコマンドを実行し、結果を記録します（%1）</translation>
    </message>
    <message>
        <source>The tests of %1 are running</source>
        <translation>%1 のテストを実行中です</translation>
    </message>
    <message>
        <source>Ready to close</source>
        <translation>クローズできます</translation>
    </message>
    <message>
        <source>Dropped on %1</source>
        <translation>%1 に取り下げ</translation>
    </message>
</context>
<context>
    <name>muster::ui::OpenProject</name>
    <message>
        <source>Done: %1</source>
        <translation>完了: %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>元に戻しました: %1</translation>
    </message>
    <message>
        <source>The last change is still being written.</source>
        <translation>直前の変更をまだ書き込み中です。</translation>
    </message>
    <message>
        <source>%1 has been moved or removed. Open the project where it is now.</source>
        <translation>%1 は移動または削除されました。現在の場所でプロジェクトを開いてください。</translation>
    </message>
    <message>
        <source>Undone: %1. Left alone, being in use or shared with other projects: %2</source>
        <translation>元に戻しました: %1。使用中か、他のプロジェクトと共有しているため、そのままにしたもの: %2</translation>
    </message>
</context>
<context>
    <name>muster::ui::OrgChart</name>
    <message>
        <source>Has problems</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>Org chart</source>
        <translation>組織図</translation>
    </message>
</context>
<context>
    <name>muster::ui::Overview</name>
    <message>
        <source>Reading the tickets…</source>
        <translation>チケットを読み込み中…</translation>
    </message>
    <message>
        <source>No tickets yet</source>
        <translation>チケットはまだありません</translation>
    </message>
    <message>
        <source>A ticket is a folder with a spec. Start one here, or ask Claude Code for a change: its card moves across the board as the team writes its reports.</source>
        <translation>チケットは仕様書の入ったフォルダーです。ここで作成するか、Claude Code に変更を依頼してください。チームがレポートを書くたびに、カードがボード上を進みます。</translation>
    </message>
    <message>
        <source>No ticket matches</source>
        <translation>一致するチケットはありません</translation>
    </message>
    <message>
        <source>New ticket</source>
        <translation>新規チケット</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>フィルターをクリア</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>チケット</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>バックログ</translation>
    </message>
    <message>
        <source>Ticket log</source>
        <translation>チケットログ</translation>
    </message>
    <message>
        <source>Project facts</source>
        <translation>プロジェクトのファクト</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open</source>
        <translation>
            <numerusform>未完了 %Ln 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln can start now</source>
        <translation>
            <numerusform>着手可能 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>The team file cannot be read</source>
        <translation>チームファイルを読み込めません</translation>
    </message>
    <message>
        <source>Who is next on a ticket depends on the team. The board comes back as soon as the file is mended.</source>
        <translation>チケットの次の担当はチームによって決まります。ファイルを修正すると、ボードが再び表示されます。</translation>
    </message>
    <message>
        <source>The filter looks at titles, stages, roles, labels and files. Search looks inside the reports too.</source>
        <translation>フィルターはタイトル、ステージ、ロール、ラベル、ファイルが対象です。検索ならレポートの中も探せます。</translation>
    </message>
    <message>
        <source>No open ticket depends on another</source>
        <translation>他に依存しているオープンなチケットはありません</translation>
    </message>
    <message>
        <source>Say what a ticket depends on in its spec, under Order. It then waits its turn, and shows here.</source>
        <translation>仕様の「順序」で依存先を指定してください。チケットは順番を待ち、ここに表示されます。</translation>
    </message>
    <message>
        <source>Add to the backlog…</source>
        <translation>バックログに追加…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依存関係</translation>
    </message>
    <message>
        <source>Backlog, import, archive and log</source>
        <translation>バックログ、インポート、アーカイブ、ログ</translation>
    </message>
    <message>
        <source>Archive all closed tickets</source>
        <translation>クローズ済みのチケットをすべてアーカイブ</translation>
    </message>
    <message>
        <source>No closed ticket is left to archive.</source>
        <translation>アーカイブできるクローズ済みのチケットはありません。</translation>
    </message>
    <message>
        <source>Show the archive…</source>
        <translation>アーカイブを表示…</translation>
    </message>
    <message numerus="yes">
        <source>The critical path, in colour, has %Ln ticket(s)</source>
        <translation>
            <numerusform>色付きのクリティカルパスは %Ln 件です</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::OwnershipModel</name>
    <message numerus="yes">
        <source>%n overlapping</source>
        <translation>
            <numerusform>重複 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>重複</translation>
    </message>
    <message numerus="yes">
        <source>%n unowned</source>
        <translation>
            <numerusform>担当なし %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>unowned</source>
        <translation>担当なし</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
</context>
<context>
    <name>muster::ui::OwnershipView</name>
    <message>
        <source>Reading the project&apos;s files…</source>
        <translation>プロジェクトのファイルを読み込み中…</translation>
    </message>
    <message>
        <source>Propose a map…</source>
        <translation>マップを提案…</translation>
    </message>
    <message>
        <source>Show the next fault</source>
        <translation>次の問題を表示</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>割り当て…</translation>
    </message>
    <message>
        <source>The project&apos;s files and their owners</source>
        <translation>プロジェクトのファイルと担当者</translation>
    </message>
    <message>
        <source>New owner</source>
        <translation>新しい担当者</translation>
    </message>
    <message>
        <source>Open the map</source>
        <translation>マップを開く</translation>
    </message>
    <message>
        <source>A surface map gives every path one owner, and the guard keeps each builder to its own. Muster can propose one from the project&apos;s folders.</source>
        <translation>担当マップは各パスの担当者を 1 人に決め、ガードが各実装者をその担当範囲に制限します。Muster はプロジェクトのフォルダーからマップを提案できます。</translation>
    </message>
    <message>
        <source>A surface map gives every path one owner. Staff the project first.</source>
        <translation>担当マップは各パスの担当者を 1 人に決めます。先にプロジェクトを編成してください。</translation>
    </message>
    <message>
        <source>Nobody owns a path yet</source>
        <translation>パスの担当者はまだいません</translation>
    </message>
    <message>
        <source>The map cannot be read</source>
        <translation>マップを読み込めません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), each with one owner.</source>
        <translation>
            <numerusform>%Ln 個のファイルすべてに担当者が 1 人ずついます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln file(s), %L1 without an owner and %L2 with several.</source>
        <translation>
            <numerusform>%Ln 個のファイルのうち、担当なしが %L1 個、重複が %L2 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a folder or a file to give it to a role.</source>
        <translation>ロールに割り当てるフォルダーまたはファイルを選択してください。</translation>
    </message>
    <message>
        <source>Assign to %1</source>
        <translation>%1 に割り当て</translation>
    </message>
    <message>
        <source>A first surface map</source>
        <translation>最初の担当マップ</translation>
    </message>
</context>
<context>
    <name>muster::ui::PathCompleter</name>
    <message>
        <source>Files of the project</source>
        <translation>プロジェクトのファイル</translation>
    </message>
</context>
<context>
    <name>muster::ui::PlanDialog</name>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>muster::ui::PlanReview</name>
    <message>
        <source>Changes to the chosen file</source>
        <translation>選択したファイルの変更内容</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>プランを作成中…</translation>
    </message>
    <message>
        <source>Nothing can be written until this is put right.</source>
        <translation>これを解決するまで何も書き込めません。</translation>
    </message>
    <message>
        <source>Everything is up to date: there is nothing to write.</source>
        <translation>すべて最新です。書き込むものはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will be written, all or none. You can undo it afterwards.</source>
        <translation>
            <numerusform>%n 個のファイルを書き込みます。一部だけが書き込まれることはなく、後で元に戻せます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>書き込み中…</translation>
    </message>
    <message>
        <source>Nothing was written, and here is the plan again: %1</source>
        <translation>何も書き込んでいません。プランをもう一度表示します: %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::PracticeList</name>
    <message>
        <source>Install the guard</source>
        <translation>ガードをインストール</translation>
    </message>
    <message>
        <source>Hooks that make the rules bind: a reviewer cannot change code, and a builder stays within its ticket. Without it, the rules are only requests.</source>
        <translation>ルールを強制するフックです。レビュアーはコードを変更できず、実装者はチケットの範囲内に制限されます。ガードがないと、ルールはお願いにすぎません。</translation>
    </message>
</context>
<context>
    <name>muster::ui::ProblemList</name>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Muster can fix this</source>
        <translation>Muster で修正できます</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題はありません</translation>
    </message>
    <message>
        <source>Every agent loads as it is written. This list follows the files as they change; muster check gives the same in a terminal.</source>
        <translation>すべてのエージェントが記述どおりに読み込まれます。この一覧はファイルの変更に合わせて更新されます。ターミナルでは muster check で同じ内容を確認できます。</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n problem(s)…</source>
        <translation>
            <numerusform>%n 件の問題を修正…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::ProjectStep</name>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>What are you building?</source>
        <translation>何を作りますか?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What it is, in one line</source>
        <translation>概要 (1 行)</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Reading the folder</source>
        <translation>フォルダーを読み込み中</translation>
    </message>
    <message>
        <source>Every role starts from this sentence</source>
        <translation>すべてのロールがこの文を前提にします</translation>
    </message>
    <message>
        <source>How the team works</source>
        <translation>チームの進め方</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1 (推奨)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>These are the saved answers for %1.</source>
        <translation>%1 の保存済みの回答です。</translation>
    </message>
    <message>
        <source>claude-stuffer staffed %1. These answers come from its files, which stay as they are.</source>
        <translation>%1 は claude-stuffer で編成されています。回答はそのファイルから取得しました。元のファイルは変更しません。</translation>
    </message>
    <message>
        <source>Muster read %1 and filled this in. Change what is wrong.</source>
        <translation>Muster が %1 を読み取って入力しました。誤りがあれば修正してください。</translation>
    </message>
    <message>
        <source>It could also be: %1</source>
        <translation>他の候補: %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::ProjectView</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>この操作をスキップ</translation>
    </message>
    <message>
        <source>Open the main checkout</source>
        <translation>メインのチェックアウトを開く</translation>
    </message>
</context>
<context>
    <name>muster::ui::ProofView</name>
    <message>
        <source>Proof: %1</source>
        <translation>証跡: %1</translation>
    </message>
    <message>
        <source>This kind of file cannot be shown here.</source>
        <translation>この種類のファイルはここに表示できません。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>画像 %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::ReadinessPanel</name>
    <message>
        <source>Readiness</source>
        <translation>準備状況</translation>
    </message>
    <message>
        <source>The spec cannot be read</source>
        <translation>仕様書を読み込めません</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>%1: placeholder</source>
        <translation>%1: ひな形のまま</translation>
    </message>
    <message>
        <source>%1: missing</source>
        <translation>%1: なし</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>推奨: %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1 行目</translation>
    </message>
</context>
<context>
    <name>muster::ui::ReviewStep</name>
    <message>
        <source>Review</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Write these files?</source>
        <translation>これらのファイルを書き込みますか?</translation>
    </message>
    <message>
        <source>Also rewrite the files that were edited</source>
        <translation>編集済みのファイルも書き直す</translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleCard</name>
    <message>
        <source>Level of %1</source>
        <translation>%1 のレベル</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 を変更</translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleEditor</name>
    <message>
        <source>Edit as a file</source>
        <translation>ファイルとして編集</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Back to the team</source>
        <translation>チームに戻る</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>複製…</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>外す…</translation>
    </message>
    <message>
        <source>View of the prompt</source>
        <translation>プロンプトの表示</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>プロンプト</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>%1 serves all your projects.</source>
        <translation>%1 はすべてのプロジェクトで共通です。</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 を保存</translation>
    </message>
    <message>
        <source>%1 and its prompt serve all your projects. Changing a field makes a copy for this one.</source>
        <translation>%1 とそのプロンプトは、すべてのプロジェクトで共通です。フィールドを変更すると、このプロジェクト用のコピーが作られます。</translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleForm</name>
    <message>
        <source>No changes to dependencies</source>
        <translation>依存関係の変更を禁止</translation>
    </message>
    <message>
        <source>No changes to a schema</source>
        <translation>スキーマの変更を禁止</translation>
    </message>
    <message>
        <source>No changes to a public API</source>
        <translation>公開 API の変更を禁止</translation>
    </message>
    <message>
        <source>No changes to authentication</source>
        <translation>認証の変更を禁止</translation>
    </message>
    <message>
        <source>No migrations</source>
        <translation>マイグレーションを禁止</translation>
    </message>
    <message>
        <source>With a scope or a limit, this agent is on the team: the Team block lists it, and the guard holds it to them.</source>
        <translation>スコープや制限を設定すると、このエージェントはチームの一員になります。Team ブロックに記載され、ガードがそれらを強制します。</translation>
    </message>
    <message>
        <source>Scope and limits are for an agent of a staffed project, with a lowercase name and a file of that name.</source>
        <translation>スコープと制限を設定できるのは、編成済みプロジェクトのエージェントのうち、名前が英小文字で、ファイル名も同じものだけです。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Work is routed to the agent by these words.</source>
        <translation>この文をもとに作業がエージェントへルーティングされます。</translation>
    </message>
    <message>
        <source>Same as the main conversation</source>
        <translation>メイン会話と同じ</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>It sets the level: haiku is junior, sonnet mid, opus senior.</source>
        <translation>モデルでレベルが決まります。haiku はジュニア、sonnet はミドル、opus はシニアです。</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Duplicate the role to give it another name.</source>
        <translation>別の名前にするには、ロールを複製してください。</translation>
    </message>
    <message>
        <source>Its row in the Team block.</source>
        <translation>Team ブロックのこのロールの行になります。</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>使う場面</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Follows the level</source>
        <translation>レベルに従う</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>スコープ</translation>
    </message>
    <message>
        <source>Duty</source>
        <translation>職務</translation>
    </message>
    <message>
        <source>Builds: writes code</source>
        <translation>実装: コードを書く</translation>
    </message>
    <message>
        <source>Tests: writes only tests</source>
        <translation>テスト: テストだけを書く</translation>
    </message>
    <message>
        <source>Reviews: writes only its report</source>
        <translation>レビュー: レポートだけを書く</translation>
    </message>
    <message>
        <source>Looks things up</source>
        <translation>調査する</translation>
    </message>
    <message>
        <source>Keeps the backlog and the log</source>
        <translation>バックログとログを管理する</translation>
    </message>
    <message>
        <source>Writes a ticket&apos;s documents</source>
        <translation>チケットの文書を書く</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>コミットする</translation>
    </message>
    <message>
        <source>What it owns</source>
        <translation>担当するもの</translation>
    </message>
    <message>
        <source>Patterns with commas, such as src/api/**</source>
        <translation>カンマ区切りのパターン (例: src/api/**)</translation>
    </message>
    <message>
        <source>What it never touches</source>
        <translation>触れないもの</translation>
    </message>
    <message>
        <source>Definition of done</source>
        <translation>完了の定義</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>制限</translation>
    </message>
    <message>
        <source>Authority</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>Acts on its own</source>
        <translation>自律: 自分の判断で進める</translation>
    </message>
    <message>
        <source>Proposes: you see the diff first</source>
        <translation>提案: 先に差分を見せる</translation>
    </message>
    <message>
        <source>Escalates: asks before it starts</source>
        <translation>エスカレーション: 着手前に確認する</translation>
    </message>
    <message>
        <source>Reading budget</source>
        <translation>読む量の目安</translation>
    </message>
    <message>
        <source>Such as: the spec and five files</source>
        <translation>例: 仕様書と 5 ファイル</translation>
    </message>
    <message>
        <source>Any number of files</source>
        <translation>ファイル数の制限なし</translation>
    </message>
    <message>
        <source>Most files to change: </source>
        <translation>変更ファイル数の上限: </translation>
    </message>
    <message>
        <source>Most files to change</source>
        <translation>変更ファイル数の上限</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>変更上限</translation>
    </message>
    <message>
        <source>A role&apos;s fields depend on the team file, which cannot be read.</source>
        <translation>ロールの項目はチームファイルに依存しますが、そのファイルを読み込めません。</translation>
    </message>
</context>
<context>
    <name>muster::ui::RoleList</name>
    <message>
        <source>From the catalog…</source>
        <translation>カタログから…</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>独自のロール…</translation>
    </message>
    <message>
        <source>Start small. A role earns its place when the backlog has three tasks for it.</source>
        <translation>小さく始めましょう。ロールを加える目安は、バックログにそのロールのタスクが 3 つあることです。</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n project role(s). Each costs tokens on every turn and is one more way to misroute work. Keep those that the backlog has tasks for.</source>
        <translation>
            <numerusform>プロジェクトのロールが %n 個になります。ロールごとに毎ターンのトークンが増え、誤ったルーティングも起きやすくなります。バックログにタスクがあるものだけを残してください。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::RolesStep</name>
    <message>
        <source>Roles</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Who is on the team?</source>
        <translation>誰をチームに入れますか?</translation>
    </message>
    <message>
        <source>Parts of the team</source>
        <translation>チームの構成要素</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>スキル</translation>
    </message>
</context>
<context>
    <name>muster::ui::RoutingCompleter</name>
    <message>
        <source>Suggestions</source>
        <translation>候補</translation>
    </message>
</context>
<context>
    <name>muster::ui::SettingsMenu</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>システムの外観に合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>システムの言語</translation>
    </message>
</context>
<context>
    <name>muster::ui::SkillList</name>
    <message>
        <source>Install the slash commands</source>
        <translation>スラッシュコマンドをインストール</translation>
    </message>
    <message>
        <source>Use those that fit</source>
        <translation>適したものを使う</translation>
    </message>
    <message>
        <source>Skills that fit this team</source>
        <translation>このチームに適したスキル</translation>
    </message>
    <message>
        <source>Other skills</source>
        <translation>その他のスキル</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) chosen.</source>
        <translation>
            <numerusform>%n 個のスキルを選択中です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An agent reads a skill only when it applies. The descriptions add about %Ln token(s) to each turn.</source>
        <translation>
            <numerusform>エージェントは必要なときだけスキルを読みますが、説明の分として毎ターン約 %Ln トークン増えます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::SourceEdit</name>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
</context>
<context>
    <name>muster::ui::SpecForm</name>
    <message>
        <source>Auto (%1)</source>
        <translation>自動 (%1)</translation>
    </message>
    <message>
        <source>The spec as a form</source>
        <translation>仕様書のフォーム</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>The change and its reason, for a reader who missed the conversation.</source>
        <translation>会話を見ていない読み手に向けた、変更の内容と理由です。</translation>
    </message>
    <message>
        <source>The only files that the builder may change.</source>
        <translation>実装者が変更できるのは、これらのファイルだけです。</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>ファイルを追加</translation>
    </message>
    <message>
        <source>What must stay as it is, and what to build on.</source>
        <translation>変えてはいけないものと、土台にするものです。</translation>
    </message>
    <message>
        <source>Add a constraint</source>
        <translation>制約を追加</translation>
    </message>
    <message>
        <source>Results that anyone can observe.</source>
        <translation>誰でも確認できる結果です。</translation>
    </message>
    <message>
        <source>Add a result</source>
        <translation>結果を追加</translation>
    </message>
    <message>
        <source>The command to run, or another way to verify the change.</source>
        <translation>実行するコマンド、または変更を検証する他の方法です。</translation>
    </message>
    <message>
        <source>Who builds it first. Optional.</source>
        <translation>最初に実装する担当です (任意)。</translation>
    </message>
    <message>
        <source>Anything else that the builder should know. Optional.</source>
        <translation>その他、実装者が知っておくべきことです (任意)。</translation>
    </message>
    <message>
        <source>Add a test or a command</source>
        <translation>テストまたはコマンドを追加</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>Chore</source>
        <translation>軽作業</translation>
    </message>
    <message>
        <source>Add the project&apos;s test command: %1</source>
        <translation>プロジェクトのテストコマンドを追加: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>制約</translation>
    </message>
    <message>
        <source>Done means</source>
        <translation>完了条件</translation>
    </message>
    <message>
        <source>Tests that must pass</source>
        <translation>必須テスト</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>ルーティング</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>順序</translation>
    </message>
    <message>
        <source>It waits until the tickets that it depends on are done. Optional.</source>
        <translation>依存先のチケットが完了するまで待機します。任意。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>依存先</translation>
    </message>
    <message>
        <source>Tickets, with commas between</source>
        <translation>チケットをカンマ区切りで</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
</context>
<context>
    <name>muster::ui::StackStep</name>
    <message>
        <source>Stack</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>What must every role know?</source>
        <translation>すべてのロールが知っておくべきことは?</translation>
    </message>
    <message>
        <source>Command that runs the tests</source>
        <translation>テストを実行するコマンド</translation>
    </message>
    <message>
        <source>It reaches servers, scheduled jobs or live data</source>
        <translation>サーバー、定期ジョブ、本番データに影響する</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>本番環境</translation>
    </message>
    <message>
        <source>No test suite</source>
        <translation>テストスイートなし</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>フレームワーク</translation>
    </message>
    <message>
        <source>Documents to read first</source>
        <translation>最初に読む文書</translation>
    </message>
    <message>
        <source>A subagent starts cold, so this goes into each role&apos;s prompt.</source>
        <translation>サブエージェントは予備知識なしで始まるため、この内容を各ロールのプロンプトに入れます。</translation>
    </message>
    <message>
        <source>None. Separate several with commas</source>
        <translation>なし。複数はカンマで区切ります</translation>
    </message>
    <message>
        <source>Without tests, every code change goes to the senior level, which costs the most.</source>
        <translation>テストがないと、コードの変更はすべて、最もコストの高いシニアレベルが担当します。</translation>
    </message>
    <message numerus="yes">
        <source>The roles are also told how to test %n package(s).</source>
        <translation>
            <numerusform>各ロールには、%n 個のパッケージのテスト方法も伝えます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::StageColumn</name>
    <message>
        <source>Fold or unfold this column</source>
        <translation>この列の折りたたみを切り替え</translation>
    </message>
</context>
<context>
    <name>muster::ui::StepList</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ %1 / %2</translation>
    </message>
</context>
<context>
    <name>muster::ui::TeamBlockPreview</name>
    <message>
        <source>What goes into CLAUDE.md</source>
        <translation>CLAUDE.md に書き込む内容</translation>
    </message>
    <message>
        <source>Team block</source>
        <translation>Team ブロック</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Routing rule</source>
        <translation>ルーティングルール</translation>
    </message>
    <message numerus="yes">
        <source>About %Ln token(s) on every turn: this block, the routing rule, and descriptions of roles and skills.</source>
        <translation>
            <numerusform>このブロック、ルーティングルール、ロールとスキルの説明で、毎ターン約 %Ln トークンです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ui::TeamPage</name>
    <message>
        <source>Org chart</source>
        <translation>組織図</translation>
    </message>
    <message>
        <source>Ownership</source>
        <translation>担当範囲</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Staff again…</source>
        <translation>再編成…</translation>
    </message>
    <message>
        <source>Staff this project…</source>
        <translation>このプロジェクトを編成…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Add a role</source>
        <translation>ロールを追加</translation>
    </message>
    <message>
        <source>Views of the team</source>
        <translation>チームの表示</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>From the catalog…</source>
        <translation>カタログから…</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>A role of your own…</source>
        <translation>独自のロール…</translation>
    </message>
    <message>
        <source>Import an agent file…</source>
        <translation>エージェントファイルをインポート…</translation>
    </message>
    <message>
        <source>Org chart as SVG…</source>
        <translation>組織図 (SVG)…</translation>
    </message>
    <message>
        <source>Org chart as PNG…</source>
        <translation>組織図 (PNG)…</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>問題 (%L1)</translation>
    </message>
    <message>
        <source>There is no agent file %1.</source>
        <translation>エージェントファイル %1 がありません。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>複製…</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>外す…</translation>
    </message>
    <message>
        <source>Duplicate a role</source>
        <translation>ロールを複製</translation>
    </message>
    <message>
        <source>Retire a role</source>
        <translation>ロールを外す</translation>
    </message>
    <message>
        <source>Fix problems</source>
        <translation>問題を修正</translation>
    </message>
    <message>
        <source>Import an agent file</source>
        <translation>エージェントファイルをインポート</translation>
    </message>
    <message>
        <source>Agent files (*.md *.markdown)</source>
        <translation>エージェントファイル (*.md *.markdown)</translation>
    </message>
    <message>
        <source>Export the org chart</source>
        <translation>組織図をエクスポート</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>ガード</translation>
    </message>
    <message>
        <source>The team, for another tool…</source>
        <translation>チームを別のツール向けに…</translation>
    </message>
</context>
<context>
    <name>muster::ui::TestRunPanel</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Hide the test output</source>
        <translation>テストの出力を隠す</translation>
    </message>
    <message>
        <source>Test run</source>
        <translation>テストの実行</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>Test output</source>
        <translation>テストの出力</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was recorded.</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Running the tests… %1</source>
        <translation>テストを実行中… %1</translation>
    </message>
</context>
<context>
    <name>muster::ui::TicketEditor</name>
    <message>
        <source>Spec</source>
        <translation>仕様書</translation>
    </message>
    <message>
        <source>A spec says what to build, in which files, and what done means.</source>
        <translation>仕様書には、何をどのファイルに実装するかと、完了条件を書きます。</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>スカウト</translation>
    </message>
    <message>
        <source>The scout writes here when it is asked to look something up.</source>
        <translation>調査を依頼されたスカウトが、ここに結果を書きます。</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>The tester reports here on the tests written before the build.</source>
        <translation>テスターが、実装前に書いたテストについてここに報告します。</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>実装</translation>
    </message>
    <message>
        <source>Each builder adds a report here, with a verdict.</source>
        <translation>各実装者が、判定付きのレポートをここに追記します。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>The reviewer adds a verdict here once a build is done.</source>
        <translation>実装が完了すると、レビュアーがここに判定を追記します。</translation>
    </message>
    <message>
        <source>Files of the ticket</source>
        <translation>チケットのファイル</translation>
    </message>
    <message>
        <source>There is no %1 yet</source>
        <translation>%1 はまだありません</translation>
    </message>
    <message>
        <source>It will appear here as soon as it is written.</source>
        <translation>作成されると、すぐここに表示されます。</translation>
    </message>
    <message>
        <source>Write it yourself</source>
        <translation>自分で書く</translation>
    </message>
    <message>
        <source>Start it from the template</source>
        <translation>テンプレートから作成</translation>
    </message>
    <message>
        <source>unsaved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>not written yet</source>
        <translation>未作成</translation>
    </message>
    <message>
        <source>%1 is a folder. Only files and tickets open here.</source>
        <translation>%1 はフォルダーです。ここで開けるのはファイルとチケットだけです。</translation>
    </message>
</context>
<context>
    <name>muster::ui::TicketView</name>
    <message>
        <source>Show the timeline</source>
        <translation>タイムラインを表示</translation>
    </message>
    <message>
        <source>Back to the tickets</source>
        <translation>チケット一覧に戻る</translation>
    </message>
    <message>
        <source>%1 in the worktree %2</source>
        <translation>ワークツリー %2 の %1</translation>
    </message>
    <message>
        <source>In the worktree %1</source>
        <translation>ワークツリー %1 内</translation>
    </message>
    <message>
        <source>Rename, drop or reopen</source>
        <translation>名前の変更、取り下げ、再オープン</translation>
    </message>
</context>
<context>
    <name>muster::ui::TicketsPage</name>
    <message>
        <source>Copied. Save your edits first, or the agent will not see them.</source>
        <translation>コピーしました。先に編集内容を保存してください。保存しないとエージェントには見えません。</translation>
    </message>
    <message>
        <source>Copied, to paste into Claude Code: %1</source>
        <translation>コピーしました。Claude Code に貼り付けてください: %1</translation>
    </message>
    <message>
        <source>Close it on my word</source>
        <translation>自己判断でクローズ</translation>
    </message>
</context>
<context>
    <name>muster::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>muster::ui::ToolPicker</name>
    <message>
        <source>All tools</source>
        <translation>すべてのツール</translation>
    </message>
    <message>
        <source>Other tools, with commas</source>
        <translation>その他のツール (カンマ区切り)</translation>
    </message>
</context>
<context>
    <name>muster::ui::Welcome</name>
    <message>
        <source>Staff your project with a team of Claude Code subagents, then follow their tickets from spec to review.</source>
        <translation>プロジェクトに Claude Code サブエージェントのチームを編成し、仕様書からレビューまでチケットを追跡します。</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>プロジェクトを開く…</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>サンプルを試す</translation>
    </message>
    <message>
        <source>or drop a folder on this window</source>
        <translation>またはこのウィンドウにフォルダーをドロップ</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近のプロジェクト</translation>
    </message>
</context>
<context>
    <name>muster::ui::WizardView</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>次へ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Open the board</source>
        <translation>ボードを開く(&amp;O)</translation>
    </message>
</context>
</TS>
