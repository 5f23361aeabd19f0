#pragma once

#include "core/files/plan.h"

#include <QListWidget>

namespace muster::ui {

/// A row for each file of a plan: its path, and a chip for what happens to it.
class ChangeList : public QListWidget
{
    Q_OBJECT

public:
    explicit ChangeList(QWidget *parent = nullptr);

    /// Unchanged files go last. The current file stays current.
    void setPlan(const Plan &plan);
    [[nodiscard]] Change changeAt(int row) const { return m_changes.value(row); }

private:
    QList<Change> m_changes;
};

/// A sentence about what happens to the file, where the chip does not say it all.
[[nodiscard]] QString explanationOf(const Change &change);

} // namespace muster::ui
