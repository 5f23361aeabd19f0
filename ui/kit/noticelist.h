#pragma once

#include <QListWidget>

namespace muster::ui {

/// Rows that each have an icon, a message that wraps, and a muted line of details.
class NoticeList : public QListWidget
{
public:
    explicit NoticeList(const QString &accessibleName);

    void addNotice(const QIcon &icon, const QString &message, const QStringList &details);
};

} // namespace muster::ui
