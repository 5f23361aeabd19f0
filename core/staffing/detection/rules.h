#pragma once

#include "core/base/json.h"
#include "core/staffing/detection/pattern.h"

#include <QHash>
#include <QRegularExpression>

#include <set>

/// The tables of resources/detection/, whose comments and docs/detection.md explain each field.
namespace muster::detection {

/// One question about a project, written "verb subject ~ regular expression".
struct Clue
{
    enum Verb {
        File,
        Anywhere,
        Search,
        Above,
        Field,
        Uses,
        Develops,
        Says,
        Headline,
        MainLanguage,
        Share,
        Tests,
        Is,
        Unknown
    };

    Verb verb = Unknown;
    FilePatterns files;
    QString ecosystem;
    QStringList names; ///< Of fields, dependencies, languages, extensions or a trait.
    double share = 0;
    std::optional<QRegularExpression> text;
};

struct Condition
{
    std::vector<Clue> all;
    std::vector<Clue> any;
    std::vector<Clue> none;
};

struct Rule
{
    Condition condition;
    QString framework;
    QHash<QString, double> weights; ///< By kind or risk.
};

struct CommandRule
{
    Condition condition;
    QString run;
    double weight = 0;
    QRegularExpression seen;
    QStringList languages;
};

struct WordChoice
{
    Condition condition;
    QString text;
};

struct Language
{
    QString name;
    QStringList extensions;
    QStringList headers;
    QStringList interpreters;
    double weight = 1;
    std::optional<QRegularExpression> unless;
    QString leadsFor;
    QString onlyFor;
    bool prose = false;
};

struct Manifest
{
    QString ecosystem;
    QStringList languages;
    FilePatterns marks;
    FilePatterns marksAtAnyDepth;
    FilePatterns files;
    bool outermost = false;
    bool fallback = false;
    bool structured = false;
    QStringList name;
    QStringList description;
    QStringList uses;
    QStringList develops;
};

/// The names that put a file into a zone. Endings and paths are as written, the others in lower case.
struct ZoneNames
{
    using Set = std::set<std::string, std::less<>>;
    using List = std::vector<std::string>;

    Set folders;
    Set outerFolders;
    List folderEndings;
    Set paths; ///< From the root: folders with a final slash, and files at most one folder down.
    List names;
    List beginnings;
    List endings;
};

struct Layout
{
    ZoneNames foreign;
    ZoneNames aside;
    ZoneNames tests;
    ZoneNames sources;
    std::vector<FilePatterns> documents;
    FilePatterns readme;
    FilePatterns pipelines;
    QRegularExpression placeholderNames;
    QRegularExpression placeholderDescriptions;
    QRegularExpression readmeAsides;
    QRegularExpression readmeOffTopics;
    QRegularExpression secrets;
};

struct Rules
{
    Layout layout;
    std::vector<Language> languages;
    std::vector<Manifest> manifests;
    std::map<QString, Condition> traits;
    std::vector<Rule> rules;
    std::vector<CommandRule> commands;
    std::map<QString, std::vector<WordChoice>> words;
    QStringList kinds;
    QString fallbackKind;
    QHash<QString, QStringList> also;
};

/// Read on first use, from any thread.
[[nodiscard]] const Rules &rules();

} // namespace muster::detection
