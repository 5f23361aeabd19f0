#pragma once

#include "core/markdown/words.h"

#include <QMultiHash>

namespace muster::tickets {

/// One list of phrases from resources/report-words.json.
class Vocabulary
{
public:
    [[nodiscard]] static const Vocabulary &named(QStringView name);

    /// How many words the longest phrase has that `words` open with, or 0.
    [[nodiscard]] qsizetype opens(const Words &words) const;
    [[nodiscard]] bool has(const Words &words) const
    {
        return !words.isEmpty() && phraseAt(words.text()) == words.text();
    }
    [[nodiscard]] bool occursIn(const Words &words) const { return occursIn(words, true); }
    /// As occursIn(), but not shortly after a word such as "no".
    [[nodiscard]] bool isAffirmedIn(const Words &words) const { return occursIn(words, false); }

private:
    [[nodiscard]] QStringView phraseAt(QStringView text) const;
    [[nodiscard]] bool occursIn(const Words &words, bool evenIfDenied) const;

    QString m_text;
    QMultiHash<QStringView, QStringView> m_phrases; ///< By their first words.
};

} // namespace muster::tickets
