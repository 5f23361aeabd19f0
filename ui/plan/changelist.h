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

    /// The rows are in the order of the plan's changes. The current file stays current.
    void setPlan(const Plan &plan);
};

/// A sentence about what happens to the file, where the chip does not say it all.
[[nodiscard]] QString explanationOf(const Change &change);

} // namespace muster::ui
