#include "ui/markdown/syntax.h"

#include "core/files/merge.h"
#include "ui/kit/theme.h"

#include <QRegularExpression>

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>

namespace muster::ui {
namespace {

// The definitions' regular expressions take quadratic time on minified code and the like.
constexpr qsizetype kLongestColoredLine = 3000;

KSyntaxHighlighting::Repository &syntaxRepository()
{
    static KSyntaxHighlighting::Repository repository;
    return repository;
}

KSyntaxHighlighting::Definition lookUpLanguage(const QString &word)
{
    static const QHash<QString, QString> aliases = {{u"shell"_s, u"sh"_s},
                                                    {u"console"_s, u"sh"_s},
                                                    {u"golang"_s, u"go"_s},
                                                    {u"csharp"_s, u"cs"_s},
                                                    {u"jsonc"_s, u"json"_s}};
    for (const KSyntaxHighlighting::Definition &language : syntaxRepository().definitions()) {
        if (language.name().compare(word, Qt::CaseInsensitive) == 0)
            return language;
    }
    return syntaxRepository().definitionForFileName(u"code."_s + aliases.value(word, word));
}

// The themes are made for programs. They would show a quote like an error, a diff in orange and blue,
// and comments too faintly.
ThemeColor ownColorFor(const KSyntaxHighlighting::Format &format)
{
    static const QHash<QString, ThemeColor> colors = {
        {u"Added line"_s, &Theme::success},   {u"Removed line"_s, &Theme::danger},
        {u"Header"_s, &Theme::mid},           {u"Code"_s, &Theme::junior},
        {u"Inline Image"_s, &Theme::accent},  {u"Reference-Link Name"_s, &Theme::accent},
        {u"List: Checkbox"_s, &Theme::accent}};
    if (const ThemeColor color = colors.value(format.name()))
        return color;
    const bool isAside =
        format.name().startsWith(u"Blockquote") || format.textStyle() == KSyntaxHighlighting::Theme::Comment;
    return isAside ? &Theme::muted : nullptr;
}

} // namespace

KSyntaxHighlighting::Definition findLanguage(const QString &name)
{
    if (name.isEmpty())
        return {};
    syntaxRepository(); // Made before the cache, so that it outlives the definitions in it.
    static QHash<QString, KSyntaxHighlighting::Definition> found;
    if (!found.contains(name))
        found.insert(name, lookUpLanguage(name.toLower()));
    return found.value(name);
}

QString languageOfFile(const QString &path)
{
    const KSyntaxHighlighting::Definition language = syntaxRepository().definitionForFileName(path);
    return language.isValid() ? language.name() : QString();
}

LineColorer::LineColorer(const KSyntaxHighlighting::Definition &language)
    : m_language(language)
    , m_isMarkdown(language.name() == u"Markdown")
{
    setTheme(syntaxRepository().theme(ui::theme().dark ? u"GitHub Dark"_s : u"GitHub Light"_s));
}

LineColorer::Formats LineColorer::color(const QString &line, SyntaxState &state)
{
    if (isOverlapMarker(line)) {
        QTextCharFormat style;
        style.setForeground(ui::theme().warning);
        style.setBackground(ui::theme().wash(ui::theme().warning));
        return {{0, int(line.size()), style}};
    }
    m_formats.emplace();
    skim(line, state);
    return *std::exchange(m_formats, std::nullopt);
}

void LineColorer::skim(const QString &line, SyntaxState &state)
{
    if (line.size() > kLongestColoredLine || (m_isMarkdown && readFence(line, state)))
        return;
    const KSyntaxHighlighting::Definition language =
        state.fence.isEmpty() ? m_language : findLanguage(state.fenceLanguage);
    if (!language.isValid())
        return;
    setDefinition(language);
    state.state = highlightLine(line, state.state);
}

// Markdown's own definition knows only a few of the languages that can follow a fence, and not diffs.
bool LineColorer::readFence(const QString &line, SyntaxState &state)
{
    if (!line.contains(u"```") && !line.contains(u"~~~"))
        return false;
    static const QRegularExpression fence(uR"(^\s*(?:[-*+] +|\d+[.)] +)?(`{3,}+(?!.*`)|~{3,})\s*(\S*))"_s);
    const QRegularExpressionMatch match = fence.match(line);
    if (match.hasMatch() && state.fence.isEmpty())
        state = {.fence = match.captured(1), .fenceLanguage = match.captured(2)};
    else if (match.hasMatch() && match.capturedView(1).startsWith(state.fence) && match.capturedLength(2) == 0)
        state = {};
    else
        return false;
    if (m_formats) {
        QTextCharFormat style;
        style.setForeground(ui::theme().muted);
        m_formats->append({0, int(line.size()), style});
    }
    return true;
}

void LineColorer::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (!m_formats || length == 0 || format.isDefaultTextStyle(theme()))
        return;
    QTextCharFormat style;
    if (const ThemeColor color = ownColorFor(format))
        style.setForeground(ui::theme().*color);
    else if (format.hasTextColor(theme()))
        style.setForeground(format.textColor(theme()));
    if (format.hasBackgroundColor(theme()))
        style.setBackground(format.backgroundColor(theme()));
    if (format.isBold(theme()))
        style.setFontWeight(QFont::Bold);
    style.setFontItalic(format.isItalic(theme()));
    style.setFontStrikeOut(format.isStrikeThrough(theme()));
    m_formats->append({offset, length, style});
}

} // namespace muster::ui
