#include "tests/core/staffing/detection/project.h"
#include "tests/support/suite.h"

namespace muster::test {

/// One small project of each ecosystem: its kind, main language and test command.
class EcosystemsTest : public QObject
{
    Q_OBJECT

    static void row(const char *name, const QString &kind, const QString &language, const QString &command,
                    const ProjectFiles &files)
    {
        QTest::newRow(name) << files << kind << language << command;
    }

    static void addPrograms()
    {
        row("Go", "cli", "Go", "go test ./...",
            {{"go.mod", "module x"}, {"main.go", "package main"}, {"a_test.go", ""}});
        row("Go server", "service", "Go", "",
            {{"go.mod", "module x"}, {"cmd/api/main.go", "package main\nhttp.ListenAndServe()"}});
        row("Go package", "library", "Go", "",
            {{"go.mod", "module x"}, {"x.go", "package x"}, {"examples/a/main.go", "package main"}});
        row("Rust", "cli", "Rust", "cargo test", {{"Cargo.toml", "[package]"}, {"src/main.rs", "#[test]\nfn t() {}"}});
        row("Rust crate", "library", "Rust", "", {{"Cargo.toml", "[package]"}, {"src/lib.rs", ""}});
        row("uv", "service", "Python", "uv run pytest",
            {{"pyproject.toml", "[project]\ndependencies = ['FastAPI[all]>=1']"},
             {"uv.lock", ""},
             {"app/main.py", ""},
             {"tests/test_a.py", "def test_a(): pass"}});
        row("Poetry", "cli", "Python", "poetry run pytest",
            {{"pyproject.toml", "[tool.poetry.scripts]\nx = 'x:main'"},
             {"x.py", ""},
             {"tests/test_a.py", "def test_a(): pass"}});
        row("tox", "library", "Python", "tox",
            {{"setup.py", ""}, {"tox.ini", "[testenv]"}, {"x/a.py", ""}, {"tests/test_a.py", "def test_a(): pass"}});
        row("Django", "web", "Python", "python manage.py test",
            {{"manage.py", "import django"}, {"shop/tests.py", "    def test_a(self): pass"}});
        row("Next.js", "web", "TypeScript", "npm test",
            {{"package.json", R"({"dependencies": {"next": "1"}, "scripts": {"test": "jest"}})"},
             {"app/page.tsx", ""}});
        row("CMake", "library", "C++", "cmake -B build && cmake --build build && ctest --test-dir build",
            {{"CMakeLists.txt", "add_library(x)"},
             {"src/x.cpp", ""},
             {"include/x.h", ""},
             {"tests/CMakeLists.txt", "add_test(NAME a)"}});
        row("Autotools", "cli", "C", "make check",
            {{"configure.ac", ""}, {"Makefile.am", "bin_PROGRAMS = x\nTESTS = a"}, {"x.c", ""}});
        row("Make", "cli", "C", "make test",
            {{"Makefile", "test: x\n\t./run"}, {"x.c", "int main(void) {}"}, {"tests/a.c", ""}});
        row("Bazel", "cli", "C++", "bazel test //...",
            {{"MODULE.bazel", ""}, {"src/BUILD", "cc_test(name = 'a')"}, {"src/main.cc", ""}});
        row("Maven", "service", "Java", "./mvnw test",
            {{"pom.xml", "<artifactId>spring-boot-starter-web</artifactId>"},
             {"mvnw", ""},
             {"src/main/java/com/example/A.java", ""},
             {"src/test/java/ATest.java", ""}});
        row("Swift package", "library", "Swift", "swift test",
            {{"Package.swift", ".library(name: \"X\") .testTarget("},
             {"Sources/X/X.swift", ""},
             {"Tests/XTests/A.swift", ""}});
        row(".NET", "service", "C#", "dotnet test",
            {{"X.sln", ""},
             {"src/X/X.csproj", "<Project Sdk=\"Microsoft.NET.Sdk.Web\">"},
             {"src/X/A.cs", ""},
             {"X.Tests/X.Tests.csproj", "xunit"},
             {"X.Tests/A.cs", ""}});
        row("Rails", "web", "Ruby", "bundle exec rspec",
            {{"Gemfile", "gem 'rails'"}, {"config/application.rb", ""}, {"spec/a_spec.rb", ""}});
        row("Phoenix", "service", "Elixir", "mix test",
            {{"mix.exs", "{:phoenix, \"1\"}"}, {"lib/x_web/endpoint.ex", ""}, {"test/a_test.exs", ""}});
        row("shell", "cli", "Shell", "bats test", {{"bin/tool", "#!/usr/bin/env bash\n"}, {"test/a.bats", ""}});
    }

