#pragma once

#include "ui/tickets/records/logkind.h"

#include <QScrollArea>

namespace muster::ui {

/// The details of one entry of a log. What was typed or chosen for an entry is there again when it is next shown.
class DetailsPane : public QWidget
{
public:
    explicit DetailsPane(OpenProject &project);

    void showItem(const LogItem &item);
    [[nodiscard]] bool hasWordsFor(const QString &id) const;

private:
    OpenProject &m_project;
    QScrollArea *m_scrolling;
    QString m_shownId;
    Json m_shownState;
    /// By the entry's id, then by the accessible name of the control.
    QHash<QString, QVariantHash> m_answers;
};

/// A caption with `text` under it, where there is any.
void addCaptioned(QBoxLayout *column, const QString &caption, const QString &text);

} // namespace muster::ui
