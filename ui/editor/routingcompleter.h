#pragma once

#include "ui/editor/suggestions.h"
#include "ui/project/ticketstore.h"

namespace muster::ui {

/// Completes the entry of a comma-separated list that the cursor is in: a ticket to depend on, a label or a priority.
class RoutingCompleter : public QObject
{
    Q_OBJECT

public:
    /// `slug` is the ticket's own, which is not offered.
    RoutingCompleter(TicketStore &store, QString slug, QObject *parent);

    /// `key` is a key of Routing, such as "Labels". Without one, each line says its own, as in a spec's source.
    void attach(QPlainTextEdit *field, const QString &key = {});

protected:
    /// Down offers all there is.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool suggest(QPlainTextEdit *field, bool wasAsked);
    [[nodiscard]] QStringList candidatesFor(const QString &key) const;

    TicketStore &m_store;
    QString m_slug;
    QHash<const QObject *, QString> m_keys;
    Suggestions *m_suggestions;
};

} // namespace muster::ui
