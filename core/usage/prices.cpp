#include "core/usage/prices.h"

#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/files/read.h"
#include "core/team/catalog/fields.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace muster::usage {
namespace {

constexpr double kTokensPerPrice = 1e6;

Result<double> amountOf(const Json &value, const QString &key)
{
    if (!value.is_number() || value.get<double>() < 0)
        return fail(Tr::tr("\"%1\" must be a number, 0 or more").arg(key));
    return value.get<double>();
}

Result<ModelPrice> changedPrice(std::optional<ModelPrice> known, const Json &changes)
{
    static const QMap<QString, double ModelPrice::*> members{
        {u"input"_s, &ModelPrice::input},
        {u"output"_s, &ModelPrice::output},
        {u"cache_read"_s, &ModelPrice::cacheRead},
        {u"cache_write"_s, &ModelPrice::cacheWrite},
        {u"cache_write_1h"_s, &ModelPrice::hourCacheWrite},
        {u"fast_factor"_s, &ModelPrice::fastFactor},
        {u"long_prompt_tokens"_s, &ModelPrice::longPromptTokens},
        {u"long_prompt_factor"_s, &ModelPrice::longPromptFactor},
    };
    const auto isGiven = [&](const char *key) { return changes.contains(key); };
    if (!changes.is_object()
        || (!known && !std::ranges::all_of(std::array{"input", "output", "cache_read", "cache_write"}, isGiven)))
        return fail(Tr::tr("a model needs \"input\", \"output\", \"cache_read\" and \"cache_write\""));

    ModelPrice price = known.value_or(ModelPrice());
    for (const auto &[name, value] : changes.items()) {
        const QString key = QString::fromStdString(name);
        if (!members.contains(key))
            return fail(unknownValueMessage(key, members.keys()));
        MUSTER_LET(amount, amountOf(value, key));
        price.*members[key] = amount;
    }
    if (!known && !isGiven("cache_write_1h"))
        price.hourCacheWrite = price.cacheWrite;
    return price;
}

} // namespace

Result<Prices> Prices::load(const QString &overrideFile)
{
    Prices prices;
    const Json builtIn = readJsonResource(u"prices.json"_s);
    MUSTER_TRY(prices.add(builtIn));
    const QString path = overrideFile.isEmpty() ? userFile() : overrideFile;
    if (overrideFile.isEmpty() && !QFileInfo::exists(path))
        return prices;
    MUSTER_LET(own, readJson(path));
    if (const Result<> added = prices.add(own); !added)
        return failAt(displayPath(path), added.error());
    prices.m_source = displayPath(path);
    return prices;
}

QString Prices::userFile()
{
    return claudeConfigDir() + u"/muster-prices.json"_s;
}

Result<> Prices::add(const Json &file)
{
    if (!valueAt(file, "models").is_object())
        return fail(Tr::tr("\"models\" must be an object, with a key for each model"));
    Fields fields(file);
    fields.text("date", m_date);
    fields.text("source", m_source);
    MUSTER_TRY(fields.result());
    for (const auto &[key, target] : {std::pair{"web_search", &m_webSearch}, {"us_only_factor", &m_usOnlyFactor}}) {
        MUSTER_LET(amount, amountOf(file.value(key, Json(*target)), QString::fromLatin1(key)));
        *target = amount;
    }
    for (const auto &[alias, model] : valueAt(file, "aliases").items())
        m_aliases[QString::fromStdString(alias)] = canonicalModel(textOf(model));
    for (const auto &[name, changes] : file["models"].items()) {
        const QString written = canonicalModel(QString::fromStdString(name));
        const QString model = m_aliases.value(written, written);
        const ModelPrice *known = find(model);
        const Result<ModelPrice> price = changedPrice(known ? std::optional(*known) : std::nullopt, changes);
        if (!price)
            return failAt(model, price.error());
        m_models[model] = *price;
    }
    return {};
}

const ModelPrice *Prices::find(const QString &model) const
{
    const QString id = canonicalModel(model);
    const auto found = m_models.constFind(m_aliases.value(id, id));
    return found == m_models.cend() ? nullptr : &*found;
}

double Prices::costOf(const Request &request, const ModelPrice &price) const
{
    const auto &tokens = request.tokens;
    double cost = tokens.input * price.input + tokens.output * price.output + tokens.cacheRead * price.cacheRead
                  + (tokens.cacheWrite - tokens.hourCacheWrite) * price.cacheWrite
                  + tokens.hourCacheWrite * price.hourCacheWrite;
    if (double(tokens.prompt()) > price.longPromptTokens)
        cost *= price.longPromptFactor;
    if (request.fast)
        cost *= price.fastFactor;
    if (request.usOnly)
        cost *= m_usOnlyFactor;
    return cost / kTokensPerPrice + tokens.webSearches * m_webSearch;
}

QString canonicalModel(const QString &model)
{
    static const QRegularExpression decoration(uR"(\A.*anthropic[./]|(?:[-@]\d{8})?(?:-v\d+(?::\d+)?)?(?:\[1m])?\z)"_s);
    return model.toLower().remove(decoration);
}

} // namespace muster::usage