    static void addApplications()
    {
        row("Android", "mobile", "Kotlin", "./gradlew test",
            {{"settings.gradle.kts", ""},
             {"gradlew", ""},
             {"app/src/main/AndroidManifest.xml", "category.LAUNCHER"},
             {"app/src/main/A.kt", ""},
             {"app/src/test/ATest.kt", ""}});
        row("Xcode", "mobile", "Swift", "xcodebuild -project 'My App.xcodeproj' -scheme 'My App' test",
            {{"My App.xcodeproj/project.pbxproj", "product-type.application\" bundle.unit-test SDKROOT = iphoneos"},
             {"App/A.swift", ""},
             {"AppTests/A.swift", ""}});
        row("Flutter", "mobile", "Dart", "flutter test",
            {{"pubspec.yaml", "dependencies:\n  flutter:\n"},
             {"lib/main.dart", ""},
             {"ios/Runner/Info.plist", ""},
             {"windows/runner/%1.cpp", ""},
             {"test/a_test.dart", ""}});
        row("React Native", "mobile", "JavaScript", "",
            {{"package.json", R"({"dependencies": {"react-native": "1"}})"}, {"App.js", ""}});
        row("Electron", "desktop", "JavaScript", "",
            {{"package.json", R"({"devDependencies": {"electron": "1"}})"}, {"main.js", ""}, {"index.html", ""}});
        row("Tauri", "desktop", "Rust", "cd src-tauri && cargo test",
            {{"src-tauri/tauri.conf.json", "{}"}, {"src-tauri/Cargo.toml", ""}, {"src-tauri/src/main.rs", "#[test]"}});
        row("Qt", "desktop", "C++", "", {{"CMakeLists.txt", "find_package(Qt6 COMPONENTS Widgets)"}, {"main.cpp", ""}});
        row("GTK", "desktop", "C", "meson setup build && meson test -C build",
            {{"meson.build", "project('x')\ndependency('gtk4')\ntest('a', a)"}, {"src/main.c", ""}, {"tests/a.c", ""}});
        row("Godot", "game", "GDScript", "", {{"project.godot", ""}, {"a.gd", ""}});
        row("Unity", "game", "C#", "", {{"ProjectSettings/ProjectVersion.txt", ""}, {"Assets/Scripts/A.cs", ""}});
        row("Unreal", "game", "C++", "", {{"X.uproject", "{}"}, {"Source/X/A.cpp", ""}});
        row("LÖVE", "game", "Lua", "", {{"main.lua", "function love.draw() end"}});
        row("SDL", "game", "C", "", {{"main.c", "#include <SDL2/SDL.h>"}});
        row("PlatformIO", "firmware", "C++", "pio test",
            {{"platformio.ini", ""}, {"src/main.cpp", ""}, {"test/a/a.cpp", ""}});
        row("Zephyr", "firmware", "C", "west twister -T tests",
            {{"west.yml", ""}, {"app/prj.conf", ""}, {"app/src/main.c", ""}, {"tests/a/testcase.yaml", ""}});
    }

    static void addOthers()
    {
        row("Terraform", "infra", "HCL", "terraform test", {{"main.tf", ""}, {"tests/a.tftest.hcl", ""}});
        row("Ansible", "infra", "YAML", "molecule test",
            {{"tasks/main.yml", ""}, {"molecule/default/molecule.yml", ""}});
        row("Helm", "infra", "YAML", "", {{"Chart.yaml", "name: x"}, {"templates/a.yaml", ""}});
        row("Kubernetes", "infra", "YAML", "", {{"base/a.yaml", "apiVersion: apps/v1\nkind: Deployment"}});
        row("dbt", "data", "SQL", "dbt build",
            {{"dbt_project.yml", ""}, {"models/a.sql", ""}, {"models/a.yml", "  tests:\n    - unique"}});
        row("Airflow", "data", "Python", "", {{"dags/a.py", "from airflow import DAG"}});
        row("notebooks", "data", "Jupyter Notebook", "", {{"a.ipynb", "{}"}});
        row("PyTorch", "ml", "Python", "", {{"train.py", "import torch"}});
        row("Hugo", "content", "Markdown", "", {{"hugo.toml", ""}, {"content/%1.md", "Words"}, {"static/a.css", ""}});
        row("mdBook", "content", "Markdown", "", {{"book.toml", ""}, {"src/SUMMARY.md", ""}});
        row("nothing", "other", "", "", {});
    }

private slots:
    void detects_data()
    {
        QTest::addColumn<ProjectFiles>("files");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("command");
        addPrograms();
        addApplications();
        addOthers();
    }

    void detects()
    {
        QFETCH(ProjectFiles, files);
        const detection::Facts facts = detectIn(files);
        QTEST(facts.kind, "kind");
        QTEST(facts.languages.value(0), "language");
        QTEST(facts.testCommand, "command");
        for (const QString field : {"name", "kind", "test_command", "production"})
            QVERIFY2(!facts.evidence.value(field).value(0).isEmpty(), qPrintable(field));
    }
};

MUSTER_TEST(EcosystemsTest)

} // namespace muster::test

#include "ecosystemstest.moc"
