#include "ui/tickets/records/proofview.h"

#include "core/base/strings.h"
#include "core/tickets/records/handoffs.h"
#include "ui/kit/widgets.h"

#include <QImageReader>
#include <QPainter>
#include <QPlainTextEdit>

namespace muster::ui {
namespace {

constexpr QSize kLargestPicture(1600, 1200);
constexpr int kPictureHeight = 280;
constexpr qsizetype kTextLines = 8;

struct Proof
{
    QString file;
    QImage picture;
    QString text; ///< Empty for a picture, and for any other file that is not text.
};

// Shrinks with its column, and never grows past the picture's own size.
class PictureView : public QWidget
{
public:
    explicit PictureView(QImage picture)
        : m_picture(std::move(picture))
    {
        setFixedHeight(std::min(m_picture.height(), kPictureHeight));
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const QRect frame({}, m_picture.size().scaled(size().boundedTo(m_picture.size()), Qt::KeepAspectRatio));
        QPainter painter(this);
        painter.drawImage(frame, m_picture.scaled(frame.size() * devicePixelRatio(), Qt::IgnoreAspectRatio,
                                                  Qt::SmoothTransformation));
        painter.setPen(theme().border);
        painter.drawRect(frame.adjusted(0, 0, -1, -1));
    }

private:
    QImage m_picture;
};

Result<Proof> loadProof(const Project &project, const QString &path)
{
    MUSTER_LET(relative, records::proofPath(project, path));
    Proof proof{.file = project.rootHolding(relative) + u'/' + relative};
    // An SVG can name other files to draw, so it is shown as its text.
    if (QImageReader reader(proof.file); reader.canRead() && !reader.format().startsWith("svg")) {
        reader.setAutoTransform(true);
        reader.setScaledSize(reader.size().scaled(reader.size().boundedTo(kLargestPicture), Qt::KeepAspectRatio));
        proof.picture = reader.read();
        return proof;
    }
    MUSTER_LET(text, readText(proof.file));
    if (!text.contains(u'\0'))
        proof.text = text.trimmed().right(kTextLines * 200).section(u'\n', -kTextLines);
    return proof;
}

QWidget *makeExcerpt(const QString &text)
{
    auto *excerpt = new QPlainTextEdit(text);
    excerpt->setReadOnly(true);
    excerpt->setFont(codeFont());
    excerpt->setLineWrapMode(QPlainTextEdit::NoWrap);
    excerpt->setFixedHeight(QFontMetrics(codeFont()).lineSpacing() * int(text.count(u'\n') + 1) + kPageMargin);
    excerpt->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return excerpt;
}

} // namespace

ProofView::ProofView(OpenProject &project, const QString &root, const QString &path)
{
    QVBoxLayout *column = makeColumn(this, 0, 4);
    QHBoxLayout *caption = makeRow(nullptr);
    caption->addWidget(makeParagraph(tr("Proof: %1").arg(path), TextStyle::Caption), 1);
    column->addLayout(caption);

    const auto show = [this, &project, path, column, caption](const Result<Proof> &proof) {
        delete std::exchange(m_open, nullptr);
        QWidget *view = nullptr;
        if (!proof) {
            view = makeParagraph(capitalized(proof.error().message), TextStyle::Error);
        } else if (!proof->picture.isNull()) {
            view = new PictureView(proof->picture);
        } else if (proof->text.isEmpty()) {
            view = makeParagraph(tr("This kind of file cannot be shown here."));
        } else {
            view = makeExcerpt(proof->text);
            QPushButton *open = m_open = makeButton(tr("Open"), ButtonStyle::Quiet);
            open->setAccessibleName(tr("Open %1").arg(path));
            connect(open, &QPushButton::clicked, this,
                    [&project, file = proof->file] { emit project.openRequested(file); });
            caption->addWidget(open);
        }
        view->setAccessibleName(proof && !proof->picture.isNull() ? tr("Picture %1").arg(path) : path);
        delete std::exchange(m_view, view);
        column->addWidget(view);
    };
    const auto load = [this, root, path, show] {
        m_job.start([root, path](const std::stop_token &) { return loadProof(Project::at(root), path); }, show);
    };
    m_watch.setPaths(project.project().pathsToWatch({path}));
    connect(&m_watch, &FileWatch::changed, this, load);
    load();
}

} // namespace muster::ui
