#pragma once

#include "core/base/json.h"

namespace muster {

// Muster's own limits for frontmatter, several times what real agent files reach.
constexpr qsizetype kMaxHeaderSize = 65536;
constexpr int kMaxHeaderLines = 1000;

/// The frontmatter keys that Claude Code reads in an agent file.
[[nodiscard]] const QStringList &agentKeys();

/// In unquoted prose, " #7" and a leading "&" or "!" are words, whatever YAML makes of them.
[[nodiscard]] bool isProseThatYamlCuts(QStringView source);

/// The frontmatter of an agent file as its author meant it, whether or not it is valid YAML. Lines count from 1.
class AgentHeader
{
public:
    struct Property
    {
        QString key;
        QStringView source; ///< What follows the colon, through the entry's last line. It lives as long as the header.
        int line = 0;
        int lastLine = 0;

        /// What YAML makes of it where that is plausible, else the words as they stand.
        [[nodiscard]] Json value() const;
    };

    AgentHeader() = default;
    explicit AgentHeader(const QString &text);

    [[nodiscard]] bool exists() const { return m_openingLine > 0; }
    /// Whether it runs past kMaxHeaderSize or kMaxHeaderLines, where reading stopped.
    [[nodiscard]] bool exceedsLimits() const { return m_exceedsLimits; }
    [[nodiscard]] int openingLine() const { return m_openingLine; }
    /// 0 where it is never closed.
    [[nodiscard]] int closingLine() const { return m_closingLine; }
    /// Where the prompt starts in the text.
    [[nodiscard]] qsizetype bodyOffset() const { return m_bodyOffset; }

    [[nodiscard]] const QList<Property> &entries() const { return m_entries; }
    /// The last entry with that key, as in Claude Code, or nullptr.
    [[nodiscard]] const Property *find(QStringView key) const;
    /// The line of `key`, else the first of the header.
    [[nodiscard]] int lineOf(QStringView key) const;
    /// The first line of the entry that `line` belongs to, else `line`.
    [[nodiscard]] int startOfEntryAt(int line) const;
    /// The values of those of `keys` that it has.
    [[nodiscard]] Json fields(const QStringList &keys = agentKeys()) const;

private:
    void addLine(QStringView line, int number);

    QString m_text;
    QList<Property> m_entries;
    int m_openingLine = 0;
    int m_closingLine = 0;
    qsizetype m_bodyOffset = 0;
    bool m_exceedsLimits = false;
};

/// `text` with `key` set to `value`, or without it for null. Every other line stays as it is.
[[nodiscard]] QString withAgentField(const QString &text, const QString &key, const Json &value);

} // namespace muster
