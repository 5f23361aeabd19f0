#pragma once

#include "core/project/project.h"
#include "core/usage/prices.h"

#include <QDate>

#include <stop_token>

namespace muster::usage {

enum class Dimension { Role, Ticket, Model, Day };

/// What some requests came to. A key that a grouping leaves out is empty.
struct Row
{
    QString role;
    QString ticket;
    QString model;
    QDate day;

    qint64 requests = 0;
    Tokens tokens;
    QStringList models; ///< All that were really used.
    /// Of the requests whose model has a price; nothing where none has.
    std::optional<double> usd;
    /// An estimate: those same requests at the prices of Spending::leadModel.
    std::optional<double> usdOnLeadModel;
    qint64 unpricedTokens = 0;

    void add(const Row &other);
    [[nodiscard]] QString key(Dimension dimension) const;
};

/// What a project's sessions cost, each reply counted once.
struct Spending
{
    /// One for each role, ticket, model and day.
    QList<Row> rows;
    QString lead;      ///< The role of the main conversation.
    QString leadModel; ///< The model that it used most.
    /// A role's name -> the model in its agent file.
    QHash<QString, QString> configuredModels;
    QString pricesDate;
    QString pricesSource;
    QStringList unpricedModels;
    int transcripts = 0;
    int badLines = 0;
    QStringList errors; ///< One for each file that could not be read.

    /// The costliest first, or the earliest where days are among the dimensions.
    [[nodiscard]] QList<Row> by(const QList<Dimension> &dimensions) const;
    [[nodiscard]] Row total() const { return by({}).value(0); }
    /// Whether the row's role ran on another model than its file names.
    [[nodiscard]] bool ranOnOtherModel(const Row &row) const;
    /// Where the prices come from, in a sentence.
    [[nodiscard]] QString pricesNote() const;
    /// What a reader should know about gaps in the figures, in sentences.
    [[nodiscard]] QStringList caveats() const;
};

/// Leaves out the days before `since`, where that is valid.
[[nodiscard]] Spending readSpending(const Project &project, const Prices &prices, QDate since = {},
                                    const std::stop_token &stop = {});

/// "$12.30", with more digits for small sums, or a dash for none.
[[nodiscard]] QString dollarText(std::optional<double> usd);

} // namespace muster::usage
