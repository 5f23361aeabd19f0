#include "ui/tickets/testrunpanel.h"

#include "core/tickets/reader.h"
#include "ui/kit/icons.h"
#include "ui/kit/settings.h"
#include "ui/kit/widgets.h"

#include <QScrollBar>
#include <QTime>

#include <mutex>

namespace muster::ui {
namespace {

using namespace std::chrono_literals;

const QString kLimitSetting = u"tickets/testMinutes"_s;
constexpr int kMostMinutes = 24 * 60;
constexpr int kLinesKept = 5000;
constexpr int kLinesInView = 8;
constexpr int kIconSize = 16;
// More than this in one refresh would hold the window up, and nobody could read it.
constexpr qsizetype kMostAtOnce = 16'000;

} // namespace

// Output on its way from the run's thread to the window's.
struct TestRunPanel::Unshown
{
    std::mutex mutex;
    QString text;

    void add(const QString &more)
    {
        const std::scoped_lock lock(mutex);
        text += more;
        if (text.size() > kMostAtOnce)
            text = u"\n…"_s + text.right(kMostAtOnce);
    }

    QString take()
    {
        const std::scoped_lock lock(mutex);
        return std::exchange(text, {});
    }
};

TestRunPanel::TestRunPanel()
    : m_icon(new QLabel)
    , m_status(makeParagraph({}, TextStyle::Body))
    , m_limit(new QSpinBox)
    , m_cancel(makeButton(tr("Cancel")))
    , m_dismiss(makeIconButton(u"close"_s, tr("Hide the test output")))
    , m_output(new QPlainTextEdit)
{
    setLook(this, "card");
    setAccessibleName(tr("Test run"));
    m_limit->setRange(1, kMostMinutes);
    m_limit->setSuffix(tr(" min"));
    m_limit->setAccessibleName(tr("Time limit"));
    m_limit->setValue(Settings().value(kLimitSetting, int(tickets::RunControl().limit / 1min)).toInt());
    m_output->setReadOnly(true);
    m_output->setUndoRedoEnabled(false);
    m_output->setTabChangesFocus(true);
    m_output->setFont(codeFont());
    m_output->setMaximumBlockCount(kLinesKept);
    m_output->setFixedHeight((kLinesInView + 1) * QFontMetrics(codeFont()).lineSpacing());
    m_output->setAccessibleName(tr("Test output"));

    QHBoxLayout *row = makeRow(nullptr);
    row->addSpacing(4);
    row->addWidget(m_icon);
    row->addWidget(m_status, 1);
    row->addWidget(makeLabel(tr("Time limit"), TextStyle::Caption));
    row->addWidget(m_limit);
    row->addWidget(m_cancel);
    row->addWidget(m_dismiss);
    QVBoxLayout *column = makeColumn(this, kGap);
    column->addLayout(row);
    column->addWidget(m_output);
    hide();

    m_refresh.setInterval(100ms);
    connect(&m_refresh, &QTimer::timeout, this, &TestRunPanel::showProgress);
    connect(m_limit, &QSpinBox::valueChanged, this, [](int minutes) { Settings().setValue(kLimitSetting, minutes); });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_job.cancel();
        finish(tr("Cancelled. Nothing was recorded."), u"info"_s, &Theme::muted);
    });
    connect(m_dismiss, &QAbstractButton::clicked, this, [this] {
        m_slug.clear();
        emit changed();
    });
}

void TestRunPanel::start(const Project &project, const QString &slug)
{
    m_slug = slug;
    m_unshown = std::make_shared<Unshown>();
    const auto work = [project, slug, unshown = m_unshown, limit = std::chrono::minutes(m_limit->value())](
                          const std::stop_token &stop) -> Result<tickets::Verification> {
        // It only waits, for minutes, so the pool may use another thread for reading meanwhile.
        QThreadPool::globalInstance()->releaseThread();
        const auto reserve = qScopeGuard([] { QThreadPool::globalInstance()->reserveThread(); });
        MUSTER_LET(ticket, tickets::readTicket(project, slug));
        return verify(project, ticket, {limit, [&](const QString &text) { unshown->add(text); }, stop});
    };
    m_job.start(work, [this](const Result<tickets::Verification> &result) {
        if (!result)
            finish(result.error().message, u"error"_s, &Theme::danger);
        else if (result->outcome.passed())
            finish(describe(*result), u"success"_s, &Theme::success);
        else
            finish(describe(*result), u"warning"_s, result->outcome.isFailure() ? &Theme::danger : &Theme::warning);
    });

    m_output->clear();
    m_icon->setPixmap(icon(u"wait"_s).pixmap(kIconSize));
    m_limit->setEnabled(false);
    m_cancel->show();
    m_dismiss->hide();
    m_clock.start();
    m_refresh.start();
    showProgress();
    emit changed();
}

void TestRunPanel::showProgress()
{
    m_status->setText(
        tr("Running the tests… %1").arg(QTime(0, 0).addMSecs(int(m_clock.elapsed())).toString(u"h:mm:ss"_s)));
    const QString text = m_unshown->take();
    if (text.isEmpty())
        return;
    QScrollBar *bar = m_output->verticalScrollBar();
    const bool wasAtEnd = bar->value() == bar->maximum();
    QTextCursor end(m_output->document());
    end.movePosition(QTextCursor::End);
    end.insertText(text);
    if (wasAtEnd)
        bar->setValue(bar->maximum());
}

void TestRunPanel::finish(const QString &message, const QString &iconName, ThemeColor color)
{
    m_refresh.stop();
    showProgress();
    m_status->setText(message);
    m_icon->setPixmap(icon(iconName, color).pixmap(kIconSize));
    m_limit->setEnabled(true);
    m_dismiss->show();
    if (m_cancel->hasFocus())
        m_dismiss->setFocus();
    m_cancel->hide();
    emit changed();
}

} // namespace muster::ui
