#pragma once

#include "core/base/problem.h"
#include "ui/kit/noticelist.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace muster::ui {

/// What `muster check` finds. Activating a row asks to open its line.
class ProblemList : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ProblemList(const QString &root, QWidget *parent = nullptr);

    void setProblems(const Problems &problems);

signals:
    void openRequested(const QString &path, int line);
    void fixRequested(const muster::Problems &problems);

private:
    QString m_root;
    Problems m_problems;
    QLabel *m_summary;
    QPushButton *m_fix;
    NoticeList *m_list;
};

} // namespace muster::ui
