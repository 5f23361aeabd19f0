#pragma once

#include "ui/kit/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QListView>

namespace muster::ui {

/// One column of the board. It folds into a strip while it is empty, or when its heading is pressed.
class StageColumn : public QWidget
{
    Q_OBJECT

public:
    StageColumn(const QString &title, ThemeColor color);

    [[nodiscard]] QListView &list() const { return *m_list; }
    /// Puts a field above the cards. The column then stays open while it is empty.
    void setEntry(QWidget *entry);
    void fold();
    /// Call it when the number of cards may have changed.
    void followCount();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    class Heading;

    Heading *m_heading;
    QListView *m_list;
    QWidget *m_entry = nullptr;
    QVBoxLayout *m_inset = nullptr;
};

} // namespace muster::ui
