#pragma once

#include "core/base/json.h"
#include "core/claude/tokens.h"

#include <QHash>

namespace muster::usage {

/// US dollars per million tokens.
struct ModelPrice
{
    double input = 0;
    double output = 0;
    double cacheRead = 0;
    double cacheWrite = 0;
    double hourCacheWrite = 0;
    double fastFactor = 1;
    double longPromptTokens = 0;
    double longPromptFactor = 1; ///< Applies to a whole request whose prompt is longer than longPromptTokens.
};

/// resources/prices.json, with the user's own prices laid over it.
class Prices
{
public:
    /// Reads `overrideFile` or, where that is empty, userFile() if it exists.
    [[nodiscard]] static Result<Prices> load(const QString &overrideFile = {});
    [[nodiscard]] static QString userFile();

    [[nodiscard]] const QString &date() const { return m_date; }
    [[nodiscard]] const QString &source() const { return m_source; }

    /// By alias or id, with or without a date or a cloud provider's prefix. Nullptr for an unknown model.
    [[nodiscard]] const ModelPrice *find(const QString &model) const;
    [[nodiscard]] double costOf(const Request &request, const ModelPrice &price) const;

private:
    [[nodiscard]] Result<> add(const Json &file);

    QString m_date;
    QString m_source;
    double m_webSearch = 0;
    double m_usOnlyFactor = 1;
    QHash<QString, QString> m_aliases;
    QHash<QString, ModelPrice> m_models;
};

/// "us.anthropic.claude-haiku-4-5-20251001-v1:0" gives "claude-haiku-4-5".
[[nodiscard]] QString canonicalModel(const QString &model);

} // namespace muster::usage
