#pragma once

#include "ui/editor/pathcompleter.h"
#include "ui/editor/specsession.h"
#include "ui/kit/chip.h"

#include <QCheckBox>
#include <QPushButton>
#include <QToolButton>

namespace muster::ui {

/// A part of a spec as a field for each entry, and an empty one below them for the next.
class EntryList : public QWidget
{
    Q_OBJECT

public:
    /// `paths` is for Files, and null for the others.
    EntryList(SpecSession &session, tickets::Part part, const QString &invitation, PathCompleter *paths);

    void refresh(const tickets::EditableSpec &spec);

private:
    struct Row
    {
        QWidget *widget;
        QCheckBox *box;
        GrowingEdit *field;
        Chip *newMark;
        QToolButton *remove;
    };

    void keepFocusWithEntry(const QList<tickets::FormEntry> &entries);
    void showMore();
    void appendRow();
    void removeRow(qsizetype index);
    void markNewPath(const Row &row) const;
    [[nodiscard]] qsizetype indexOf(const GrowingEdit *field) const;
    void writeRow(GrowingEdit *field);
    void leaveRow(GrowingEdit *field);
    void focusAfter(GrowingEdit *field);

    SpecSession &m_session;
    tickets::Part m_part;
    QString m_invitation;
    PathCompleter *m_paths;
    QVBoxLayout *m_column;
    QPushButton *m_more;
    qsizetype m_mostShown;
    QList<Row> m_rows;
};

} // namespace muster::ui
