#pragma once

#include <QTextLayout>

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/State>

namespace muster::ui {

/// By its name ("Markdown"), or by the word after a code fence ("cpp", "sh"). Invalid where there is none.
[[nodiscard]] KSyntaxHighlighting::Definition findLanguage(const QString &name);

/// The name of the language that a file of this name is written in, or empty.
[[nodiscard]] QString languageOfFile(const QString &path);

/// What the lines above mean for the colours of the next.
struct SyntaxState
{
    KSyntaxHighlighting::State state;
    /// In Markdown: the backticks or tildes that opened the code block, and the word after them.
    QString fence;
    QString fenceLanguage;

    bool operator==(const SyntaxState &) const = default;
};

/// Colours one line at a time, for the theme that is current. The first use of a language loads it, which takes up to
/// a tenth of a second.
class LineColorer : private KSyntaxHighlighting::AbstractHighlighter
{
public:
    using Formats = QList<QTextLayout::FormatRange>;

    explicit LineColorer(const KSyntaxHighlighting::Definition &language);

    /// Both move `state` from the start of the line to its end.
    [[nodiscard]] Formats color(const QString &line, SyntaxState &state);
    void skim(const QString &line, SyntaxState &state);

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;

    bool readFence(const QString &line, SyntaxState &state);

    KSyntaxHighlighting::Definition m_language;
    bool m_isMarkdown;
    std::optional<Formats> m_formats;
};

} // namespace muster::ui
