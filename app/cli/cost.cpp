#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/base/tr.h"
#include "core/files/paths.h"
#include "core/team/catalog/fields.h"
#include "core/usage/spending.h"

#include <QLocale>

namespace muster::cli {
namespace {

using usage::Dimension;

// In the order of Dimension.
const QStringList kDimensionNames{u"role"_s, u"ticket"_s, u"model"_s, u"day"_s};

Result<QList<Dimension>> dimensionsAskedFor(const Invocation &invocation)
{
    QList<Dimension> dimensions;
    for (const QString &name : invocation.values(u"by"_s).join(u',').toLower().split(u',', Qt::SkipEmptyParts)) {
        if (!kDimensionNames.contains(name.trimmed()))
            return fail(u"--by: "_s + unknownValueMessage(name, kDimensionNames));
        dimensions.append(Dimension(kDimensionNames.indexOf(name.trimmed())));
    }
    if (!dimensions.isEmpty())
        return dimensions;
    return invocation.json() ? QList{Dimension::Role, Dimension::Ticket, Dimension::Model} : QList{Dimension::Role};
}

Json costRowToJson(const usage::Row &row, const usage::Spending &spending)
{
    const auto amount = [](std::optional<double> usd) { return usd ? Json(std::round(*usd * 1e9) / 1e9) : Json(); };
    return {{"role", textOrNull(row.role)},
            {"ticket", textOrNull(row.ticket)},
            {"model", textOrNull(row.model)},
            {"day", textOrNull(row.key(Dimension::Day))},
            {"configured_model", textOrNull(spending.configuredModels.value(row.role))},
            {"requests", row.requests},
            {"input_tokens", row.tokens.input},
            {"output_tokens", row.tokens.output},
            {"cache_read_tokens", row.tokens.cacheRead},
            {"cache_write_tokens", row.tokens.cacheWrite},
            {"unpriced_tokens", row.unpricedTokens},
            {"usd", amount(row.usd)},
            {"estimated_usd_on_lead_model", amount(row.usdOnLeadModel)}};
}

Json spendingToJson(const usage::Spending &spending, const QList<Dimension> &dimensions)
{
    Json rows = Json::array();
    for (const usage::Row &row : spending.by(dimensions))
        rows.push_back(costRowToJson(row, spending));
    return {{"rows", rows},
            {"total", costRowToJson(spending.total(), spending)},
            {"lead_model", spending.leadModel},
            {"prices", {{"date", spending.pricesDate}, {"source", spending.pricesSource}}},
            {"transcripts", spending.transcripts},
            {"bad_lines", spending.badLines}};
}

QStringList costFigures(const usage::Row &row)
{
    const QLocale locale;
    return {locale.toString(row.tokens.input), locale.toString(row.tokens.output),
            locale.toString(row.tokens.cacheRead), locale.toString(row.tokens.cacheWrite), usage::dollarText(row.usd)};
}

QString costTable(const usage::Spending &spending, const QList<Dimension> &dimensions)
{
    const QStringList headings{Tr::tr("role"), Tr::tr("ticket"), Tr::tr("model"), Tr::tr("day")};
    const bool showsModels = dimensions == QList{Dimension::Role};
    QStringList labels;
    for (const Dimension dimension : dimensions)
        labels.append(headings[int(dimension)]);
    if (showsModels)
        labels << Tr::tr("configured") << Tr::tr("used");

    QList<QStringList> table{
        labels
        + QStringList{Tr::tr("input"), Tr::tr("output"), Tr::tr("cache read"), Tr::tr("cache write"), Tr::tr("cost")}};
    for (const usage::Row &row : spending.by(dimensions)) {
        QStringList cells;
        for (const Dimension dimension : dimensions)
            cells.append(row.key(dimension));
        if (showsModels)
            cells << spending.configuredModels.value(row.role) << row.models.join(u", "_s);
        std::ranges::replace(cells, QString(), u"–"_s);
        table.append(cells + costFigures(row));
    }
    table.append(QStringList{Tr::tr("total")} + QStringList(labels.size() - 1) + costFigures(spending.total()));

    for (qsizetype column = labels.size(); column < table.first().size(); ++column) {
        const qsizetype width =
            std::ranges::max(table, {}, [&](const QStringList &row) { return row[column].size(); })[column].size();
        for (QStringList &row : table)
            row[column] = row[column].rightJustified(width);
    }
    return tableText(table);
}

void printSpending(const usage::Spending &spending, const QList<Dimension> &dimensions)
{
    printLine(costTable(spending, dimensions));
    if (const std::optional<double> estimate = spending.total().usdOnLeadModel)
        printLine(Tr::tr("Estimate: the same tokens would have cost %1 on %2, the %3's model.")
                      .arg(usage::dollarText(estimate), spending.leadModel, spending.lead));
    for (const usage::Row &row : spending.by({Dimension::Role})) {
        if (spending.ranOnOtherModel(row))
            printLine(Tr::tr("%1 is configured for %2, but ran on %3.")
                          .arg(row.role, spending.configuredModels[row.role], row.models.join(u", "_s)));
    }
    printLine(spending.pricesNote());
}

Result<Exit> runCost(const Invocation &invocation)
{
    MUSTER_LET(dimensions, dimensionsAskedFor(invocation));
    const QDate since = QDate::fromString(invocation.value(u"since"_s), Qt::ISODate);
    if (invocation.has(u"since"_s) && !since.isValid())
        return fail(Tr::tr("--since: \"%1\" is not a date; write it as YYYY-MM-DD").arg(invocation.value(u"since"_s)));
    MUSTER_LET(prices, usage::Prices::load(invocation.value(u"prices"_s)));

    const usage::Spending spending = usage::readSpending(invocation.project, prices, since);
    if (invocation.json())
        printJson(spendingToJson(spending, dimensions));
    else if (spending.rows.isEmpty())
        printLine(Tr::tr("No usage found for this project in %1.").arg(displayPath(claudeConfigDir())));
    else
        printSpending(spending, dimensions);
    for (const QString &caveat : spending.caveats())
        warn(caveat);
    return Fine;
}

} // namespace

Command costCommand()
{
    return {.name = u"cost"_s,
            .help = Tr::tr("Add up tokens and money from Claude Code's transcripts"),
            .options = {{u"by"_s, u"KEYS"_s, Tr::tr("Group by role, ticket, model or day; several with commas")},
                        {u"since"_s, u"DATE"_s, Tr::tr("Leave out the days before this one (YYYY-MM-DD)")},
                        {u"prices"_s, u"FILE"_s, Tr::tr("Lay the prices in this JSON file over the built-in ones")}},
            .run = runCost};
}

} // namespace muster::cli
