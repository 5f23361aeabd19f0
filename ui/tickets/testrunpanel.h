#pragma once

#include "core/tickets/evidence/verify.h"
#include "ui/kit/job.h"
#include "ui/kit/theme.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace muster::ui {

/// Runs one ticket's tests, and shows their output as it comes. The run goes on while another ticket is on show.
class TestRunPanel : public QFrame
{
    Q_OBJECT

public:
    TestRunPanel();

    void start(const Project &project, const QString &slug);
    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    /// Whose run it shows. Empty before the first, and once it is dismissed.
    [[nodiscard]] const QString &slug() const { return m_slug; }

signals:
    /// isRunning() or slug() may have changed.
    void changed();

private:
    struct Unshown;

    void showProgress();
    void finish(const QString &message, const QString &iconName, ThemeColor color);

    QString m_slug;
    QLabel *m_icon;
    QLabel *m_status;
    QSpinBox *m_limit;
    QPushButton *m_cancel;
    QAbstractButton *m_dismiss;
    QPlainTextEdit *m_output;

    std::shared_ptr<Unshown> m_unshown;
    QElapsedTimer m_clock;
    QTimer m_refresh;
    Job m_job;
};

} // namespace muster::ui
