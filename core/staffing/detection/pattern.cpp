#include "core/staffing/detection/pattern.h"

namespace muster::detection {
namespace {

std::string_view folderPartOf(std::string_view pattern)
{
    return pattern.substr(0, pattern.rfind('/') + 1);
}

} // namespace

QStringList expandBraces(const QString &text)
{
    const qsizetype open = text.indexOf(u'{');
    if (open < 0)
        return {text};

    QStringList choices;
    qsizetype start = open + 1;
    for (qsizetype i = start, depth = 1; i < text.size() && depth > 0; ++i) {
        depth += int(text[i] == u'{') - int(text[i] == u'}');
        if (depth == 0 || (depth == 1 && text[i] == u',')) {
            choices.append(text.sliced(start, i - start));
            start = i + 1;
        }
    }
    QStringList expanded;
    for (const QString &choice : choices)
        expanded += expandBraces(text.first(open) + choice + text.sliced(start));
    return expanded;
}

std::string_view extensionOf(std::string_view name)
{
    const size_t dot = name.rfind('.');
    return dot == std::string_view::npos || dot == 0 ? std::string_view() : name.substr(dot + 1);
}

std::string_view stemOf(std::string_view name)
{
    const size_t length = extensionOf(name).size();
    return name.substr(0, name.size() - (length > 0 ? length + 1 : 0));
}

NameKey NameKey::of(std::string_view name)
{
    return name.empty() ? NameKey() : NameKey{name.front(), stemOf(name).back()};
}

FilePattern::FilePattern(std::string_view pattern)
    : folder(folderPartOf(pattern))
    , name(pattern.substr(folderPartOf(pattern).size()))
{
    const std::string_view folderPart = folderPartOf(pattern);
    const std::string_view namePart = pattern.substr(folderPart.size());
    const std::string_view ending = extensionOf(namePart);
    key = NameKey::of(namePart);
    if ((ending.empty() ? namePart : ending).contains('*'))
        key.last = NameKey::kAny;
    else
        extension = ending;
    if (!folderPart.contains("**"))
        depth = int(std::ranges::count(folderPart, '/'));
    namesFolder = !folderPart.contains('*');
    folderStart = folderPart.substr(0, folderPart.find('*'));
    if (const size_t first = folderPart.find_first_not_of("*/"); first != std::string_view::npos)
        folderText = folderPart.substr(first, folderPart.find('*', first) - first);
}

bool FilePattern::admitsFolder(std::string_view folderPath) const
{
    return folderPath.starts_with(folderStart) && folderPath.contains(folderText);
}

bool FilePattern::matches(std::string_view folderPath, std::string_view fileName) const
{
    return name.matches(fileName) && folder.matches(folderPath);
}

FilePatterns filePatterns(const QStringList &globs)
{
    FilePatterns patterns;
    for (const QString &glob : globs) {
        for (const QString &pattern : expandBraces(glob.toLower()))
            patterns.emplace_back(pattern.toStdString());
    }
    return patterns;
}

} // namespace muster::detection
