#include "core/staffing/detection/rules.h"

#include "core/base/strings.h"
#include "core/base/toml.h"
#include "core/files/read.h"

namespace muster::detection {
namespace {

Json readTable(const QString &name)
{
    const QString file = u"detection/%1.toml"_s.arg(name);
    return builtIn(parseToml(readResource(file)), file);
}

// For a line or two of text, compiling a pattern to machine code takes longer than matching it.
QRegularExpression forShortText(const QString &pattern)
{
    return QRegularExpression(u"(*NO_JIT)"_s + pattern);
}

Clue parseClue(const QString &source)
{
    static const QHash<QString, Clue::Verb> verbs = {
        {u"file"_s, Clue::File},
        {u"anywhere"_s, Clue::Anywhere},
        {u"search"_s, Clue::Search},
        {u"above"_s, Clue::Above},
        {u"field"_s, Clue::Field},
        {u"uses"_s, Clue::Uses},
        {u"develops"_s, Clue::Develops},
        {u"says"_s, Clue::Says},
        {u"headline"_s, Clue::Headline},
        {u"language"_s, Clue::MainLanguage},
        {u"share"_s, Clue::Share},
        {u"tests"_s, Clue::Tests},
        {u"is"_s, Clue::Is},
    };
    const qsizetype tilde = source.indexOf(u" ~ ");
    QStringList words = source.left(tilde).split(u' ');

    Clue clue{.verb = verbs.value(words.takeFirst(), Clue::Unknown)};
    if (clue.verb == Clue::Says || clue.verb == Clue::Headline)
        clue.text = forShortText(u"(?i)"_s + source.mid(tilde + 3));
    else if (tilde >= 0)
        clue.text.emplace(source.mid(tilde + 3));
    switch (clue.verb) {
    case Clue::File:
    case Clue::Anywhere:
    case Clue::Search:
    case Clue::Above:
        clue.files = filePatterns(words);
        break;
    case Clue::Field:
        clue.files = filePatterns({words.value(0)});
        clue.names = expandBraces(words.value(1));
        break;
    case Clue::Uses:
    case Clue::Develops:
        clue.ecosystem = words.takeFirst().remove(u':');
        clue.names = words;
        break;
    case Clue::Share:
        clue.share = words.takeLast().toDouble() / 100;
        [[fallthrough]];
    case Clue::MainLanguage:
        clue.names = splitList(words.join(u' '));
        break;
    default:
        clue.names = words;
    }
    return clue;
}

template<typename Parse>
auto parseEach(const Json &list, Parse parse)
{
    std::vector<decltype(parse(list))> parsed;
    for (const Json &item : list)
        parsed.push_back(parse(item));
    return parsed;
}

Condition parseCondition(const Json &json)
{
    const auto clues = [&](std::string_view key) {
        return parseEach(valueAt(json, key), [](const Json &clue) { return parseClue(textOf(clue)); });
    };
    return {clues("all"), clues("any"), clues("none")};
}

Rule parseRule(const Json &json)
{
    Rule rule{parseCondition(json), textAt(json, "framework")};
    for (const auto &[key, value] : json.items()) {
        if (value.is_number())
            rule.weights.insert(QString::fromStdString(key), value.get<double>());
    }
    return rule;
}

CommandRule parseCommand(const Json &json)
{
    const QString run = textAt(json, "run");
    return {
        parseCondition(json), run, json.value("weight", 0.0),
        QRegularExpression(json.value("seen", QRegularExpression::escape(run)), QRegularExpression::MultilineOption),
        listAt(json, "languages")};
}

Language parseLanguage(const Json &json)
{
    return {.name = textAt(json, "name"),
            .extensions = listAt(json, "extensions"),
            .headers = listAt(json, "headers"),
            .interpreters = listAt(json, "interpreters"),
            .weight = json.value("weight", 1.0),
            .unless =
                json.contains("unless") ? std::optional(QRegularExpression(textAt(json, "unless"))) : std::nullopt,
            .leadsFor = textAt(json, "leadsFor"),
            .onlyFor = textAt(json, "onlyFor"),
            .prose = json.value("prose", false)};
}

Manifest parseManifest(const Json &json)
{
    const auto marks = [&](const QString &folder) {
        return json.contains("marks") ? filePatterns({folder + textAt(json, "marks")}) : FilePatterns();
    };
    return {.ecosystem = textAt(json, "ecosystem"),
            .languages = listAt(json, "languages"),
            .marks = marks({}),
            .marksAtAnyDepth = marks(u"**/"_s),
            .files = filePatterns({textAt(json, json.contains("files") ? "files" : "marks")}),
            .outermost = json.value("outermost", false),
            .fallback = json.value("fallback", false),
            .structured = json.value("structured", false),
            .name = listAt(json, "name"),
            .description = listAt(json, "description"),
            .uses = listAt(json, "uses"),
            .develops = listAt(json, "develops")};
}

ZoneNames parseZone(const Json &json)
{
    const auto set = [&](const char *key) { return json.value(key, ZoneNames::Set()); };
    const auto list = [&](const char *key) { return json.value(key, ZoneNames::List()); };
    return {set("folders"), set("outerFolders"), list("folderEndings"), set("paths"),
            list("names"),  list("beginnings"),  list("endings")};
}

Layout parseLayout(const Json &json)
{
    return {.foreign = parseZone(json["foreign"]),
            .aside = parseZone(json["aside"]),
            .tests = parseZone(json["tests"]),
            .sources = parseZone(json["sources"]),
            .documents = parseEach(json["documents"], [](const Json &glob) { return filePatterns({textOf(glob)}); }),
            .readme = filePatterns({textAt(json, "readme")}),
            .pipelines = filePatterns(listAt(json, "pipelines")),
            .placeholderNames = forShortText(textAt(json, "placeholderNames")),
            .placeholderDescriptions = forShortText(textAt(json, "placeholderDescriptions")),
            .readmeAsides = forShortText(textAt(json, "readmeAsides")),
            .readmeOffTopics = forShortText(textAt(json, "readmeOffTopics")),
            .secrets = forShortText(textAt(json, "secrets"))};
}

Rules readRules()
{
    const Json kinds = readTable(u"kinds"_s);
    const Json tests = readTable(u"tests"_s);
    const Json traits = readTable(u"traits"_s);
    Rules all{.layout = parseLayout(readTable(u"layout"_s)),
              .languages = parseEach(readTable(u"languages"_s)["languages"], parseLanguage),
              .manifests = parseEach(readTable(u"manifests"_s)["manifests"], parseManifest),
              .commands = parseEach(tests["commands"], parseCommand),
              .kinds = listAt(kinds, "kinds"),
              .fallbackKind = textAt(kinds, "fallback")};

    for (const Json &table : {readTable(u"frameworks"_s), kinds, readTable(u"risks"_s)})
        std::ranges::transform(table["rules"], std::back_inserter(all.rules), parseRule);
    for (const auto &[name, condition] : traits["traits"].items())
        all.traits.emplace(QString::fromStdString(name), parseCondition(condition));
    for (const auto &[name, choices] : tests["words"].items()) {
        all.words.emplace(QString::fromStdString(name), parseEach(choices, [](const Json &choice) {
                              return WordChoice{parseCondition(choice), textAt(choice, "text")};
                          }));
    }
    for (const QString &kind : all.kinds)
        all.also.insert(kind, listAt(kinds["also"], kind.toStdString()));
    return all;
}

} // namespace

const Rules &rules()
{
    // Never destroyed: at exit that would only cost time.
    static const Rules &all = *new Rules(readRules());
    return all;
}

} // namespace muster::detection
