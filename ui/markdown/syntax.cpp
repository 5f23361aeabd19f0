#include "ui/markdown/syntax.h"

#include "ui/kit/theme.h"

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

} // namespace

KSyntaxHighlighting::Definition findLanguage(const QString &name)
{
    if (name.isEmpty())
        return {};
    static const QHash<QString, QString> aliases = {{u"shell"_s, u"sh"_s},
                                                    {u"console"_s, u"sh"_s},
                                                    {u"golang"_s, u"go"_s},
                                                    {u"csharp"_s, u"cs"_s},
                                                    {u"jsonc"_s, u"json"_s}};
    for (const KSyntaxHighlighting::Definition &language : syntaxRepository().definitions()) {
        if (language.name().compare(name, Qt::CaseInsensitive) == 0)
            return language;
    }
    const QString word = name.toLower();
    return syntaxRepository().definitionForFileName(u"code."_s + aliases.value(word, word));
}

QString languageOfFile(const QString &path)
{
    const KSyntaxHighlighting::Definition language = syntaxRepository().definitionForFileName(path);
    return language.isValid() ? language.name() : QString();
}

LineColorer::LineColorer(const KSyntaxHighlighting::Definition &language)
{
    setDefinition(language);
    setTheme(syntaxRepository().theme(ui::theme().dark ? u"GitHub Dark"_s : u"GitHub Light"_s));
}

LineColorer::Formats LineColorer::color(const QString &line, KSyntaxHighlighting::State &state)
{
    m_formats.emplace();
    skim(line, state);
    return *std::exchange(m_formats, std::nullopt);
}

void LineColorer::skim(const QString &line, KSyntaxHighlighting::State &state)
{
    if (line.size() <= kLongestColoredLine && definition().isValid())
        state = highlightLine(line, state);
}

void LineColorer::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (!m_formats || length == 0 || format.isDefaultTextStyle(theme()))
        return;
    QTextCharFormat style;
    if (format.hasTextColor(theme()))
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
